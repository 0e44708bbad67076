"""A server's settings, an admin's tools, and a member's own choices."""
