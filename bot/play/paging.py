"""Splits a list that is too long for one screen into pages."""


def clamp(page: int, size: int, page_size: int) -> tuple[int, int]:
    """The nearest page that exists, counted from 0, and how many there are."""
    pages = max(1, -(-size // page_size))
    return max(0, min(page, pages - 1)), pages
