"""The tables of days, boards, rounds and points."""
