/* The generator's captures. See generate_moves.h. */
#pragma once

#include "draughts/moves/generator.h"
#include "draughts/moves/seen.h"
#include "draughts/moves/stepping.h"
#include "search/searcher.h"

/* Each route must be walked to count it, so only a limit ends an absurd count. */
enum { JUMP_LIMIT = 1 << 26, JUMPS_BETWEEN_POLLS = 2048 };

/* One search for captures. */
struct hunt {
    const struct draughts_variant *variant;
    bitboard enemies;
    bitboard kings;
    bitboard empty; /* the moving piece's own square too */
    bitboard crown_row;
    dmk_colour colour;
    int from;
    bool by_man;
    bool each_route;
    struct capture_summary summary;
    struct move_list *list;
    size_t first; /* where its moves start in the list */
    struct seen seen;
    struct search_thread *thread; /* or NULL */
};

static ALWAYS_INLINE bitboard capturers_of(const struct draughts_variant *variant,
                                           const struct draughts_board *board, dmk_colour colour)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const bitboard empty = (bitboard)(variant->shape->squares & ~board_occupied(board));
    const bitboard enemies = (bitboard)board->pieces[opposite(colour)];
    const bitboard men = (bitboard)board_men(board, colour);
    const bitboard kings = (bitboard)board_kings(board, colour);
    const bitboard prey = movement->men_spare_kings ? enemies & ~(bitboard)board->kings : enemies;

    bitboard found = 0;
    FOR_EACH_DIRECTION (back, man_jump_lines(movement, opposite(colour))) {
        found |= men & step(movement, prey & step(movement, empty, back), back);
    }
    if (kings == 0) {
        return found;
    }
    FOR_EACH_DIRECTION (back, movement->jump_lines) {
        bitboard ray = step(movement, enemies & step(movement, empty, back), back);
        found |= kings & ray;
        while (movement->flying_kings && (ray & empty) != 0) {
            ray = step(movement, ray & empty, back);
            found |= kings & ray;
        }
    }
    return found;
}

/* In a long hunt: whether this jump still has to be followed up. Where the order of the jumps
 * counts, none can be left out, but kings that do not fly have few. */
static NEVER_INLINE bool is_new_jump(struct hunt *hunt, bitboard victim, int direction,
                                     bitboard taken)
{
    if (hunt->summary.jumps > JUMP_LIMIT || hunt->seen.failed) {
        hunt->list->failed = true;
        return false;
    }
    if (hunt->thread != NULL &&
        (hunt->thread->stopped ||
         (hunt->summary.jumps % JUMPS_BETWEEN_POLLS == 0 && search_is_interrupted(hunt->thread)))) {
        return false;
    }
    if (hunt->each_route || MOVEMENT(hunt->variant)->priority.kings_early) {
        return true;
    }
    if (hunt->seen.count == 0) {
        for (size_t i = hunt->first; i < hunt->list->count; i++) {
            draughts_seen_add(&hunt->seen, hunt->list->moves[i]);
        }
    }
    return draughts_seen_add(&hunt->seen,
                             seen_state(hunt->from, lowest_square(victim), taken, direction));
}

static ALWAYS_INLINE bool is_new_move(struct hunt *hunt, struct move move)
{
    if (UNLIKELY(hunt->seen.count != 0)) {
        return draughts_seen_add(&hunt->seen, move);
    }
    for (size_t i = hunt->first; i < hunt->list->count; i++) {
        if (move_equals(hunt->list->moves[i], move)) {
            return false;
        }
    }
    return true;
}

static ALWAYS_INLINE void end_capture(struct hunt *hunt, bitboard at, bitboard taken, uint64_t rank,
                                      bool as_king)
{
    struct capture_summary *summary = &hunt->summary;
    if (rank < summary->rank) {
        summary->runner_up = rank > summary->runner_up ? rank : summary->runner_up;
        return;
    }
    if (rank > summary->rank) {
        summary->runner_up = summary->rank;
        summary->rank = rank;
        hunt->list->count = hunt->first;
    }
    const bool crowns = as_king ? hunt->by_man : (at & hunt->crown_row) != 0;
    const struct move move = draughts_move(hunt->from, lowest_square(at), taken, crowns);
    const bool has_one_route = (taken & (taken - 1)) == 0;
    if (has_one_route || hunt->each_route || is_new_move(hunt, move)) {
        move_list_add(hunt->list, move);
    }
}

/* Counts a jump, and says whether to follow it up. */
static ALWAYS_INLINE bool admit_jump(struct hunt *hunt, bitboard victim, int direction,
                                     bitboard taken)
{
    return LIKELY(++hunt->summary.jumps < SEEN_WORTHWHILE) ||
           is_new_jump(hunt, victim, direction, taken);
}

static bool king_jumps(struct hunt *hunt, bitboard at, bitboard taken, uint64_t rank,
                       unsigned lines);

