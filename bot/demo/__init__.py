"""The demo: the real bot on SimCord's in-memory Discord, played in a browser."""
