"""A match's file, while players come, go and change."""

import itertools
import random
import shutil
import unittest
from collections import Counter
from pathlib import Path

from lecturer import BOT, Lecturer, named

# What release 1.0 wrote for these words, and --seed=7.
RELEASED = Path(__file__).with_name("release_1.0.sgf")
RELEASED_FLAGS = ["--size=7", "--opening=swap2", "--games=3"]
RELEASED_PLAYERS = ["random", "novice", "level:1"]


def pairing(game: dict[str, str]) -> frozenset[str]:
    return frozenset((game.get("White") or game["white"], game.get("Black") or game["black"]))


def essence(game: dict[str, str]) -> tuple[str, ...]:
    return (game["White"], game["Black"], game["Result"], game["MatchOpening"], game["moves"])


class LateEntries(Lecturer):
    def test_any_course_of_events_plays_just_what_is_missing(self) -> None:
        chance = random.Random(1)
        for _ in range(6):
            self.file.unlink(missing_ok=True)
            before: list[dict[str, str]] = []
            games = 1
            for _ in range(8):
                names = ["A", "B", *chance.sample("CDEF", chance.randint(0, 3))]
                chance.shuffle(names)
                games += chance.random() < 0.4
                flags = [f"--games={games}", f"--jobs={chance.randint(1, 3)}", "--seed=5"]
                pairings = list(itertools.combinations(names, 2))
                if before and chance.random() < 0.3:
                    flags.append("--gauntlet")
                    pairings = pairings[: len(names) - 1]
                replayed = chance.choice(names) if chance.random() < 0.2 else None
                flags += [f"--replay={replayed}"] if replayed else []

                self.play(*named(*names), *flags)
                due = Counter({frozenset(pair): games for pair in pairings})
                kept = Counter(
                    pairing(game)
                    for game in before
                    if game.get("SetAside") != "replayed" and replayed not in pairing(game)
                )
                self.assertEqual(Counter(map(pairing, self.played)), due - kept)
                self.check_file(before, due)
                self.assert_merges_alike()

                # A crash may cut the last game anywhere.
                text = self.file.read_bytes()
                starts = [i for i in range(len(text)) if text.startswith(b"[Variant", i)]
                if before and self.played and chance.random() < 0.5:
                    self.file.write_bytes(text[: chance.randrange(starts[-1], len(text) - 3)])
                    before = self.stored()[: len(starts) - 1]
                else:
                    before = self.stored()

    def check_file(self, before: list[dict[str, str]], due: Counter[frozenset[str]]) -> None:
        stored = self.stored()
        self.assertEqual(list(map(essence, stored[: len(before)])), list(map(essence, before)))
        counted = [game for game in stored if "SetAside" not in game]
        self.assertEqual(Counter(map(pairing, counted)), due)
        self.assertEqual(
            len({(g["White"], g["Black"], g["MatchOpening"]) for g in counted}), due.total()
        )
        for name, player in self.players.items():
            own = [game for game in counted if name in pairing(game)]
            wins = sum(
                game["Result"] == ("0-1" if game["White"] == name else "1-0") for game in own
            )
            self.assertEqual((player["games"], player["wins"]), (len(own), wins))
            pairs = sum(count // 2 for pair, count in due.items() if name in pair)
            self.assertEqual(sum(player["pairs"]), pairs)

    def test_a_player_who_leaves_is_told_of_and_may_return(self) -> None:
        self.play(*named("A", "B", "C"))
        whole = self.file.read_text()
        self.play(*named("A", "C"))
        self.assertIn("B is no longer among the players", self.told)
        self.assertIn("paired again: 4 games", self.told)
        self.play(*named("A", "B", "C"))
        self.assertEqual((self.played, self.file.read_text()), ([], whole))

    def test_another_match_is_refused(self) -> None:
        self.play(*named("A", "B", "C"), "--games=4")
        self.assert_refused("something other than", *named("A", "D", "E"), "--games=4")
        self.assert_refused("the same flags", *named(*"ABCD"), "--games=4", "--depth=2")
        self.assert_refused("raise --games", *named(*"ABCD"), "--games=3")
        self.assert_refused("raise --games", *named(*"ABCD"), "--games=2")
        self.assert_refused('the name "a"', *named(*"ABC"), "--replay=a", status=2)

    def test_nobody_gets_the_results_of_other_files(self) -> None:
        ana, ben, cem = (self.bot("ana"), self.bot("ben", BOT + "# mine\n"), self.bot("cem"))
        self.play(ana, ben, cem)
        self.play(cem + ",Log=log", ana, ben)
        self.assertEqual(self.played, [])

        swapped = ["bot:sh ben.sh,Name=ana", "bot:sh ana.sh,Name=ben", cem]
        told = self.assert_refused("--changed replay", *swapped)
        self.assertEqual([f"{n} has another" in told for n in ("ana", "ben", "cem")], [1, 1, 0])

        self.bot("ana", BOT + "# better\n")
        self.assert_refused("ana has another", ana, ben, cem)
        for games in 4, 0:
            self.play(ana, ben, cem, "--changed=replay")
            self.assertEqual((len(self.played), len(self.stored())), (games, 10))
        self.assert_merges_alike()

        (self.folder / "ben.sh").rename(self.folder / "moved.sh")
        for flags in ["--changed=keep"], []:
            self.play(ana, "bot:sh moved.sh,Name=ben", cem, *flags)
            self.assertEqual((self.played, self.players["ben"]["games"]), ([], 4))

    def test_a_file_is_found_in_a_working_folder(self) -> None:
        (self.folder / "ana").mkdir()
        self.bot("ana/main")
        self.play("bot:env -C ana sh main.sh,Name=Ana", "random")
        self.bot("ana/main", BOT + "# better\n")
        self.assert_refused("Ana has another", "bot:env -C ana sh main.sh,Name=Ana", "random")

    def test_a_player_without_a_name_may_change_but_not_in_silence(self) -> None:
        self.bot("ana")
        self.play("bot:sh ana.sh", "random")
        shutil.copy(self.file, self.folder / "earlier")
        self.bot("ana", BOT + "# better\n")
        self.play("bot:sh ana.sh", "random", "--games=4")
        self.assertEqual(len(self.played), 2)
        self.assertIn("sh ana.sh has changed", self.told)
        self.assertIn("same files", self.damoku("merge", "earlier", "games").stderr)

    def test_shards_take_a_late_entry_from_their_merged_file(self) -> None:
        for name, shard in ("games", "1/2"), ("two", "2/2"):
            self.play(*named(*"ABC"), "--games=3", "--seed=1", "--shard", shard, "-o", name)
        for more in [*named("D"), "--games=3"], ["--games=4"]:
            self.assert_refused(
                "merge its shards", *named(*"ABC"), "--seed=1", "--shard=1/2", *more
            )

        self.damoku("merge", "games", "two", "-o", "merged")
        late = [*named(*"ADBC"), "--games=3", "--seed=1"]
        played = []
        for name, shard in ("games", "1/2"), ("two", "2/2"):
            shutil.copy(self.folder / "merged", self.folder / name)
            self.play(*late, "--shard", shard, "-o", name)
            played += self.played
        self.play(*late, "-o", "merged")
        self.assertEqual(sorted(played, key=lambda game: game["number"]), self.played)
        self.assertEqual(len(played), 9)
        self.assert_merges_alike("games", "two")

    def test_files_that_number_their_games_differently_do_not_merge(self) -> None:
        self.play(*named(*"ABC"), "--games=1")
        shutil.copy(self.file, self.folder / "earlier")
        self.play(*named(*"ABC"), "--games=2")
        self.assertIn("another match", self.damoku("merge", "earlier", "games", status=1).stderr)

    def test_a_released_file_resumes_and_takes_a_late_entry_anywhere(self) -> None:
        self.play(*RELEASED_PLAYERS, *RELEASED_FLAGS, "--seed=7", "-o", "new", game="gomoku")
        self.damoku("merge", str(RELEASED), "new")
        text = RELEASED.read_bytes()
        for length, missing in (len(text), 0), (len(text) - 20, 1):
            self.file.write_bytes(text[:length])
            self.play(*RELEASED_PLAYERS, *RELEASED_FLAGS, game="gomoku")
            self.assertEqual((len(self.played), self.last["games"]), (missing, 6))
            self.assert_merges_alike()

        for place in range(4):
            self.file.write_bytes(text)
            self.play(*RELEASED_PLAYERS, *RELEASED_FLAGS, game="gomoku")
            points = {name: player["points"] for name, player in self.players.items()}
            self.file.write_bytes(text)
            players = [*RELEASED_PLAYERS[:place], *named("Late"), *RELEASED_PLAYERS[place:]]
            self.play(*players, *RELEASED_FLAGS, game="gomoku")
            self.assertEqual(["Late" in pairing(game) for game in self.played], [True] * 9)
            for name, earlier in points.items():
                player = self.players[name]
                self.assertEqual(player["points"] - player["against"][place], earlier)
            self.assert_merges_alike()


if __name__ == "__main__":
    unittest.main()
