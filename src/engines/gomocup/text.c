#include "engines/gomocup/text.h"

#include <inttypes.h>

#include "games/catalogue.h"
#include "gomoku/state.h"

enum { BIT_EXACT = 1, BIT_YIXIN_RENJU = 2, BIT_RENJU = 4, BIT_CARO = 8 };
enum { OWN_STONE = 1, OTHER_STONE = 2 };

/* Points and moves */

static bool take_coordinate(struct span *text, int *number)
{
    uint64_t value = 0;
    *text = span_trim(*text);
    if (!span_take_number(text, INT16_MAX, &value)) {
        return false;
    }
    *number = (int)value;
    *text = span_trim(*text);
    return true;
}

static bool take_comma(struct span *text)
{
    const bool found = span_starts_with(*text, ",");
    *text = span_after(*text, found);
    return found;
}

bool gomocup_take_point(const struct setup *setup, struct span *text, int *cell)
{
    int x = 0;
    int y = 0;
    if (!take_coordinate(text, &x) || !take_comma(text) || !take_coordinate(text, &y)) {
        return false;
    }
    take_comma(text);
    *cell = cell_at(setup, y, x);
    return true;
}

void gomocup_write_point(const struct setup *setup, int cell, struct buffer *out)
{
    buffer_add_number(out, cell % setup->columns);
    buffer_add_char(out, ',');
    buffer_add_number(out, cell / setup->columns);
}

static dmk_status read_move(const struct position *position, struct span text, struct move *move,
                            struct fault *fault)
{
    const struct setup *setup = &position->setup;
    text = span_trim(text);
    if (span_is(text, "-1,-1")) {
        return position_read_move(position, span_of("pass"), NULL, move, fault);
    }
    if (!step_is_cell(step_read(setup, text))) {
        return position_read_move(position, text, NULL, move, fault);
    }
    int cell = DMK_NO_CELL;
    if (!gomocup_take_point(setup, &text, &cell) || text.length > 0) {
        return FAIL(fault, DMK_BAD_NOTATION, "a point is written as x,y");
    }
    if (cell == DMK_NO_CELL) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "that point is off the board");
    }
    return position_read_move(position, span_of(cell_name(setup, cell).text), NULL, move, fault);
}

static void write_move(const struct position *position, struct move move, struct buffer *out)
{
    const int step = gomoku_step(move);
    if (step_is_cell(step)) {
        gomocup_write_point(&position->setup, step, out);
    } else if (step == STEP_PASS) {
        buffer_add(out, "-1,-1");
    } else {
        buffer_add(out, position_move_text(position, move, NOTATION_CANONICAL).text);
    }
}

const struct move_format gomocup_move_format = {read_move, write_move};

static dmk_status read_message_move(const struct position *position, struct span text,
                                    struct move *move, struct fault *fault)
{
    const struct setup *setup = &position->setup;
    const int mirrored = is_letter(text.start[0]) ? cell_read(setup, text) : DMK_NO_CELL;
    if (mirrored == DMK_NO_CELL) {
        return read_move(position, text, move, fault);
    }
    const int cell =
        cell_at(setup, setup->rows - 1 - mirrored / setup->columns, mirrored % setup->columns);
    return position_read_move(position, span_of(cell_name(setup, cell).text), NULL, move, fault);
}

const struct move_format gomocup_message_move_format = {.read = read_message_move};

/* Rules */

int gomocup_rule_of(const struct position *position)
{
    static const int bits[] = {[RULE_FREESTYLE] = 0,
                               [RULE_STANDARD] = BIT_EXACT,
                               [RULE_RENJU] = BIT_RENJU,
                               [RULE_CARO] = BIT_CARO,
                               [RULE_CARO_EXACT] = BIT_CARO | BIT_EXACT};
    return bits[gomoku_of(&position->setup)->rule];
}

dmk_status gomocup_read_rule(int rule, struct settings *settings, struct fault *fault)
{
    const char *name = rule & BIT_EXACT ? "gomoku-standard" : "gomoku";
    if (rule & BIT_RENJU || rule == BIT_YIXIN_RENJU) {
        name = "renju";
    } else if (rule & BIT_CARO) {
        name = "caro";
    }
    const struct game *game = NULL;
    TRY(catalogue_find(span_of(name), &game, fault));
    *settings = settings_preset(game, 0);
    if (game->option_count > OPTION_FIVE) {
        settings->values[OPTION_FIVE] = rule & BIT_EXACT;
    }
    return DMK_OK;
}

/* Boards */

static void write_stone(const struct position *position, int cell, enum gomocup_board kind,
                        struct buffer *out)
{
    gomocup_write_point(&position->setup, cell, out);
    if (kind != GOMOCUP_SWAP2_BOARD) {
        const char own = stone_of(position_turn(position).colour);
        buffer_add_char(out, ',');
        buffer_add_number(out,
                          setup_piece(&position->setup, cell) == own ? OWN_STONE : OTHER_STONE);
    }
    buffer_add_char(out, '\n');
}

