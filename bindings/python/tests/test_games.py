import random

import pytest
from conftest import NAMES, STARTS, played, random_game

import damoku


def count(game, depth):
    if depth == 0:
        return 1
    total = 0
    for move in game.legal_moves():
        game.play(move)
        total += count(game, depth - 1)
        game.undo()
    return total


@pytest.mark.parametrize(
    ("name", "depth", "leaves"),
    [("chess", 4, 197281), ("international", 5, 27117), ("english", 6, 36768), ("renju", 2, 50851)],
)
def test_a_walk_counts_the_known_leaves(name, depth, leaves):
    assert count(damoku.Game(name), depth) == leaves


@pytest.mark.parametrize(("name", "options"), STARTS)
def test_every_notation_and_the_steps_lead_back_to_the_move(name, options):
    chance = random.Random(name)
    game = damoku.Game(name, seed=1, **options)
    positions = []
    while not game.over and game.ply < 60:
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves) == game.count_moves()
        move = chance.choice(moves)
        for style in "canonical", "standard", "long":
            assert game.parse_move(game.notation(move, style)) == move
        assert game.next_steps(*game.steps(move))[1] == move
        positions.append(game.position)
        game.play(move if game.ply % 2 else str(move))
    assert list(game) == game.played_moves() and len(positions) == game.ply
    while positions:
        game.undo()
        assert game.position == positions.pop()


@pytest.mark.parametrize(
    ("name", "position", "move", "error", "words"),
    [
        ("chess", None, "Bc4", damoku.IllegalMove, "blocked by the pawn on e2"),
        ("chess", None, "hello", damoku.BadNotation, "hello"),
        ("chess", "4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rd1", damoku.AmbiguousMove, "Rad1"),
        ("chess", "8/4P3/8/8/8/k7/8/K7 w - - 0 1", "e7e8", damoku.IncompleteMove, "promot"),
        ("chess", "k7/1Q6/1K6/8/8/8/8/8 b - - 0 1", "Kb8", damoku.GameOver, "checkmate"),
        ("english", "B:W18,K32:B1,14", "1-5", damoku.IllegalMove, "captur"),
    ],
)
def test_a_refused_move_names_the_rule_and_changes_nothing(name, position, move, error, words):
    game = damoku.Game(name, position)
    before = game.copy()
    with pytest.raises(error, match=words) as caught:
        game.play(move)
    assert type(caught.value) is error
    assert game == before and not game.is_legal(move)


def test_renju_forbids_a_double_three():
    game = played("renju", "h8 a1 i8 a3 j9 a5 j10 a7")
    with pytest.raises(damoku.ForbiddenMove, match="three"):
        game.play("j8")
    assert "j8" not in game.legal_moves()


def test_errors_speak_the_language_of_the_game():
    game = damoku.Game("chess", language="de")
    assert game.notation("g1f3") == "Sf3"
    with pytest.raises(damoku.IllegalMove, match="Läufer"):
        game.play("Lc4")


def test_a_move_is_as_good_as_its_text():
    game = damoku.Game("chess")
    move = game.parse_move("Nf3")
    assert move == "g1f3" == damoku.Move("g1f3") and {"g1f3": 1}[move] == 1
    assert (repr(move), f"{move:>5}", min(game.legal_moves())) == ("Move('g1f3')", " g1f3", "a2a3")
    later = played("chess", "e4 e5")
    later.play(move)
    assert later.board["f3"] == "N"
    with pytest.raises(damoku.IllegalMove):
        later.play(move)


def test_a_draw_is_claimed_and_taken_back():
    game = damoku.Game("chess")
    with pytest.raises(damoku.Refused):
        game.claim_draw()
    with pytest.raises(damoku.Refused):
        game.undo()
    game = played("chess", "Nf3 Nf6 Ng1 Ng8 " * 2)
    assert (game.claimable, game.over) == ("repetition", False)
    game.claim_draw()
    assert (game.over, game.winner, game.ending, game.legal_moves()) == (
        True,
        None,
        "repetition",
        [],
    )
    game.undo()
    assert (game.over, game.ply) == (False, 8)
    game.declare("resignation", "black")
    assert game.winner == "black" and game.tags.get("Result", "0-1") == "0-1"


