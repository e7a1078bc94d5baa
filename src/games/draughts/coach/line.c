#include "draughts/coach/line.h"

#include "draughts/draws.h"

static void add_moves(struct draughts_line *line, const struct tactics *tactics,
                      const struct move *moves, int count)
{
    for (int i = 0; i < count && line->length < MAX_PROOF; i++) {
        const struct line_position *last = &line->positions[line->length];
        struct line_position next = {
            last->board, last->gain + draughts_worth(tactics, &last->board, moves[i]), false};
        draughts_play(draughts_variant(tactics->game), &next.board, moves[i]);
        next.quiet = !draughts_must_capture(tactics, &next.board);
        line->moves[line->length++] = moves[i];
        line->positions[line->length] = next;
    }
}

void draughts_line_start(struct draughts_line *line, struct tactics *tactics,
                         const struct position *position, struct forecast forecast)
{
    const struct draughts_board *board = draughts_board(&position->setup);
    line->gainer = tactics->gainer;
    line->positions[0] = (struct line_position){*board, 0, !draughts_must_capture(tactics, board)};
    draughts_line_branch(line, tactics, 0, forecast.moves, forecast.length);
}

void draughts_line_branch(struct draughts_line *line, struct tactics *tactics, int ply,
                          const struct move *moves, int count)
{
    line->length = ply;
    add_moves(line, tactics, moves, count);
    const struct tactic rest =
        draughts_best_tactic(tactics, &line->positions[line->length].board, 0);
    add_moves(line, tactics, rest.moves, rest.length);
}

int draughts_line_forced_until(const struct draughts_line *line, int ply)
{
    while (ply < line->length && (line_gainer_moves(line, ply) || !line->positions[ply].quiet)) {
        ply++;
    }
    return ply;
}

int draughts_line_gain_by(const struct draughts_line *line, int ply)
{
    while (ply < line->length && !line->positions[ply].quiet) {
        ply++;
    }
    return line->positions[min_int(ply, line->length)].gain;
}

int draughts_line_follow(const struct draughts_line *line, int square, int from, int to)
{
    for (int ply = from; ply < min_int(to, line->length); ply++) {
        const struct move move = line->moves[ply];
        if (set_has(move_taken(move), square)) {
            return NO_SQUARE;
        }
        square = move_from(move) == square ? move_to(move) : square;
    }
    return square;
}

int draughts_line_crowning(const struct draughts_line *line, dmk_colour colour)
{
    for (int ply = 0; ply < line->length; ply++) {
        if (line->positions[ply].board.turn == colour && move_crowns(line->moves[ply])) {
            return ply;
        }
    }
    return -1;
}

struct pieces draughts_line_losses(const struct draughts_line *line, dmk_colour colour, int end)
{
    struct pieces lost = {0};
    for (int ply = 0; ply < end; ply++) {
        const struct draughts_board *board = &line->positions[ply].board;
        lost.men += set_count(move_taken(line->moves[ply]) & board_men(board, colour));
        lost.kings += set_count(move_taken(line->moves[ply]) & board_kings(board, colour));
    }
    return lost;
}
