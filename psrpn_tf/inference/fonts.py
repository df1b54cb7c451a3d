"""A font for users' class names, whatever their script."""

import functools
from pathlib import Path

from psrpn_tf.errors import printable


@functools.cache
def font_for(text: str) -> tuple[Path, str]:
    """An installed font that has every letter, and the text. If none has, the text spells the
    missing letters as code points, so that different names still look different."""
    from matplotlib import font_manager, ft2font

    def letters(path: str) -> set[str]:
        font = ft2font.FT2Font(path)
        return {letter for letter in text if font.get_char_index(ord(letter))}

    text, usual = printable(text), str(font_manager.findfont("DejaVu Sans"))
    # Last Resort has every letter, but draws all of one script alike.
    installed = (f for f in font_manager.fontManager.ttflist if "Last Resort" not in f.name)
    for path in (usual, *sorted({font.fname for font in installed if font.style == "normal"})):
        if letters(path) == set(text):
            return Path(path), text
    known = letters(usual)
    return Path(usual), "".join(c if c in known else f"<{ord(c):04X}>" for c in text)
