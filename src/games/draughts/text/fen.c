/* Positions as PDN writes them: W:W31,32,K45:B1-20. */
#include "draughts/text/text.h"

static bool take_letter(struct span *text, char letter)
{
    if (text->length == 0 || to_upper(text->start[0]) != letter) {
        return false;
    }
    *text = span_trim(span_after(*text, 1));
    return true;
}

static bool take_colour(struct span *text, dmk_colour *colour)
{
    *colour = take_letter(text, 'W') ? DMK_WHITE : DMK_BLACK;
    return *colour == DMK_WHITE || take_letter(text, 'B');
}

/* On the Canadian board k is a file too, so there "k3" is a square and "K3" a king. */
static bool take_king_sign(const struct draughts_shape *shape, struct span *text)
{
    const bool is_file = shape->size > 'k' - 'a' && text->length > 1 && text->start[0] == 'k' &&
                         is_digit(text->start[1]);
    return !is_file && take_letter(text, 'K');
}

static dmk_status add_piece(struct setup *setup, int square, dmk_colour colour, bool is_king,
                            struct fault *fault)
{
    struct draughts_board *board = draughts_edit_board(setup);
    if (set_has(board_occupied(board), square)) {
        return FAIL(fault, DMK_BAD_POSITION, "square {0} is given twice",
                    as_text(draughts_square_name(setup, square).text));
    }
    board->pieces[colour] |= set_of(square);
    board->kings |= is_king ? set_of(square) : 0;
    return DMK_OK;
}

/* Reads "31", "Kc3" or "1-20". */
static dmk_status read_item(struct setup *setup, struct span item, dmk_colour colour,
                            struct fault *fault)
{
    const struct draughts_shape *shape = draughts_variant(setup->game)->shape;
    struct span rest = item;
    const bool is_king = take_king_sign(shape, &rest);
    int first = NO_SQUARE;
    bool readable = draughts_take_square(shape, &rest, &first);
    int last = first;
    rest = span_trim(rest);
    if (readable && take_letter(&rest, '-')) {
        readable = draughts_take_square(shape, &rest, &last);
    }
    if (!readable || rest.length > 0) {
        return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" is not a square or a range of squares",
                    as_span(item));
    }
    if (first == NO_SQUARE || last == NO_SQUARE) {
        return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" is off the board or on a light square",
                    as_span(item));
    }
    if (draughts_number(shape, first) > draughts_number(shape, last)) {
        return FAIL(fault, DMK_BAD_POSITION, "the range \"{0}\" runs backwards", as_span(item));
    }
    for (int n = draughts_number(shape, first); n <= draughts_number(shape, last); n++) {
        TRY(add_piece(setup, draughts_square_of_number(shape, n), colour, is_king, fault));
    }
    return DMK_OK;
}

static dmk_status read_pieces(struct setup *setup, struct span list, dmk_colour colour,
                              struct fault *fault)
{
    while (list.length > 0) {
        const struct span item = span_trim(span_take_until(&list, ','));
        if (item.length > 0) {
            TRY(read_item(setup, item, colour, fault));
        }
    }
    return DMK_OK;
}

/* Lidraughts adds counts of moves, as in ":H0:F1". */
static bool is_move_count(struct span field)
{
    int count = 0;
    return (take_letter(&field, 'H') || take_letter(&field, 'F')) &&
           span_to_int(field, 0, INT16_MAX, &count);
}

static dmk_status refuse_form(struct fault *fault)
{
    return FAIL(fault, DMK_BAD_POSITION,
                "a draughts position is the side to move, then White's and Black's pieces: "
                "W:W21,22,K30:B1-4");
}

dmk_status draughts_read_fen(struct setup *setup, struct span text, struct fault *fault)
{
    struct draughts_board *board = draughts_edit_board(setup);
    *board = (struct draughts_board){0};
    if (text.start[text.length - 1] == '.') {
        text.length--;
    }
    struct span field = span_trim(span_take_until(&text, ':'));
    if (!take_colour(&field, &board->turn) || field.length > 0) {
        return refuse_form(fault);
    }

    bool listed[2] = {false, false};
    while (text.length > 0) {
        field = span_trim(span_take_until(&text, ':'));
        if (is_move_count(field)) {
            continue;
        }
        if (listed[DMK_WHITE] && listed[DMK_BLACK] &&
            memchr(field.start, '=', field.length) != NULL) {
            TRY(draughts_read_count(setup, field, fault));
            continue;
        }
        dmk_colour colour = DMK_WHITE;
        if (!take_colour(&field, &colour) || listed[colour]) {
            return refuse_form(fault);
        }
        listed[colour] = true;
        TRY(read_pieces(setup, field, colour, fault));
    }
    return listed[DMK_WHITE] && listed[DMK_BLACK] ? DMK_OK : refuse_form(fault);
}

static void write_pieces(const struct setup *setup, dmk_colour colour, struct buffer *out)
{
    const struct draughts_shape *shape = draughts_variant(setup->game)->shape;
    const struct draughts_board *board = draughts_board(setup);
    const char *separator = "";
    for (int number = 1; number <= draughts_square_count(shape); number++) {
        const int square = draughts_square_of_number(shape, number);
        if (set_has(board->pieces[colour], square)) {
            buffer_add(out, separator);
            buffer_add(out, set_has(board->kings, square) ? "K" : "");
            buffer_add(out, draughts_square_name(setup, square).text);
            separator = ",";
        }
    }
}

void draughts_write_fen(const struct setup *setup, enum audience audience, struct buffer *out)
{
    (void)audience;
    buffer_add(out, draughts_board(setup)->turn == DMK_WHITE ? "W:W" : "B:W");
    write_pieces(setup, DMK_WHITE, out);
    buffer_add(out, ":B");
    write_pieces(setup, DMK_BLACK, out);
    draughts_write_counts(setup, out);
}
