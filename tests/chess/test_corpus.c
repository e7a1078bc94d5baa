#include <inttypes.h>
#include <stdlib.h>

#include "core/perft.h"
#include "support/corpus.h"
#include "support/testing.h"

enum { MOST_LEAVES = 20000000 };

/* Each line is a FEN, then fields such as "D3 8902". */
static void check_counts(const char *game, const char *file)
{
    int checked = 0;
    for (struct corpus_table table = corpus_open(file, ';'); corpus_next(&table);) {
        const struct position position = test_position(game, table.fields[0]);
        for (int i = 1; i < table.field_count; i++) {
            char *count = NULL;
            const int depth = (int)strtol(table.fields[i] + 1, &count, 10);
            const uint64_t expected = strtoull(count, NULL, 10);
            if (expected > corpus_node_budget(MOST_LEAVES)) {
                continue;
            }
            uint64_t leaves = 0;
            assert_ok(perft(&position, depth, false, &leaves, NULL), NULL);
            if (leaves != expected) {
                fail_because("%s:%d: %" PRIu64 " leaves at depth %d, not %" PRIu64, file,
                             table.line_number, leaves, depth, expected);
            }
            checked++;
        }
    }
    assert_true(checked > 0);
}

static void standard_counts_match(void **state)
{
    (void)state;
    check_counts("chess", "chess/perft-standard.epd");
}

static void chess960_counts_match(void **state)
{
    (void)state;
    check_counts("chess960", "chess/perft-960.epd");
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_counts_match),
        cmocka_unit_test(chess960_counts_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
