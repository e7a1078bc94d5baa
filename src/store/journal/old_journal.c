#include "store/journal/old_journal.h"

#include <inttypes.h>
#include <stdio.h>

#include "store/games/fingerprint.h"
#include "store/played/rows.h"

int64_t old_journal_id(const char *name)
{
    struct span rest = span_of(name);
    uint64_t id = 0;
    return span_take_number(&rest, INT64_MAX, &id) && rest.length == 0 ? (int64_t)id : 0;
}

struct noted_move {
    int ply;
    struct move move;
    uint64_t readings_ms[2];
};

/* False for a line that is damaged, or whose position the game has not been in. */
static bool read_line(const struct record *record, struct span line, struct noted_move *noted)
{
    if (!span_to_int(span_take_until(&line, '-'), 0, record->ply, &noted->ply)) {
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

static dmk_status save_news(struct played_game *game, struct span lines, struct revision revision,
                            struct tags *save, struct fault *fault)
{
    bool has_grown = false;
    /* A line without its end was cut short. */
    while (memchr(lines.start, '\n', lines.length) != NULL) {
        struct noted_move noted;
        const struct span line = span_take_until(&lines, '\n');
        has_grown |= read_line(&game->live.record, line, &noted) && replay(game, &noted);
    }
    if (!has_grown) {
        tags_clear(save);
        return DMK_OK;
    }
    TRY(save_of_game(save, game, 0, fault));
    return save_set_revision(save, game->base, revision, true, fault);
}

dmk_status old_journal_to_save(struct store *store, int64_t id, const struct buffer *text,
                               struct tags *save, struct fault *fault)
{
    /* Whoever reads this file makes the same revision, so that it counts once. */
    const struct revision revision = {
        (int64_t)fingerprint_add_text((uint64_t)id, buffer_text(text)), 1};
    bool is_past = false;
    TRY(rows_is_past(store, revision, &is_past, fault));
    TRY(is_past ? DMK_OK : rows_read(store, id, save, fault));
    if (save->count == 0) {
        return DMK_OK;
    }
    struct played_game game = {0};
    dmk_status status = save_to_game(save, &game, fault);
    if (status == DMK_OK) {
        status = save_news(&game, span_of(buffer_text(text)), revision, save, fault);
    }
    live_free(&game.live);
    return status;
}
