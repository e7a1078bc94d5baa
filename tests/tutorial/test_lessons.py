"""Holds docs/tutorial.md to its programs. The argument is the build folder."""

import subprocess
import sys
import unittest
from pathlib import Path

from pages import SOURCE, outputs, stray_excerpts

BUILD = Path(sys.argv.pop()).resolve()
LESSONS = SOURCE / "examples" / "tutorial"


class Tutorial(unittest.TestCase):
    def test_each_excerpt_is_from_a_lesson(self):
        self.assertEqual(stray_excerpts("tutorial.md", "c", LESSONS.glob("*.[ch]")), [])

    def test_each_lesson_prints_what_the_page_shows(self):
        shown = outputs("tutorial.md")
        for name in {path.stem for path in LESSONS.glob("*.c")} - {"bot"}:
            printed = subprocess.check_output([BUILD / "tutorial" / name], text=True)
            self.assertEqual(printed, shown[f"build/tutorial/{name}"])

    def test_the_bot_plays_level_3(self):
        bot = f"bot:'{BUILD / 'tutorial' / 'bot'}'"
        match = [BUILD / "damoku", "match", "chess", bot, "level:3", "--games=2", "--max-moves=4"]
        result = subprocess.check_output([*match, "--movetime=60000", "--json"], text=True)
        self.assertIn('"forfeits":0', result.splitlines()[-1])


if __name__ == "__main__":
    unittest.main()
