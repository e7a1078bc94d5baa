/* The constant tables of chess, which tables/generate.c writes at build time. */
#pragma once

#include "base/cpu.h"

/* A set of squares: a1 is bit 0, b1 bit 1, and h8 bit 63. */
typedef uint64_t bitboard;

enum { SQUARES = 64, NO_SQUARE = SQUARES };

enum piece { NO_PIECE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_KINDS };

/* One for each arrangement of blockers, for a bishop and for a rook on each square. */
enum { SLIDER_ENTRIES = 5248 + 102400 };

struct slider_index {
    bitboard blockers; /* the squares on which a piece shortens a ray */
    uint64_t first_entry;
};

/* One struct, so that hot code reaches every table from one register. */
struct chess_tables {
    bitboard pawn_attacks[2][SQUARES];
    bitboard knight_attacks[SQUARES];
    bitboard king_attacks[SQUARES];
    bitboard bishop_rays[SQUARES]; /* attacks on an empty board */
    bitboard rook_rays[SQUARES];
    bitboard between[SQUARES][SQUARES]; /* without its ends; empty unless they share a line */

    /* Sliders on any processor. */
    bitboard rising_diagonal[SQUARES]; /* without the square itself */
    bitboard falling_diagonal[SQUARES];
    bitboard rank_attacks[8][64]; /* by file and the blockers on b to g; on every rank at once */
    bitboard file_attacks[8][64]; /* on the a-file, by rank and `file_blockers` */

#if HAVE_FAST_TARGET || defined(CHESS_ALL_TABLES)
    /* Sliders by PEXT. */
    struct slider_index bishop_index[SQUARES];
    struct slider_index rook_index[SQUARES];
    bitboard slider_attacks[SLIDER_ENTRIES];
#endif

    uint64_t piece_keys[2][PIECE_KINDS][SQUARES]; /* 0 for NO_PIECE */
    uint64_t castling_keys[SQUARES];              /* by the rook's square */
    uint64_t en_passant_keys[SQUARES + 1];        /* 0 for NO_SQUARE */
    uint64_t black_key;
};

extern const struct chess_tables chess_tables;

/* A number below 64 for the blockers on a2 to a7: the product gathers them in its top bits. */
static ALWAYS_INLINE unsigned file_blockers(bitboard a_file)
{
    return (unsigned)(a_file * UINT64_C(0x0080402010080400) >> 58);
}
