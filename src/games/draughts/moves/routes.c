#include "draughts/moves/routes.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/seen.h"
#include "draughts/moves/stepping.h"

struct trail draughts_trail(const struct draughts_variant *variant,
                            const struct draughts_board *board, int from)
{
    const struct draughts_movement *movement = variant->movement;
    const bool is_king = set_has(board->kings, from);
    return (struct trail){
        .variant = variant,
        .board = board,
        .rank = rank_at_start(&movement->priority, is_king),
        .lines = is_king ? movement->jump_lines : man_jump_lines(movement, board->turn),
        .from = from,
        .at = from,
        .is_king = is_king,
    };
}

square_set draughts_trail_empty(const struct trail *trail)
{
    const square_set others = board_occupied(trail->board) & ~set_of(trail->from);
    return empty_during_capture(trail->variant->movement, trail->variant->shape->squares & ~others,
                                trail->taken);
}

static bool flies(const struct trail *trail)
{
    return trail->is_king && trail->variant->movement->flying_kings;
}

static square_set victim_towards(const struct trail *trail, int direction)
{
    const struct draughts_movement *movement = trail->variant->movement;
    const struct draughts_board *board = trail->board;
    if ((trail->lines >> direction & 1) == 0) {
        return 0;
    }
    const square_set spared = movement->men_spare_kings && !trail->is_king ? board->kings : 0;
    const square_set targets = board->pieces[opposite(board->turn)] & ~trail->taken & ~spared;
    return victim_from(movement, set_of(trail->at), direction, flies(trail), targets,
                       draughts_trail_empty(trail));
}

/* The trail after a jump, on the nearest of its landings. */
static struct trail jump_over(const struct trail *trail, square_set victim, int direction)
{
    const struct draughts_movement *movement = trail->variant->movement;
    const dmk_colour colour = trail->board->turn;
    const square_set empty = draughts_trail_empty(trail);
    square_set landing = step(movement, victim, direction);

    struct trail next = *trail;
    next.taken |= victim;
    next.rank =
        rank_after_taking(&movement->priority, trail->rank, (victim & trail->board->kings) != 0);
    next.at = set_lowest(landing);
    next.is_king |=
        movement->crowns_in_passing && (landing & trail->variant->shape->crown_row[colour]) != 0;
    next.lines = next.is_king ? movement->jump_lines : man_jump_lines(movement, colour);
    next.lines &= ~(1U << reverse(direction));
    for (next.landings = 0; (landing & empty) != 0;) {
        next.landings |= landing;
        landing = flies(trail) ? step(movement, landing, direction) : 0;
    }
    return next;
}

bool draughts_trail_jump(struct trail *trail, int to)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const square_set victim = victim_towards(trail, direction);
        if (victim == 0) {
            continue;
        }
        const struct trail next = jump_over(trail, victim, direction);
        if (set_has(next.landings, to)) {
            *trail = next;
            trail->at = to;
            return true;
        }
    }
    return false;
}

/* Whether any landing of the last jump has another jump. */
static bool can_go_on(struct trail trail)
{
    while (trail.landings != 0) {
        trail.at = set_pop(&trail.landings);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (victim_towards(&trail, direction) != 0) {
                return true;
            }
        }
    }
    return false;
}

struct walk {
    const struct route_query *query;
    trail_visitor *visit;
    void *context;
    square_set victims;  /* the pieces that may be taken */
    uint64_t least_rank; /* of a route that counts */
    struct route route;
    int found;
    int jumps;
    bool ended;
    struct seen dead_ends;
};

static bool makes_the_move(const struct walk *walk, const struct trail *trail)
{
    const struct move move = walk->query->move;
    return !move_exists(move) || (trail->taken == move_taken(move) && trail->at == move_to(move));
}

static void follow(struct walk *walk, const struct trail *trail, int stops_met);

