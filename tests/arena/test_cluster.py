"""Runs tools/cluster on loopback clusters. The argument is the path of the damoku program."""

import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

from distributed import Client, LocalCluster

CLUSTER = Path(__file__).resolve().parents[2] / "tools" / "cluster"
LOOPBACK = "tcp://127.0.0.1"
ANY_LOOPBACK_PORT = "127.0.0.1:0"  # a dashboard's address takes no scheme

# Plays the first legal move. The first of these bots ever to reach a third turn stalls there.
STALLING_BOT = """
turns=0
while read -r turn; do
    turns=$((turns + 1))
    if [ $turns = 3 ] && mkdir "$1/once" 2>/dev/null; then
        echo $$ >"$1/once/pid"
        mv "$1/once/pid" "$1/stalled"
        exec sleep 600
    fi
    turn=${turn#*'"legal":["'}
    echo "${turn%%'"'*}"
done
"""


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.02)


def ancestors(pid: int) -> set[int]:
    parent = int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1])
    return {parent} | ancestors(parent) if parent > 1 else set()


def run(*words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, capture_output=True, text=True, check=False)


class ClusterTest(unittest.TestCase):
    damoku = ""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_cluster(self) -> Client:
        cluster = LocalCluster(
            host=LOOPBACK,
            dashboard_address=ANY_LOOPBACK_PORT,
            worker_dashboard_address=ANY_LOOPBACK_PORT,
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            local_directory=str(self.folder / "workers"),
            silence_logs=logging.CRITICAL,
        )
        return self.enterContext(Client(self.enterContext(cluster)))

    def test_a_killed_worker_costs_no_game_and_doubles_none(self) -> None:
        bot = self.folder / "bot.sh"
        bot.write_text(STALLING_BOT)
        match = [self.damoku, "match", "tictactoe", f"bot:sh {bot} {self.folder}", "random"]
        match += ["--games", "24", "--seed", "7", "--margin", "600000"]
        client = self.start_cluster()
        workers = set(client.run(os.getpid).values())

        shards = self.folder / "shards"
        options = ["--scheduler", client.scheduler.address, "--shards", "6", "--into", str(shards)]
        tool = subprocess.Popen([CLUSTER, *options, "--", *match])
        self.addCleanup(tool.kill)
        wait_until((self.folder / "stalled").exists)
        stalled = int((self.folder / "stalled").read_text())
        (worker,) = workers & ancestors(stalled)
        os.kill(worker, signal.SIGKILL)
        self.assertEqual(tool.wait(), 0)
        wait_until(lambda: not Path(f"/proc/{stalled}").exists())

        client.wait_for_workers(2)  # Dask cannot close cleanly while it replaces one

        merged = self.folder / "merged.txt"
        whole = self.folder / "whole.txt"
        merge = run(self.damoku, "merge", *shards.glob("shard-*"), "-o", merged, "--json")
        standings = json.loads(merge.stdout)
        self.assertEqual((standings["games"], standings["forfeits"]), (24, 0))
        self.assertEqual(run(*match, "-o", whole).returncode, 0)
        self.assertEqual(merged.read_text(), whole.read_text())

    def test_any_command_runs_on_the_default_cluster_and_resumes(self) -> None:
        sent = self.folder / "input"
        sent.write_text("sent")
        flaw = self.folder / "flaw"
        flaw.touch()
        script = (
            f'if [ {{shard}} = 3/3 ] && [ -e {flaw} ]; then echo "no luck" >&2; exit 3; fi; '
            f'[ "$0" != {sent} ] && [ "$1" = "--flag=$0" ] && '
            'echo {shard} "$(cat "$0")" >{output}'
        )
        shards = self.folder / "shards"
        call = [CLUSTER, "--workers", "1", "--shards", "3", "--into", shards, "--send", sent, "--"]
        command = ["sh", "-c", script, str(sent), f"--flag={sent}"]

        failed = run(*call, *command)
        self.assertEqual(failed.returncode, 1)
        self.assertIn("shard 3/3 failed: it ended with status 3: no luck", failed.stderr)

        flaw.unlink()
        (shards / "shard-1").write_text("kept\n")
        self.assertEqual(run(*call, *command).returncode, 0)
        contents = [path.read_text() for path in sorted(shards.glob("shard-*"))]
        self.assertEqual(contents, ["kept\n", "2/3 sent\n", "3/3 sent\n"])

        self.assertIn("cannot be sent", run(*call, "true").stderr)
        self.assertIn("the shards of another command", run(*call, "true", sent).stderr)
        sent.write_text("changed")
        self.assertIn("or other files", run(*call, *command).stderr)


if __name__ == "__main__":
    ClusterTest.damoku = sys.argv.pop(1)
    unittest.main()
