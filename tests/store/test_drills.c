/* The player's puzzles: made of mistakes, imported, chosen in turn and counted. */
#include <stdio.h>

#include "samples.h"
#include "store/drills/mistakes.h"
#include "store/drills/progress.h"
#include "store/drills/puzzle_import.h"

enum { NOW = 1700000000, DAY = 86400 };

/* Black lets a mate in, where several moves would have held. */
static const char scholars_mate[] = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

#define MATE "6k1/5ppp/8/8/8/8/r7/1R4K1 b - - 0 1"
#define FORK "2r4k/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b - - 0 1"

static const struct review_options options = {.effort.nodes = 5000};
static struct fault fault;
static struct stored_puzzle next;
static struct drill_progress progress;

static struct learners learners;

/* Gives how many puzzles the game then has. */
static int save_mistakes(struct store *store, int64_t id, const struct review *review,
                         enum whose_mistakes whose)
{
    struct mistakes mistakes = {0};
    int count = -1;
    assert_ok(store_find_learners(store, id, review, whose, &learners, &fault), &fault);
    assert_ok(store_list_new_mistakes(store, id, review, &learners, &mistakes, &fault), &fault);
    assert_ok(compose_mistakes(review, &options, &mistakes, &fault), &fault);
    assert_ok(store_save_mistakes(store, id, review, whose, &mistakes, &count, &fault), &fault);
    mistakes_free(&mistakes);
    return count;
}

/* Gives the game's id. The computer has the other seat. */
static int64_t play_and_drill(struct store *store, const char *moves, int person, int *count)
{
    struct live_game live = {0};
    struct sitting sitting;
    struct review review = {0};
    sample_live(&live, &sitting, "chess");
    live.seats[person].player[0] = '\0';
    snprintf(live.seats[1 - person].player, sizeof live.seats[0].player, "level:1");
    sample_play_saved(store, &sitting, &live, moves);
    assert_ok(review_game(&live.record, &options, &review, &fault), &fault);
    for (int again = 0; again < 2; again++) {
        *count = save_mistakes(store, sitting.id, &review, OF_PLAYER);
    }
    review_free(&review);
    live_free(&live);
    return sitting.id;
}

static int64_t choose(struct store *store, struct drill_filter filter, int64_t now)
{
    assert_ok(store_next_drill(store, &filter, now, &next, &fault), &fault);
    return next.id;
}

static void note(struct store *store, enum drill_result result, int64_t now)
{
    assert_ok(store_end_attempt(store, next.id, &(struct attempt){0}, result, now, &result,
                                &next.spacing, &fault),
              &fault);
}

static void tally(struct store *store, int64_t now)
{
    assert_ok(store_drill_progress(store, NULL, now, &progress, &fault), &fault);
}

static void a_mistake_becomes_a_puzzle_that_returns(void **state)
{
    (void)state;
    struct store *store = sample_store("own");
    const struct drill_filter own = {.only_own = true};
    int count = 0;
    const int64_t game_id = play_and_drill(store, scholars_mate, 1, &count);
    assert_int_equal(count, 1);
    const int64_t id = choose(store, (struct drill_filter){0}, NOW);
    assert_int_equal(next.origin, ORIGIN_OWN);
    assert_int_equal(next.game_id, game_id);
    assert_int_equal(next.ply, 6);
    assert_string_equal(next.puzzle.motif->code, "mate-allowed");

    note(store, DRILL_FAILED, NOW);
    assert_int_equal(choose(store, own, NOW + 1), 0);
    assert_int_equal(choose(store, (struct drill_filter){0}, NOW + 600), id);
    note(store, DRILL_SOLVED, NOW + 600);
    assert_int_equal(choose(store, own, NOW + DAY / 2), 0);
    struct drill_filter again = {.game_id = game_id, .again_before = NOW + 600};
    assert_int_equal(choose(store, again, NOW + 700), 0);
    again.again_before++;
    assert_int_equal(choose(store, again, NOW + 700), id);

    tally(store, NOW + 700);
    assert_int_equal(progress.total.due, 0);
    assert_int_equal(progress.next_due, next.spacing.due);
    assert_int_equal(progress.motif_count, 1);
    assert_int_equal(progress.motifs[0].tally.mistakes, 1);
    assert_int_equal(progress.motifs[0].tally.attempts, 2);
    assert_int_equal(progress.motifs[0].tally.solved, 1);

    /* The same mistake in another game is due at once, and its motif has recurred. */
    const int64_t later_id = play_and_drill(store, scholars_mate, 1, &count);
    assert_int_equal(choose(store, own, NOW + 700), id);
    tally(store, NOW + 700);
    assert_int_equal(progress.motifs[0].tally.mistakes, 2);

    assert_ok(store_delete(store, &later_id, 1, &fault), &fault);
    assert_int_equal(choose(store, own, NOW + 700), id);
    assert_int_equal(next.game_id, game_id);
    assert_ok(store_delete(store, &game_id, 1, &fault), &fault);
    assert_int_equal(store_load_drill(store, id, NOW, &next, NULL), DMK_REFUSED);
    store_close(store);
}

