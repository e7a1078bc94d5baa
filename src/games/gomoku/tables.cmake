damoku_generate(dmk_gomoku gomoku_patterns.c gomoku/generate/patterns.c)
damoku_generate(dmk_gomoku gomoku_weights.c gomoku/generate/weights.c)
