/* The journal of schema 5: a file for each game, named by its id. Each line has the ply and the key
 * of the position where a move was played, what each seat's clock then showed, and the move:
 * "12-9f3c2a7be0d14455 59000 61200 e2e4". */
#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>

#include "store/games/fingerprint.h"
#include "store/played/journal.h"

enum { LINE_BYTES = 128 + sizeof(struct move_text) };

struct noted_move {
    int ply;
    struct move move;
    uint64_t readings_ms[2];
};

/* False for a line that is damaged, or whose position the game has not been in. */
static bool read_line(const struct record *record, struct span line, struct noted_move *noted)
{
    if (line.length == 0 || line.start[line.length - 1] != '\n' ||
        !span_to_int(span_take_until(&line, '-'), 0, record->ply, &noted->ply)) {
        return false;
    }
    char key[24];
    snprintf(key, sizeof key, "%016" PRIx64, record->keys[noted->ply]);
    bool is_read = span_is(span_take_word(&line), key);
    for (int seat = 0; seat < COUNT_OF(noted->readings_ms); seat++) {
        struct span digits = span_take_word(&line);
        is_read = is_read && span_take_number(&digits, INT64_MAX / 2, &noted->readings_ms[seat]);
    }
    return is_read && position_read_move(&record->positions[noted->ply], span_trim(line), NULL,
                                         &noted->move, NULL) == DMK_OK;
}

/* Says whether the move is news to the library. */
static bool replay(struct played_game *game, const struct noted_move *noted)
{
    struct live_game *live = &game->live;
    struct record *record = &live->record;
    if (noted->ply < record->ply) {
        if (move_equals(record_move(record, noted->ply), noted->move)) {
            return false;
        }
        /* The game went on another way meanwhile, so these moves make a new one. */
        record_rewind(record, noted->ply);
        record_end_at_cursor(record);
        game->base = (struct revision){0};
    }
    const int mover = live_turn(live).seat;
    if (live_play(live, noted->move, 0, NULL) != DMK_OK) {
        return false;
    }
    live_pause(live, 0);
    for (int seat = 0; seat < COUNT_OF(noted->readings_ms); seat++) {
        game_clock_set_reading(&live->clock, seat, (int64_t)noted->readings_ms[seat]);
    }
    if (time_control_is_set(live->clock.control)) {
        record->tree.nodes[record_node(record)].clock_ms = (int64_t)noted->readings_ms[mover];
    }
    return true;
}

static dmk_status recover_game(struct store *store, int64_t id, FILE *file)
{
    struct played_game game = {0};
    bool has_grown = false;
    uint64_t writer = (uint64_t)id;
    dmk_status status = store_resume(store, id, &game, NULL);
    for (char line[LINE_BYTES]; status == DMK_OK && fgets(line, sizeof line, file) != NULL;) {
        struct noted_move noted;
        writer = fingerprint_add_text(writer, line);
        has_grown |= read_line(&game.live.record, span_of(line), &noted) && replay(&game, &noted);
    }
    if (has_grown) {
        /* Whoever else reads this file makes the same save, which counts once. */
        game.revision = (struct revision){(int64_t)writer, 0};
        status = store_save(store, &game, 0, NULL);
    }
    live_free(&game.live);
    return status == DMK_REFUSED ? DMK_OK : status; /* a deleted game has no use for its moves */
}

/* A file that cannot be dealt with stays for the next time. */
void old_journal_recover(struct store *store)
{
    DIR *folder = opendir(journal_path(store, "").text);
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        struct span name = span_of(entry->d_name);
        uint64_t id = 0;
        const bool is_old = span_take_number(&name, INT64_MAX, &id) && name.length == 0;
        FILE *file = is_old ? fopen(journal_path(store, entry->d_name).text, "re") : NULL;
        if (file == NULL) {
            continue;
        }
        if (recover_game(store, (int64_t)id, file) == DMK_OK) {
            journal_remove(store, entry->d_name);
        }
        fclose(file);
    }
    closedir(folder);
}
