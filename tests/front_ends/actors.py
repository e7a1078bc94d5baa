"""Players who use the front ends at random, and remember what was confirmed to them.

They play gomoku. A game is known by its first stone, and never has the same move twice, so that
no two of its lines meet. The other stones stand apart, and cannot make five.
"""

import itertools
import time

from programs import Refused, moves_of

CELLS = [(column, row) for column in range(15) for row in range(15)]
APART = [f"{chr(ord('a') + x)}{y + 1}" for x, y in CELLS if x % 2 == 0 and y % 2 == 0]
FIRST_STONES = [f"{chr(ord('a') + x)}{y + 1}" for x, y in CELLS if x % 2 or y % 2]


class Copy:
    """What one program may have stored of a game: two lines while an action is unanswered, and
    otherwise one. None means that it has changed nothing."""

    def __init__(self, game, line):
        self.game = game
        self.line = line
        self.stored = [None]

    def change(self, line, send):
        self.stored.append(line)
        self.game.lines_seen.add(line)
        answer = send()
        self.line = line
        self.stored = [line]
        return answer


class Game:
    def __init__(self, first_stone, random):
        self.first_stone = first_stone
        self.unplayed = random.sample(APART, len(APART))
        self.id = None
        self.keys = None
        self.line = None  # as last found
        self.copies = []  # since then
        self.branches = []  # the games that have parted from it
        self.lines_seen = set()

    def outcomes(self):
        """Each set of lines that the library may hold for it, without the branches."""
        for stored in itertools.product(*(copy.stored for copy in self.copies)):
            lines = [line for line in stored if line] or [self.line]
            yield sorted(line for line in lines if line)

    def find(self, moves):
        """Checks what a front end shows, while there is at most one copy."""
        outcomes = list(self.outcomes())
        assert [tuple(moves)] in outcomes, f"game {self.id} has {moves}, not one of {outcomes}"
        self.line = tuple(moves)
        self.copies = []

    def new_copy(self):
        self.copies.append(Copy(self, self.line))
        return self.copies[-1]


