/* The generator against published counts, and against two others on positions with many kings. */
#include <stdlib.h>

#include "core/perft.h"
#include "support/corpus.h"
#include "support/testing.h"

enum { GAME, POSITION, DEPTH, NODES, DUPLICATES };

/* Returns how many rows were within the budget. */
static int check_table(const char *path)
{
    const uint64_t budget = corpus_node_budget(50000000);
    struct corpus_table table = corpus_open(path, '\t');
    int checked = 0;
    while (corpus_next(&table)) {
        const uint64_t expected = strtoull(table.fields[NODES], NULL, 10);
        if (table.line_number == 1 || expected > budget) {
            continue;
        }
        const struct position position = test_position(table.fields[GAME], table.fields[POSITION]);
        const int depth = (int)strtol(table.fields[DEPTH], NULL, 10);
        const bool each_route =
            table.field_count > DUPLICATES && strcmp(table.fields[DUPLICATES], "kept") == 0;
        uint64_t leaves = 0;
        assert_ok(perft(&position, depth, each_route, &leaves, NULL), NULL);
        if (leaves != expected) {
            fail_because("%s:%d: counted %llu", path, table.line_number,
                         (unsigned long long)leaves);
        }
        checked++;
    }
    return checked;
}

static void matches_the_published_counts(void **state)
{
    (void)state;
    assert_true(check_table("draughts/perft-published.tsv") > 100);
}

static void matches_on_positions_with_many_kings(void **state)
{
    (void)state;
    assert_true(check_table("draughts/perft-kings.tsv") > 100);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_on_positions_with_many_kings),
        cmocka_unit_test(matches_the_published_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
