#include "engines/uci/text.h"

#include <inttypes.h>

#include "record/clock.h"

static dmk_status read_move(const struct position *position, struct span text, struct move *move,
                            struct fault *fault)
{
    return position_read_move(position, text, NULL, move, fault);
}

static void write_move(const struct position *position, struct move move, struct buffer *out)
{
    position_game(position)->rules->write_move(position, move, NOTATION_CANONICAL, out);
}

const struct move_format uci_move_format = {read_move, write_move};

/* Takes what comes before the word `keyword`, or all of it, and drops the keyword. */
static struct span take_until_word(struct span *text, const char *keyword)
{
    struct span before = {text->start, 0};
    for (struct span word = span_take_word(text); word.length > 0 && !span_is(word, keyword);
         word = span_take_word(text)) {
        before.length = (size_t)(word.start - before.start) + word.length;
    }
    return span_trim(before);
}

/* Positions */

void uci_write_position(const struct record *record, struct buffer *out)
{
    const int first_ply = move_format_first_ply(record);
    buffer_add(out, "position fen ");
    setup_write(&record->positions[first_ply].setup, FOR_PLAYERS, out);
    if (first_ply < record->ply) {
        buffer_add(out, " moves ");
        move_format_write_moves(&uci_move_format, record, first_ply, out);
    }
    buffer_add_char(out, '\n');
}

dmk_status uci_read_position(struct record *record, const struct settings *settings,
                             struct span text, struct fault *fault)
{
    struct span board = take_until_word(&text, "moves");
    const struct span kind = span_take_word(&board);
    struct position start;
    if (span_is(kind, "startpos")) {
        TRY(position_start(&start, settings, fault));
    } else if (span_is(kind, "fen")) {
        TRY(position_read(&start, settings, board, fault));
    } else {
        return FAIL(fault, DMK_BAD_POSITION, "a position starts with startpos or fen");
    }
    TRY(record_start(record, &start, fault));
    return move_format_play_moves(&uci_move_format, record, text, fault);
}

/* Searches */

static bool white_acts(const struct position *position)
{
    return position_acting_colour(position) == DMK_WHITE;
}

static void write_field(const char *name, int64_t value, struct buffer *out)
{
    if (value > 0) {
        buffer_add(out, name);
        buffer_add_number(out, value);
    }
}

void uci_write_go(const struct position *position, const struct uci_go *go, struct buffer *out)
{
    const struct limits *limits = &go->limits;
    buffer_add(out, go->ponder ? "go ponder" : "go");
    if (limits->time_left_ms > 0) {
        const int64_t own = limits->time_left_ms;
        const int64_t other = go->opponent_time_left_ms > 0 ? go->opponent_time_left_ms : own;
        write_field(" wtime ", white_acts(position) ? own : other, out);
        write_field(" btime ", white_acts(position) ? other : own, out);
        write_field(" winc ", limits->increment_ms, out);
        write_field(" binc ", limits->increment_ms, out);
        write_field(" movestogo ", limits->moves_to_go, out);
    }
    write_field(" depth ", limits->depth, out);
    write_field(" mate ", limits->mate, out);
    write_field(" nodes ", (int64_t)limits->nodes, out);
    write_field(" movetime ", limits->move_time_ms, out);
    if (limits->infinite) {
        buffer_add(out, " infinite");
    }
    if (go->only.length > 0) {
        buffer_add(out, " searchmoves ");
        buffer_add_bytes(out, go->only.start, go->only.length);
    }
    buffer_add_char(out, '\n');
}

static int64_t take_number(struct span *text, int64_t least, int64_t most)
{
    return max_int64(min_int64(progress_number(span_take_word(text)), most), least);
}

