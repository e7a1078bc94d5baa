import copy
import io
import pickle
import random

import pytest
from conftest import STARTS, played, random_game, tree_of

import damoku

THREE = '[White "Ana"]\n1. e4 *\n\n[White "Ben"]\n1. e5 *\n\n[White "Réti"]\n1. Nf3 *\n'


def annotated(name, options, seed):
    chance = random.Random(seed)
    game = random_game(name, seed, 12, **options)
    nodes = [game.root, *game.main_line()]
    for _ in range(12):
        game.go_to(chance.choice(nodes))
        if not game.over:
            nodes.append(game.follow(chance.choice(game.legal_moves())))
    for node in chance.sample(nodes[1:], min(len(nodes) - 1, 4)):
        node.comment = chance.choice(["plain", "a } b { c", " two\n\nlines ", "[%clk 0:01:00] 好"])
        node.introduction = chance.choice(["", "before"])
        node.glyphs = chance.sample(range(1, 20), 2)
        node.clock = chance.choice([None, 61_234])
    game.tags.update({"White": 'A "B" \\ Ñ', "Own": ""})
    game.go_to(chance.choice(nodes))
    return game


def facts(game):
    state = game.position, game.played_moves(), game.ending, game.winner, game.seat, game.language
    return game.name, game.options, dict(game.tags), tree_of(game.root), state


@pytest.mark.parametrize(("name", "options"), STARTS)
def test_a_pickle_and_a_copy_hold_everything(name, options):
    for seed in range(4):
        game = annotated(name, options, seed)
        if seed == 3:
            game.language = "es"
            game.go_to(game.last_node)
            if not game.over and game.info.seats == 2:
                game.declare("timeout", "white")
        for twin in pickle.loads(pickle.dumps(game)), copy.copy(game), copy.deepcopy(game):
            assert twin == game and facts(twin) == facts(game)
        board = pickle.loads(pickle.dumps(game.board))
        assert board.position == game.position and board.is_frozen


def test_a_game_that_was_read_can_be_pickled():
    text = '[Result "1-0"]\n[Termination "time forfeit"]\n[Date "?"]\n\n1. e4 e5 1-0'
    (game,) = damoku.parse(text)
    assert facts(pickle.loads(pickle.dumps(game))) == facts(game)


def test_results_and_errors_can_be_pickled():
    game = played("chess", "e4 e5")
    engine = pickle.loads(pickle.dumps(damoku.Engine(hash_megabytes=1)))
    for value in engine.search(game, depth=2), game.legal_moves(), damoku.review(game, nodes=200):
        assert pickle.loads(pickle.dumps(value)) == value
    assert str(pickle.loads(pickle.dumps(damoku.BadFile("no", 3, "a.pgn")))) == "a.pgn, line 3: no"


@pytest.mark.parametrize(("name", "options"), STARTS)
def test_every_game_comes_back_from_its_own_format(name, options):
    game = random_game(name, 5, 40, **options)
    (read,) = damoku.parse(game.text())
    assert read == game
    assert read.options == {key: value for key, value in options.items() if key != "start"}


def test_the_options_of_a_game_are_those_of_its_file():
    (game,) = damoku.parse("(;GM[4]SZ[19];B[jj])", game="gomoku", options={"size": 9})
    assert (game.options, game.board.rows) == ({"size": 19}, 19)


@pytest.mark.parametrize("name", ["a.pgn", "A.PGN", "a.pgn.gz", "a.pgn.bz2", "ä 好.pgn.xz"])
def test_a_file_can_be_rewritten_while_it_is_read(name, tmp_path):
    games = [random_game("chess", seed, 80) for seed in range(300)]
    damoku.write(tmp_path / name, games)
    damoku.write(tmp_path / name, damoku.read(str(tmp_path / name)))
    assert list(damoku.read(tmp_path / name)) == games
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_packed_file_that_is_cut_short_gives_its_first_games(tmp_path):
    path, errors = tmp_path / "a.pgn.gz", []
    damoku.write(path, [random_game("chess", seed, 80) for seed in range(100)])
    assert path.read_bytes()[10:16] == b"a.pgn\0"
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 30 < len(list(damoku.read(path, on_error=errors.append))) < 60
    assert "the packed file is cut short" in errors[-1].message


