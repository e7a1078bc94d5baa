#include "engines/dxp/text.h"

#include "draughts/text/numbered.h"
#include "engines/board_letters.h"
#include "record/clock.h"

enum { VERSION = 1, MOST_SECONDS = 9999, POSITION_WIDTH = 51 };

/* A message being read. The first bad field is remembered, so a reader checks once. */
struct fields {
    struct span rest;
    bool bad;
};

static struct fields fields_of(struct span text)
{
    return (struct fields){.rest = span_after(text, text.length > 0)};
}

static struct span take_text(struct fields *fields, size_t width)
{
    const struct span field = {fields->rest.start, min_size(width, fields->rest.length)};
    fields->bad |= field.length < width;
    fields->rest = span_after(fields->rest, field.length);
    return span_trim(field);
}

static int take_number(struct fields *fields, size_t width)
{
    int number = 0;
    fields->bad |= !span_to_int(take_text(fields, width), 0, INT32_MAX, &number);
    return number;
}

static dmk_colour take_colour(struct fields *fields)
{
    const struct span letter = take_text(fields, 1);
    fields->bad |= !span_is(letter, "W") && !span_is(letter, "Z");
    return span_is(letter, "W") ? DMK_WHITE : DMK_BLACK;
}

static dmk_status check_fields(const struct fields *fields, struct span text, struct fault *fault)
{
    if (fields->bad) {
        return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a message of DXP", as_span(text));
    }
    return DMK_OK;
}

static void write_name(struct span name, struct buffer *out)
{
    buffer_printf(out, "%-*.*s", DXP_NAME_WIDTH, (int)min_size(name.length, DXP_NAME_WIDTH),
                  name.start);
}

static bool is_usual_start(const struct position *position)
{
    const struct settings settings = settings_preset(position_game(position), 0);
    struct position usual;
    return position_start(&usual, &settings, NULL) == DMK_OK &&
           position_key(&usual) == position_key(position);
}

void dxp_write_request(const struct dxp_request *request, struct buffer *out)
{
    buffer_printf(out, "%c%02d", DXP_GAME_REQUEST, VERSION);
    write_name(request->name, out);
    buffer_printf(out, "%c%03d%03d", request->follower == DMK_WHITE ? 'W' : 'Z', request->minutes,
                  request->moves);
    if (is_usual_start(&request->start)) {
        buffer_add_char(out, 'A');
    } else {
        buffer_add_char(out, 'B');
        board_letters_write(&request->start, DXP_SQUARE_LETTERS, out);
    }
    buffer_add_char(out, '\0');
}

dmk_status dxp_read_request(struct span text, const struct game *game, struct dxp_request *request,
                            struct fault *fault)
{
    struct fields fields = fields_of(text);
    const int version = take_number(&fields, 2);
    request->name = take_text(&fields, DXP_NAME_WIDTH);
    request->follower = take_colour(&fields);
    request->minutes = take_number(&fields, 3);
    request->moves = take_number(&fields, 3);
    const struct span start = take_text(&fields, 1);
    fields.bad |= !span_is(start, "A") && !span_is(start, "B");
    if (version > VERSION) {
        return FAIL(fault, DMK_UNSUPPORTED, "version {0} of DXP is not known", as_number(version));
    }
    TRY(check_fields(&fields, text, fault));
    if (span_is(start, "B")) {
        return board_letters_read(&request->start, game, take_text(&fields, POSITION_WIDTH),
                                  DXP_SQUARE_LETTERS, fault);
    }
    const struct settings settings = settings_preset(game, 0);
    return position_start(&request->start, &settings, fault);
}

void dxp_write_accept(struct span name, int code, struct buffer *out)
{
    buffer_add_char(out, DXP_GAME_ACCEPT);
    write_name(name, out);
    buffer_add_number(out, code);
    buffer_add_char(out, '\0');
}

dmk_status dxp_read_accept(struct span text, struct span *name, int *code, struct fault *fault)
{
    struct fields fields = fields_of(text);
    *name = take_text(&fields, DXP_NAME_WIDTH);
    *code = take_number(&fields, 1);
    return check_fields(&fields, text, fault);
}

void dxp_write_move(const struct position *position, struct move move, int64_t used_ms,
                    struct buffer *out)
{
    const struct numbered_move numbered = draughts_numbered_move(position_game(position), move);
    buffer_printf(out, "%c%04d%02d%02d%02d", DXP_MOVE,
                  (int)min_int64(used_ms / MS_PER_SECOND, MOST_SECONDS), numbered.from, numbered.to,
                  numbered.captured_count);
    for (int i = 0; i < numbered.captured_count; i++) {
        buffer_printf(out, "%02d", numbered.captured[i]);
    }
    buffer_add_char(out, '\0');
}

dmk_status dxp_read_move(const struct position *position, struct span text, struct move *move,
                         struct fault *fault)
{
    struct fields fields = fields_of(text);
    struct numbered_move numbered = {0};
    take_text(&fields, 4); /* the seconds used: each side keeps its own clocks */
    numbered.from = take_number(&fields, 2);
    numbered.to = take_number(&fields, 2);
    numbered.captured_count = take_number(&fields, 2);
    fields.bad |= numbered.captured_count > MAX_STEPS;
    for (int i = 0; i < numbered.captured_count && !fields.bad; i++) {
        numbered.captured[i] = take_number(&fields, 2);
    }
    TRY(check_fields(&fields, text, fault));
    return draughts_find_numbered(position, &numbered, move, fault);
}

void dxp_write_end(struct dxp_end end, struct buffer *out)
{
    buffer_printf(out, "%c%d%d", DXP_GAME_END, (int)end.result, (int)end.is_last);
    buffer_add_char(out, '\0');
}

struct dxp_end dxp_read_end(struct span text)
{
    struct fields fields = fields_of(text);
    const int result = take_number(&fields, 1);
    return (struct dxp_end){.result = result <= DXP_I_WIN ? (enum dxp_result)result : DXP_UNKNOWN,
                            .is_last = take_number(&fields, 1) != 0};
}

void dxp_write_chat(struct span text, struct buffer *out)
{
    /* Programs keep a whole message in a buffer of 128 bytes. */
    enum { LONGEST_CHAT = 126 };
    buffer_printf(out, "%c%.*s", DXP_CHAT, (int)min_size(text.length, LONGEST_CHAT), text.start);
    buffer_add_char(out, '\0');
}

dmk_status dxp_read_back_request(struct span text, int *move_number, dmk_colour *colour,
                                 struct fault *fault)
{
    struct fields fields = fields_of(text);
    *move_number = take_number(&fields, 3);
    *colour = take_colour(&fields);
    return check_fields(&fields, text, fault);
}

void dxp_write_back_accept(int code, struct buffer *out)
{
    buffer_printf(out, "%c%d", DXP_BACK_ACCEPT, code);
    buffer_add_char(out, '\0');
}
