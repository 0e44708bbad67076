"""Playing a round. `referee` is the one interface that a front end calls."""
