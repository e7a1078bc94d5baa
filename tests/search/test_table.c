#include "base/random.h"
#include "search/table.h"
#include "support/testing.h"

static struct table table_of(size_t buckets)
{
    struct table table = {0};
    assert_ok(table_resize(&table, buckets * sizeof(struct bucket), NULL), NULL);
    return table;
}

static void an_entry_comes_back_whole(void **state)
{
    (void)state;
    struct table table = table_of(64);
    const struct table_entry stored = {.move = 0xABCD,
                                       .score = -321,
                                       .evaluation = 77,
                                       .depth = TABLE_LEAST_DEPTH,
                                       .bound = BOUND_UPPER,
                                       .was_pv = true};
    struct table_entry found;
    assert_false(table_probe(&table, 0, 0, &found));
    table_store(&table, scramble(1), 3, &stored);
    assert_false(table_probe(&table, scramble(2), 3, &found));
    assert_true(table_probe(&table, scramble(1), 9, &found));
    assert_int_equal(found.move, stored.move);
    assert_int_equal(found.score, stored.score);
    assert_int_equal(found.evaluation, stored.evaluation);
    assert_int_equal(found.depth, stored.depth);
    assert_int_equal(found.bound, stored.bound);
    assert_true(found.was_pv);
    table_free(&table);
}

static void a_mate_keeps_its_distance_from_the_position(void **state)
{
    (void)state;
    struct table table = table_of(1);
    struct table_entry found;
    table_store(&table, 1, 4, &(struct table_entry){.score = score_win_at(7)});
    table_store(&table, 2, 4, &(struct table_entry){.score = score_loss_at(6)});
    assert_true(table_probe(&table, 1, 10, &found));
    assert_int_equal(found.score, score_win_at(13));
    assert_true(table_probe(&table, 2, 0, &found));
    assert_int_equal(found.score, score_loss_at(2));
    table_free(&table);
}

static void a_full_bucket_gives_up_its_shallowest(void **state)
{
    (void)state;
    struct table table = table_of(1);
    static const int depths[BUCKET_SLOTS + 1] = {9, 8, 2, 7, 6, 1};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        table_store(&table, scramble(i + 1), 0, &(struct table_entry){.depth = depths[i]});
    }
    for (int i = 0; i < COUNT_OF(depths); i++) {
        struct table_entry found;
        assert_int_equal(table_probe(&table, scramble(i + 1), 0, &found), depths[i] != 2);
    }
    assert_int_equal(table_usage(&table), 1000);
    table_age(&table);
    assert_int_equal(table_usage(&table), 0);
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_comes_back_whole),
        cmocka_unit_test(a_mate_keeps_its_distance_from_the_position),
        cmocka_unit_test(a_full_bucket_gives_up_its_shallowest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
