"""The one kind of error that users can mend."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class UserError(ValueError):
    """Bad input. Commands print the message alone and exit with status 1."""


@contextmanager
def blaming(source: Path | str, *causes: type[BaseException]) -> Iterator[None]:
    """Reports a reader's or a parser's failure as a fault of the file that it was given."""
    try:
        yield
    except UserError:
        raise
    except OSError as error:
        raise UserError(f"{source}: {error.strerror or error}") from error
    except causes as error:
        raise UserError(f"{source}: {error}") from error


def printable(text: str) -> str:
    """A user's name for something, safe to show on a terminal."""
    return text if text.isprintable() else ascii(text)
