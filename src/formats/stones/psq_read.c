#include "formats/limits.h"
#include "formats/movetext/comment.h"
#include "formats/movetext/result.h"
#include "formats/stones/psq.h"
#include "formats/stones/stone_file.h"
#include "formats/variants.h"

enum { LARGEST_NUMBER = 9999, NO_RESULT = -1, NAME_COUNT = 2 };

static const char heading[] = "Piskvorky";

struct psq {
    int size;
    struct span moves;
    int result; /* 0 for a draw, or which player won */
};

bool psq_starts(struct span text)
{
    while (span_starts_with(text, " ")) {
        text = span_after(text, 1);
    }
    return span_starts_with(text, heading);
}

struct cut psq_cut(struct span text, struct cut_memory *memory)
{
    (void)memory;
    struct span rest = text;
    const bool is_game = psq_starts(text);
    do {
        span_take_until(&rest, '\n');
    } while (is_game && rest.length > 0 && !psq_starts(rest));
    return (struct cut){text.length - rest.length, is_game};
}

static bool take_field(struct span *line, int most, int *number)
{
    return span_to_int(span_trim(span_take_until(line, ',')), -most, most, number);
}

/* A line that starts with a number and a comma is a move, unless a word follows them. */
static bool is_move(struct span line)
{
    int number = 0;
    if (!take_field(&line, LARGEST_NUMBER, &number)) {
        return false;
    }
    line = span_trim(line);
    return line.length > 0 && (is_digit(line.start[0]) || line.start[0] == '-');
}

static dmk_status read_move(struct reading *reading, struct span line, struct fault *fault)
{
    const struct span whole = span_trim(line);
    int column = 0;
    int row = 0;
    int time_ms = 0;
    if (!take_field(&line, LARGEST_NUMBER, &column) || !take_field(&line, LARGEST_NUMBER, &row) ||
        (span_trim(line).length > 0 && !take_field(&line, INT32_MAX, &time_ms))) {
        return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a move: PSQ writes x,y,time",
                    as_span(whole));
    }
    TRY(stone_file_play(reading, row - 1, column - 1, fault));
    if (time_ms > 0) {
        comment_add_time(&reading->scratch, "emt", time_ms);
    }
    return reading_keep_comment(reading, COMMENT_AFTER, fault);
}

static dmk_status replay(struct reading *reading, const struct candidate *candidate, void *context,
                         struct fault *fault)
{
    const struct psq *psq = context;
    struct record *record = reading->record;
    reading->place = reading->game.text.start;
    TRY(stone_file_start(reading, candidate->game, psq->size, fault));
    for (struct span rest = psq->moves; rest.length > 0;) {
        reading->place = rest.start;
        const struct span line = span_take_until(&rest, '\n');
        TRY(span_trim(line).length > 0 ? read_move(reading, line, fault) : DMK_OK);
    }
    /* The result names a player by an opening whose length is not stored. But a game that the board
     * does not decide was lost by the side to move: on time, by a crash or by a forbidden move. */
    if (psq->result != NO_RESULT && record_board_outcome(record).ending == NULL) {
        const enum result_kind win = record->ply % 2 == 1 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
        result_declare(record, psq->result == 0 ? RESULT_DRAW : win);
    }
    return DMK_OK;
}

static dmk_status read_size(struct span line, struct psq *psq, struct fault *fault)
{
    line = span_after(span_trim(line), strlen(heading));
    const struct span size = span_trim(span_take_until(&line, ','));
    struct span rows = size;
    if (!span_to_int(span_trim(span_take_until(&rows, 'x')), 1, LARGEST_NUMBER, &psq->size) ||
        !span_to_int(span_trim(rows), psq->size, psq->size, &psq->size)) {
        return FAIL(fault, DMK_UNSUPPORTED, "\"{0}\" is not the size of a square board",
                    as_span(size));
    }
    return DMK_OK;
}

static dmk_status set_tag(struct reading *reading, const char *name, struct span value,
                          struct fault *fault)
{
    TRY(limit_tag_bytes(value.length, fault));
    return span_is(value, "?") ? DMK_OK
                               : tags_set(&reading->record->tags, span_of(name), value, fault);
}

static dmk_status read_trailer(struct reading *reading, struct span rest, struct psq *psq,
                               const struct game **named, struct fault *fault)
{
    static const char *const name_tags[NAME_COUNT] = {"Black", "White"};
    int names = 0;
    int number = 0;
    while (rest.length > 0) {
        reading->place = rest.start;
        const struct span line = span_trim(span_take_until(&rest, '\n'));
        struct span league = line;
        if (line.length == 0 || span_to_int(line, -LARGEST_NUMBER, LARGEST_NUMBER, &number)) {
            continue;
        }
        if (take_field(&league, 2, &number) && number >= 0) {
            psq->result = number;
            league = span_trim(league);
            TRY(stone_rule_find(league, named, fault));
            const bool rule_alone = *named != NULL && span_is(league, stone_rule_name(*named));
            TRY(rule_alone ? DMK_OK : set_tag(reading, "Event", league, fault));
        } else if (names < NAME_COUNT) {
            TRY(set_tag(reading, name_tags[names++], line, fault));
        }
    }
    return DMK_OK;
}

dmk_status psq_read(struct reading *reading, struct fault *fault)
{
    struct psq psq = {.result = NO_RESULT};
    struct span rest = reading->game.text;
    TRY(read_size(span_take_until(&rest, '\n'), &psq, fault));

    /* The moves run to the last line that is one, so a damaged line among them is not a name. */
    struct span trailer = rest;
    psq.moves.start = rest.start;
    while (rest.length > 0) {
        const struct span line = span_take_until(&rest, '\n');
        const struct span word = span_trim(line);
        const bool cut_short =
            word.length > 1 && is_digit(word.start[0]) && word.start[word.length - 1] == ',';
        trailer = is_move(line) || cut_short ? rest : trailer;
    }
    psq.moves.length = (size_t)(trailer.start - psq.moves.start);

    const struct game *named = NULL;
    TRY(read_trailer(reading, trailer, &psq, &named, fault));
    return stone_file_read(reading, named, (struct attempt){replay, &psq}, fault);
}
