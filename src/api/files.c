#include <stdlib.h>

#include "api/handles.h"
#include "base/utf8.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "games/catalogue.h"

/* Short enough for the readers' limit, even if every byte is written as three. */
enum { LONGEST_TAG_VALUE = 10000 };

struct dmk_reader {
    struct buffer bytes;
    struct reader *reader;
};

static dmk_status open_reader(dmk_reader *made, struct span bytes, const char *name,
                              struct fault *fault)
{
    struct read_options options = {0};
    if (name != NULL) {
        const struct game *game = NULL;
        TRY(catalogue_find(span_of(name), &game, fault));
        options.settings = settings_preset(game, 0);
    }
    buffer_add_bytes(&made->bytes, bytes.start, bytes.length);
    if (made->bytes.failed) {
        return fault_no_memory(fault);
    }
    return reader_open_text(&made->reader, span_of_buffer(&made->bytes), &options, fault);
}

dmk_status dmk_reader_new(const char *bytes, size_t size, const char *name, dmk_reader **reader,
                          dmk_error *error)
{
    struct fault fault;
    dmk_reader *made = calloc(1, sizeof *made);
    const dmk_status status = made != NULL
                                  ? open_reader(made, (struct span){bytes, size}, name, &fault)
                                  : fault_no_memory(&fault);
    if (status == DMK_OK) {
        *reader = made;
    } else {
        dmk_reader_free(made);
    }
    return api_report(status, &fault, error);
}

dmk_status dmk_reader_next(dmk_reader *reader, dmk_game **game, dmk_error *error)
{
    struct fault fault;
    *game = NULL;
    dmk_game *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return api_report(fault_no_memory(&fault), &fault, error);
    }
    const enum read_step step = reader_next(reader->reader, &made->record, &fault);
    if (step != READ_OK) {
        dmk_game_free(made);
        return api_report(step == READ_END ? DMK_OK : fault.status, &fault, error);
    }
    made->board = (struct dmk_board){.setup = record_position(&made->record)->setup,
                                     .start = made->record.positions[0].setup,
                                     .settings = settings_preset(record_game(&made->record), 0)};
    *game = made;
    return DMK_OK;
}

void dmk_reader_free(dmk_reader *reader)
{
    if (reader != NULL) {
        reader_close(reader->reader);
        buffer_free(&reader->bytes);
        free(reader);
    }
}

const char *dmk_game_tag(const dmk_game *game, const char *name)
{
    return tags_get(&game->record.tags, name);
}

/* Tags are found in any case, so setting "white" must replace "White". */
static const char *known_spelling(const struct tags *tags, const char *name)
{
    for (size_t i = 0; i < tags->count; i++) {
        if (span_is(span_of(name), tags_name(tags, i))) {
            return tags_name(tags, i);
        }
    }
    return name;
}

dmk_status dmk_game_set_tag(dmk_game *game, const char *name, const char *value, dmk_error *error)
{
    struct fault fault;
    if (!tags_name_is_word(name)) {
        const dmk_status status =
            FAIL(&fault, DMK_BAD_ARGUMENT, "\"{0}\" is not the name of a tag", as_text(name));
        return api_report(status, &fault, error);
    }
    if (strlen(value) > LONGEST_TAG_VALUE) {
        const dmk_status status = FAIL(&fault, DMK_TOO_LARGE, "a tag may take up at most {0} bytes",
                                       as_number(LONGEST_TAG_VALUE));
        return api_report(status, &fault, error);
    }
    /* Copied first, since either text may be one that `dmk_game_tag` lent. */
    struct buffer copy = {0};
    buffer_add(&copy, known_spelling(&game->record.tags, name));
    utf8_add_printable(&copy, value, strlen(value));
    const struct span both = span_of_buffer(&copy);
    const dmk_status status =
        copy.failed ? fault_no_memory(&fault)
                    : tags_set(&game->record.tags, (struct span){both.start, strlen(name)},
                               span_after(both, strlen(name)), &fault);
    buffer_free(&copy);
    return api_report(status, &fault, error);
}

dmk_status dmk_game_write(const dmk_game *game, char **text, dmk_error *error)
{
    struct fault fault;
    struct buffer out = {0};
    const enum format format = format_of_game(record_game(&game->record));
    const dmk_status status = writer_add_game(&out, &game->record, format, NULL, &fault);
    if (status == DMK_OK) {
        *text = out.bytes;
    } else {
        buffer_free(&out);
    }
    return api_report(status, &fault, error);
}

void dmk_text_free(char *text)
{
    free(text);
}
