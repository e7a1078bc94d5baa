"""Unpacks the zip for Windows, and uses it under Wine. The arguments are the zip and damoku."""

import json
import os
import pty
import re
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
import zipfile
from pathlib import Path

DAMOKU = Path(sys.argv.pop()).resolve()
ZIP = Path(sys.argv.pop()).resolve()
SOURCE = Path(__file__).resolve().parents[2]
HELPERS = ZIP.parent / "tests" / "windows"
SCRATCH = Path(tempfile.mkdtemp())
TREE = SCRATCH / ZIP.stem
ENGINES = ("damoku-uci", "damoku-hub", "pbrain-damoku")
TOOLS = "x86_64-w64-mingw32-"
PATIENCE = 60


def run(*command, status=0, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, check=False,
                          timeout=PATIENCE, **{"input": b"", **options})
    if done.returncode != status:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}\n{done.stderr}")
    return done.stdout.decode().replace("\r\n", "\n")


def alone(name):
    """The engine, in a folder with nothing else."""
    return SCRATCH / name / f"{name}.exe"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, SCRATCH)
    zipfile.ZipFile(ZIP).extractall(SCRATCH)
    for name in ENGINES:
        alone(name).parent.mkdir()
        (TREE / "bin" / f"{name}.exe").rename(alone(name))
    (SCRATCH / "wine").mkdir()
    # Without .NET and HTML, Wine offers no downloads; and it adds nothing to the user's menus.
    os.environ.update(WINEPREFIX=str(SCRATCH / "wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
                      DAMOKU_HOME=str(SCRATCH / "home"))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE"):
        os.environ.pop(name, None)
    # Wine's own processes outlive a command, so they must not inherit a test's pipes.
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], check=False)
    for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, check=True)


