"""Installs the build, moves the tree, and uses it as others would. The argument is the build folder."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop()).resolve()
SOURCE = Path(__file__).resolve().parents[2]
FIRST_RELEASE = SOURCE / "tests" / "compatibility" / "1.0"


def run(*command, **options):
    done = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, check=False, **options
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class InstalledTree(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        run("cmake", "--install", BUILD, "--prefix", cls.scratch / "first")
        cls.prefix = (cls.scratch / "first").rename(cls.scratch / "moved")
        cls.lib = next(cls.prefix.rglob("libdamoku.a")).parent
        os.environ["DAMOKU_HOME"] = str(cls.scratch / "home")
        os.environ["PKG_CONFIG_PATH"] = str(cls.lib / "pkgconfig")

    def test_every_game_runs(self):
        damoku = self.prefix / "bin" / "damoku"
        names = re.findall(r'"game":"([^"]+)"', run(damoku, "games", "--json"))
        self.assertIn("renju", names)
        for name in names:
            self.assertIn('"best"', run(damoku, "analyse", name, "--nodes=500", "--json"))
        self.assertIn("uciok", run(self.prefix / "bin" / "damoku-uci", input="uci\n"))

    def test_only_the_listed_symbols_are_exported(self):
        listed = (SOURCE / "tests" / "compatibility" / "symbols.txt").read_text().split()
        header = "".join(part.read_text() for part in (SOURCE / "include" / "damoku").iterdir())
        self.assertEqual(sorted(re.findall(r"DMK_API [^(\n]*?(dmk_\w+)\(", header)), listed)
        for flag, library in (("--dynamic", "libdamoku.so"), ("--extern-only", "libdamoku.a")):
            table = run("nm", flag, "--defined-only", self.lib / library)
            self.assertEqual(sorted(re.findall(r"^\w+ \w (\S+)$", table, re.MULTILINE)), listed)
        self.assertIn("[libdamoku.so.1]", run("readelf", "--dynamic", self.lib / "libdamoku.so"))

    def test_a_program_of_the_first_release_links_by_pkg_config(self):
        program = self.scratch / "program"
        for options, linking in (([], f"-Wl,-rpath,{self.lib}"), (["--static"], "-static")):
            flags = run("pkg-config", "--cflags", "--libs", *options, "damoku").split()
            run("cc", FIRST_RELEASE / "program.c", linking, *flags, "-o", program)
            run(program)

    def test_it_runs_when_built_with_the_header_of_its_day(self):
        program = self.scratch / "old"
        run("cc", f"-I{FIRST_RELEASE}", FIRST_RELEASE / "program.c", self.lib / "libdamoku.so",
            f"-Wl,-rpath,{self.lib}", "-o", program)
        run(program)

    def test_the_header_is_strict_c_and_cpp(self):
        header = self.prefix / "include" / "damoku" / "damoku.h"
        for compiler, language, standard in (("cc", "c", "c99"), ("c++", "c++", "c++11")):
            run(compiler, "-x", language, f"-std={standard}", "-Wall", "-Wextra", "-Wpedantic",
                "-Werror", "-fsyntax-only", header)

    def build_consumer(self, name, option):
        folder = self.scratch / name
        run("cmake", "-G", "Ninja", "-S", Path(__file__).parent / "consumer", "-B", folder, option)
        run("cmake", "--build", folder)
        run(folder / "with_damoku")
        run(folder / "with_shared")
        return (folder / "CMakeCache.txt").read_text()

    def test_cmake_finds_the_package(self):
        self.build_consumer("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def test_fetch_content_needs_only_a_c_compiler(self):
        cache = self.build_consumer("fetched", f"-DDAMOKU_SOURCE={SOURCE}")
        for tool in ("PKG_CONFIG", "DAMOKU_NODE", "MSGFMT", "CMAKE_CXX_COMPILER"):
            self.assertNotIn(tool, cache)

    def test_the_manual_pages_are_clean(self):
        pages = list((self.prefix / "share" / "man").rglob("*.[13]"))
        self.assertIn("damoku-library-import.1", [page.name for page in pages])
        for page in pages:
            groff = ["groff", "-k", "-man", "-ww", "-z", page]
            done = subprocess.run(groff, capture_output=True, cwd=page.parents[1], check=True)
            self.assertEqual(done.stderr, b"", page)

    def complete_in_bash(self, line):
        script = self.prefix / "share" / "bash-completion" / "completions" / "damoku"
        ask = """source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                 _damoku damoku "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}" """
        return run("bash", "-c", ask, script, *line.split(" "), cwd=SOURCE).split()

    def complete_in_fish(self, line):
        script = self.prefix / "share" / "fish" / "vendor_completions.d" / "damoku.fish"
        ask = "source $argv[1]; complete --do-complete $argv[2]"
        home = {"PATH": os.environ["PATH"], "HOME": str(self.scratch)}
        offers = run("fish", "--no-config", "-c", ask, script, line, cwd=SOURCE, env=home)
        return [offer.split("\t")[0] for offer in offers.splitlines()]

    def test_the_shells_complete(self):
        for line, expected in (
            ("damoku ana", "analyse"),
            ("damoku library imp", "import"),
            ("damoku rules renj", "renju"),
            ("damoku chess --two-p", "--two-players"),
            ("damoku play gomoku --opening swa", "swap2"),
            ("damoku chess --side bl", "black"),
            ("damoku check READM", "README.md"),
        ):
            self.assertEqual(self.complete_in_bash(line), [expected])
            self.assertEqual(self.complete_in_fish(line), [expected])
        run("zsh", "-n", self.prefix / "share" / "zsh" / "site-functions" / "_damoku")


if __name__ == "__main__":
    unittest.main()
