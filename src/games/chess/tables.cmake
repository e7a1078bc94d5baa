damoku_generate(dmk_chess chess_tables.c chess/tables/generate.c)
