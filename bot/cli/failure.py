"""How a command gives up."""


class Failure(Exception):
    """Ends in one line on standard error. Status 2 needs a person; 1 may pass by itself."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
