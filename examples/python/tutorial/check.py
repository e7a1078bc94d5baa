"""Lesson 4: check, checkmate and stalemate."""

import damoku

for queen in ["h1", "g7", "f7"]:
    board = damoku.Board("chess", "7k/8/5K2/8/8/8/8/8 b")
    board[queen] = "Q"
    game = damoku.Game(board)
    attackers = board.attackers("h8", "white")
    moves = [game.notation(move) for move in game.legal_moves()]
    print(f"queen on {queen}: attackers {attackers}, moves {moves}, ending {game.ending}")
