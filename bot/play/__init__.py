"""The competition as plain Python. Each operation runs in one transaction, handed to it as `tx`."""
