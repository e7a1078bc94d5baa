/* Moves that a killed program left in a journal. */
#include <stdio.h>
#include <unistd.h>

#include "games/catalogue.h"
#include "samples.h"
#include "store/played/journal.h"

static struct fault fault;

struct table {
    struct store *store;
    struct sitting sitting;
    struct live_game live;
};

static struct table begin(const char *library, const char *game)
{
    struct table table = {.store = sample_store(library)};
    sample_live(&table.live, &table.sitting, game);
    assert_ok(journal_recover(table.store, &fault), &fault);
    assert_ok(store_save(table.store, &table.sitting, &table.live, 0, &fault), &fault);
    return table;
}

static void play(struct table *table, const char *move)
{
    assert_ok(live_play_text(&table->live, span_of(move), NULL, 0, &fault), &fault);
    assert_true(journal_add_move(table->store, table->sitting.id, &table->live));
}

/* Ends the table, and gives its game as the library then has it. */
static struct live_game recover(struct table *table)
{
    struct live_game live = {0};
    assert_ok(journal_recover(table->store, &fault), &fault);
    assert_ok(store_resume(table->store, table->sitting.id, &table->sitting, &live, &fault),
              &fault);
    store_close(table->store);
    return live;
}

static void every_game_comes_back_with_its_clocks(void **state)
{
    (void)state;
    enum { PLIES = 12, SAVED_AT = 3, PLY_MS = 700 };
    struct random random = {1};
    for (int i = 0; i < catalogue_count(); i++) {
        struct table table = begin("games.sqlite", catalogue_game(i)->name);
        struct live_game *live = &table.live;
        int64_t now_ms = 0;
        for (int ply = 0; ply < PLIES && !live_is_over(live); ply++) {
            now_ms += PLY_MS;
            const struct move move = sample_move(&live->record, &random, 5);
            assert_ok(live_play(live, move, now_ms, &fault), &fault);
            assert_true(journal_add_move(table.store, table.sitting.id, live));
            if (ply == SAVED_AT && i % 2 == 0) {
                assert_ok(store_save(table.store, &table.sitting, live, now_ms, &fault), &fault);
            }
        }
        struct live_game recovered = recover(&table);
        assert_same_record(&recovered.record, &live->record);
        for (int seat = 0; seat < COUNT_OF(live->seats); seat++) {
            assert_int_equal(game_clock_reading(&recovered.clock, seat, now_ms),
                             game_clock_reading(&live->clock, seat, now_ms));
        }
        live_free(&recovered);
        live_free(live);
    }
}

static void a_line_that_was_cut_short_is_no_move(void **state)
{
    (void)state;
    struct table table = begin("cut.sqlite", "gomoku");
    play(&table, "h8");
    play(&table, "a12");
    FILE *file = fopen(scratch_path("cut.sqlite-moves/1").text, "r+");
    assert_int_equal(fseek(file, -2, SEEK_END), 0);
    assert_int_equal(ftruncate(fileno(file), ftell(file)), 0); /* "a1" is left */
    fclose(file);

    struct live_game recovered = recover(&table);
    assert_int_equal(recovered.record.ply, 1);
    assert_null(fopen(scratch_path("cut.sqlite-moves/1").text, "r"));
    live_free(&recovered);
    live_free(&table.live);
}

static void a_game_that_went_another_way_is_left_alone(void **state)
{
    (void)state;
    struct table table = begin("other.sqlite", "chess");
    play(&table, "e4");
    play(&table, "e5");
    assert_true(journal_add_move(table.store, 99, &table.live));
    live_free(&table.live);
    assert_ok(store_resume(table.store, 1, &table.sitting, &table.live, &fault), &fault);
    sample_play_saved(table.store, &table.sitting, &table.live, "d4");

    struct live_game recovered = recover(&table);
    assert_same_record(&recovered.record, &table.live.record);
    live_free(&recovered);
    live_free(&table.live);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_with_its_clocks),
        cmocka_unit_test(a_line_that_was_cut_short_is_no_move),
        cmocka_unit_test(a_game_that_went_another_way_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
