import copy
import io
import pickle
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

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


def test_undo_loses_no_variation():
    (game,) = damoku.parse("1. e4 e5 (1... c5) *")
    with pytest.raises(damoku.Refused, match="variations"):
        game.undo()
    assert len(game.root.next.children) == 2


def test_games_at_their_start_differ_by_their_main_lines():
    games = list(damoku.parse("1. e4 *\n\n1. d4 *\n\n1. e4 1-0\n\n1. e4 {same} *"))
    for game in games:
        game.go_to(game.root)
    assert [game == games[0] for game in games] == [True, False, False, True]


def test_no_games_read_back_as_none(tmp_path):
    damoku.write(tmp_path / "none.pgn", [])
    assert list(damoku.read(tmp_path / "none.pgn")) == []


def test_saving_to_standard_output_adds_to_a_redirected_file(tmp_path):
    script = "import damoku; print('first', flush=True); damoku.Board('chess').save('/dev/stdout')"
    with open(tmp_path / "log", "wb") as log:
        subprocess.run([sys.executable, "-c", script], stdout=log, check=True)
    assert (tmp_path / "log").read_text() == f"first\n{damoku.Board('chess').position}\n"


def test_threads_share_a_reader():
    class Slow(io.StringIO):
        def read(self, size):
            time.sleep(0.0001)
            return super().read(min(size, 50))

    reader = damoku.read(Slow("".join(f'[Round "{n}"]\n1. e4 *\n\n' for n in range(200))))
    with ThreadPoolExecutor(4) as pool:
        parts = pool.map(lambda _: [int(game.tags["Round"]) for game in reader], range(4))
    assert sorted(n for part in parts for n in part) == list(range(200))


def test_advice_names_what_python_takes():
    with pytest.raises(damoku.BadArgument, match=r"damoku\.games\(\) lists"):
        damoku.Game("go")
    with pytest.raises(damoku.BadFile, match="with game="):
        next(damoku.parse('[GameType "99"]\n1. 32-28 *'))


@pytest.mark.parametrize(("name", "tag"), [("chess", "Variant"), ("english", "GameType")])
def test_a_tag_cannot_change_the_game(name, tag):
    with pytest.raises(damoku.BadArgument, match="which game"):
        damoku.Game(name).tags[tag] = "20"


def test_games_differ_by_a_set_up():
    text = '[GameType "20"]\n\n1. 32-28 19-23 /FEN "W:W{}:B1"/ /FEN "W:W50:B2"/ *'
    a, b, c = (next(damoku.parse(text.format(man))) for man in (31, 31, 45))
    assert a == b != c


@pytest.mark.filterwarnings("error")
def test_a_pickle_does_not_repeat_a_warning():
    with pytest.warns(damoku.FileWarning):
        (game,) = damoku.parse("1. f3 e5 2. g4 Qh4# 1-0")
    assert pickle.loads(pickle.dumps(game)) == game
