#include "coach/drills/lichess.h"

#include <stdlib.h>

#include "coach/advice.h"
#include "coach/general_reasons.h"
#include "formats/text/decoder.h"
#include "games/catalogue.h"

enum { MAX_FIELDS = 32, LONGEST_ROW = 1 << 16, ABSENT = MAX_FIELDS };
enum column { FEN, MOVES, RATING, THEMES, COLUMN_COUNT };

/* Their themes and our motifs, the most telling first. */
static const char *const themes[][2] = {
    {"fork", "fork"},
    {"skewer", "skewer"},
    {"discoveredAttack", "discovered-attack"},
    {"pin", "pin"},
    {"trappedPiece", "trapped-piece"},
    {"capturingDefender", "removed-defender"},
    {"hangingPiece", "hanging-piece"},
    {"promotion", "promotion"},
};

struct row {
    int count;
    struct span fields[MAX_FIELDS + 1]; /* those past the last are empty */
};

struct table {
    struct settings settings;
    int columns[COLUMN_COUNT];
    int64_t line;
    bool is_overlong; /* the rest of this line is dropped */
    puzzle_visitor *visit;
    void *context;
    struct decoder decoder;
    struct buffer text;
};

/* The decoder would make spaces of tabs. */
static dmk_status read_without_tabs(void *context, char *bytes, size_t capacity, size_t *length,
                                    struct fault *fault)
{
    const struct source *source = context;
    *length = 0;
    const dmk_status status = source->read(source->context, bytes, capacity, length, fault);
    for (size_t i = 0; i < *length; i++) {
        bytes[i] = bytes[i] == '\t' ? ';' : bytes[i];
    }
    return status;
}

/* No field that is read holds a quote, so doubled ones are left as they are. */
static struct span take_field(struct span *line, char separator)
{
    size_t length = 0;
    for (bool is_quoted = false; length < line->length; length++) {
        is_quoted ^= line->start[length] == '"';
        if (!is_quoted && line->start[length] == separator) {
            break;
        }
    }
    struct span field = span_trim((struct span){line->start, length});
    *line = span_after(*line, min_size(length + 1, line->length));
    if (field.length >= 2 && field.start[0] == '"' && field.start[field.length - 1] == '"') {
        field = span_trim((struct span){field.start + 1, field.length - 2});
    }
    return field;
}

/* A row of empty fields has none. */
static struct row split(struct span line)
{
    const char separator = span_find(line, ";") < span_find(line, ",") ? ';' : ',';
    struct row row = {0};
    for (int i = 0; i <= MAX_FIELDS; i++) {
        row.fields[i] = i < MAX_FIELDS ? take_field(&line, separator) : span_of("");
        row.count = row.fields[i].length > 0 ? i + 1 : row.count;
    }
    return row;
}

static bool read_header(struct table *table, const struct row *row)
{
    static const char *const names[COLUMN_COUNT] = {"FEN", "Moves", "Rating", "Themes"};
    int columns[COLUMN_COUNT];
    for (int column = 0; column < COLUMN_COUNT; column++) {
        columns[column] = ABSENT;
        for (int i = row->count - 1; i >= 0; i--) {
            columns[column] = span_is(row->fields[i], names[column]) ? i : columns[column];
        }
    }
    const bool is_header = columns[FEN] != ABSENT && columns[MOVES] != ABSENT;
    if (is_header) {
        memcpy(table->columns, columns, sizeof columns);
    }
    return is_header;
}

static bool has_word(struct span text, const char *wanted)
{
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        if (span_is(word, wanted)) {
            return true;
        }
    }
    return false;
}

/* A mate is checked on the board. Other lines stop too early for our own motifs to be sure. */
static dmk_status classify(struct puzzle *puzzle, struct span tags, struct fault *fault)
{
    const struct line *line = &puzzle->solution.line;
    struct position end = puzzle->start;
    for (int i = 0; i < line->length; i++) {
        position_play(&end, line->moves[i]);
    }
    if (position_outcome(&end, 1).winner == puzzle_solver(puzzle)) {
        struct hint hint;
        puzzle->solution.score = score_win_at(line->length);
        TRY(hint_of_line(&puzzle->start, &puzzle->solution, &hint, fault));
        puzzle->motif = hint.explanation.reason.motif;
        return DMK_OK;
    }
    for (int i = 0; i < COUNT_OF(themes); i++) {
        const struct motif *motif = coach_find_motif(position_game(&end), themes[i][1]);
        if (motif != NULL && has_word(tags, themes[i][0])) {
            puzzle->motif = motif;
            break;
        }
    }
    return DMK_OK;
}

