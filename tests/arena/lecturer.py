"""Runs matches in a scratch folder, as a lecturer would. The argument is the damoku program."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(sys.argv.pop(1)).resolve())

# Plays the first legal move.
BOT = """while read -r turn; do
    legal=${turn#*'"legal":["'}
    echo "${legal%%'"'*}"
done
"""


def named(*names: str) -> list[str]:
    return [f"random,Name={name}" for name in names]


class Lecturer(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "games"

    def damoku(self, *words: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        run = subprocess.run(
            [PROGRAM, *words],
            cwd=self.folder,
            env=os.environ | {"DAMOKU_HOME": str(self.folder / "home")},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def play(self, *words: str, game: str = "tictactoe") -> None:
        """Keeps the games that were played, the last line, and what was told."""
        run = self.damoku("match", game, "--games=2", "-o", "games", "--json", *words)
        *self.played, self.last = map(json.loads, run.stdout.splitlines())
        self.players = {player["name"]: player for player in self.last["players"]}
        self.told = run.stderr

    def assert_refused(self, cause: str, *words: str, status: int = 1) -> str:
        before = self.file.read_bytes() if self.file.exists() else b""
        run = self.damoku("match", "tictactoe", "--games=2", "-o", "games", *words, status=status)
        self.assertIn(cause, run.stderr)
        self.assertEqual(self.file.read_bytes() if self.file.exists() else b"", before)
        return run.stderr

    def assert_merges_alike(self, *files: str) -> None:
        merged = json.loads(self.damoku("merge", "--json", *(files or ["games"])).stdout)
        for player, again in zip(self.last["players"], merged["players"], strict=True):
            self.assertEqual(player | {"move_ms": None}, again)

    def stored(self) -> list[dict[str, str]]:
        """The tags of each game in a file of move lists, and its moves."""
        games = re.findall(r"((?:\[.*\]\n)+)\n((?:.+\n)+)", self.file.read_text("utf-8"))
        return [dict(re.findall(r'\[(\w+) "(.*)"\]', tags), moves=moves) for tags, moves in games]

    def bot(self, name: str, script: str = BOT) -> str:
        (self.folder / f"{name}.sh").write_text(script)
        return f"bot:sh {name}.sh,Name={name}"
