#include "store/played/played_game.h"

#include <time.h>

#include "store/games/games.h"

enum { NS_PER_MS = 1000000 };

#define STATE_COLUMNS                                                                              \
    "settings, cursor, draw_offer, base_ms, increment_ms,"                                         \
    " name_0, player_0, clock_0_ms, name_1, player_1, clock_1_ms"

enum { SETTINGS = GAME_COLUMN_COUNT, CURSOR, DRAW_OFFER, BASE_MS, INCREMENT_MS, FIRST_SEAT };
enum { SEAT_NAME, SEAT_PLAYER, SEAT_CLOCK_MS, SEAT_COLUMNS };
enum { FINGERPRINT = FIRST_SEAT + 2 * SEAT_COLUMNS };

struct saving {
    struct sitting sitting; /* the caller's changes only once all is committed */
    const struct live_game *live;
    int64_t now_ms;
    struct packed_game packed;
};

static int64_t calendar_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

dmk_status store_date_if_undated(struct tags *tags, struct fault *fault)
{
    const time_t now = time(NULL);
    struct tm today;
    char date[32];
    if (tags_get(tags, "Date") != NULL || localtime_r(&now, &today) == NULL ||
        strftime(date, sizeof date, "%Y.%m.%d", &today) == 0) {
        return DMK_OK;
    }
    return tags_set(tags, span_of("Date"), span_of(date), fault);
}

static struct value value_seat(int seat)
{
    return seat != NO_SEAT ? value_number(seat) : value_null();
}

static int winning_seat(const struct live_game *live)
{
    const dmk_colour winner = live_outcome(live).winner;
    return winner != DMK_NOBODY ? turn_colour_seat(live_turn(live), winner) : NO_SEAT;
}

static dmk_status write_state(struct store *store, const struct saving *saving, struct fault *fault)
{
    const struct live_game *live = saving->live;
    const struct game_clock *clock = &live->clock;
    char settings[512];
    struct buffer out = buffer_over(settings, sizeof settings);
    if (saving->sitting.settings.game == record_game(&live->record)) {
        settings_write(&saving->sitting.settings, &out);
    }
    const struct query query =
        QUERY(store,
              "REPLACE INTO sittings (id, saved_ms, finished, winning_seat, " STATE_COLUMNS ")"
              " VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
              value_number(saving->sitting.id), value_number(calendar_ms()),
              value_number(live_is_over(live)), value_seat(winning_seat(live)),
              value_text(buffer_text(&out)), value_number(saving->packed.cursor),
              value_seat(live->draw_offer), value_number(clock->control.base_ms),
              value_number(clock->control.increment_ms), value_text(live->seats[0].name),
              value_text(live->seats[0].player),
              value_number(game_clock_reading(clock, 0, saving->now_ms)),
              value_text(live->seats[1].name), value_text(live->seats[1].player),
              value_number(game_clock_reading(clock, 1, saving->now_ms)));
    return query_run(query, fault);
}

static dmk_status write_visits(struct store *store, const struct saving *saving,
                               struct fault *fault)
{
    const struct packed_game *packed = &saving->packed;
    const int64_t id = saving->sitting.id;
    if (!live_is_over(saving->live)) {
        return position_index_add_loose(store, id, packed->result, packed->positions, fault);
    }
    struct index_writer writer = {.store = store};
    const dmk_status status =
        position_index_add(&writer, id, packed->result, packed->positions, fault);
    return position_index_finish(&writer, status, fault);
}

static dmk_status write_sitting(struct store *store, void *context, struct fault *fault)
{
    struct saving *saving = context;
    struct sitting *sitting = &saving->sitting;
    struct query query = QUERY(store, "SELECT 1 FROM games WHERE id = ? AND fingerprint = ?",
                               value_number(sitting->id), value_number((int64_t)sitting->revision));
    const bool is_as_left = query_next(&query);
    TRY(query_end(&query, DMK_OK, fault));

    if (is_as_left) {
        TRY(position_index_remove(store, &sitting->id, 1, fault));
    } else if (sitting->id != 0 && sitting->revision == saving->packed.fingerprint) {
        return DMK_OK; /* another copy has gone on, and this one has nothing to add */
    } else {
        sitting->id = 0;
    }
    sitting->revision = saving->packed.fingerprint;
    TRY(games_write(store, &saving->packed, &sitting->id, fault));
    TRY(write_visits(store, saving, fault));
    return write_state(store, saving, fault);
}

