"""Handling one interaction: its limits, its reply and its errors."""