class Engines(unittest.TestCase):
    def test_they_count_the_nodes_of_the_native_build(self):
        def counts(*command):
            rows = map(json.loads, run(*command, "bench", "--json").splitlines())
            return {row["game"]: row["nodes"] for row in rows}

        native = counts(DAMOKU)
        self.assertIn("renju", native)
        for name in ENGINES:
            self.assertEqual(counts("wine", alone(name)), native)

    def test_each_finishes_its_games_under_the_referee(self):
        for game, player in (("chess", f"uci:wine {alone('damoku-uci')} --threads 2"),
                             ("international", f"hub:wine {alone('damoku-hub')} hub"),
                             ("renju", f"gomocup:wine {alone('pbrain-damoku')}")):
            with self.subTest(game):
                rows = run(DAMOKU, "match", game, player, "level:3", "--games=2", "--nodes=2000",
                           "--seed=1", "--json")
                total = json.loads(rows.splitlines()[-1])
                self.assertEqual((total["games"], total["forfeits"]), (2, 0))

    def host(self, name, *steps, status=0):
        return run("wine", HELPERS / "windows_host.exe", windows_path(alone(name)), *steps,
                   status=status)

    def test_a_search_hears_commands(self):
        self.host("damoku-uci", ">go infinite", "<info depth 2", "nothing", ">isready", "<readyok",
                  ">stop", "<bestmove", ">go nodes 200000", ">position startpos moves f2f3 e7e5 g2g4",
                  ">go depth 2", "<bestmove d8h4", ">quit")
        self.host("damoku-hub", ">go analyze", "<info", ">stop", "<done move=", ">quit")
        self.host("pbrain-damoku", ">START 15", "<OK", ">INFO timeout_turn 900000", ">TURN 7,7", ">END")

    def test_no_engine_outlasts_its_host(self):
        self.host("damoku-uci", ">go infinite", "close-input", "<bestmove")
        self.host("pbrain-damoku", ">START 15", "<OK", "close-output")
        # Its move is lost, which it reports.
        self.host("damoku-uci", ">go depth 99", "close-input", "close-output", status=1)

    def test_lines_end_as_is_usual_on_windows(self):
        self.host("damoku-uci", ">isready", "<readyok\r\n", ">quit")

    def test_a_file_serves_as_input(self):
        commands = SCRATCH / "commands.txt"
        commands.write_bytes(b"\xef\xbb\xbf" + b"isready\r\n" * 5000 + b"go depth 3")
        with commands.open() as file:
            heard = run("wine", alone("damoku-uci"), input=None, stdin=file)
        self.assertEqual(heard.count("readyok\n"), 5000)
        self.assertIn("bestmove", heard)

    def test_a_console_serves_as_input(self):
        process, terminal = pty.fork()
        if process == 0:
            termios.tcsetwinsize(0, (50, 400))
            signal.alarm(PATIENCE)
            os.execvp("wine", ["wine", alone("damoku-uci")])
        # Until Wine takes the terminal over, that would turn Enter into another key.
        while termios.tcgetattr(terminal)[3] & termios.ICANON:
            time.sleep(0.01)
        for keys, answer in (("go infinite", "nodes"), ("stop", "bestmove"), ("таль", '"таль"')):
            os.write(terminal, f"{keys}\r".encode())
            screen = b""
            while answer.encode() not in screen:
                screen += os.read(terminal, 4096)
        os.write(terminal, b"quit\r")
        self.assertEqual(os.waitpid(process, 0)[1], 0)
        os.close(terminal)

    def test_a_brain_keeps_within_max_memory(self):
        def peak(limit):
            return int(self.host("pbrain-damoku", ">START 20", "<OK", f">INFO max_memory {limit}",
                                 ">INFO hash_size 200000", ">INFO max_node 200000", ">TURN 9,9", "<,",
                                 "memory", ">END"))

        limit = 70 << 20  # the least that Gomocup gives
        self.assertLess(peak(limit), limit)
        self.assertGreater(peak(0), limit)

    def uci(self, commands, encoding="utf-8"):
        heard = run("wine", alone("damoku-uci"), input=commands.encode(encoding))
        self.assertNotIn("error", heard)
        return heard

    def test_paths_go_beyond_ascii(self):
        start, h2h4 = 0x463B96181691FC9C, 15 << 6 | 31
        for name, encoding in (("Таль 五子棋", "utf-8"), ("Réti", "cp1252")):
            folder = SCRATCH / name
            folder.mkdir()
            # The weight holds the bytes that a file in text mode would lose.
            (folder / "book.bin").write_bytes(struct.pack(">QH2sI", start, h2h4, b"\x1a\r", 0))
            shutil.copy(SOURCE / "weights" / "chess.nn", folder)
            heard = self.uci(f"setoption name BookFile value {windows_path(folder)}\\book.bin\n"
                             f"setoption name Weights value {windows_path(folder)}\\chess.nn\n"
                             "go depth 5\n", encoding)
            self.assertIn("bestmove h2h4", heard)

    def test_syzygy_tables_are_read(self):
        if "DAMOKU_CORPUS" not in os.environ:
            self.skipTest("there is no corpus")
        folder = shutil.copytree(Path(os.environ["DAMOKU_CORPUS"], "chess/syzygy"), SCRATCH / "残局")
        heard = self.uci(f"setoption name SyzygyPath value C:\\none;{windows_path(folder)}\n"
                         "position fen 8/6P1/8/8/8/8/2K5/k7 w - - 0 1\n"
                         "go depth 1 searchmoves g7g8b g7g8r\n")
        self.assertIn("score cp 29800", heard)


