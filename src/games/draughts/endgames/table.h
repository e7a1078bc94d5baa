/* Inside the endgame tables: what an entry says, and where a position's entry lies.
 *
 * An entry counts the plies to a fresh start: the end of the game, or a move that cannot be undone
 * and after which no draw rule's count runs on. So a position is worth the same however it arose,
 * as long as that many plies are left on the counts. */
#pragma once

#include "draughts/board.h"
#include "draughts/endgames.h"

/* For the side to move. It is DRAWN, or else 2 + 2 * plies, plus one for a win. */
typedef uint8_t endgame_entry;

enum {
    DRAWN = 0,
    DOUBTFUL_PLIES = 126, /* decided unless a draw rule comes first, which the tables cannot tell */
    MOST_ENDGAME_SQUARES = 50,
    GROUPS = 4 /* the mover's men and kings, and then the other side's */
};

static inline endgame_entry entry_of(bool wins, int plies)
{
    return (endgame_entry)(2 + 2 * plies + wins);
}

static inline bool entry_wins(endgame_entry entry)
{
    return entry % 2 == 1;
}

static inline int entry_plies(endgame_entry entry)
{
    return entry / 2 - 1;
}

/* Higher is better: a quick win, a slow one, a draw, a slow loss, a quick one. */
static inline int entry_worth(endgame_entry entry)
{
    if (entry == DRAWN) {
        return 0;
    }
    return (entry_wins(entry) ? 1 : -1) * (DOUBTFUL_PLIES + 1 - entry_plies(entry));
}

struct material {
    int counts[GROUPS];
};

/* The positions of one material are a run of entries. */
struct slice {
    size_t first;
    size_t count; /* 0 for a material that the tables lack */
};

/* A file is this, and then the entries. */
struct endgames_header {
    char magic[8];
    uint32_t version;
    uint32_t pieces;
    uint64_t rules;    /* a hash of the game's name and of its draw rules */
    uint64_t checksum; /* of the entries */
};

enum {
    COUNT_BASE = MOST_ENDGAME_PIECES,
    MATERIALS = COUNT_BASE * COUNT_BASE * COUNT_BASE * COUNT_BASE
};

struct endgames {
    struct oracle oracle;
    const struct game *game;
    const struct draughts_variant *variant;
    int pieces;
    struct slice slices[MATERIALS];
    size_t entry_count;
    struct endgames_header *header;
    endgame_entry *entries; /* they follow the header */
    bool is_mapped;         /* from a file, and read-only; or else they are allocated */

    /* Each side counts the squares from its own back row, so that its men take the first ones. */
    int room[2];                              /* how many squares a man can stand on, and a king */
    uint8_t places[2][64];                    /* by colour and square */
    uint8_t squares[2][MOST_ENDGAME_SQUARES]; /* by colour and place */
    uint32_t choices[MOST_ENDGAME_SQUARES + 1][MOST_ENDGAME_PIECES]; /* binomial coefficients */
};

/* index.c */

/* Tables that are laid out, but have no bytes yet. */
MUST_CHECK dmk_status endgames_create(struct endgames **tables, const struct game *game, int pieces,
                                      struct fault *fault);

/* The bytes of their header and entries. */
size_t endgames_size(const struct endgames *tables);

/* Gives them that many bytes, which `endgames_free` releases. */
void endgames_adopt(struct endgames *tables, void *bytes, bool is_mapped);

struct material endgames_material(int number);
struct slice endgames_slice(const struct endgames *tables, struct material material);

/* Both sides must have a piece, and together no more than the tables. */
size_t endgames_index(const struct endgames *tables, const struct draughts_board *board);

/* The board at `offset` in a slice, with White to move. False if two pieces share a square. */
bool endgames_board(const struct endgames *tables, struct material material, size_t offset,
                    struct draughts_board *board);

/* moves.c */

/* The draw rules that count in a position, a bit each. */
unsigned endgames_counting_rules(const struct draughts_variant *variant,
                                 const struct draughts_board *board);

/* What a move is worth to its mover, by the entry that it leads to. */
endgame_entry endgames_after_move(const struct endgames *tables, const struct draughts_board *board,
                                  unsigned counting_rules, struct move move);

/* file.c and endgame_oracle.c */

void endgames_write_header(struct endgames *tables);
struct oracle endgames_make_oracle(void);
