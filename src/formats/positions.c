#include "formats/positions.h"

#include "formats/infer.h"
#include "formats/limits.h"
#include "formats/variants.h"

enum { EPD_FIELDS = 4, CHESS_SLASHES = 7, SIGNS_OF_DATA = 4 };

bool positions_start(struct span text)
{
    struct span line = span_take_until(&text, '\n');
    const struct span board = span_take_word(&line);
    const struct span turn = span_take_word(&line);
    if (board.length >= 3 && is_one_of(board.start[0], "WB?") && board.start[1] == ':' &&
        is_one_of(board.start[2], "WB")) {
        return true;
    }
    size_t slashes = 0;
    for (size_t i = 0; i < board.length; i++) {
        slashes += board.start[i] == '/';
        if (!is_letter(board.start[i]) && !is_one_of(board.start[i], "/0123456789")) {
            return false;
        }
    }
    return slashes >= CHESS_SLASHES || (slashes >= 2 && (span_is(turn, "w") || span_is(turn, "b")));
}

static bool is_full_of(struct span text, char sign)
{
    int count = 0;
    for (size_t i = 0; i < text.length && count < SIGNS_OF_DATA; i++) {
        count += text.start[i] == sign;
    }
    return count == SIGNS_OF_DATA;
}

struct cut cut_line(struct span text, const struct cut_memory *memory, bool starts)
{
    struct span rest = text;
    const struct span line = span_trim(span_take_until(&rest, '\n'));
    const bool remark =
        line.length == 0 || is_one_of(line.start[0], "#;%") || span_starts_with(line, "//");
    const bool is_data =
        starts || memory->seen_game || is_full_of(line, '/') || is_full_of(line, ',');
    return (struct cut){text.length - rest.length, is_data && !remark};
}

struct cut positions_cut(struct span text, struct cut_memory *memory)
{
    return cut_line(text, memory, positions_start(text));
}

/* Takes an operation off the front, up to a ";" outside quotes. */
static struct span take_operation(struct span *text)
{
    size_t length = 0;
    for (bool quoted = false; length < text->length && (quoted || text->start[length] != ';');
         length++) {
        quoted ^= text->start[length] == '"';
    }
    const struct span operation = {text->start, length};
    *text = span_after(*text, min_size(length + 1, text->length));
    return operation;
}

static dmk_status read_operations(struct reading *reading, struct span text, struct fault *fault)
{
    for (int count = 0; span_trim(text).length > 0; count++) {
        struct span operands = take_operation(&text);
        const struct span name = span_take_word(&operands);
        operands = span_trim(operands);
        TRY(limit_tag_count(count + 1, fault));
        TRY(limit_tag_bytes(name.length + operands.length, fault));
        if (name.length > 0 && !is_letter(name.start[0])) {
            return FAIL(fault, DMK_BAD_FILE, "\"{0}\" is not an EPD operation", as_span(name));
        }
        if (operands.length >= 2 && operands.start[0] == '"' &&
            memchr(operands.start + 1, '"', operands.length - 1) ==
                operands.start + operands.length - 1) {
            operands = (struct span){operands.start + 1, operands.length - 2};
        }
        TRY(name.length > 0 ? tags_set(&reading->record->tags, name, operands, fault) : DMK_OK);
    }
    return DMK_OK;
}

/* Leaves a whole FEN in the scratch. Its counters may follow the four fields, or be operations. */
static dmk_status read_epd(struct reading *reading, struct span line, struct fault *fault)
{
    struct span rest = line;
    struct span fields = span_take_until(&rest, ';');
    struct buffer *fen = &reading->scratch;
    int count = 0;
    for (;; count++) {
        struct span after = fields;
        const struct span field = span_take_word(&after);
        if (field.length == 0 || (count >= EPD_FIELDS && !is_digit(field.start[0]))) {
            break;
        }
        buffer_add_bytes(fen, field.start, field.length);
        buffer_add_char(fen, ' ');
        fields = after;
    }
    TRY(read_operations(reading, span_after(line, (size_t)(fields.start - line.start)), fault));
    const char *quiet_plies = tags_get(&reading->record->tags, "hmvc");
    const char *move_number = tags_get(&reading->record->tags, "fmvn");
    if (count == EPD_FIELDS) {
        buffer_printf(fen, "%s %s", quiet_plies != NULL ? quiet_plies : "0",
                      move_number != NULL ? move_number : "1");
    }
    return fen->failed ? fault_no_memory(fault) : DMK_OK;
}

static dmk_status start_at(struct reading *reading, const struct candidate *candidate,
                           void *context, struct fault *fault)
{
    const struct span *text = context;
    const struct settings settings = reading_settings(reading, candidate->game);
    struct position start;
    TRY(position_read(&start, &settings, *text, fault));
    return reading_start(reading, &start, fault);
}

dmk_status positions_read(struct reading *reading, struct fault *fault)
{
    struct span text = span_trim(reading->game.text);
    const struct attempt attempt = {start_at, &text};
    const struct game *chosen = reading->options->settings.game;
    const struct candidate known = {.game = chosen != NULL ? chosen : game_of_position_text(text)};
    if (game_is_of(known.game, "chess")) {
        TRY(read_epd(reading, text, fault));
        text = span_of_buffer(&reading->scratch);
        if (chosen == NULL) {
            return infer_or_else(reading, "chess", "chess960", attempt, fault);
        }
    }
    if (chosen == NULL && game_is_of(known.game, "draughts")) {
        return infer_draughts(reading, text, attempt, fault);
    }
    return start_at(reading, &known, &text, fault);
}
