#include "cli/engine/player_list.h"

#include <stdlib.h>

#include "formats/text/decoder.h"
#include "media/game_file.h"
#include "players/player_text.h"
#include "protocols/outside_players.h"

enum { MOST_FILE_BYTES = 1 << 20 };

void player_list_free(struct player_list *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->texts[i]);
    }
}

static dmk_status add_player(struct player_list *list, const char *text, struct fault *fault)
{
    if (list->count == MAX_PLAYERS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a match takes at most {0} players",
                    as_number(MAX_PLAYERS));
    }
    list->texts[list->count] = strdup(text);
    return list->texts[list->count++] != NULL ? DMK_OK : fault_no_memory(fault);
}

/* A file's lines */

/* A spreadsheet ends a line with a separator for each empty cell. */
static struct span without_empty_cells(struct span line)
{
    while (line.length > 0 && is_one_of(line.start[line.length - 1], ",; ")) {
        line.length--;
    }
    return span_trim(line);
}

/* Drops the quotes that a spreadsheet or a command line puts around a whole player. */
static void add_unquoted(struct buffer *out, struct span line)
{
    const char quote = line.start[0];
    if (line.length < 2 || !is_one_of(quote, "\"'") || line.start[line.length - 1] != quote) {
        buffer_add_bytes(out, line.start, line.length);
        return;
    }
    for (size_t i = 1; i + 1 < line.length; i++) {
        buffer_add_char(out, line.start[i]);
        i += line.start[i] == quote && line.start[i + 1] == quote;
    }
}

/* A name that is parted by anything but a comma would pass for a part of the command. */
static dmk_status check_player(const char *text, struct fault *fault)
{
    const struct player_text parts = player_text_split(text);
    struct player_name name;
    TRY(player_check_kind(text, outside_players, fault));
    TRY(player_options_take_name(parts.options, &name, NULL, fault));
    const char *found = strstr(text, "Name=");
    if (name.text[0] == '\0' && found != NULL && (found == text || !is_letter(found[-1]))) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "a name follows a comma, as in bot:python3 ana.py,Name=Ana");
    }
    return DMK_OK;
}

static dmk_status add_line(struct player_list *list, struct span line, struct fault *fault)
{
    struct buffer text = {0};
    add_unquoted(&text, line);
    const struct span content = span_trim(span_of_buffer(&text));
    dmk_status status = text.failed ? fault_no_memory(fault) : DMK_OK;
    if (status == DMK_OK && content.length > 0 && content.start[0] != '#') {
        status = check_player(content.start, fault);
        status = status == DMK_OK ? add_player(list, content.start, fault) : status;
    }
    buffer_free(&text);
    return status;
}

static dmk_status add_lines(struct player_list *list, struct span text, struct fault *fault)
{
    for (int64_t number = 1; text.length > 0; number++) {
        const struct span line = without_empty_cells(span_take_until(&text, '\n'));
        const dmk_status status = line.length > 0 ? add_line(list, line, fault) : DMK_OK;
        if (status != DMK_OK) {
            fault->line = number;
            return status;
        }
    }
    return DMK_OK;
}

static dmk_status read_text(const char *path, struct buffer *text, struct fault *fault)
{
    struct input *input = NULL;
    TRY(input_open(&input, path, fault));
    struct decoder decoder = {.source = input_source(input)};
    dmk_status status = DMK_OK;
    while (status == DMK_OK && !decoder.ended) {
        status = text->length <= MOST_FILE_BYTES
                     ? decoder_add(&decoder, text, fault)
                     : FAIL(fault, DMK_TOO_LARGE, "it is too long for a list of players");
    }
    decoder_free(&decoder);
    input_close(input);
    return status;
}

static dmk_status add_file(struct player_list *list, const char *path, struct fault *fault)
{
    struct buffer text = {0};
    dmk_status status = read_text(path, &text, fault);
    if (status == DMK_OK) {
        status = add_lines(list, span_of_buffer(&text), fault);
    }
    buffer_free(&text);
    if (status != DMK_OK) {
        fault->cause = game_file_describe(path, fault);
    }
    return status;
}

dmk_status player_list_read(struct player_list *list, const struct call *call, struct fault *fault)
{
    for (int i = 1; i < call->operand_count; i++) {
        TRY(add_player(list, call->operands[i], fault));
    }
    for (int i = 0; i < call->flag_count; i++) {
        if (strcmp(call->flags[i].name, "players") == 0) {
            TRY(add_file(list, call->flags[i].value, fault));
        }
    }
    return list->count >= 2 ? DMK_OK
                            : FAIL(fault, DMK_BAD_ARGUMENT, "a match needs at least two players");
}