/* A king has just jumped `victim`. It must land where it can go on, if there is such a square. */
static void king_lands(struct hunt *hunt, bitboard victim, int direction, bitboard taken,
                       uint64_t rank)
{
    const struct draughts_movement *movement = MOVEMENT(hunt->variant);
    const bitboard empty = empty_during_capture(movement, hunt->empty, taken);
    unsigned lines = movement->jump_lines & ~(1U << reverse(direction));
    bitboard landings = 0;
    bool goes_on = false;
    for (bitboard at = step(movement, victim, direction); (at & empty) != 0;) {
        landings |= at;
        goes_on |= king_jumps(hunt, at, taken, rank, lines);
        /* Going straight on is the same route from any of these squares. */
        lines &= ~(1U << direction);
        at = movement->flying_kings ? step(movement, at, direction) : 0;
    }
    for (; !goes_on && landings != 0; landings &= landings - 1) {
        end_capture(hunt, landings & -landings, taken, rank, true);
    }
}

/* Follows each jump from `at` along `lines` to its ends. Returns whether there was one. */
static bool king_jumps(struct hunt *hunt, bitboard at, bitboard taken, uint64_t rank,
                       unsigned lines)
{
    const struct draughts_movement *movement = MOVEMENT(hunt->variant);
    const bitboard empty = empty_during_capture(movement, hunt->empty, taken);
    const bitboard targets = hunt->enemies & ~taken;
    bool jumped = false;
    FOR_EACH_DIRECTION (direction, lines & movement->jump_lines) {
        const bitboard victim =
            victim_from(movement, at, direction, movement->flying_kings, targets, empty);
        jumped |= victim != 0;
        if (victim != 0 && admit_jump(hunt, victim, direction, taken)) {
            king_lands(hunt, victim, direction, taken | victim,
                       rank_after_taking(&movement->priority, rank, (victim & hunt->kings) != 0));
        }
    }
    return jumped;
}

/* The neighbours of a man on `at` that it can jump. Found without a branch, since whether a man can
 * go on is what a processor predicts worst. */
static ALWAYS_INLINE bitboard victims_of_man(const struct hunt *hunt, bitboard at, bitboard taken)
{
    const struct draughts_movement *movement = MOVEMENT(hunt->variant);
    const bitboard empty = empty_during_capture(movement, hunt->empty, taken);
    const bitboard targets =
        hunt->enemies & ~taken & ~(movement->men_spare_kings ? hunt->kings : 0);
    bitboard victims = 0;
    FOR_EACH_DIRECTION (direction, man_jump_lines(movement, hunt->colour)) {
        victims |= victim_from(movement, at, direction, false, targets, empty);
    }
    return victims;
}

static int direction_of_offset(const struct draughts_movement *movement, int offset)
{
    int direction = NORTH;
    while (step_offset(movement, direction) != offset) {
        direction++;
    }
    return direction;
}

/* Follows the jumps of a man over each of `victims` to their ends. */
static void man_jumps(struct hunt *hunt, int from, bitboard victims, bitboard taken, uint64_t rank)
{
    const struct draughts_movement *movement = MOVEMENT(hunt->variant);
    for (; victims != 0; victims &= victims - 1) {
        const bitboard victim = victims & -victims;
        const int offset = lowest_square(victim) - from;
        const int to = from + 2 * offset;
        const bitboard at = (bitboard)1 << to;
        const uint64_t next_rank =
            rank_after_taking(&movement->priority, rank, (victim & hunt->kings) != 0);
        if (movement->crowns_in_passing && (at & hunt->crown_row) != 0) {
            king_lands(hunt, victim, direction_of_offset(movement, offset), taken | victim,
                       next_rank);
            continue;
        }
        const bitboard next_victims = victims_of_man(hunt, at, taken | victim);
        if (next_victims == 0) {
            end_capture(hunt, at, taken | victim, next_rank, false);
        } else if (admit_jump(hunt, at, DIRECTION_COUNT, taken | victim)) {
            man_jumps(hunt, to, next_victims, taken | victim, next_rank);
        }
    }
}

static ALWAYS_INLINE struct capture_summary
add_captures_of(const struct draughts_variant *variant, const struct draughts_board *board,
                dmk_colour colour, bitboard movers, bool each_route, struct search_thread *thread,
                struct move_list *list)
{
    const struct draughts_movement *movement = MOVEMENT(variant);
    const bitboard empty = (bitboard)(variant->shape->squares & ~board_occupied(board));
    /* Every field is named, or gcc clears the whole struct first, and slowly. */
    struct hunt hunt = {
        .variant = variant,
        .enemies = (bitboard)board->pieces[opposite(colour)],
        .kings = (bitboard)board->kings,
        .empty = empty,
        .crown_row = (bitboard)variant->shape->crown_row[colour],
        .colour = colour,
        .from = NO_SQUARE,
        .by_man = false,
        .each_route = each_route,
        .summary = {0, 0, 0},
        .list = list,
        .first = list->count,
        .seen = {NULL, 0, 0, false},
        .thread = thread,
    };
    for (; movers != 0; movers &= movers - 1) {
        const bitboard at = movers & -movers;
        hunt.from = lowest_square(at);
        hunt.empty = empty | at;
        hunt.by_man = (at & hunt.kings) == 0;
        const uint64_t rank = rank_at_start(&movement->priority, !hunt.by_man);
        if (hunt.by_man) {
            man_jumps(&hunt, hunt.from, victims_of_man(&hunt, at, 0), 0, rank);
        } else {
            king_jumps(&hunt, at, 0, rank, movement->jump_lines);
        }
    }
    if (UNLIKELY(hunt.summary.jumps >= SEEN_WORTHWHILE)) {
        list->failed |= hunt.seen.failed;
        draughts_seen_free(&hunt.seen);
    }
    return hunt.summary;
}
