"""Holds a page of the manual to its example programs."""

import re
import textwrap
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


def blocks(page, language):
    text = (SOURCE / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found, f"{page} has no block of {language}"
    return found


def stray_excerpts(page, language, files):
    """The page's blocks of code that none of the files holds."""
    sources = "".join(path.read_text(encoding="utf-8") for path in files)
    return [
        excerpt
        for excerpt in blocks(page, language)
        if not any(textwrap.indent(excerpt, " " * width) in sources for width in (0, 4, 8))
    ]


def outputs(page):
    """What the page shows each command to print."""
    sessions = (block.removeprefix("$ ").split("\n", 1) for block in blocks(page, "console"))
    return dict(sessions)