class Library(unittest.TestCase):
    def test_nothing_needs_more_than_windows(self):
        for file in (TREE / "bin" / "libdamoku.dll", *map(alone, ENGINES)):
            needed = re.findall(r"DLL Name: (\S+)\.dll", run(TOOLS + "objdump", "-p", file))
            self.assertLessEqual(set(needed), {"KERNEL32", "msvcrt", "ntdll"})
            self.assertIn("KERNEL32", needed)

    def test_no_vector_move_needs_an_aligned_stack(self):
        code = run(TOOLS + "objdump", "-d", TREE / "bin" / "libdamoku.dll")
        self.assertEqual(set(re.findall(r"\tvmov(?:dq|)([au])\w* .*ymm", code)), {"u"})

    def test_only_the_listed_symbols_are_exported(self):
        listed = (SOURCE / "tests" / "compatibility" / "symbols.txt").read_text().split()
        table = run(TOOLS + "nm", "--extern-only", "--defined-only", TREE / "lib" / "libdamoku.a")
        self.assertEqual(sorted(re.findall(r"^\w+ \w (\S+)$", table, re.MULTILINE)), listed)
        table = run(TOOLS + "objdump", "-p", TREE / "bin" / "libdamoku.dll")
        self.assertEqual(re.findall(r"^\t\[ *\d+\] (\w+)$", table, re.MULTILINE), listed)

    def test_a_program_links_each_library(self):
        folder = SCRATCH / "consumer"
        run("cmake", "-G", "Ninja", "-S", SOURCE / "tests" / "install" / "consumer", "-B", folder,
            "--toolchain", SOURCE / "cmake" / "mingw.cmake", f"-DCMAKE_PREFIX_PATH={TREE}")
        run("cmake", "--build", folder)
        run("wine", folder / "with_damoku.exe")
        shutil.copy(TREE / "bin" / "libdamoku.dll", folder)
        run("wine", folder / "with_shared.exe")

    def test_a_batch_on_threads_plays_as_the_native_one(self):
        native = SCRATCH / "batch"
        run("cc", "-O2", "-I", SOURCE / "include", SOURCE / "tests" / "windows" / "batch.c",
            DAMOKU.with_name("libdamoku.a"), "-pthread", "-lm", "-o", native)
        for game in ("chess", "international", "renju"):
            played = run(native, game, 1)
            self.assertGreater(int(played.split()[0]), 0, game)
            self.assertEqual(run("wine", HELPERS / "windows_batch.exe", game, 4), played, game)

    def test_the_licences_come_with_it(self):
        for name in ("README.txt", "LICENSE.txt", "notices/MinGW-w64.txt", "notices/Fathom.txt"):
            self.assertTrue((TREE / name).read_text())


class Encodings(unittest.TestCase):
    def decode(self, name, data, **options):
        return run("wine", HELPERS / "windows_decode.exe", name, data.hex(), **options)

    def test_texts_come_back_whole(self):
        samples = {
            "Núñez – Réti €": ["windows-1252", "CP1252"],
            "Núñez Réti ½": ["latin1", "cp437", "IBM850", "ISO-8859-1"],
            "Łódź Dvořák": ["windows-1250", "ISO-8859-2", "latin2"],
            "Таль Ё": ["windows-1251", "koi8-r", "cp866", "iso8859-5"],
            "黑方 a 五子棋": ["gb2312", "GBK", "GB18030"],
            "鑫 a 😀😀😀": ["UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"],
            "黑方 a 圍棋": ["Big5"],
            "連珠 a ごもく": ["Shift_JIS", "CP932", "EUC-JP"],
            "오목 a 바둑": ["EUC-KR"],
        }
        for text, names in samples.items():
            for name in names:
                self.assertEqual(self.decode(name, text.encode(name)), text, name)

    def test_a_character_that_is_cut_short_is_left_over(self):
        for name in ("UTF-8", "UTF-16BE", "UTF-32LE"):
            self.assertEqual(self.decode(name, "a😀".encode(name)[:-1]), "a|||", name)
        self.assertEqual(self.decode("CP932", "a連".encode("cp932")[:-1]), "a|")

    def test_nonsense_is_replaced_and_the_text_goes_on(self):
        for name, data in (("CP932", b"\x81 b"), ("UTF-8", b"\xff b"), ("UTF-16LE", b"\0\xd8 \0b\0"),
                           ("UTF-32BE", b"\0\x11\0\0\0\0\0 \0\0\0b")):
            self.assertEqual(self.decode(name, data), "\ufffd b", name)

    def test_an_unknown_encoding_is_refused(self):
        for name in ("klingon", "cp1", "cp9999", "iso-8859-99"):
            self.decode(name, b"a", status=2)


if __name__ == "__main__":
    unittest.main()
