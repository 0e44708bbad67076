"""Reading the dates, times and time zones that people type."""
