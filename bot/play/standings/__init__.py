"""Who has scored what: tables, titles, statistics and each day's summary."""
