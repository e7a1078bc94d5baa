#include "arena/match_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/reader.h"
#include "formats/writer.h"

static dmk_status refuse_write(const struct match_file *match_file, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "cannot write to {0}: {1}", as_text(match_file->path),
                as_system_error(errno));
}

/* Resuming */

struct file_scan {
    struct resumption *resumption;
    struct standings *standings;
    const struct read_options *options;
    struct span file;
    struct record record;
    size_t whole_length; /* without a last game that is cut short */
    bool is_foreign;
};

static bool is_next_in_match(const struct file_scan *scan, const struct game_result *result)
{
    struct resumption *resumption = scan->resumption;
    const int64_t index = scan->standings->games;
    if (index >= schedule_shard_games(resumption->schedule)) {
        return false;
    }
    if (index == 0 && resumption->adopts_seed) {
        resumption->mark.seed = result->match.seed;
    }
    const struct scheduled_game due = schedule_game_at(resumption->schedule, index);
    const int *players = result->players;
    return match_marks_agree(result->match, resumption->mark) && result->number == due.number &&
           min_int(players[0], players[1]) == min_int(due.first, due.second) &&
           max_int(players[0], players[1]) == max_int(due.first, due.second);
}

static struct span from_line(struct span text, int64_t line)
{
    for (; line > 1; line--) {
        span_take_until(&text, '\n');
    }
    return text;
}

/* A game can be read with its last bytes missing, but another could not follow it then. */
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

/* It names this match or, after games that do, it was cut among its first tags. */
static bool could_be_cut_short(const struct file_scan *scan, struct span rest, bool has_moves)
{
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, scan->resumption->mark.id);
    return span_find(rest, id) < rest.length ||
           (scan->standings->games > 0 && !has_moves && rest.length > 0 &&
            rest.start[0] == scan->file.start[0] && span_find(rest, "\n\n") == rest.length);
}

static dmk_status take_games(struct file_scan *scan, struct reader *reader, struct fault *fault)
{
    struct game_text game;
    enum read_step step = reader_cut(reader, &game, fault);
    scan->is_foreign = step != READ_OK;
    while (step == READ_OK) {
        struct game_result result;
        const int64_t line = game.line;
        const bool is_read = game_text_read(&game, scan->options, &scan->record, NULL) == DMK_OK;
        bool is_whole = is_read && game_result_read(&result, &scan->record);
        step = reader_cut(reader, &game, fault);
        if (step == READ_FAULT ||
            (is_whole ? !is_next_in_match(scan, &result) : step != READ_END)) {
            scan->is_foreign = true;
            return DMK_OK;
        }
        if (is_whole && step == READ_END) {
            TRY(check_ending(scan, &is_whole, fault));
        }
        if (is_whole) {
            standings_add(scan->standings, &result);
        } else {
            const struct span rest = from_line(scan->file, line);
            scan->whole_length -= rest.length;
            scan->is_foreign = !could_be_cut_short(scan, rest, is_read && scan->record.ply > 0);
        }
    }
    return DMK_OK;
}

static dmk_status scan_games(const struct match_file *match_file, struct file_scan *scan,
                             struct fault *fault)
{
    struct reader *reader = NULL;
    TRY(reader_open_text(&reader, scan->file, scan->options, fault));
    const dmk_status status = take_games(scan, reader, fault);
    reader_close(reader);
    if (status == DMK_OK && scan->is_foreign) {
        return FAIL(fault, DMK_REFUSED,
                    "{0} holds something other than the start of this match: name another file, or "
                    "replace it with --force",
                    as_text(match_file->path));
    }
    return status;
}

static dmk_status resume(const struct match_file *match_file, size_t size, struct file_scan *scan,
                         struct fault *fault)
{
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, match_file->descriptor, 0);
    if (bytes == MAP_FAILED) {
        return FAIL(fault, DMK_SYSTEM, "cannot read {0}: {1}", as_text(match_file->path),
                    as_system_error(errno));
    }
    scan->file = (struct span){bytes, size};
    scan->whole_length = size;
    const dmk_status status = scan_games(match_file, scan, fault);
    munmap(bytes, size);
    record_free(&scan->record);
    TRY(status);
    if (scan->whole_length < size &&
        ftruncate(match_file->descriptor, (off_t)scan->whole_length) != 0) {
        return refuse_write(match_file, fault);
    }
    return DMK_OK;
}

/* The file */

dmk_status match_file_open(struct match_file *match_file, const char *path,
                           struct resumption *resumption, struct standings *standings,
                           struct fault *fault)
{
    const bool is_standard_output = strcmp(path, "-") == 0;
    match_file->path = path;
    match_file->descriptor = is_standard_output
                                 ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    match_file->is_open = match_file->descriptor >= 0;
    struct stat file;
    if (!match_file->is_open || fstat(match_file->descriptor, &file) != 0) {
        return refuse_write(match_file, fault);
    }
    if (is_standard_output || !S_ISREG(file.st_mode)) {
        return DMK_OK;
    }
    if (flock(match_file->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return FAIL(fault, DMK_REFUSED, "another match is writing to {0}", as_text(path));
    }
    if ((resumption->starts_anew && ftruncate(match_file->descriptor, 0) != 0) ||
        fstat(match_file->descriptor, &file) != 0) {
        return refuse_write(match_file, fault);
    }
    const struct read_options options = {.settings = *resumption->settings};
    struct file_scan scan = {.resumption = resumption, .standings = standings, .options = &options};
    return file.st_size > 0 ? resume(match_file, (size_t)file.st_size, &scan, fault) : DMK_OK;
}

dmk_status match_file_add(struct match_file *match_file, struct span game, struct fault *fault)
{
    while (match_file->is_open && game.length > 0) {
        const ssize_t count = write(match_file->descriptor, game.start, game.length);
        if (count < 0 && errno != EINTR) {
            return refuse_write(match_file, fault);
        }
        game = span_after(game, (size_t)max_int64(count, 0));
    }
    return DMK_OK;
}

dmk_status match_file_close(struct match_file *match_file, struct fault *fault)
{
    const bool was_open = match_file->is_open;
    match_file->is_open = false;
    return was_open && close(match_file->descriptor) != 0 ? refuse_write(match_file, fault)
                                                          : DMK_OK;
}
