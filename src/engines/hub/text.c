#include "engines/hub/text.h"

#include <inttypes.h>
#include <stdlib.h>

#include "draughts/text/numbered.h"
#include "engines/board_letters.h"
#include "record/clock.h"

/* Scores are in men. A win is worth a hundred of them, less a hundredth for each ply to it. */
enum { WIN = 10000, LONGEST_WIN = 100 };

const char *hub_variant_name(const struct game *game)
{
    static const char *const names[][2] = {
        {"international", "normal"}, {"breakthrough", "bt"}, {"antidraughts", "losing"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(game->name, names[i][0]) == 0) {
            return names[i][1];
        }
    }
    return game->name;
}

/* Moves */

/* Takes a square's number and the sign that parts it from the next. */
static bool take_square(struct span *text, int *square)
{
    uint64_t number = 0;
    if (!span_take_number(text, MAX_CELLS, &number)) {
        return false;
    }
    *square = (int)number;
    if (text->length > 1 && (text->start[0] == '-' || text->start[0] == 'x')) {
        *text = span_after(*text, 1);
    }
    return true;
}

static dmk_status read_move(const struct position *position, struct span text, struct move *move,
                            struct fault *fault)
{
    struct numbered_move numbered = {0};
    bool readable = take_square(&text, &numbered.from) && take_square(&text, &numbered.to);
    while (readable && text.length > 0) {
        readable = numbered.captured_count < MAX_STEPS &&
                   take_square(&text, &numbered.captured[numbered.captured_count++]);
    }
    if (!readable) {
        return FAIL(fault, DMK_BAD_NOTATION, "a move is written as 32-28 or 28x19x23");
    }
    return draughts_find_numbered(position, &numbered, move, fault);
}

static void write_move(const struct position *position, struct move move, struct buffer *out)
{
    const struct numbered_move numbered = draughts_numbered_move(position_game(position), move);
    buffer_add_number(out, numbered.from);
    buffer_add_char(out, numbered.captured_count > 0 ? 'x' : '-');
    buffer_add_number(out, numbered.to);
    for (int i = 0; i < numbered.captured_count; i++) {
        buffer_add_char(out, 'x');
        buffer_add_number(out, numbered.captured[i]);
    }
}

const struct move_format hub_move_format = {read_move, write_move};

/* Pairs */

/* Takes the next `name`, `name=value` or `name="a value"` off `text`. False if there is none. */
static bool take_pair(struct span *text, struct span *name, struct span *value)
{
    *text = span_trim(*text);
    if (text->length == 0) {
        return false;
    }
    size_t length = 0;
    while (length < text->length && !is_space(text->start[length]) && text->start[length] != '=') {
        length++;
    }
    *name = (struct span){text->start, length};
    *text = span_trim(span_after(*text, length));
    *value = span_of("");
    if (span_starts_with(*text, "=")) {
        *text = span_trim(span_after(*text, 1));
        const bool quoted = span_starts_with(*text, "\"");
        *text = span_after(*text, quoted);
        *value = quoted ? span_take_until(text, '"') : span_take_word(text);
    }
    return true;
}

struct span hub_value(struct span text, const char *name)
{
    for (struct span found, value; take_pair(&text, &found, &value);) {
        if (span_is(found, name)) {
            return value;
        }
    }
    return span_of("");
}

void hub_write_pair(const char *name, struct span value, struct buffer *out)
{
    bool plain = value.length > 0;
    for (size_t i = 0; i < value.length; i++) {
        plain &= !is_space(value.start[i]) && value.start[i] != '=';
    }
    const char *quote = plain ? "" : "\"";
    buffer_printf(out, " %s=%s", name, quote);
    for (size_t i = 0; i < value.length; i++) {
        buffer_add_char(out, value.start[i] == '"' ? '\'' : value.start[i]);
    }
    buffer_add(out, quote);
}

/* Positions */

void hub_write_position(const struct record *record, struct buffer *out)
{
    const int first_ply = move_format_first_ply(record);
    buffer_add(out, "pos pos=");
    board_letters_write(&record->positions[first_ply], HUB_SQUARE_LETTERS, out);
    if (first_ply < record->ply) {
        buffer_add(out, " moves=\"");
        move_format_write_moves(&hub_move_format, record, first_ply, out);
        buffer_add_char(out, '"');
    }
    buffer_add_char(out, '\n');
}

dmk_status hub_read_position(struct record *record, const struct game *game, struct span text,
                             struct fault *fault)
{
    const struct settings settings = settings_preset(game, 0);
    const struct span squares = hub_value(text, "pos");
    struct position start;
    TRY(squares.length > 0 ? board_letters_read(&start, game, squares, HUB_SQUARE_LETTERS, fault)
                           : position_start(&start, &settings, fault));
    TRY(record_start(record, &start, fault));
    return move_format_play_moves(&hub_move_format, record, hub_value(text, "moves"), fault);
}

