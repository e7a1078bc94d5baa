"""Holds docs/tutorial.md to its programs. The argument is the build folder."""

import re
import subprocess
import sys
import textwrap
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop()).resolve()
SOURCE = Path(__file__).resolve().parents[2]
LESSONS = SOURCE / "examples" / "tutorial"
PAGE = (SOURCE / "docs" / "tutorial.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


class Tutorial(unittest.TestCase):
    def test_each_excerpt_is_from_a_lesson(self):
        sources = "".join(path.read_text() for path in LESSONS.glob("*.[ch]"))
        self.assertTrue(blocks("c"))
        for excerpt in blocks("c"):
            indented = [textwrap.indent(excerpt, " " * width) for width in (0, 4, 8)]
            self.assertTrue(any(text in sources for text in indented), excerpt)

    def test_each_lesson_prints_what_the_page_shows(self):
        shown = {}
        for session in blocks("console"):
            command, output = session.split("\n", 1)
            shown[command.removeprefix("$ build/tutorial/")] = output
        for name in {path.stem for path in LESSONS.glob("*.c")} - {"bot"}:
            printed = subprocess.check_output([BUILD / "tutorial" / name], text=True)
            self.assertEqual(printed, shown[name])

    def test_the_bot_plays_level_3(self):
        bot = f"bot:'{BUILD / 'tutorial' / 'bot'}'"
        match = [BUILD / "damoku", "match", "chess", bot, "level:3", "--games=2", "--max-moves=4"]
        result = subprocess.check_output([*match, "--movetime=60000", "--json"], text=True)
        self.assertIn('"forfeits":0', result.splitlines()[-1])


if __name__ == "__main__":
    unittest.main()
