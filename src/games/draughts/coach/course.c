#include "draughts/coach/course.h"

#include "draughts/draws.h"

static void add_moves(struct course *course, const struct tactics *tactics,
                      const struct move *moves, int count)
{
    for (int i = 0; i < count && course->length < MAX_PROOF; i++) {
        const struct stop *last = &course->stops[course->length];
        struct stop next = {last->board,
                            last->gain + draughts_worth(tactics, &last->board, moves[i]), false};
        draughts_play(draughts_variant(tactics->game), &next.board, moves[i]);
        next.quiet = !draughts_must_capture(tactics, &next.board);
        course->moves[course->length++] = moves[i];
        course->stops[course->length] = next;
    }
}

void draughts_course_start(struct course *course, struct tactics *tactics,
                           const struct position *position, struct forecast line)
{
    const struct draughts_board *board = draughts_board(&position->setup);
    course->gainer = tactics->gainer;
    course->stops[0] = (struct stop){*board, 0, !draughts_must_capture(tactics, board)};
    draughts_course_branch(course, tactics, 0, line.moves, line.length);
}

void draughts_course_branch(struct course *course, struct tactics *tactics, int ply,
                            const struct move *moves, int count)
{
    course->length = ply;
    add_moves(course, tactics, moves, count);
    const struct tactic rest =
        draughts_best_tactic(tactics, &course->stops[course->length].board, 0);
    add_moves(course, tactics, rest.moves, rest.length);
}

int draughts_course_forced_until(const struct course *course, int ply)
{
    while (ply < course->length &&
           (course_gainer_moves(course, ply) || !course->stops[ply].quiet)) {
        ply++;
    }
    return ply;
}

int draughts_course_gain_by(const struct course *course, int ply)
{
    while (ply < course->length && !course->stops[ply].quiet) {
        ply++;
    }
    return course->stops[min_int(ply, course->length)].gain;
}

int draughts_course_follow(const struct course *course, int square, int from, int to)
{
    for (int ply = from; ply < min_int(to, course->length); ply++) {
        const struct move move = course->moves[ply];
        if (set_has(move_taken(move), square)) {
            return NO_SQUARE;
        }
        square = move_from(move) == square ? move_to(move) : square;
    }
    return square;
}

int draughts_course_crowning(const struct course *course, dmk_colour colour)
{
    for (int ply = 0; ply < course->length; ply++) {
        if (course->stops[ply].board.turn == colour && move_crowns(course->moves[ply])) {
            return ply;
        }
    }
    return -1;
}

struct pieces draughts_course_losses(const struct course *course, dmk_colour colour, int end)
{
    struct pieces lost = {0};
    for (int ply = 0; ply < end; ply++) {
        const struct draughts_board *board = &course->stops[ply].board;
        lost.men += set_count(move_taken(course->moves[ply]) & board_men(board, colour));
        lost.kings += set_count(move_taken(course->moves[ply]) & board_kings(board, colour));
    }
    return lost;
}
