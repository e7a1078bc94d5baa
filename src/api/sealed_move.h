/* What lies within a dmk_move. The rules trust a move's bits, and finding it among the legal moves
 * would cost more than playing it. So each is sealed as it is handed out, with 40 bits that stand
 * for its position and 24 that check all the rest. That guards against mistakes, not forgery. */
#pragma once

#include "api/handles.h"

struct move_origin {
    uint8_t game; /* in the catalogue */
    uint8_t rows;
    uint8_t columns;
    uint8_t has_name;
};

struct MAY_ALIAS __attribute__((packed)) sealed_move {
    uint64_t extra;
    uint64_t seal;
    uint32_t code;
    struct move_origin origin;
};

_Static_assert(sizeof(struct sealed_move) == sizeof(dmk_move) &&
                   offsetof(struct sealed_move, origin.has_name) == offsetof(dmk_move, has_name),
               "a dmk_move is a sealed move");

enum { CHECK_BITS = 24 };

/* A product with it carries each bit of a number into the upper ones. */
#define ODD UINT64_C(0x9e3779b97f4a7c15)

/* What all moves of one position share. */
struct stamp {
    uint64_t place; /* the upper bits of the seal */
    uint8_t game;
    uint8_t rows;
    uint8_t columns;
    bool (*name_needs_pieces)(struct move move); /* may be NULL */
};

static inline struct stamp stamp_of(const dmk_game *game, const struct position *position,
                                    uint64_t key)
{
    const struct rules *rules = game->record.rules;
    const uint64_t restrictions = rules->restrictions != NULL ? rules->restrictions(position) : 0;
    return (struct stamp){(key ^ restrictions * ODD) >> CHECK_BITS << CHECK_BITS,
                          (uint8_t)game->catalogue_index, (uint8_t)position->setup.rows,
                          (uint8_t)position->setup.columns, rules->name_needs_pieces};
}

static inline struct stamp stamp_of_ply(const dmk_game *game, int ply)
{
    return stamp_of(game, &game->record.positions[ply], game->record.keys[ply]);
}

static ALWAYS_INLINE uint64_t seal_of(const struct stamp *stamp, struct move move, bool has_name)
{
    const uint64_t origin = (uint64_t)stamp->game << 32 | (uint64_t)stamp->rows << 40 |
                            (uint64_t)stamp->columns << 48 | (uint64_t)has_name << 56;
    const uint64_t sum = (stamp->place ^ origin ^ ODD) + (uint32_t)move.code + move.extra * ODD;
    return stamp->place | (sum * ODD) >> (64 - CHECK_BITS);
}

/* Field by field: a struct that is built and then copied would wait for its own stores. */
static ALWAYS_INLINE void hand_out_move(const struct stamp *stamp, struct move move, dmk_move *out)
{
    const bool has_name =
        stamp->name_needs_pieces == NULL || move_is_null(move) || !stamp->name_needs_pieces(move);
    struct sealed_move *sealed = (struct sealed_move *)out;
    sealed->extra = move.extra;
    sealed->seal = seal_of(stamp, move, has_name);
    sealed->code = (uint32_t)move.code;
    sealed->origin = (struct move_origin){stamp->game, stamp->rows, stamp->columns, has_name};
}

dmk_status api_refuse_foreign_move(struct fault *fault);

/* The move, or NO_MOVE unless it was sealed with this stamp. */
static ALWAYS_INLINE struct move unseal_move(const struct stamp *stamp, const dmk_move *given)
{
    const struct sealed_move *sealed = (const struct sealed_move *)given;
    const struct move move = {sealed->code == UINT32_MAX ? NULL_MOVE.code : sealed->code,
                              sealed->extra};
    const struct move_origin origin = sealed->origin;
    const bool is_whole = sealed->seal == seal_of(stamp, move, origin.has_name != 0) &&
                          origin.game == stamp->game && origin.rows == stamp->rows &&
                          origin.columns == stamp->columns && origin.has_name <= 1;
    return is_whole ? move : NO_MOVE;
}