/* The first cell after `cell` with a stone of this colour, or DMK_NO_CELL. */
static int next_stone(const struct setup *setup, dmk_colour colour, int cell)
{
    while (++cell < setup_cell_count(setup)) {
        if (setup_piece(setup, cell) == stone_of(colour)) {
            return cell;
        }
    }
    return DMK_NO_CELL;
}

/* Engines tell the colours from the order, so it must end with the side that is not to move. */
static void write_setup(const struct position *start, const struct position *now,
                        enum gomocup_board kind, struct buffer *out)
{
    const struct gomoku *game = gomoku_of(&start->setup);
    const dmk_colour mover = position_turn(start).colour;
    int left[] = {[DMK_WHITE] = gomoku_count(game, WHITE_STONE),
                  [DMK_BLACK] = gomoku_count(game, BLACK_STONE)};
    int cells[] = {DMK_NO_CELL, DMK_NO_CELL};
    while (left[DMK_WHITE] + left[DMK_BLACK] > 0) {
        const dmk_colour colour = left[mover] >= left[opposite(mover)] ? mover : opposite(mover);
        cells[colour] = next_stone(&start->setup, colour, cells[colour]);
        left[colour]--;
        write_stone(now, cells[colour], kind, out);
    }
}

void gomocup_write_board(const struct record *record, enum gomocup_board kind, struct buffer *out)
{
    const int first_ply = move_format_first_ply(record);
    const struct position *now = record_position(record);
    buffer_add(out, kind == GOMOCUP_BOARD ? "BOARD\n" : "SWAP2BOARD\n");
    write_setup(&record->positions[first_ply], now, kind, out);
    for (int ply = first_ply; ply < record->ply; ply++) {
        /* Choices and offers put no stone down. */
        const int step = gomoku_step(record_move(record, ply));
        if (step_is_cell(step) &&
            setup_piece(&record->positions[ply + 1].setup, step) != DMK_EMPTY) {
            write_stone(now, step, kind, out);
        }
    }
    buffer_add(out, "DONE\n");
}

struct span gomocup_about_value(struct span text, const char *key)
{
    while (text.length > 0) {
        struct span name = span_trim(span_take_until(&text, '='));
        take_comma(&name);
        span_take_until(&text, '"');
        const struct span value = span_take_until(&text, '"');
        if (span_is(span_trim(name), key)) {
            return value;
        }
    }
    return span_of("");
}

/* Progress */

void gomocup_write_progress(const struct position *position, const struct report *report,
                            struct buffer *out)
{
    for (int rank = 0; rank < report->line_count; rank++) {
        const int score = report->lines[rank].score;
        buffer_add(out, "MESSAGE");
        if (rank > 0) {
            buffer_printf(out, " (%d)", rank + 1);
        }
        buffer_printf(out, " depth %d-%d", report->depth, report->deepest_ply);
        if (score_is_mate(score)) {
            buffer_printf(out, " ev %cM%d", score > 0 ? '+' : '-', score_mate_plies(score));
        } else if (score != SCORE_NONE) {
            buffer_printf(out, " ev %d", score);
        }
        buffer_printf(out, " nodes %" PRIu64 " time %" PRId64 " pv ", report->nodes,
                      report->elapsed_ms);
        move_format_write_line(&gomocup_move_format, position, &report->lines[rank].line, out);
        buffer_add_char(out, '\n');
    }
}

/* "35", or a sign, a letter and the plies to the end of the game: "+M5", "-v8". */
static int read_score(struct span text)
{
    if (text.length < 2 || !is_letter(text.start[1])) {
        return progress_plain_score(progress_number(text));
    }
    const int64_t plies = progress_number(span_after(text, 2));
    const int64_t sign = text.start[0] == '-' ? -1 : 1;
    return plies > 0 ? progress_mate_score(sign * plies) : (int)sign * SCORE_EVALUATION_LIMIT;
}

/* "120000", "120K" or "3M". */
static uint64_t read_nodes(struct span text)
{
    uint64_t number = 0;
    span_take_number(&text, UINT32_MAX * UINT64_C(1000), &number);
    return number * (span_is(text, "K") ? 1000 : span_is(text, "M") ? 1000000 : 1);
}

struct progress gomocup_read_progress(struct span text)
{
    struct progress progress = {.score = SCORE_NONE, .line = span_of("")};
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        if (span_starts_with(word, "(")) {
            word = span_after(word, 1);
            int rank = 1;
            span_to_int(span_take_until(&word, ')'), 1, INT16_MAX, &rank);
            progress.rank = rank - 1;
        } else if (span_is(word, "depth") || span_is(word, "dep")) {
            struct span depths = span_take_word(&text);
            span_to_int(span_take_until(&depths, '-'), 0, INT16_MAX, &progress.depth);
            span_to_int(depths, 0, INT16_MAX, &progress.deepest_ply);
        } else if (span_is(word, "ev") || span_is(word, "eval")) {
            progress.score = read_score(span_take_word(&text));
        } else if (span_is(word, "nodes") || span_is(word, "node") || span_is(word, "nd")) {
            progress.nodes = read_nodes(span_take_word(&text));
        } else if (span_is(word, "|")) {
            progress.line = span_trim(text); /* if this is the last field */
        } else if (span_is(word, "pv")) {
            progress.line = span_trim(text);
            break;
        }
    }
    return progress;
}
