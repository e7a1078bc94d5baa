"""Runs tools/translations on a small project, and spoils it in each way that the check must see."""

import subprocess
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "translations"

C_SOURCE = """
FAIL(fault, DMK_REFUSED, "the {0} on {1} needs --force", as_phrase(PHRASE("rook")), square);
as_count(count, "{0} move", "{0} moves");
PHRASE_IN("draughts", "king");
"""

APP_SOURCE = """
// t('A comment')
const size = useState<number>(0);
export const Page = () => <p title={t('Depth {0}', size)}>{size < 1 && <>{t("It's over")}</>}</p>;
"""

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Code: de\n"
"X-Name: Deutsch\n"
"X-Piece-Letters: KDTLS\n"

#: src/game.c
msgid "the {0} on {1} needs --force"
msgstr "auf {1} braucht {0:der} --force"

#: src/game.c
msgid "rook"
msgstr "Turm|der=der Turm|den=den Turm"

#: src/game.c
msgid "{0} move"
msgid_plural "{0} moves"
msgstr[0] "{0} Zug"
msgstr[1] "{0} Züge"

#: src/game.c
msgctxt "draughts"
msgid "king"
msgstr "Dame|der=die Dame|den=die Dame"

#: web/src/Page.tsx
msgid "Depth {0}"
msgstr "Tiefe {0}"

#: web/src/Page.tsx
msgid "It's over"
msgstr "Vorbei"
"""

FILES = {"src/game.c": C_SOURCE, "web/src/Page.tsx": APP_SOURCE, "po/de.po": CATALOGUE}

# In this file, this text becomes that, and the check must say so.
FAULTS = [
    ("src/game.c", 'PHRASE("rook")', 'PHRASE("rook"), PHRASE("pawn")', "lacks 'pawn'"),
    ("src/game.c", 'PHRASE("rook")', "piece", "obsolete: 'rook'"),
    ("web/src/Page.tsx", "</p>", "{tIn('key', 'Esc')}</p>", "lacks 'Esc'"),
    ("web/src/Page.tsx", "t('Depth {0}'", "t('Depth ' + unit", "must be one literal"),
    ("po/de.po", '"Vorbei"', '""', "missing"),
    ("po/de.po", '"{0} Züge"', '""', "missing"),
    ("po/de.po", 'msgstr[1] "{0} Züge"', "", "needs 2 plural forms"),
    ("po/de.po", 'msgid "rook"', '#, fuzzy\nmsgid "rook"', "fuzzy"),
    ("po/de.po", "auf {1} braucht", "braucht", "arguments differ"),
    ("po/de.po", "Tiefe {0}", "Tiefe {0} {1}", "arguments differ"),
    ("po/de.po", "Tiefe {0}", "Tiefe {0} {1", "malformed"),
    ("po/de.po", "{0:der} --force", "{0:der} --zwang", "options differ"),
    ("po/de.po", "{0:der}", "{0:dem}", 'no word has the form "dem"'),
    ("po/de.po", "|den=die Dame", "", "lacks the forms den"),
    ("po/de.po", '"{0} Züge"', '"{0} Züge|dativ={0} Zügen"', "lacks the forms dativ"),
    ("po/de.po", "Tiefe {0}", "Tiefe {0:der}", "cannot ask for forms"),
    ("po/de.po", "KDTLS", "KDTLK", "X-Piece-Letters"),
]


def run(files: dict[str, str], *actions: str) -> subprocess.CompletedProcess[str]:
    """Gives the result of the last action."""
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text, encoding="utf-8")
        for action in actions:
            command = [str(TOOL), action, "--root", root]
            result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result


class Check(unittest.TestCase):
    def test_a_whole_catalogue_passes(self) -> None:
        result = run(FILES, "check")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_each_fault_is_named(self) -> None:
        for name, old, new, complaint in FAULTS:
            with self.subTest(new=new):
                result = run({**FILES, name: FILES[name].replace(old, new)}, "check")
                self.assertEqual(result.returncode, 1)
                self.assertIn(complaint, result.stderr)

    def test_an_update_keeps_translations_but_doubts_those_of_changed_text(self) -> None:
        changed = {**FILES, "src/game.c": C_SOURCE.replace("needs", "still needs")}
        complaints = run(changed, "update", "check").stderr.splitlines()[:-1]
        self.assertEqual(len(complaints), 1)
        self.assertIn("fuzzy: 'the {0} on {1} still needs", complaints[0])


if __name__ == "__main__":
    unittest.main()
