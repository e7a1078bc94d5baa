"""Opens `killed_release`, which release 1.0 left when its server was killed while another program
held the library. The library has each game's first move, and its journal the others."""

import unittest
from pathlib import Path

from programs import FULL, NEARLY_FULL, HomeTest, moves_of

RELEASE = Path(__file__).parent / "killed_release"
GAMES = [["e4", "e5", "Nf3", "Nc6"], ["h8", "h9", "i8"], ["f3", "e5", "g4", "Qh4#"], ["c3-d4"]]
IDS = range(1, len(GAMES) + 1)
GUESTS_KEY = "d7549e00599bb6bbec6db8e4553e58ea"


def by_server(home, room):
    server = home.server(room)
    return [server.moves(game_id) for game_id in IDS]


def by_terminal(home, room):
    return [home.resumed_moves(game_id, room) for game_id in IDS]


def by_export(home, room):
    return home.exported_moves(room=room)


class OldJournal(HomeTest):
    def check_saved(self, home, games):
        self.assertEqual(home.exported_moves(), games)
        self.assertEqual(list((home.path / "library.sqlite-moves").iterdir()), [])
        home.check_sound()

    def test_whichever_front_end_comes_first_finds_every_move(self):
        for find in by_server, by_terminal, by_export:
            for room in None, NEARLY_FULL, FULL:
                with self.subTest(find=find.__name__, room=room):
                    home = self.new_home(RELEASE)
                    self.assertEqual(find(home, room), GAMES)
                    self.check_saved(home, GAMES)

    def test_results_clocks_and_links_are_kept(self):
        home = self.new_home(RELEASE)
        results = [game["result"] for game in home.run_json("library", "list")]
        self.assertEqual(results, ["unfinished", "unfinished", "black", "unfinished"])
        with home.connect() as library:
            clocks = library.execute("SELECT clock_0_ms, clock_1_ms FROM sittings WHERE id = 1")
            self.assertEqual(clocks.fetchone(), (3599995, 3598921))
        server = home.server()
        state = server.act(server.ask("/games/2", key=GUESTS_KEY), "move", GUESTS_KEY, text="i9")
        self.assertEqual((state["id"], moves_of(state)), (2, [*GAMES[1], "i9"]))

    def test_games_go_on_before_there_is_room_to_upgrade(self):
        home = self.new_home(RELEASE)
        for game_id, line in (1, "Bb5"), (1, "a6"), (2, "undo"), (4, "f6-g5"):
            terminal = home.terminal("play", "--resume", game_id, room=NEARLY_FULL)
            terminal.do(line)
            terminal.kill()
        games = [[*GAMES[0], "Bb5", "a6"], GAMES[1][:-1], GAMES[2], [*GAMES[3], "f6-g5"]]
        self.assertEqual(by_server(home, NEARLY_FULL), games)
        self.check_saved(home, games)

    def test_a_restored_copy_has_every_move(self):
        home = self.new_home()
        home.run("library", "restore", self.new_home(RELEASE).path / "library.sqlite")
        self.assertEqual(home.exported_moves(), GAMES)

    def test_programs_that_start_at_once_make_no_second_game(self):
        for _ in range(5):
            home = self.new_home(RELEASE)
            for terminal in [home.terminal("play", "--resume", 2) for _ in range(4)]:
                self.assertEqual(terminal.moves(), GAMES[1])
            self.check_saved(home, GAMES)


if __name__ == "__main__":
    unittest.main()