/* Takes the value of the field `name` off `text`. False if "go" has no such field. */
static bool read_go_field(struct uci_go *go, bool white, struct span name, struct span *text)
{
    struct limits *limits = &go->limits;
    if (span_is(name, white ? "wtime" : "btime")) {
        limits->time_left_ms = take_number(text, 1, INT32_MAX);
    } else if (span_is(name, white ? "btime" : "wtime")) {
        go->opponent_time_left_ms = take_number(text, 1, INT32_MAX);
    } else if (span_is(name, white ? "winc" : "binc")) {
        limits->increment_ms = take_number(text, 0, INT32_MAX);
    } else if (span_is(name, white ? "binc" : "winc")) {
        span_take_word(text);
    } else if (span_is(name, "movestogo")) {
        limits->moves_to_go = (int)take_number(text, 0, MAX_GAME_PLIES);
    } else if (span_is(name, "depth")) {
        limits->depth = (int)take_number(text, 1, MAX_DEPTH);
    } else if (span_is(name, "mate")) {
        limits->mate = (int)take_number(text, 1, MAX_DEPTH);
    } else if (span_is(name, "nodes")) {
        limits->nodes = (uint64_t)take_number(text, 1, INT64_MAX);
    } else if (span_is(name, "movetime")) {
        limits->move_time_ms = take_number(text, 1, INT32_MAX);
    } else if (span_is(name, "infinite")) {
        limits->infinite = true;
    } else if (span_is(name, "ponder")) {
        go->ponder = true;
    } else {
        return false;
    }
    return true;
}

struct uci_go uci_read_go(const struct position *position, struct span text)
{
    struct uci_go go = {.only = span_of("")};
    bool listing = false;
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        if (span_is(word, "searchmoves")) {
            listing = true;
            go.only = (struct span){text.start, 0};
        } else if (read_go_field(&go, white_acts(position), word, &text)) {
            listing = false;
        } else if (listing) {
            go.only.length = (size_t)(word.start - go.only.start) + word.length;
        }
    }
    go.only = span_trim(go.only);
    return go;
}

void uci_write_info(const struct position *position, const struct report *report,
                    struct buffer *out)
{
    const uint64_t speed =
        report->nodes * MS_PER_SECOND / (uint64_t)max_int64(report->elapsed_ms, 1);
    for (int rank = 0; rank < report->line_count; rank++) {
        const int score = report->lines[rank].score;
        buffer_printf(out, "info depth %d seldepth %d multipv %d", report->depth,
                      report->deepest_ply, rank + 1);
        if (score_is_mate(score)) {
            buffer_printf(out, " score mate %d", score_mate_moves(score));
        } else if (score != SCORE_NONE) {
            buffer_printf(out, " score cp %d", score);
        }
        buffer_printf(out, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d time %" PRId64 " pv ",
                      report->nodes, speed, report->table_usage, report->elapsed_ms);
        move_format_write_line(&uci_move_format, position, &report->lines[rank].line, out);
        buffer_add_char(out, '\n');
    }
}

static void read_info_field(struct progress *progress, struct span name, struct span *text)
{
    if (span_is(name, "depth")) {
        progress->depth = (int)take_number(text, 0, INT16_MAX);
    } else if (span_is(name, "seldepth")) {
        progress->deepest_ply = (int)take_number(text, 0, INT16_MAX);
    } else if (span_is(name, "multipv")) {
        progress->rank = (int)take_number(text, 1, INT16_MAX) - 1;
    } else if (span_is(name, "nodes")) {
        progress->nodes = (uint64_t)take_number(text, 0, INT64_MAX);
    } else if (span_is(name, "cp")) {
        progress->score = progress_plain_score(progress_number(span_take_word(text)));
    } else if (span_is(name, "mate")) {
        const int64_t moves = progress_number(span_take_word(text));
        progress->score = progress_mate_score(moves > 0 ? 2 * moves - 1 : 2 * moves);
    } else if (span_is(name, "lowerbound") || span_is(name, "upperbound")) {
        progress->is_bound = true;
    }
}

struct progress uci_read_info(struct span text)
{
    struct progress progress = {.score = SCORE_NONE, .line = span_of("")};
    struct span word = span_take_word(&text);
    for (; word.length > 0 && !span_is(word, "string"); word = span_take_word(&text)) {
        if (span_is(word, "pv")) {
            /* Other fields may follow, and end the line as an illegal move would. */
            progress.line = span_trim(text);
        } else {
            read_info_field(&progress, word, &text);
        }
    }
    return progress;
}

/* Options */

void uci_write_setoption(struct span name, struct span value, struct buffer *out)
{
    buffer_add(out, "setoption name ");
    buffer_add_bytes(out, name.start, name.length);
    if (value.length > 0) {
        buffer_add(out, " value ");
        buffer_add_bytes(out, value.start, value.length);
    }
    buffer_add_char(out, '\n');
}

void uci_read_option(struct span text, const char *keyword, struct span *name, struct span *rest)
{
    take_until_word(&text, "name");
    *name = take_until_word(&text, keyword);
    *rest = span_trim(text);
}