class Player:
    """Takes up its own games, through one front end after another."""

    def __init__(self, home, first_stones, on_confirmed):
        self.home = home
        self.first_stones = first_stones
        self.on_confirmed = on_confirmed
        self.games = []
        self.server = None
        self.random = None

    def run(self, server, random):
        self.server = server
        self.random = random
        while True:
            games = [game for game in self.games if self.can_go_on(game)]
            if not games or (self.first_stones and random.random() < 0.15):
                if not self.first_stones:
                    return
                self.games.append(Game(self.first_stones.pop(), random))
                begin = random.choice([self.begin_in_browser, self.begin_in_terminal])
                begin(self.games[-1])
            else:
                ways = [self.use_browser, self.use_terminal, self.use_both]
                random.choices(ways, [6, 6, 1])[0](random.choice(games[-2:]))

    @staticmethod
    def can_go_on(game):
        return game.id is not None and len(game.copies) < 2 and len(game.unplayed) > 8

    def next_action(self, copy, may_undo=True):
        """Gives a move or "undo", and the line after it."""
        if may_undo and len(copy.line) > 1 and self.random.random() < 0.25:
            return "undo", copy.line[:-1]
        move = copy.game.unplayed.pop()
        return move, (*copy.line, move)

    # The browser

    def begin_in_browser(self, game):
        players = [{"kind": "host"}, {"kind": self.random.choice(["host", "guest"])}]
        body = {"game": "gomoku", "moves": [game.first_stone], "players": players}
        state = game.new_copy().change((game.first_stone,), lambda: self.server.ask("/games", body))
        game.id = state["id"]
        self.on_confirmed()

    def open_in_browser(self, game):
        if game.keys is None:
            links = self.server.ask(f"/games/{game.id}/links")["links"]
            game.keys = {link["seat"]: link["key"] for link in links}
        state = self.server.ask(f"/games/{game.id}", key=self.random.choice([*game.keys.values()]))
        game.find(moves_of(state))
        return state

    def send(self, game, state, action):
        seat = state["turn"]["seat"]
        if action != "undo":
            return self.server.act(state, "move", game.keys.get(seat), text=action)
        state = self.server.act(state, "undo", game.keys.get(1 - seat))
        return self.server.act(state, "accept", game.keys.get(seat)) if state["offer"] else state

    def act_in_browser(self, copy, state, may_undo=True):
        action, line = self.next_action(copy, may_undo)
        state = copy.change(line, lambda: self.send(copy.game, state, action))
        assert tuple(moves_of(state)) == line and state["notice"] is None, state
        self.on_confirmed()
        return state

    def use_browser(self, game):
        state = self.open_in_browser(game)
        copy = game.new_copy()
        for _ in range(self.random.randint(1, 4)):
            state = self.act_in_browser(copy, state)
            assert state["id"] == game.id, f"game {game.id} has become {state['id']}"

    # The terminal

    def begin_in_terminal(self, game):
        terminal = self.home.terminal("gomoku", "--two-players")
        copy = game.new_copy()
        copy.change((game.first_stone,), lambda: terminal.do(game.first_stone))
        self.play_in_terminal(terminal, copy)

    def open_in_terminal(self, game):
        terminal = self.home.terminal("play", "--resume", game.id)
        game.find(terminal.moves())
        return terminal

    def act_in_terminal(self, terminal, copy, may_undo=True):
        action, line = self.next_action(copy, may_undo)
        answer = copy.change(line, lambda: terminal.answer(action))
        assert "Refused" not in answer and "Warning" not in answer, answer
        self.on_confirmed()

    def play_in_terminal(self, terminal, copy):
        for _ in range(self.random.randint(1, 3)):
            self.act_in_terminal(terminal, copy)
        if self.random.random() < 0.3:
            terminal.finish()
            return
        action, line = self.next_action(copy)
        copy.stored.append(line)
        terminal.type(action)
        time.sleep(self.random.random() / 500)
        terminal.kill()

    def use_terminal(self, game):
        self.play_in_terminal(self.open_in_terminal(game), game.new_copy())

    def use_both(self, game):
        """The two copies really part."""
        state = self.open_in_browser(game)
        terminal = self.open_in_terminal(game)
        in_browser, in_terminal = game.new_copy(), game.new_copy()
        if self.random.random() < 0.5:
            self.act_in_terminal(terminal, in_terminal, may_undo=False)
        try:
            self.act_in_browser(in_browser, state, may_undo=False)
        except Refused as refusal:
            assert refusal.code == "stale", refusal
            in_browser.stored.pop()
        self.act_in_terminal(terminal, in_terminal, may_undo=False)
        terminal.kill()


class Learner:
    """Answers a drill at random, and gives it up after a slip."""

    def __init__(self, home, on_confirmed):
        self.home = home
        self.on_confirmed = on_confirmed
        self.touched = set()
        self.counted = set()
        self.slipped = None  # the puzzle whose attempt must be open

    def next_drill(self, server):
        drill = server.ask("/drills/next?game=chess")["drill"]
        if self.slipped is not None:
            assert (drill["id"], drill["attempt"]["slips"]) == (self.slipped, 1), drill
        return drill

    def answer_in_browser(self, server, drill, move):
        body = {"action": "answer", "text": move} if move else {"action": "give-up"}
        news = server.ask(f"/drills/{drill['id']}", {**body, "attempt": drill["attempt"]})
        return bool(move) and news["feedback"]["kind"] == "wrong", news["result"] is not None

    def answer_in_terminal(self, move):
        terminal = self.home.terminal("drill", "chess")
        answer = terminal.answer(move or "solution")
        terminal.kill()
        assert "Refused" not in answer and "cannot be kept" not in answer, answer
        return "That is not it" in answer, "It comes back" in answer

    def run(self, server, random):
        for _ in range(3):
            drill = self.next_drill(server)
            move = None if drill["attempt"]["slips"] else random.choice(drill["legal"])["move"]
            self.touched.add(drill["id"])
            self.slipped = None
            is_wrong, has_ended = (
                self.answer_in_browser(server, drill, move)
                if random.random() < 0.5
                else self.answer_in_terminal(move)
            )
            self.slipped = drill["id"] if is_wrong else None
            if is_wrong or has_ended:
                self.counted.add(drill["id"])
            self.on_confirmed()

    def check(self, server):
        self.next_drill(server)
        for progress in server.ask("/drills/progress"), *self.home.run_json("drill", "progress"):
            attempts = progress["tally"]["attempts"]
            assert len(self.counted) <= attempts <= len(self.touched), (attempts, self.counted)
