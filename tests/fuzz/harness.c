#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/utf8.h"
#include "formats/writer.h"

static void require(bool condition, const char *promise, const struct buffer *text)
{
    if (!condition) {
        fprintf(stderr, "broken: %s\n%s\n", promise, buffer_text(text));
        abort();
    }
}

static void require_printable(const struct buffer *text)
{
    require(utf8_is_valid(buffer_text(text), text->length), "the text is UTF-8", text);
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->bytes[i];
        require(byte == '\n' || (byte >= ' ' && byte != 0x7F), "no control character", text);
    }
}

static void check_round_trip(const struct record *record, enum format format, struct record *again)
{
    struct buffer text = {0};
    struct fault fault;
    if (writer_add_game(&text, record, format, NULL, &fault) != DMK_OK) {
        require(format == FORMAT_PSQ || format == FORMAT_PGN || fault.status == DMK_TOO_LARGE,
                "the format holds the game", &text);
        buffer_free(&text);
        return;
    }
    require_printable(&text);

    const struct read_options options = {.settings = format == FORMAT_PSQ
                                                         ? settings_preset(record_game(record), 0)
                                                         : (struct settings){0}};
    struct reader *reader = NULL;
    require(reader_open_text(&reader, span_of_buffer(&text), &options, &fault) == DMK_OK, "memory",
            &text);
    if (reader_next(reader, again, &fault) != READ_OK) {
        require(format == FORMAT_PSQ, message_words(&fault.cause, NULL).text, &text);
    } else if (format != FORMAT_PSQ) {
        require(record_game(again) == record_game(record), "the same game", &text);
        require(again->tree.count == record->tree.count, "as many moves", &text);
        require(again->keys[again->ply] == record->keys[record->ply], "the same end", &text);
        require(record_outcome(again).winner == record_outcome(record).winner, "the same winner",
                &text);
        require(reader_next(reader, again, &fault) == READ_END, "one game", &text);
    }
    reader_close(reader);
    buffer_free(&text);
}

/* Each game gets memory of exactly its size, so that a look past its end is caught. */
static enum read_step read_next(struct reader *reader, const struct read_options *options,
                                struct record *record)
{
    struct game_text game;
    const enum read_step step = reader_cut(reader, &game, NULL);
    char *copy = step == READ_OK ? malloc(game.text.length) : NULL;
    if (copy == NULL) {
        return step == READ_END ? READ_END : READ_FAULT;
    }
    game.text.start = memcpy(copy, game.text.start, game.text.length);
    const dmk_status status = game_text_read(&game, options, record, NULL);
    free(copy);
    return status == DMK_OK ? READ_OK : READ_FAULT;
}

void harness_read(struct source source, const struct read_options *options)
{
    struct record record = {0};
    struct record again = {0};
    struct reader *reader = NULL;
    struct fault fault;
    if (reader_open(&reader, source, options, &fault) != DMK_OK) {
        return;
    }
    for (enum read_step step; (step = read_next(reader, options, &record)) != READ_END;) {
        for (enum format format = FORMAT_PGN; step == READ_OK && format <= FORMAT_MOVES; format++) {
            if (format_holds(format, record_game(&record))) {
                check_round_trip(&record, format, &again);
            }
        }
    }
    reader_close(reader);
    record_free(&record);
    record_free(&again);
}

void harness_read_after(struct span prefix, const uint8_t *data, size_t size)
{
    struct buffer bytes = {0};
    buffer_add_bytes(&bytes, prefix.start, prefix.length);
    buffer_add_bytes(&bytes, data, size);
    struct span text = span_of_buffer(&bytes);
    harness_read(source_of_text(&text), NULL);
    buffer_free(&bytes);
}
