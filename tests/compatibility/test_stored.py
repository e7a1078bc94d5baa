"""Opens what each release stored. The argument is the program.

A release's folder holds `stored/`, which that release wrote, and `calls.jsonl`: a call a line, with
its `input` and what it must give. `json` is its output, to which later releases may add fields;
`shows` lists parts of its output as text. Neither may ever be edited.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop()).resolve()
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/calls.jsonl"))


def without_additions(found, wanted):
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {key: without_additions(found[key], wanted[key]) for key in wanted if key in found}
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return [without_additions(*pair) for pair in zip(found, wanted, strict=True)]
    return found


def run_on_a_copy(release, call):
    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(release / "stored", Path(scratch) / "home")
        return subprocess.run(
            [PROGRAM, *call["arguments"]],
            input=call.get("input", ""),
            cwd=home,
            env={**os.environ, "DAMOKU_HOME": str(home)},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )


class Stored(unittest.TestCase):
    def check(self, release, call):
        done = run_on_a_copy(release, call)
        self.assertEqual(done.returncode, 0, done.stderr)
        if "json" in call:
            found = [json.loads(line) for line in done.stdout.splitlines()]
            self.assertEqual(without_additions(found, call["json"]), call["json"])
        for part in call.get("shows", []):
            self.assertIn(part, " ".join(done.stdout.split()))

    def test_each_call_gives_what_it_gave(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            for line in (release / "calls.jsonl").read_text(encoding="utf-8").splitlines():
                call = json.loads(line)
                with self.subTest(release=release.name, arguments=call["arguments"]):
                    self.check(release, call)


if __name__ == "__main__":
    unittest.main()