static void land(struct walk *walk, const struct trail *trail, bool goes_on, int stops_met)
{
    const struct route_query *query = walk->query;
    const bool may_be_stop = goes_on || !move_exists(query->move);
    if (may_be_stop && stops_met < query->stop_count &&
        set_has(query->stops[stops_met], trail->at)) {
        stops_met++;
    }
    route_add(&walk->route, trail->at);
    if (goes_on) {
        follow(walk, trail, stops_met);
    } else if (stops_met == query->stop_count && trail->rank >= walk->least_rank &&
               makes_the_move(walk, trail)) {
        walk->found++;
        walk->ended =
            !walk->visit(&walk->route, trail->rank, walk->context) || walk->found == MAX_ROUTES;
    }
    walk->route.count--;
}

static void follow_jump(struct walk *walk, const struct trail *trail, square_set victim,
                        int direction, int stops_met)
{
    const struct move state = seen_state(trail->from, set_lowest(victim), trail->taken,
                                         stops_met * DIRECTION_COUNT + direction);
    if (draughts_seen_has(&walk->dead_ends, state)) {
        return;
    }
    const int found_before = walk->found;
    struct trail next = jump_over(trail, victim, direction);
    const bool goes_on = can_go_on(next);
    const int offset = step_offset(trail->variant->movement, direction);
    for (int left = set_count(next.landings); left > 0 && !walk->ended; left--) {
        land(walk, &next, goes_on, stops_met);
        next.at += offset;
    }
    /* Where the order of the jumps counts, a dead end for one order is none for another. */
    if (++walk->jumps > SEEN_WORTHWHILE && walk->found == found_before && walk->least_rank == 0) {
        draughts_seen_add(&walk->dead_ends, state);
        walk->ended |= walk->dead_ends.failed;
    }
}

static void follow(struct walk *walk, const struct trail *trail, int stops_met)
{
    for (int direction = 0; direction < DIRECTION_COUNT && !walk->ended; direction++) {
        const square_set victim = victim_towards(trail, direction) & walk->victims;
        if (victim != 0) {
            follow_jump(walk, trail, victim, direction, stops_met);
        }
    }
}

/* One way round a loop may meet a king sooner than the other, which is then illegal. */
static uint64_t rank_to_reach(const struct draughts_variant *variant,
                              const struct draughts_board *board, struct move move)
{
    if (!variant->movement->priority.kings_early || (move_taken(move) & board->kings) == 0) {
        return 0;
    }
    struct move_list legal = {0};
    const uint64_t rank = draughts_add_moves(variant, board, &legal).rank;
    move_list_free(&legal);
    return rank;
}

void draughts_walk_routes(const struct draughts_variant *variant,
                          const struct draughts_board *board, const struct route_query *query,
                          trail_visitor *visit, void *context)
{
    const struct move move = query->move;
    struct walk walk = {
        .query = query,
        .visit = visit,
        .context = context,
        .victims = move_exists(move) ? move_taken(move) : variant->shape->squares,
        .least_rank = rank_to_reach(variant, board, move),
    };
    route_add(&walk.route, query->from);
    if (walk.victims != 0) {
        const struct trail trail = draughts_trail(variant, board, query->from);
        follow(&walk, &trail, 0);
        draughts_seen_free(&walk.dead_ends);
    } else if (query->stop_count == 0) {
        route_add(&walk.route, move_to(move));
        visit(&walk.route, 0, context);
    }
}

static bool keep_route(const struct route *route, uint64_t rank, void *context)
{
    (void)rank;
    *(struct route *)context = *route;
    return false;
}

struct route draughts_first_route(const struct draughts_variant *variant,
                                  const struct draughts_board *board, struct move move)
{
    struct route route = {2, {(int16_t)move_from(move), (int16_t)move_to(move)}};
    const struct route_query query = {.from = move_from(move), .move = move};
    draughts_walk_routes(variant, board, &query, keep_route, &route);
    return route;
}