static void an_imported_puzzle_outlives_a_game_with_its_position(void **state)
{
    (void)state;
    struct store *store = sample_store("shared");
    int count = 0;
    play_and_drill(store, scholars_mate, 1, &count);
    const int64_t id = choose(store, (struct drill_filter){.only_own = true}, NOW);
    run_sql(scratch_path("shared").text,
            "UPDATE puzzles SET origin = 'imported', game_id = NULL WHERE origin = 'own'");

    const int64_t game_id = play_and_drill(store, scholars_mate, 1, &count);
    assert_ok(store_delete(store, &game_id, 1, &fault), &fault);
    assert_ok(store_load_drill(store, id, NOW, &next, &fault), &fault);
    assert_int_equal(next.origin, ORIGIN_IMPORTED);
    assert_true(next.spacing.due > NOW);
    store_close(store);
}

static void the_computers_mistakes_are_left_out(void **state)
{
    (void)state;
    struct store *store = sample_store("computer");
    int count = 0;
    play_and_drill(store, "f3 e5 g4 Qh4#", 1, &count);
    assert_int_equal(count, 0);
    store_close(store);
}

static void new_puzzles_follow_the_results(void **state)
{
    (void)state;
    struct store *store = sample_store("shipped");
    const struct drill_filter gomoku = {.game = test_settings("gomoku").game};
    choose(store, gomoku, NOW);
    assert_int_equal(next.puzzle.rating, EASY_RATING);
    for (int i = 0; i < 4; i++) {
        const int before = next.puzzle.rating;
        note(store, DRILL_SOLVED, NOW);
        choose(store, (struct drill_filter){0}, NOW);
        assert_ptr_equal(position_game(&next.puzzle.start), gomoku.game);
        assert_true(next.puzzle.rating > before);
    }
    assert_int_equal(choose(store, (struct drill_filter){.only_own = true}, NOW), 0);
    store_close(store);
}

static void note_line(const struct fault *bad_row, void *lines)
{
    buffer_printf(lines, "%d ", (int)bad_row->line);
}

/* Gives the lines of the bad rows. */
static struct words import(const char *library, const char *file, int added, int present)
{
    struct store *store = sample_store(library);
    struct words lines = {0};
    struct buffer out = buffer_over(lines.text, sizeof lines.text);
    struct puzzle_import counts = {.on_fault = note_line, .context = &out};
    struct span text = span_of(file);
    assert_ok(store_import_puzzles(store, source_of_text(&text), &counts, &fault), &fault);
    assert_int_equal(counts.added, added);
    assert_int_equal(counts.present, present);
    store_close(store);
    return lines;
}

static void bad_rows_are_named_and_the_rest_kept(void **state)
{
    (void)state;
    static const char file[] = "a," MATE ",a2a3 b1b8,500,1,1,1,mate\n"
                               "b," MATE ",a2a3 b1c8,500\n"
                               "c," MATE ",a2a3,500\n"
                               "d,8/8 w,a2a3 b1b8,500\n"
                               "\n"
                               "e," FORK ",h8g8 d5e7 g8f8 e7c8,hard\n"
                               "f\n"
                               "g," FORK ",h8g8 d5e7 g8f8 e7c8,601,1,1,1,short fork";
    assert_string_equal(import("rows", file, 2, 0).text, "2 3 4 6 7 ");
    import("rows", file, 0, 2);
    assert_string_equal(run_sql(scratch_path("rows").text,
                                "SELECT group_concat(motif || ' ' || rating) FROM puzzles")
                            .text,
                        "back-rank-mate 500,fork 601");
}

static void a_spreadsheets_file_is_read(void **state)
{
    (void)state;
    static const char file[] = "\xef\xbb\xbfRating;moves;\"Note\";FEN\r\n;;;\r\n"
                               " 500 ;\"a2a3 b1b8\";\"one; two, three\";" MATE "\r\n";
    assert_string_equal(import("sheet", file, 1, 0).text, "");
    assert_string_equal(import("tabs", "a\t" MATE "\ta2a3 b1b8\t500.0\n", 1, 0).text, "");
}

static void a_huge_line_is_one_fault(void **state)
{
    (void)state;
    struct buffer file = {0};
    buffer_printf(&file, "%300000s\na," MATE ",a2a3 b1b8\n", "x");
    assert_string_equal(import("huge", buffer_text(&file), 1, 0).text, "1 ");
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_becomes_a_puzzle_that_returns),
        cmocka_unit_test(an_imported_puzzle_outlives_a_game_with_its_position),
        cmocka_unit_test(the_computers_mistakes_are_left_out),
        cmocka_unit_test(new_puzzles_follow_the_results),
        cmocka_unit_test(bad_rows_are_named_and_the_rest_kept),
        cmocka_unit_test(a_spreadsheets_file_is_read),
        cmocka_unit_test(a_huge_line_is_one_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
