"""Chess, draughts, gomoku, tic-tac-toe and minesweeper: rules, engines, files and a coach.

>>> import damoku
>>> game = damoku.Game("chess")
>>> for move in ["f3", "e5", "g4"]:
...     game.play(move)
>>> game.play(damoku.Engine().search(game, depth=4).best)
>>> game.ending_text
'Black wins: checkmate'
"""

from . import _arrays, _board, _diagram, _game, _pickling  # noqa: F401 (they add methods)
from ._arrays import Batch
from ._bots import Bot, Clock, play_out, run_bot
from ._catalogue import GameInfo, OptionInfo, PieceInfo, games, languages, levels
from ._core import Board, Game, Move, Node
from ._core import version as __version__
from ._engine import Engine, Hint, Line, MinimaxResult, SearchResult, Threat
from ._errors import (
    AmbiguousMove,
    BadArgument,
    BadFile,
    BadNotation,
    BadPosition,
    Error,
    FileWarning,
    ForbiddenMove,
    GameOver,
    IllegalMove,
    IncompleteMove,
    Refused,
    TooLarge,
    Unsupported,
)
from ._reading import Reader, parse, read
from ._review import Review, Verdict, review
from ._tags import Tags
from ._types import Colour, Notation
from ._writing import write

__all__ = [
    "AmbiguousMove",
    "BadArgument",
    "BadFile",
    "BadNotation",
    "BadPosition",
    "Batch",
    "Board",
    "Bot",
    "Clock",
    "Colour",
    "Engine",
    "Error",
    "FileWarning",
    "ForbiddenMove",
    "Game",
    "GameInfo",
    "GameOver",
    "Hint",
    "IllegalMove",
    "IncompleteMove",
    "Line",
    "MinimaxResult",
    "Move",
    "Node",
    "Notation",
    "OptionInfo",
    "PieceInfo",
    "Reader",
    "Refused",
    "Review",
    "SearchResult",
    "Tags",
    "Threat",
    "TooLarge",
    "Unsupported",
    "Verdict",
    "__version__",
    "games",
    "languages",
    "levels",
    "parse",
    "play_out",
    "read",
    "review",
    "run_bot",
    "write",
]

# Tracebacks and pickles then show the public names, which last.
for _name in __all__:
    if getattr(globals()[_name], "__module__", "").startswith("damoku._"):
        globals()[_name].__module__ = __name__
