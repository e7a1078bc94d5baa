#include "positions.h"
#include "support/corpus.h"

/* Under half a second's worth. */
enum { NODES = 500000, LEAST_PERCENT = 95 };

static void forced_wins_are_proved(void **state)
{
    (void)state;
    struct corpus_table table = corpus_open("gomoku/forced-wins.tsv", '\t');
    int rows = 0;
    int proved = 0;
    while (corpus_next(&table)) {
        if (table.line_number == 1) {
            continue;
        }
        const struct position position = position_after("gomoku", table.fields[0]);
        const struct search_request request = {.position = &position,
                                               .limits = {.nodes = NODES, .mate = MAX_PLY}};
        const struct scored_line best = analyse(request).best;
        if (score_is_mate(best.score)) {
            assert_true(best.score > 0);
            assert_line_mates(&position, &best);
            proved++;
        }
        rows++;
    }
    print_message("%d of %d wins proved\n", proved, rows);
    assert_true(rows > 0 && proved * 100 >= rows * LEAST_PERCENT);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {cmocka_unit_test(forced_wins_are_proved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
