"""Reads boards and answers in the forms that people type, paste and save."""
