"""The error that ends a command."""


class Failure(Exception):
    """A command failed, with one line for standard error.

    Status 2 is for what a person must mend, and 1 for what a retry may.
    """

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
