/* The squares on which a capture lands. A move does not hold them: they are found again, jump by
 * jump, for its text, for entering it and for saying what is wrong with it. */
#pragma once

#include "core/steps.h"
#include "draughts/board.h"

/* A capture under way. */
struct trail {
    const struct draughts_variant *variant;
    const struct draughts_board *board;
    square_set taken;
    square_set landings; /* where the last jump could have ended */
    uint64_t rank;
    unsigned lines; /* along which it may jump next */
    int from;
    int at;
    bool is_king;
};

struct trail draughts_trail(const struct draughts_variant *variant,
                            const struct draughts_board *board, int from);

/* The squares that hold no piece for the trail's next jump. */
square_set draughts_trail_empty(const struct trail *trail);

/* Jumps to `to`, or returns false if no jump ends there. */
bool draughts_trail_jump(struct trail *trail, int to);

/* Routes that start on `from`, go on while they can, and land on one of each of `stops` in turn. */
struct route_query {
    int from;
    struct move move; /* the legal move to make, where the last landing is no stop; or NO_MOVE */
    const square_set *stops;
    int stop_count;
};

/* The steps of these routes are squares, not cells. Returns false to end the walk. */
typedef bool trail_visitor(const struct route *route, uint64_t rank, void *context);

/* Only an absurd set-up has more routes for one query; the rest are left out. */
enum { MAX_ROUTES = 2048 };

void draughts_walk_routes(const struct draughts_variant *variant,
                          const struct draughts_board *board, const struct route_query *query,
                          trail_visitor *visit, void *context);

/* The route to write and show for a legal move. */
struct route draughts_first_route(const struct draughts_variant *variant,
                                  const struct draughts_board *board, struct move move);
