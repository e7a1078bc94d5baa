"""Play goes on while the library is locked or its disk is full, and loses nothing."""

import contextlib
import itertools
import unittest

from programs import FULL, NEARLY_FULL, HomeTest, Refused, Server

STOPS = [Server.stop, Server.kill]


class Trouble(HomeTest):
    def begin(self):
        self.home = self.new_home()
        self.server = self.home.server()
        self.state = self.server.play(self.server.ask("/games", {"game": "chess"}), "e4")

    def check_found(self, moves, room=None):
        server = self.home.server(room)
        self.assertEqual(server.moves(1), moves.split())
        server.stop()
        self.assertEqual(self.home.resumed_moves(1, room), moves.split())
        self.assertEqual(self.home.exported_moves(room=room), [moves.split()])
        listed = self.home.run_json("library", "list", room=room)
        self.assertEqual([game["plies"] for game in listed], [len(moves.split())])

    def go_on_in_terminal(self, room):
        terminal = self.home.terminal("play", "--resume", 1, room=room)
        self.assertEqual(terminal.moves(), ["e4", "e5", "Nf3"])
        terminal.do("Nc6")
        self.assertIn("play --resume 1", terminal.finish())
        self.check_found("e4 e5 Nf3 Nc6", room)

    def test_the_terminal_goes_on_with_the_browsers_game_and_back(self):
        for room, stop, lasts in itertools.product([None, NEARLY_FULL], STOPS, [False, True]):
            with self.subTest(room=room, stop=stop.__name__, trouble_lasts=lasts):
                self.begin()
                with contextlib.ExitStack() as trouble:
                    if room is None:
                        trouble.enter_context(self.home.locked())
                    self.server.set_room(room)
                    self.server.play(self.state, "e5", "Nf3")
                    stop(self.server)
                    with self.home.connect() as library:
                        self.assertEqual(
                            library.execute("SELECT plies FROM games").fetchone(), (1,)
                        )
                    if not lasts:
                        trouble.close()
                    self.go_on_in_terminal(room if lasts else None)
                self.check_found("e4 e5 Nf3 Nc6")
                self.home.check_sound()

    def test_a_reload_under_a_lock_shows_the_terminals_move(self):
        self.begin()
        with self.home.locked():
            self.server.play(self.state, "e5", "Nf3")
            self.go_on_in_terminal(None)
            self.server.play(self.server.ask("/games/1"), "Bb5")
        self.check_found("e4 e5 Nf3 Nc6 Bb5")

    def test_the_server_refuses_what_it_cannot_store_until_there_is_room(self):
        self.begin()
        drill = self.server.ask("/drills/next?game=chess")["drill"]
        attempts = [
            lambda: self.server.play(self.state, "e5"),
            lambda: self.server.act(self.state, "undo"),
            lambda: self.server.act(self.state, "resign"),
            lambda: self.server.ask("/games", {"game": "chess", "moves": ["d4"]}),
            lambda: self.server.ask(f"/drills/{drill['id']}", {"action": "give-up"}),
        ]
        self.server.set_room(FULL)
        for attempt in attempts:
            self.assertRaises(Refused, attempt)
        self.assertEqual(self.server.moves(1), ["e4"])
        self.check_found("e4", FULL)

        self.server.set_room(None)
        self.server.play(self.state, "c5")
        self.server.kill()
        self.check_found("e4 c5")
        self.assertEqual(self.home.run_json("drill", "progress")[0]["tally"]["attempts"], 0)

    def test_the_terminal_warns_each_time_that_the_disk_fills(self):
        self.begin()
        self.server.stop()
        terminal = self.home.terminal("play", "--resume", 1, room=FULL)
        self.assertIn("not being kept", terminal.answer("e5"))
        terminal.set_room(None)
        terminal.do("Nf3")
        terminal.set_room(FULL)
        self.assertIn("not being kept", terminal.answer("Nc6"))
        self.assertNotIn("saved", terminal.finish())
        self.check_found("e4 e5 Nf3")

    def test_the_terminal_says_that_a_drill_cannot_be_kept(self):
        terminal = self.new_home().terminal("drill", "chess")
        terminal.do("")
        terminal.set_room(FULL)
        answer = terminal.answer("solution")
        self.assertIn("cannot be kept", answer)
        self.assertNotIn("comes back", answer)


if __name__ == "__main__":
    unittest.main()
