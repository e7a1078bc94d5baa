#include "formats/reader.h"

#include <stdlib.h>

#include "api/handles.h"
#include "games/catalogue.h"

struct dmk_reader {
    struct reader *reader;
    struct read_options options;
    struct buffer encoding; /* a copy of the name */
    const struct language *language;

    struct buffer fed;
    size_t taken; /* of those bytes */
    bool has_ended;

    struct record record; /* each game is read here, so that its copy is allocated only once */
    struct read_warning warning;
};

static dmk_status take_fed(void *context, char *bytes, size_t capacity, size_t *length,
                           struct fault *fault)
{
    dmk_reader *reader = context;
    struct span rest = span_after(span_of_buffer(&reader->fed), reader->taken);
    if (rest.length == 0 && !reader->has_ended) {
        return DMK_NEEDS_INPUT;
    }
    const struct source source = source_of_text(&rest);
    TRY(source.read(source.context, bytes, capacity, length, fault));
    reader->taken += *length;
    return DMK_OK;
}

static dmk_status read_settings(const dmk_reading *reading, struct settings *settings,
                                struct fault *fault)
{
    const struct span options = span_of(reading->options != NULL ? reading->options : "");
    if (reading->game == NULL) {
        return span_trim(options).length == 0
                   ? DMK_OK
                   : FAIL(fault, DMK_BAD_ARGUMENT, "options need the name of their game");
    }
    const struct game *game = NULL;
    TRY(catalogue_find(span_of(reading->game), &game, fault));
    *settings = settings_preset(game, 0);
    return settings_read(settings, options, fault);
}

static dmk_status open_reader(dmk_reader *made, const dmk_reading *reading, struct fault *fault)
{
    struct read_options *options = &made->options;
    TRY(api_check_size(reading->size, sizeof *reading, "dmk_reading", fault));
    made->language = api_language(reading->language);
    TRY(read_settings(reading, &options->settings, fault));
    if (reading->letters != NULL) {
        TRY(notation_find(span_of(reading->letters), &options->letters, fault));
    }
    if (reading->encoding != NULL) {
        buffer_add(&made->encoding, reading->encoding);
        options->encoding = buffer_text(&made->encoding);
    }
    if (made->encoding.failed) {
        return fault_no_memory(fault);
    }
    options->hint = format_of_path(reading->file_name != NULL ? reading->file_name : "");
    return reader_open(&made->reader, (struct source){take_fed, made}, options, fault);
}

dmk_status dmk_reader_open(const dmk_reading *reading, dmk_reader **reader, dmk_error *error)
{
    const dmk_reading usual = {.size = sizeof usual};
    struct fault fault;
    dmk_reader *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return api_report(fault_no_memory(&fault), &fault, NULL, error);
    }
    const dmk_status status = open_reader(made, reading != NULL ? reading : &usual, &fault);
    if (api_report(status, &fault, made->language, error) == DMK_OK) {
        *reader = made;
    } else {
        dmk_reader_free(made);
    }
    return status;
}

static dmk_status feed(dmk_reader *reader, const char *bytes, size_t size, struct fault *fault)
{
    struct buffer *fed = &reader->fed;
    if (reader->has_ended) {
        return FAIL(fault, DMK_REFUSED, "the file has already ended");
    }
    /* Moving the rest only once it is the smaller half keeps the cost in step with the file. */
    if (reader->taken > fed->length / 2) {
        memmove(fed->bytes, fed->bytes + reader->taken, fed->length - reader->taken);
        buffer_truncate(fed, fed->length - reader->taken);
        reader->taken = 0;
    }
    buffer_add_bytes(fed, bytes, size);
    const bool failed = fed->failed;
    fed->failed = false;
    return failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status dmk_reader_feed(dmk_reader *reader, const char *bytes, size_t size, dmk_error *error)
{
    struct fault fault;
    return api_report(feed(reader, bytes, size, &fault), &fault, reader->language, error);
}

void dmk_reader_end(dmk_reader *reader)
{
    reader->has_ended = true;
}

dmk_status dmk_reader_new(const char *bytes, size_t size, const char *name, dmk_reader **reader,
                          dmk_error *error)
{
    const dmk_reading reading = {.size = sizeof reading, .game = name};
    dmk_reader *made = NULL;
    TRY(dmk_reader_open(&reading, &made, error));
    const dmk_status status = dmk_reader_feed(made, bytes, size, error);
    if (status != DMK_OK) {
        dmk_reader_free(made);
        return status;
    }
    dmk_reader_end(made);
    *reader = made;
    return DMK_OK;
}

void dmk_reader_free(dmk_reader *reader)
{
    if (reader != NULL) {
        reader_close(reader->reader);
        record_free(&reader->record);
        buffer_free(&reader->encoding);
        buffer_free(&reader->fed);
        free(reader);
    }
}

static struct settings settings_of(const struct setup *start, const struct settings *given)
{
    const struct game *game = start->game;
    struct settings settings = given->game == game ? *given : settings_preset(game, 0);
    if (game->rules->correct_settings != NULL) {
        game->rules->correct_settings(start, &settings);
    }
    return settings;
}

static dmk_status next_game(dmk_reader *reader, dmk_game **game, struct fault *fault)
{
    struct game_text text;
    struct read_warning warning;
    const enum read_step step = reader_cut(reader->reader, &text, fault);
    if (step != READ_OK) {
        return step == READ_END ? DMK_OK : fault->status;
    }
    TRY(game_text_read_and_warn(&text, &reader->options, &reader->record, &warning, fault));
    const struct setup *start = &reader->record.positions[0].setup;
    const struct dmk_board board = {.language = reader->language,
                                    .settings = settings_of(start, &reader->options.settings),
                                    .start = *start};
    TRY(api_game_new(&reader->record, &board, game, fault));
    reader->warning = warning;
    return DMK_OK;
}

dmk_status dmk_reader_next(dmk_reader *reader, dmk_game **game, dmk_error *error)
{
    struct fault fault;
    *game = NULL;
    return api_report(next_game(reader, game, &fault), &fault, reader->language, error);
}

bool dmk_reader_warning(const dmk_reader *reader, dmk_error *warning)
{
    if (reader->warning.phrase == NULL) {
        return false;
    }
    if (warning != NULL) {
        const struct fault note = {.line = reader->warning.line,
                                   .cause = MESSAGE("{0}", as_phrase(reader->warning.phrase))};
        api_fill_error(DMK_OK, &note, reader->language, warning);
    }
    return true;
}
