/* Reads a move in any of the ways in which people and programs write one. */
#include "draughts/text/text.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/routes.h"

/* The squares that a text names, in order. Each is a set, because a letter alone, as in the Russian
 * "cd4", stands for its whole file. */
struct written {
    int count;
    bool names_a_file;
    square_set squares[MAX_STEPS];
};

static bool is_separator(char character)
{
    return character == '-' || character == ':' || to_lower(character) == 'x' ||
           is_space(character);
}

static bool is_annotation(char character)
{
    return character == '!' || character == '?' || character == '*' || is_space(character);
}

static square_set file_named(const struct draughts_shape *shape, char letter)
{
    square_set file = 0;
    for (int row = 0; row < shape->size; row++) {
        const int square = draughts_square_at(shape, row, to_lower(letter) - 'a');
        file |= square != NO_SQUARE ? set_of(square) : 0;
    }
    return file;
}

static dmk_status refuse_notation(const struct game *game, struct span text, struct fault *fault)
{
    return FAIL(fault, DMK_BAD_NOTATION,
                "\"{0}\" is not a move: give the square to leave and the one to reach, as in {1}",
                as_span(text), as_text(draughts_variant(game)->example_move));
}

static dmk_status read_squares(const struct game *game, struct span text, struct written *written,
                               struct fault *fault)
{
    const struct draughts_shape *shape = draughts_variant(game)->shape;
    struct span rest = text;
    while (rest.length > 0 && is_annotation(rest.start[rest.length - 1])) {
        rest.length--;
    }
    written->count = 0;
    written->names_a_file = false;
    bool ends_in_square = false;
    while (rest.length > 0 && written->count < MAX_STEPS) {
        const char *start = rest.start;
        int square = NO_SQUARE;
        ends_in_square = false;
        if (written->count > 0 && is_separator(*start)) {
            rest = span_after(rest, 1);
        } else if (draughts_take_square(shape, &rest, &square)) {
            if (square == NO_SQUARE) {
                return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is off the board or a light square",
                            as_span((struct span){start, (size_t)(rest.start - start)}));
            }
            written->squares[written->count++] = set_of(square);
            ends_in_square = true;
        } else if (file_named(shape, *start) != 0) {
            written->squares[written->count++] = file_named(shape, *start);
            written->names_a_file = true;
            rest = span_after(rest, 1);
        } else {
            break;
        }
    }
    const bool is_whole = rest.length == 0 && ends_in_square && written->count >= 2;
    return is_whole ? DMK_OK : refuse_notation(game, text, fault);
}

/* A better fit hides the worse: a route in full may also be a part of a longer one. */
enum fit { FIT_NONE, FIT_CAPTURED_SQUARES, FIT_PART, FIT_WHOLE_ROUTE };

struct fitting {
    int length;
    enum fit fit;
};

static bool note_fit(const struct route *route, uint64_t rank, void *context)
{
    (void)rank;
    struct fitting *fitting = context;
    fitting->fit = route->count == fitting->length ? FIT_WHOLE_ROUTE : FIT_PART;
    return false;
}

/* The Hub protocol's form: from, to, and then the captured squares in any order. */
static bool lists_captured_squares(const struct written *written, struct move move)
{
    square_set listed = 0;
    for (int i = 2; i < written->count; i++) {
        listed |= written->squares[i];
    }
    return written->squares[1] == set_of(move_to(move)) && listed == move_taken(move);
}

static enum fit fit_of(const struct setup *setup, const struct written *written, struct move move)
{
    if (!set_has(written->squares[0], move_from(move))) {
        return FIT_NONE;
    }
    const bool ends_fit = set_has(written->squares[written->count - 1], move_to(move));
    if (written->count == 2) {
        const bool is_whole = !set_has_several(move_taken(move)) && !written->names_a_file;
        return !ends_fit ? FIT_NONE : is_whole ? FIT_WHOLE_ROUTE : FIT_PART;
    }
    struct fitting fitting = {written->count, FIT_NONE};
    if (ends_fit) {
        const struct route_query query = {move_from(move), move, written->squares + 1,
                                          written->count - 2};
        draughts_walk_routes(draughts_variant(setup->game), draughts_board(setup), &query, note_fit,
                             &fitting);
    }
    return fitting.fit == FIT_NONE && lists_captured_squares(written, move) ? FIT_CAPTURED_SQUARES
                                                                            : fitting.fit;
}

static dmk_status refuse_ambiguous(const struct position *position, struct span text,
                                   const struct written *written, const struct move_list *legal,
                                   enum fit fit, struct fault *fault)
{
    struct move_list candidates = {0};
    for (size_t i = 0; i < legal->count; i++) {
        if (fit_of(&position->setup, written, legal->moves[i]) == fit) {
            move_list_add(&candidates, legal->moves[i]);
        }
    }
    const struct move_text list = draughts_list_moves(position, legal, &candidates);
    move_list_free(&candidates);
    return FAIL(fault, DMK_AMBIGUOUS_MOVE, "{0} is ambiguous: it fits {1}", as_span(text),
                as_text(list.text));
}

static dmk_status refuse_illegal(const struct position *position, struct span text,
                                 const struct written *written, const struct move_list *legal,
                                 struct fault *fault)
{
    const struct draughts_board *board = draughts_board(&position->setup);
    struct route squares = {0};
    bool is_definite = true;
    for (int i = 0; i < written->count; i++) {
        /* A file names one square if the side to move has one piece on it. */
        const square_set own = written->squares[i] & board->pieces[board->turn];
        const square_set meant = i == 0 && own != 0 ? own : written->squares[i];
        is_definite &= !set_has_several(meant);
        route_add(&squares, set_lowest(meant));
    }
    if (is_definite || legal->count == 0) {
        return draughts_refuse(position, &squares, fault);
    }
    if (move_taken(legal->moves[0]) != 0) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "you must capture: {0}",
                    as_text(draughts_list_moves(position, legal, legal).text));
    }
    return FAIL(fault, DMK_ILLEGAL_MOVE, "no legal move fits {0}", as_span(text));
}

static dmk_status choose_move(const struct position *position, struct span text,
                              const struct written *written, const struct move_list *legal,
                              struct move *move, struct fault *fault)
{
    enum fit best = FIT_NONE;
    struct move chosen = NO_MOVE;
    for (size_t i = 0; i < legal->count; i++) {
        const enum fit fit = fit_of(&position->setup, written, legal->moves[i]);
        if (fit >= best) {
            chosen = fit > best ? legal->moves[i] : NO_MOVE;
            best = fit;
        }
    }
    if (best == FIT_NONE) {
        return refuse_illegal(position, text, written, legal, fault);
    }
    if (!move_exists(chosen)) {
        return refuse_ambiguous(position, text, written, legal, best, fault);
    }
    *move = chosen;
    return DMK_OK;
}

dmk_status draughts_read_move(const struct position *position, struct span text,
                              const char *letters, struct move *move, struct fault *fault)
{
    (void)letters;
    struct written written;
    TRY(read_squares(position_game(position), text, &written, fault));

    struct move_list legal = {0};
    dmk_status status = position_moves(position, &legal, fault);
    if (status == DMK_OK) {
        status = choose_move(position, text, &written, &legal, move, fault);
    }
    move_list_free(&legal);
    return status;
}
