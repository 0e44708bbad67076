"""The leaderboard, statistics, and the standings as a file."""
