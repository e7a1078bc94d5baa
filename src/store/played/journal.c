#include "store/played/journal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/database.h"
#include "store/played/played_game.h"

/* A journal is named by its game's id. Each line has the place where a move was played, what each
 * seat's clock then showed, and the move: "12-9f3c2a7be0d14455 59000 61200 e2e4". */
enum { LINE_BYTES = 128 + sizeof(struct move_text) };

struct path {
    char text[PATH_MAX]; /* empty if it would be too long */
};

/* An id of 0 gives the folder. */
static struct path path_of(const struct store *store, int64_t id)
{
    struct path path;
    struct buffer out = buffer_over(path.text, sizeof path.text);
    buffer_printf(&out, "%s-moves/", buffer_text(&store->path));
    if (id != 0) {
        buffer_add_number(&out, id);
    }
    buffer_truncate(&out, out.failed ? 0 : out.length);
    return path;
}

static void write_place(const struct record *record, int ply, struct buffer *out)
{
    buffer_printf(out, "%d-%016" PRIx64, ply, record->keys[ply]);
}

bool journal_add_move(const struct store *store, int64_t id, const struct live_game *live)
{
    const struct record *record = &live->record;
    const int ply = record->ply - 1;
    const struct move_text move =
        position_move_text(&record->positions[ply], record_move(record, ply), NOTATION_CANONICAL);
    char bytes[LINE_BYTES];
    struct buffer line = buffer_over(bytes, sizeof bytes);
    write_place(record, ply, &line);
    for (int seat = 0; seat < COUNT_OF(live->seats); seat++) {
        buffer_printf(&line, " %" PRId64,
                      game_clock_reading(&live->clock, seat, live->clock.since_ms));
    }
    buffer_printf(&line, " %s\n", move.text);

    const int file =
        open(path_of(store, id).text, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return false;
    }
    const bool is_written = write(file, bytes, line.length) == (ssize_t)line.length;
    return close(file) == 0 && is_written;
}

void journal_remove(const struct store *store, int64_t id)
{
    unlink(path_of(store, id).text);
}

static bool take_reading(struct span *line, int64_t *reading_ms)
{
    struct span digits = span_take_word(line);
    uint64_t number = 0;
    const bool is_read = span_take_number(&digits, INT64_MAX / 2, &number);
    *reading_ms = (int64_t)number;
    return is_read;
}

/* False for a line that is damaged, or for another position: the library may be ahead. */
static bool replay_line(struct live_game *live, struct span line)
{
    char place[LINE_BYTES];
    struct buffer out = buffer_over(place, sizeof place);
    write_place(&live->record, live->record.ply, &out);
    int64_t readings_ms[COUNT_OF(live->seats)];
    const int mover = live_turn(live).seat;
    if (line.length == 0 || line.start[line.length - 1] != '\n' ||
        !span_is(span_take_word(&line), place) || !take_reading(&line, &readings_ms[0]) ||
        !take_reading(&line, &readings_ms[1]) ||
        live_play_text(live, span_trim(line), NULL, 0, NULL) != DMK_OK) {
        return false;
    }
    live_pause(live, 0);
    const bool is_timed = time_control_is_set(live->clock.control);
    for (int seat = 0; seat < COUNT_OF(readings_ms); seat++) {
        live->clock.left_ms[seat] = is_timed ? readings_ms[seat] : -readings_ms[seat];
    }
    if (is_timed) {
        live->record.tree.nodes[record_node(&live->record)].clock_ms = readings_ms[mover];
    }
    return true;
}

static dmk_status replay(struct store *store, int64_t id, FILE *file, struct live_game *live,
                         struct fault *fault)
{
    struct sitting sitting;
    const dmk_status status = store_resume(store, id, &sitting, live, fault);
    if (status != DMK_OK) {
        /* A game that is gone or damaged has no use for its moves. */
        return status == DMK_REFUSED || status == DMK_BAD_FILE ? DMK_OK : status;
    }
    bool has_grown = false;
    for (char line[LINE_BYTES]; fgets(line, sizeof line, file) != NULL;) {
        has_grown |= replay_line(live, span_of(line));
    }
    return has_grown ? store_save(store, &sitting, live, 0, fault) : DMK_OK;
}

static dmk_status recover_game(struct store *store, int64_t id, struct fault *fault)
{
    const struct path path = path_of(store, id);
    FILE *file = fopen(path.text, "re");
    if (file == NULL) {
        return errno == ENOENT ? DMK_OK
                               : FAIL(fault, DMK_SYSTEM, "cannot read {0}: {1}", as_text(path.text),
                                      as_system_error(errno));
    }
    struct live_game live = {0};
    const dmk_status status = replay(store, id, file, &live, fault);
    live_free(&live);
    fclose(file);
    if (status == DMK_OK) {
        journal_remove(store, id);
    }
    return status;
}

dmk_status journal_recover(struct store *store, struct fault *fault)
{
    /* Without the folder, moves cannot be noted, and must wait for the library. */
    mkdir(path_of(store, 0).text, S_IRWXU);
    DIR *folder = opendir(path_of(store, 0).text);
    if (folder == NULL) {
        return DMK_OK;
    }
    dmk_status status = DMK_OK;
    for (const struct dirent *entry; status == DMK_OK && (entry = readdir(folder)) != NULL;) {
        struct span name = span_of(entry->d_name);
        uint64_t id = 0;
        if (span_take_number(&name, INT64_MAX, &id) && name.length == 0 && id != 0) {
            status = recover_game(store, (int64_t)id, fault);
        }
    }
    closedir(folder);
    return status;
}
