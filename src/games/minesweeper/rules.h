/* Minesweeper's moves, and the functions of its `struct rules` by the file that defines them. */
#pragma once

#include "core/steps.h"
#include "core/view.h"
#include "minesweeper/board.h"

/* A move's code is its cell, with the action above it. */
enum action { ACTION_OPEN = 1, ACTION_CHORD, ACTION_FLAG, ACTION_UNFLAG };

static inline struct move minesweeper_move(enum action action, int cell)
{
    return (struct move){.code = (uint64_t)action * MAX_CELLS + (uint64_t)cell};
}

static inline enum action minesweeper_move_action(struct move move)
{
    return (enum action)(move.code / MAX_CELLS);
}

static inline int minesweeper_move_cell(struct move move)
{
    return (int)(move.code % MAX_CELLS);
}

/* text.c */
dmk_status minesweeper_read(struct setup *setup, struct span text, struct fault *fault);
void minesweeper_write(const struct setup *setup, enum audience audience, struct buffer *out);

/* deal.c */
dmk_status minesweeper_check_mine_count(const struct setup *setup, dmk_status status,
                                        struct fault *fault);
dmk_status minesweeper_validate(const struct setup *setup, struct fault *fault);
dmk_status minesweeper_deal(struct position *position, struct move first, struct fault *fault);

/* moves.c */
bool minesweeper_reach(const struct setup *setup, int from, struct reach *reach);
void minesweeper_list_moves(const struct position *position, struct move_list *list);
void minesweeper_play(struct position *position, struct move move);
dmk_status minesweeper_read_move(const struct position *position, struct span text,
                                 const char *letters, struct move *move, struct fault *fault);
void minesweeper_write_move(const struct position *position, struct move move,
                            enum notation notation, struct buffer *out);
struct message minesweeper_describe_move(const struct position *position, struct move move);
void minesweeper_routes(const struct position *position, struct move move, route_visitor *visit,
                        void *context);
dmk_status minesweeper_refuse_route(const struct position *position, const struct route *route,
                                    struct fault *fault);

/* hint.c */
bool minesweeper_chances(const struct position *position, struct chances *chances);

/* Its verdict scores 0 for a safe cell, and for a guess minus the risk in thousandths. */
extern const struct searcher minesweeper_searcher;
