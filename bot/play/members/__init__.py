"""A member's own choices and data, and an admin's tools."""
