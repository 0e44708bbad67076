"""The tables of leagues and players, and how long their data is kept."""