def test_a_failed_write_keeps_the_file(tmp_path):
    path = tmp_path / "a.pgn"
    path.write_text("kept")
    with pytest.raises(damoku.Unsupported):
        damoku.write(path, [damoku.Game("chess"), damoku.Game("renju")])
    with pytest.raises(damoku.BadArgument, match="names no format"):
        damoku.Game("chess").save(tmp_path / "a.doc")
    assert path.read_text() == "kept" and list(tmp_path.iterdir()) == [path]


def test_streams_of_text_and_of_bytes_work_and_stay_open():
    game = played("russian", "c3-d4")
    game.tags["White"] = "Иван"
    for stream in io.StringIO(), io.BytesIO():
        game.save(stream)
        stream.seek(0)
        assert [facts(each)[3:] for each in damoku.read(stream)] == [facts(game)[3:]]
        assert not stream.closed


def test_reading_takes_only_what_it_needs():
    class Endless(io.RawIOBase):
        def read(self, size=-1):
            return b'[Event "?"]\n\n1. e4 e5 *\n\n' * 100 if size else b""

    assert next(damoku.read(Endless())).ply == 2


def test_a_bad_game_is_raised_or_reported_and_reading_goes_on(tmp_path):
    path = tmp_path / "three.pgn"
    path.write_text(THREE, encoding="utf-8")
    reader = damoku.read(path)
    assert next(reader).tags["white"] == "Ana"
    with pytest.raises(damoku.BadFile, match="three.pgn, line 5: "):
        next(reader)
    assert next(reader).tags["White"] == "Réti"
    errors = []
    assert len(list(damoku.read(path, on_error=errors.append))) == 2
    assert [error.line for error in errors] == [5]


def test_an_encoding_and_piece_letters_can_be_named():
    text = '[White "Иван"]\n\n1. Sf3 *'.encode("cp1251")
    (game,) = damoku.parse(text, encoding="windows-1251", letters="de")
    assert (game.tags["White"], game.played_moves()) == ("Иван", ["g1f3"])


def test_what_is_overruled_or_lost_gives_a_warning():
    with pytest.warns(damoku.FileWarning, match=r"game 1 \(Ana\)"):
        (game,) = damoku.parse('[White "Ana"]\n[Result "1-0"]\n\n1. f3 e5 2. g4 Qh4# 1-0')
    assert game.ply == 4
    game = played("gomoku", "h8 h9")
    game.node.comment = "lost"
    with pytest.warns(damoku.FileWarning, match="comment"):
        game.text("psq")


def test_no_tag_changes_the_game():
    game = played("chess", "e4")
    for name, value in ("Result", "1-0"), ("FEN", "k7/8/8/8/8/8/8/K7 w - - 0 1"):
        with pytest.raises(damoku.Error, match="cannot change"):
            game.tags[name] = value
    assert dict(game.tags) == {}


def test_a_tree_is_reshaped_and_a_removed_node_is_refused():
    (game,) = damoku.parse("1. e4 (1. d4 d5) e5 *")
    main, side = game.root.children
    side.promote()
    assert [node.notation() for node in game.main_line()] == ["d4", "d5"]
    reply = main.next
    main.remove()
    game.go_to(game.root)
    game.follow("c4")
    for node in main, reply:
        with pytest.raises(damoku.BadArgument, match="removed"):
            game.go_to(node)
    with pytest.raises(damoku.BadArgument, match="another game"):
        game.copy().go_to(side)


def test_a_node_is_not_taken_for_a_later_one_with_its_position():
    game = played("chess", "Nf3 Nf6 Nc3 d5")
    stale = game.node
    for _ in range(4):
        game.undo()
    for move in "Nc3", "Nf6", "Nf3", "d5":
        game.play(move)
    with pytest.raises(damoku.BadArgument, match="undone"):
        stale.comment = "wrong line"
    assert stale != game.node