/* A spreadsheet may write it as 1500.0. */
static dmk_status read_rating(struct span text, int *rating, struct fault *fault)
{
    int64_t thousandths = 0;
    if (text.length > 0 && (!span_to_thousandths(text, INT64_C(1000) * MAX_RATING, &thousandths) ||
                            thousandths % 1000 != 0)) {
        return FAIL(fault, DMK_BAD_FILE, "the rating {0} is not a whole number from 0 to {1}",
                    as_span(text), as_number(MAX_RATING));
    }
    *rating = (int)(thousandths / 1000);
    return DMK_OK;
}

static dmk_status read_row(const struct table *table, const struct row *row, struct puzzle *puzzle,
                           struct fault *fault)
{
    const struct span fen = row->fields[table->columns[FEN]];
    struct span moves = row->fields[table->columns[MOVES]];
    if (fen.length == 0 || moves.length == 0) {
        return FAIL(fault, DMK_BAD_FILE,
                    "a puzzle needs a FEN in column {0}, and its moves in column {1}",
                    as_number(table->columns[FEN] + 1), as_number(table->columns[MOVES] + 1));
    }
    struct position before;
    struct move lead;
    TRY(position_read(&before, &table->settings, fen, fault));
    TRY(position_read_move(&before, span_take_word(&moves), NULL, &lead, fault));
    puzzle_open(puzzle, &before, lead);
    TRY(puzzle_read_solution(puzzle, moves, fault));
    puzzle->asked = puzzle->solution.line.length;
    if (puzzle->asked % 2 == 0) {
        return FAIL(fault, DMK_BAD_FILE,
                    "the moves must start with the opponent's, and end with the solver's");
    }
    if (plies_in_turn(&puzzle->start, &puzzle->solution.line) < puzzle->asked) {
        return FAIL(fault, DMK_BAD_FILE, "the game is over before the last move");
    }
    TRY(read_rating(row->fields[table->columns[RATING]], &puzzle->rating, fault));
    return classify(puzzle, row->fields[table->columns[THEMES]], fault);
}

static dmk_status read_line(struct table *table, struct span line, struct fault *fault)
{
    const struct row row = split(line);
    struct puzzle puzzle;
    struct fault bad_row;
    dmk_status status = DMK_OK;
    table->line++;
    if (table->is_overlong) {
        table->is_overlong = false;
        status = FAIL(&bad_row, DMK_BAD_FILE, "the line is too long for a puzzle");
    } else if (row.count == 0 || read_header(table, &row)) {
        return DMK_OK;
    } else {
        status = read_row(table, &row, &puzzle, &bad_row);
    }
    if (status == DMK_NO_MEMORY) {
        return fault_no_memory(fault);
    }
    bad_row.line = table->line;
    return status == DMK_OK ? table->visit(&puzzle, NULL, table->context, fault)
                            : table->visit(NULL, &bad_row, table->context, fault);
}

/* Leaves the start of a line that is not whole yet, unless the file ends with it. */
static dmk_status read_lines(struct table *table, bool is_end, struct fault *fault)
{
    struct buffer *text = &table->text;
    struct span rest = span_of_buffer(text);
    while (span_find(rest, "\n") < rest.length) {
        TRY(read_line(table, span_take_until(&rest, '\n'), fault));
    }
    if (is_end && (rest.length > 0 || table->is_overlong)) {
        return read_line(table, rest, fault);
    }
    table->is_overlong |= rest.length > LONGEST_ROW;
    const size_t kept = table->is_overlong ? 0 : rest.length;
    if (kept > 0) {
        memmove(text->bytes, rest.start, kept);
    }
    buffer_truncate(text, kept);
    return DMK_OK;
}

static dmk_status read_table(struct table *table, struct fault *fault)
{
    const struct game *chess = NULL;
    TRY(catalogue_find(span_of("chess"), &chess, fault));
    table->settings = settings_preset(chess, 0);
    for (bool is_end = false; !is_end;) {
        struct fault broken;
        const dmk_status status = decoder_add(&table->decoder, &table->text, &broken);
        if (table->text.failed) {
            return fault_no_memory(fault);
        }
        is_end = status == DMK_OK && table->decoder.ended;
        TRY(read_lines(table, is_end, fault));
        if (status != DMK_OK) {
            broken.line = table->line + 1;
            return table->visit(NULL, &broken, table->context, fault);
        }
    }
    return DMK_OK;
}

dmk_status lichess_read(struct source source, puzzle_visitor *visit, void *context,
                        struct fault *fault)
{
    static const int usual_columns[COLUMN_COUNT] = {1, 2, 3, 7};
    struct table *table = calloc(1, sizeof *table);
    if (table == NULL) {
        return fault_no_memory(fault);
    }
    memcpy(table->columns, usual_columns, sizeof usual_columns);
    table->visit = visit;
    table->context = context;
    table->decoder.source = (struct source){read_without_tabs, &source};
    const dmk_status status = read_table(table, fault);
    decoder_free(&table->decoder);
    buffer_free(&table->text);
    free(table);
    return status;
}