/* Searches */

static void write_seconds(const char *name, int64_t milliseconds, struct buffer *out)
{
    buffer_printf(out, " %s=%" PRId64 ".%03d", name, milliseconds / MS_PER_SECOND,
                  (int)(milliseconds % MS_PER_SECOND));
}

/* Reads a decimal with any sign, or gives 0. */
static int64_t read_thousandths(struct span text)
{
    const bool negative = span_starts_with(text, "-");
    int64_t size = 0;
    span_to_thousandths(span_after(text, negative || span_starts_with(text, "+")), INT32_MAX,
                        &size);
    return negative ? -size : size;
}

static int read_count(struct span text, int least, int most)
{
    return (int)max_int64(min_int64(progress_number(text), most), least);
}

void hub_write_level(const struct limits *limits, struct buffer *out)
{
    buffer_add(out, limits->infinite ? "level infinite" : "level");
    if (limits->depth > 0) {
        buffer_printf(out, " depth=%d", limits->depth);
    }
    if (limits->nodes > 0) {
        buffer_printf(out, " nodes=%" PRIu64, limits->nodes);
    }
    if (limits->move_time_ms > 0) {
        write_seconds("move-time", limits->move_time_ms, out);
    }
    if (limits->time_left_ms > 0) {
        const int64_t increment_ms = min_int64(limits->increment_ms, limits->time_left_ms);
        if (limits->moves_to_go > 0) {
            buffer_printf(out, " moves=%d", limits->moves_to_go);
        }
        write_seconds("time", limits->time_left_ms - increment_ms, out);
        write_seconds("inc", increment_ms, out);
    }
    buffer_add_char(out, '\n');
}

void hub_read_level(struct span text, struct limits *limits)
{
    const int64_t increment_ms = max_int64(read_thousandths(hub_value(text, "inc")), 0);
    for (struct span name, value; take_pair(&text, &name, &value);) {
        if (span_is(name, "depth")) {
            limits->depth = read_count(value, 1, MAX_DEPTH);
        } else if (span_is(name, "nodes")) {
            limits->nodes = (uint64_t)max_int64(progress_number(value), 1);
        } else if (span_is(name, "move-time")) {
            limits->move_time_ms = max_int64(read_thousandths(value), 1);
        } else if (span_is(name, "moves")) {
            limits->moves_to_go = read_count(value, 0, MAX_GAME_PLIES);
        } else if (span_is(name, "time")) {
            limits->time_left_ms = max_int64(read_thousandths(value) + increment_ms, 1);
            limits->increment_ms = increment_ms;
        } else if (span_is(name, "infinite")) {
            limits->infinite = true;
        }
    }
}

static void write_score(int score, struct buffer *out)
{
    const int size = score_is_mate(score) ? WIN - min_int(score_mate_plies(score), LONGEST_WIN)
                                          : min_int(abs(score), WIN - LONGEST_WIN - 1);
    buffer_printf(out, " score=%s%d.%02d", score < 0 ? "-" : "", size / 100, size % 100);
}

static int read_score(struct span text)
{
    const int64_t hundredths = read_thousandths(text) / 10;
    const int64_t plies = WIN - (hundredths < 0 ? -hundredths : hundredths);
    if (plies <= 0 || plies > LONGEST_WIN) {
        return progress_plain_score(hundredths);
    }
    return progress_mate_score(hundredths > 0 ? plies : -plies);
}

void hub_write_info(const struct position *position, const struct report *report,
                    struct buffer *out)
{
    buffer_printf(out, "info depth=%d", report->depth);
    if (report->lines[0].score != SCORE_NONE) {
        write_score(report->lines[0].score, out);
    }
    buffer_printf(out, " nodes=%" PRIu64, report->nodes);
    write_seconds("time", report->elapsed_ms, out);
    buffer_add(out, " pv=\"");
    move_format_write_line(&hub_move_format, position, &report->lines[0].line, out);
    buffer_add(out, "\"\n");
}

struct progress hub_read_info(struct span text)
{
    struct progress progress = {.score = SCORE_NONE, .line = span_of("")};
    for (struct span name, value; take_pair(&text, &name, &value);) {
        if (span_is(name, "depth")) {
            progress.depth = read_count(value, 0, INT16_MAX);
        } else if (span_is(name, "nodes")) {
            progress.nodes = (uint64_t)max_int64(progress_number(value), 0);
        } else if (span_is(name, "score")) {
            progress.score = read_score(value);
        } else if (span_is(name, "pv")) {
            progress.line = value;
        }
    }
    return progress;
}
