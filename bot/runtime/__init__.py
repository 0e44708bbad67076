"""What commands and the scheduler share: the client's services, and the ways to reach Discord."""
