#include "arena/file/held_games.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/reader.h"
#include "formats/writer.h"

struct file_scan {
    const struct match *match;
    const struct read_options *options;
    struct span file;
    struct record record;
    int64_t games;
    uint64_t last_match_id;
    size_t whole_length;
};

dmk_status refuse_foreign_file(const struct match *match, struct fault *fault)
{
    return FAIL(fault, DMK_REFUSED,
                "{0} holds something other than the start of this match: name another file, or "
                "replace it with --force",
                as_text(match->path));
}

static struct span from_line(struct span text, int64_t line)
{
    for (; line > 1; line--) {
        span_take_until(&text, '\n');
    }
    return text;
}

/* The last game must end as the writer ends it, or the next would run into it. */
static dmk_status check_ending(const struct file_scan *scan, bool *is_whole, struct fault *fault)
{
    struct buffer text = {0};
    const struct record *record = &scan->record;
    const dmk_status status =
        writer_add_game(&text, record, format_of_game(record_game(record)), NULL, fault);
    if (status != DMK_OK) {
        buffer_free(&text);
        return status;
    }
    const struct span written = span_of_buffer(&text);
    const struct span ending = span_after(written, span_trim(written).length - 1);
    const struct span file = scan->file;
    *is_whole = file.length >= ending.length &&
                span_starts_with(span_after(file, file.length - ending.length), ending.start);
    buffer_free(&text);
    return DMK_OK;
}

static bool holds_number(struct span text, uint64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    return span_find(text, digits) < text.length;
}

/* Whether the unreadable end of the file is a game of ours that a crash cut short: it holds this
 * match's id, or it follows our games and breaks off before the tag with the id. */
static bool could_be_cut_short(const struct file_scan *scan, struct span rest, bool has_moves)
{
    return holds_number(rest, scan->last_match_id) || holds_number(rest, scan->match->mark.terms) ||
           (scan->games > 0 && !has_moves && rest.length > 0 &&
            rest.start[0] == scan->file.start[0] && span_find(rest, "\n\n") == rest.length);
}

static dmk_status visit_all(struct file_scan *scan, struct reader *reader, held_game_visitor *visit,
                            void *context, struct fault *fault)
{
    struct game_text game;
    enum read_step step = reader_cut(reader, &game, fault);
    bool is_foreign = step != READ_OK;
    while (step == READ_OK && !is_foreign) {
        struct game_result result;
        const int64_t line = game.line;
        const bool is_read = game_text_read(&game, scan->options, &scan->record, NULL) == DMK_OK;
        bool is_whole = is_read && game_result_read(&result, &scan->record);
        step = reader_cut(reader, &game, fault);
        if (is_whole && step == READ_END) {
            TRY(check_ending(scan, &is_whole, fault));
        }
        if (step == READ_FAULT || (!is_whole && step != READ_END)) {
            is_foreign = true;
        } else if (is_whole) {
            scan->games++;
            scan->last_match_id = result.match.id;
            TRY(visit(&result, &scan->record, context, fault));
        } else {
            const struct span rest = from_line(scan->file, line);
            scan->whole_length -= rest.length;
            is_foreign = !could_be_cut_short(scan, rest, is_read && scan->record.ply > 0);
        }
    }
    return is_foreign ? refuse_foreign_file(scan->match, fault) : DMK_OK;
}

dmk_status each_held_game(const struct match *match, const struct match_file *file,
                          held_game_visitor *visit, void *context, size_t *whole_length,
                          struct fault *fault)
{
    const struct read_options options = {.settings = match->openings.settings};
    struct file_scan scan = {.match = match,
                             .options = &options,
                             .file = file->held,
                             .last_match_id = match->mark.id,
                             .whole_length = file->held.length};
    dmk_status status = DMK_OK;
    if (scan.file.length > 0) {
        struct reader *reader = NULL;
        TRY(reader_open_text(&reader, scan.file, &options, fault));
        status = visit_all(&scan, reader, visit, context, fault);
        reader_close(reader);
        record_free(&scan.record);
    }
    *whole_length = scan.whole_length;
    return status;
}
