/* The generator's captures. See generate_moves.h. */
#pragma once

#include "draughts/moves/generator.h"
#include "draughts/moves/seen.h"
#include "draughts/moves/stepping.h"
#include "search/searcher.h"

/* Each route must be walked to count it, so only a limit ends an absurd count. */
enum { JUMP_LIMIT = 1 << 26, JUMPS_BETWEEN_POLLS = 2048 };

/* One search for captures. */
struct capture_search {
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

/* In a long search: whether this jump still has to be followed up. Where the order of the jumps
 * counts, none can be left out, but kings that do not fly have few. */
static NEVER_INLINE bool is_new_jump(struct capture_search *search, bitboard victim, int direction,
                                     bitboard taken)
{
    if (search->summary.jumps > JUMP_LIMIT || search->seen.failed) {
        search->list->failed = true;
        return false;
    }
    if (search->thread != NULL &&
        (search->thread->stopped || (search->summary.jumps % JUMPS_BETWEEN_POLLS == 0 &&
                                     search_is_interrupted(search->thread)))) {
        return false;
    }
    if (search->each_route || MOVEMENT(search->variant)->priority.kings_early) {
        return true;
    }
    if (search->seen.count == 0) {
        for (size_t i = search->first; i < search->list->count; i++) {
            draughts_seen_add(&search->seen, search->list->moves[i]);
        }
    }
    return draughts_seen_add(&search->seen,
                             seen_state(search->from, lowest_square(victim), taken, direction));
}

static ALWAYS_INLINE bool is_new_move(struct capture_search *search, struct move move)
{
    if (UNLIKELY(search->seen.count != 0)) {
        return draughts_seen_add(&search->seen, move);
    }
    for (size_t i = search->first; i < search->list->count; i++) {
        if (move_equals(search->list->moves[i], move)) {
            return false;
        }
    }
    return true;
}

static ALWAYS_INLINE void end_capture(struct capture_search *search, bitboard at, bitboard taken,
                                      uint64_t rank, bool as_king)
{
    struct capture_summary *summary = &search->summary;
    if (rank < summary->rank) {
        summary->runner_up = rank > summary->runner_up ? rank : summary->runner_up;
        return;
    }
    if (rank > summary->rank) {
        summary->runner_up = summary->rank;
        summary->rank = rank;
        search->list->count = search->first;
    }
    const bool crowns = as_king ? search->by_man : (at & search->crown_row) != 0;
    const struct move move = draughts_move(search->from, lowest_square(at), taken, crowns);
    const bool has_one_route = (taken & (taken - 1)) == 0;
    if (has_one_route || search->each_route || is_new_move(search, move)) {
        move_list_add(search->list, move);
    }
}

/* Counts a jump, and says whether to follow it up. */
static ALWAYS_INLINE bool admit_jump(struct capture_search *search, bitboard victim, int direction,
                                     bitboard taken)
{
    return LIKELY(++search->summary.jumps < SEEN_WORTHWHILE) ||
           is_new_jump(search, victim, direction, taken);
}

static bool king_jumps(struct capture_search *search, bitboard at, bitboard taken, uint64_t rank,
                       unsigned lines);

/* A king has just jumped `victim`. It must land where it can go on, if there is such a square. */
static void king_lands(struct capture_search *search, bitboard victim, int direction,
                       bitboard taken, uint64_t rank)
{
    const struct draughts_movement *movement = MOVEMENT(search->variant);
    const bitboard empty = empty_during_capture(movement, search->empty, taken);
    unsigned lines = movement->jump_lines & ~(1U << reverse(direction));
    bitboard landings = 0;
    bool goes_on = false;
    for (bitboard at = step(movement, victim, direction); (at & empty) != 0;) {
        landings |= at;
        goes_on |= king_jumps(search, at, taken, rank, lines);
        /* Going straight on is the same route from any of these squares. */
        lines &= ~(1U << direction);
        at = movement->flying_kings ? step(movement, at, direction) : 0;
    }
    for (; !goes_on && landings != 0; landings &= landings - 1) {
        end_capture(search, landings & -landings, taken, rank, true);
    }
}

/* Follows each jump from `at` along `lines` to its ends. Returns whether there was one. */
static bool king_jumps(struct capture_search *search, bitboard at, bitboard taken, uint64_t rank,
                       unsigned lines)
{
    const struct draughts_movement *movement = MOVEMENT(search->variant);
    const bitboard empty = empty_during_capture(movement, search->empty, taken);
    const bitboard targets = search->enemies & ~taken;
    bool jumped = false;
    FOR_EACH_DIRECTION (direction, lines & movement->jump_lines) {
        const bitboard victim =
            victim_from(movement, at, direction, movement->flying_kings, targets, empty);
        jumped |= victim != 0;
        if (victim != 0 && admit_jump(search, victim, direction, taken)) {
            king_lands(search, victim, direction, taken | victim,
                       rank_after_taking(&movement->priority, rank, (victim & search->kings) != 0));
        }
    }
    return jumped;
}

/* The neighbours of a man on `at` that it can jump. Found without a branch, since whether a man can
 * go on is what a processor predicts worst. */
static ALWAYS_INLINE bitboard victims_of_man(const struct capture_search *search, bitboard at,
                                             bitboard taken)
{
    const struct draughts_movement *movement = MOVEMENT(search->variant);
    const bitboard empty = empty_during_capture(movement, search->empty, taken);
    const bitboard targets =
        search->enemies & ~taken & ~(movement->men_spare_kings ? search->kings : 0);
    bitboard victims = 0;
    FOR_EACH_DIRECTION (direction, man_jump_lines(movement, search->colour)) {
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
static void man_jumps(struct capture_search *search, int from, bitboard victims, bitboard taken,
                      uint64_t rank)
{
    const struct draughts_movement *movement = MOVEMENT(search->variant);
    for (; victims != 0; victims &= victims - 1) {
        const bitboard victim = victims & -victims;
        const int offset = lowest_square(victim) - from;
        const int to = from + 2 * offset;
        const bitboard at = only_square(to);
        const uint64_t next_rank =
            rank_after_taking(&movement->priority, rank, (victim & search->kings) != 0);
        if (movement->crowns_in_passing && (at & search->crown_row) != 0) {
            king_lands(search, victim, direction_of_offset(movement, offset), taken | victim,
                       next_rank);
            continue;
        }
        const bitboard next_victims = victims_of_man(search, at, taken | victim);
        if (next_victims == 0) {
            end_capture(search, at, taken | victim, next_rank, false);
        } else if (admit_jump(search, at, DIRECTION_COUNT, taken | victim)) {
            man_jumps(search, to, next_victims, taken | victim, next_rank);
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
    struct capture_search search = {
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
        search.from = lowest_square(at);
        search.empty = empty | at;
        search.by_man = (at & search.kings) == 0;
        const uint64_t rank = rank_at_start(&movement->priority, !search.by_man);
        if (search.by_man) {
            man_jumps(&search, search.from, victims_of_man(&search, at, 0), 0, rank);
        } else {
            king_jumps(&search, at, 0, rank, movement->jump_lines);
        }
    }
    if (UNLIKELY(search.summary.jumps >= SEEN_WORTHWHILE)) {
        list->failed |= search.seen.failed;
        draughts_seen_free(&search.seen);
    }
    return search.summary;
}
