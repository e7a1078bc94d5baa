#include "core/view.h"
#include "positions.h"
#include "support/corpus.h"

static void forbidden_points_match(void **state)
{
    (void)state;
    struct corpus_table table = corpus_open("gomoku/renju-forbidden.tsv", '\t');
    int rows = 0;
    while (corpus_next(&table)) {
        if (table.line_number == 1) {
            continue;
        }
        const struct position position = position_after("renju", table.fields[0]);
        const bool none = strcmp(table.fields[1], "-") == 0;
        assert_marked(&position, MARK_FORBIDDEN, none ? "" : table.fields[1]);
        rows++;
    }
    assert_true(rows > 0);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {cmocka_unit_test(forbidden_points_match)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
