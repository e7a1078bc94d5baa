"""The real program, as its users meet it: commands, the server and the plain terminal.

Each test takes the program as its last argument.
"""

import contextlib
import http.client
import json
import os
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop()).resolve()

# Only what hangs takes so long.
PATIENCE_S = 120

# A limit on the size of files stands in for a full disk. Under the first, the library cannot be
# written but a small file can.
NEARLY_FULL = 4096
FULL = 0


class Killed(Exception):
    """The program was killed before it answered."""


class Refused(Exception):
    """The server answered with an error."""

    def __init__(self, error):
        super().__init__(error)
        self.code = error["code"]


class Process:
    """Its errors come in order with its output."""

    def __init__(self, home, arguments, room):
        limit = [] if room is None else ["sh", "-c", f'ulimit -Sf {room // 512}; exec "$@"', "-"]
        self.process = subprocess.Popen(
            [*limit, PROGRAM, *map(str, arguments)],
            env={**os.environ, "DAMOKU_HOME": str(home.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        home.processes.append(self)

    def set_room(self, room):
        """None lifts the limit."""
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        size = most if room is None else room
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, most))

    def kill(self):
        self.process.kill()
        self.process.wait()

    def check_end(self, output):
        """A crash must not pass for a kill."""
        status = self.process.wait(PATIENCE_S)
        if status == -signal.SIGKILL:
            raise Killed
        assert status == 0, f"{self.process.args} ended with {status}: {output}"

    def read_until(self, text):
        output = ""
        for line in iter(self.process.stdout.readline, b""):
            output += line.decode()
            if text in output:
                return output
        self.check_end(output)
        raise AssertionError(f"{self.process.args} ended early: {output}")

    def finish(self):
        """Ends its input, and gives the rest of its output."""
        output = self.process.communicate(timeout=PATIENCE_S)[0].decode()
        self.check_end(output)
        return output


class Terminal(Process):
    def type(self, line):
        # In any state, a line that is too long gets the same refusal, which marks an answer's end.
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(f"{line}\n{'x' * 5000}\n".encode())

    def answer(self, line):
        self.type(line)
        return self.read_until("Refused: the line is longer").rpartition("Refused: ")[0]

    def do(self, *lines):
        for line in lines:
            answer = self.answer(line)
            assert "Refused" not in answer and "Warning" not in answer, (line, answer)

    def moves(self):
        self.do("")
        history = self.answer("history")
        return [word for word in history.split() if not re.fullmatch(r"\d+\.+", word)]


class Server(Process):
    def __init__(self, home, room):
        super().__init__(home, ["web", "--port", 0, "--no-open"], room)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.read_until("http://"))[1])

    def ask(self, path, body=None, key=None):
        if self.process.poll() is not None:  # its port may be another program's by now
            self.check_end("")
            raise AssertionError("the server has stopped")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        try:
            connection.request(
                "GET" if body is None else "POST",
                f"/api/v1{path}" + (f"?key={key}" if key else ""),
                None if body is None else json.dumps(body),
            )
            answer = json.loads(connection.getresponse().read())
        except (OSError, http.client.HTTPException):
            self.check_end("")
            raise
        finally:
            connection.close()
        if "error" in answer:
            raise Refused(answer["error"])
        return answer

    def act(self, state, action, key=None, **fields):
        body = {"action": action, "stamp": state["stamp"], **fields}
        return self.ask(f"/games/{state['id']}/actions", body, key)

    def play(self, state, *moves):
        for move in moves:
            state = self.act(state, "move", text=move)
        return state

    def moves(self, game_id):
        return moves_of(self.ask(f"/games/{game_id}"))

    def stop(self):
        self.process.terminate()
        self.finish()


def moves_of(state):
    return [move["notation"] for move in state["moves"]]


class Home:
    """A data folder, and the programs that run on it."""

    def __init__(self, original=None):
        self.path = Path(tempfile.mkdtemp(prefix="damoku-"))
        self.processes = []
        self.starting = threading.Lock()
        self.is_killing = False
        if original is not None:
            shutil.copytree(original, self.path, dirs_exist_ok=True)

    def start(self, kind, arguments, room=None):
        with self.starting:
            if self.is_killing:
                raise Killed
            return kind(self, arguments, room)

    def server(self, room=None):
        return Server(self, room)

    def terminal(self, *arguments, room=None):
        return self.start(Terminal, [*arguments, "--plain"], room)

    def run(self, *arguments, room=None):
        return self.start(Process, arguments, room).finish()

    def run_json(self, *arguments, room=None):
        output = self.run(*arguments, "--json", room=room)
        return [json.loads(line) for line in output.splitlines()]

    def resumed_moves(self, game_id, room=None):
        terminal = self.terminal("play", "--resume", game_id, room=room)
        moves = terminal.moves()
        terminal.kill()
        return moves

    def exported_moves(self, *arguments, room=None):
        """The main line of each game that has moves."""
        text = self.run("library", "export", "--to", "moves", *arguments, room=room)
        text = re.sub(r"(?m)^(\[|damoku: ).*", "", text)
        count = 1
        while count:
            text, count = re.subn(r"\([^()]*\)|\{[^}]*\}", "", text)
        return [game.split() for game in re.split(r"\n\n\n+", text) if game.strip()]

    def connect(self):
        path = self.path / "library.sqlite"
        return contextlib.closing(sqlite3.connect(path, PATIENCE_S, isolation_level=None))

    @contextlib.contextmanager
    def locked(self):
        """Another program writes to the library."""
        with self.connect() as library:
            library.execute("BEGIN IMMEDIATE")
            yield

    def check_sound(self):
        with self.connect() as library:
            assert library.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert library.execute("PRAGMA foreign_key_check").fetchall() == []

    def kill_all(self):
        """No other program starts until `clear`."""
        with self.starting:
            self.is_killing = True
        for process in self.processes:
            process.kill()

    def clear(self):
        """For when no thread uses a program any longer."""
        self.kill_all()
        for process in self.processes:
            process.process.stdin.close()
            process.process.stdout.close()
        self.processes = []
        self.is_killing = False


class HomeTest(unittest.TestCase):
    maxDiff = None

    def new_home(self, original=None):
        home = Home(original)
        self.addCleanup(shutil.rmtree, home.path)
        self.addCleanup(home.clear)
        return home