def test_a_swap_changes_the_colours_of_the_seats():
    game = played("gomoku", "h8 h9 i9", opening="swap2")
    assert game.prompt and game.seat_colour(game.seat) == "white"
    chooser = game.seat
    game.play("swap")
    assert game.seat_colour(chooser) == "black"


def test_games_are_equal_by_their_course():
    assert played("chess", "Nf3 Nf6 Nc3") == played("chess", "g1f3 g8f6 b1c3")
    one, other = played("chess", "Nf3 Nf6 Nc3"), played("chess", "Nc3 Nf6 Nf3")
    assert one != other and len({one.board, other.board}) == 1
    with pytest.raises(TypeError, match="game.board"):
        hash(one)


def test_a_seed_fixes_what_chance_decides():
    starts = [damoku.Game("chess960", seed=seed).position for seed in (1, 1, 2)]
    assert starts[0] == starts[1] != starts[2]


@pytest.mark.parametrize(
    "arguments", [{"name": "go"}, {"name": "gomoku", "size": 99}, {"name": "chess", "size": 8}]
)
def test_a_wrong_name_or_option_is_refused(arguments):
    with pytest.raises(damoku.BadArgument):
        damoku.Game(**arguments)


def test_a_board_is_edited_and_then_played():
    board = damoku.Board("chess")
    board.clear()
    board["e1"], board[0, 4], board["e4"] = "K", "k", "R"
    assert board.king_in_check("black") and not board.in_check
    with pytest.raises(damoku.BadPosition):
        damoku.Game(board)
    board.turn = "black"
    game = damoku.Game(board)
    assert game.in_check and game.board == board and game.count_moves() == 4
    assert (board.owner("e4"), board.place_of("e4"), board.cell_at(4, 4)) == ("white", (4, 4), "e4")
    assert board.can_enter("e4", "a4") and not board.can_capture("e4", "e1")
    assert board.evaluate() > 300 and len(list(board)) == 64
    with pytest.raises(TypeError, match="frozen"):
        game.board["a1"] = "Q"
    with pytest.raises(damoku.BadArgument):
        board["e9"] = "Q"


@pytest.mark.parametrize("name", NAMES)
def test_a_board_comes_back_from_a_file_and_from_its_repr(name, tmp_path):
    board = random_game(name, 3, 7).board
    board.save(tmp_path / "board.txt")
    loaded = damoku.Board(name)
    loaded.load(tmp_path / "board.txt")
    assert loaded.position == board.position == eval(repr(board), vars(damoku)).position


@pytest.mark.parametrize("name", NAMES)
def test_a_notebook_gets_a_picture(name):
    from xml.etree import ElementTree

    game = random_game(name, 1, 4)
    for picture in game._repr_svg_(), game.board._repr_svg_():
        assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert "<b>&" in "".join(ElementTree.fromstring(game.svg(caption="<b>&")).itertext())


def test_a_game_that_is_over_evaluates_as_its_result():
    assert played("chess", "f3 e5 g4 Qh4#").evaluate() == -30000
    assert damoku.Game("chess", "7k/5Q2/5K2/8/8/8/8/8 b").evaluate() == 0


def test_a_board_converts_to_a_dict():
    assert dict(damoku.Board("chess"))["e1"] == "K"


def test_diagrams_name_the_sides_and_take_pairs_for_arrows():
    assert ">X to move<" in damoku.Game("tictactoe").svg()
    game = damoku.Game("chess")
    assert game.svg(arrows=[("e2", "e4")]) == game.svg(arrows="e2e4") != game.svg()
