/* Moves in PDN's notation, and in words. */
#include "draughts/text/text.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/kept_captures.h"
#include "draughts/moves/routes.h"

enum { MOVES_LISTED = 6 };

struct cell_name draughts_square_name(const struct setup *setup, int square)
{
    return cell_name(setup, draughts_cell(draughts_variant(setup->game)->shape, square));
}

static bool shares_its_ends(const struct move_list *legal, struct move move)
{
    for (size_t i = 0; i < legal->count; i++) {
        const struct move other = legal->moves[i];
        if (move_from(other) == move_from(move) && move_to(other) == move_to(move) &&
            !move_equals(other, move)) {
            return true;
        }
    }
    return legal->failed;
}

static void write_squares(const struct setup *setup, struct move move, bool every_landing,
                          struct buffer *out)
{
    const struct draughts_variant *variant = draughts_variant(setup->game);
    const struct route route =
        every_landing ? draughts_first_route(variant, draughts_board(setup), move)
                      : (struct route){2, {(int16_t)move_from(move), (int16_t)move_to(move)}};
    for (int i = 0; i < route.count; i++) {
        if (i > 0) {
            buffer_add_char(out, move_taken(move) != 0 ? variant->capture_sign : '-');
        }
        buffer_add(out, draughts_square_name(setup, route.steps[i]).text);
    }
}

void draughts_write_move(const struct position *position, struct move move, enum notation notation,
                         struct buffer *out)
{
    const struct setup *setup = &position->setup;
    const struct draughts_variant *variant = draughts_variant(setup->game);
    bool every_landing = set_has_several(move_taken(move));
    if (every_landing && notation != NOTATION_LONG) {
        struct move_list rivals = {0};
        if (!draughts_add_kept_captures(setup, &rivals)) {
            variant->generator->add_captures(variant, draughts_board(setup),
                                             set_of(move_from(move)), false, NULL, &rivals);
        }
        every_landing = shares_its_ends(&rivals, move);
        move_list_free(&rivals);
    }
    write_squares(setup, move, every_landing, out);
}

struct move_text draughts_list_moves(const struct position *position, const struct move_list *legal,
                                     const struct move_list *moves)
{
    struct move_text list;
    struct buffer out = buffer_over(list.text, sizeof list.text);
    for (size_t i = 0; i < min_size(moves->count, MOVES_LISTED); i++) {
        const struct move move = moves->moves[i];
        buffer_add(&out, i > 0 ? ", " : "");
        write_squares(&position->setup, move, shares_its_ends(legal, move), &out);
    }
    buffer_add(&out, moves->count > MOVES_LISTED ? ", ..." : "");
    return list;
}

/* The captured squares, in the order of the board. */
static struct move_text list_squares(const struct setup *setup, square_set squares)
{
    struct move_text list;
    struct buffer out = buffer_over(list.text, sizeof list.text);
    while (squares != 0) {
        buffer_add(&out, draughts_square_name(setup, set_pop(&squares)).text);
        buffer_add(&out, squares != 0 ? ", " : "");
    }
    return list;
}

struct message draughts_describe_move(const struct position *position, struct move move)
{
    const struct setup *setup = &position->setup;
    const struct cell_name from = draughts_square_name(setup, move_from(move));
    const struct cell_name to = draughts_square_name(setup, move_to(move));
    struct message words =
        set_has(draughts_board(setup)->kings, move_from(move))
            ? MESSAGE("king from {0} to {1}", as_text(from.text), as_text(to.text))
            : MESSAGE("man from {0} to {1}", as_text(from.text), as_text(to.text));
    if (move_taken(move) != 0) {
        const struct move_text squares = list_squares(setup, move_taken(move));
        words = MESSAGE("{0}, takes {1} on {2}", as_message(&words),
                        as_count(set_count(move_taken(move)), "{0} piece", "{0} pieces"),
                        as_text(squares.text));
    }
    return move_crowns(move) ? MESSAGE("{0}, and is crowned", as_message(&words)) : words;
}
