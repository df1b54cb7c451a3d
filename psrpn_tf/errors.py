"""The one kind of error that users can mend."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_CAUSE = 400


class UserError(ValueError):
    """Bad input. Commands print the message alone and exit with status 1."""


@contextmanager
def blaming(source: Path | str, *causes: type[BaseException]) -> Iterator[None]:
    """Reports a reader's or a parser's failure as a fault of the file that it was given."""
    try:
        yield
    except UserError, BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"{source}: {error.strerror or error}") from error
    except causes as error:
        raise UserError(f"{source}: {textwrap.shorten(str(error), _LONGEST_CAUSE)}") from error


def printable(text: str) -> str:
    """A user's name for something, safe to show on a terminal."""
    return text if text.isprintable() else ascii(text)