dmk_status store_save(struct store *store, struct sitting *sitting, struct live_game *live,
                      int64_t now_ms, struct fault *fault)
{
    TRY(store_date_if_undated(&live->record.tags, fault));
    TRY(live_update_tags(live, fault));
    struct saving saving = {.sitting = *sitting, .live = live, .now_ms = now_ms};
    struct buffer bytes = {0};
    dmk_status status = pack_game(&bytes, &live->record, fault);
    if (status == DMK_OK) {
        struct span rest = span_of_buffer(&bytes);
        saving.packed = pack_take(&rest);
        status = database_write(store, write_sitting, &saving, fault);
    }
    if (status == DMK_OK) {
        *sitting = saving.sitting;
    }
    buffer_free(&bytes);
    return status;
}

void store_suit_to_saving(struct store *store)
{
    sqlite3_exec(store->connection, "PRAGMA cache_size = -256", NULL, NULL, NULL);
}

static void copy_text(char *field, size_t size, struct span text)
{
    struct buffer out = buffer_over(field, size);
    buffer_add_bytes(&out, text.start, text.length);
}

static void read_seat(struct query *row, int index, struct live_game *live)
{
    const int first = FIRST_SEAT + index * SEAT_COLUMNS;
    struct seat *seat = &live->seats[index];
    copy_text(seat->name, sizeof seat->name, query_text(row, first + SEAT_NAME));
    copy_text(seat->player, sizeof seat->player, query_text(row, first + SEAT_PLAYER));
    const int64_t reading_ms = max_int64(query_number(row, first + SEAT_CLOCK_MS), 0);
    live->clock.left_ms[index] =
        time_control_is_set(live->clock.control) ? reading_ms : -reading_ms;
}

static dmk_status read_sitting(struct query *row, int64_t id, struct sitting *sitting,
                               struct live_game *live, struct fault *fault)
{
    if (query_is_null(row, CURSOR)) {
        return FAIL(fault, DMK_REFUSED, "game {0} was not played here, so it cannot be resumed",
                    as_number(id));
    }
    TRY(games_read(row, &live->record, fault));
    const uint64_t cursor = (uint64_t)query_number(row, CURSOR);
    if (cursor >= live->record.tree.count) {
        return database_damaged(row->store, fault);
    }
    TRY(record_go_to(&live->record, (int)cursor, fault));
    live_adopt(live,
               (struct time_control){query_number(row, BASE_MS), query_number(row, INCREMENT_MS)});
    read_seat(row, 0, live);
    read_seat(row, 1, live);
    live->draw_offer =
        query_is_null(row, DRAW_OFFER) ? NO_SEAT : query_number(row, DRAW_OFFER) != 0;

    *sitting = (struct sitting){id, (uint64_t)query_number(row, FINGERPRINT),
                                settings_preset(record_game(&live->record), 0)};
    const dmk_status status = settings_read(&sitting->settings, query_text(row, SETTINGS), fault);
    return games_blame(id, status, fault);
}

dmk_status store_resume(struct store *store, int64_t id, struct sitting *sitting,
                        struct live_game *live, struct fault *fault)
{
    struct query query = QUERY(store,
                               "SELECT " GAME_COLUMNS ", " STATE_COLUMNS ", fingerprint"
                               " FROM games LEFT JOIN sittings USING (id) WHERE id = ?",
                               value_number(id));
    const dmk_status status = query_next(&query) ? read_sitting(&query, id, sitting, live, fault)
                                                 : games_refuse_id(id, fault);
    return query_end(&query, status, fault);
}
