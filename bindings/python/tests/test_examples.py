"""Holds the tutorial and the self-play example to their pages."""

import json
import runpy
import subprocess
import sys

import pytest
from conftest import ROOT

PAGES = runpy.run_path(ROOT / "tests/tutorial/pages.py")
LESSONS = ROOT / "examples/python/tutorial"
SELF_PLAY = ROOT / "examples/python/self_play"


def run(script, *arguments):
    return subprocess.check_output([sys.executable, "-B", script, *arguments], text=True)


def forfeits(program, game, *script):
    bot = "bot:" + " ".join(f"'{word}'" for word in [sys.executable, "-B", *script])
    match = [program, "match", game, bot, "level:2", "--games=2", "--max-moves=4"]
    lines = subprocess.check_output([*match, "--movetime=60000", "--json"], text=True)
    return json.loads(lines.splitlines()[-1])["forfeits"]


@pytest.mark.parametrize(
    ("page", "folder"), [("python-tutorial.md", LESSONS), ("self-play.md", SELF_PLAY)]
)
def test_each_excerpt_is_from_a_program(page, folder):
    assert PAGES["stray_excerpts"](page, "python", folder.glob("*.py")) == []


@pytest.mark.parametrize("name", sorted({path.name for path in LESSONS.glob("*.py")} - {"bot.py"}))
def test_each_lesson_prints_what_the_page_shows(name):
    assert run(LESSONS / name) == PAGES["outputs"]("python-tutorial.md")[f"python {name}"]


def test_the_last_lesson_plays(program):
    assert forfeits(program, "chess", LESSONS / "bot.py") == 0


def test_the_network_learns_and_then_plays(program, tmp_path):
    weights = tmp_path / "weights.npz"
    printed = run(SELF_PLAY / "train.py", "--rounds=100", "--games=10", f"--output={weights}")
    rows = [line.split()[2:] for line in printed.splitlines()[1:]]
    first, *_, last = (sum(int(score.rstrip("%")) for score in row) for row in rows)
    assert last > first + 100
    assert forfeits(program, "english", SELF_PLAY / "network.py", weights) == 0
