/* Lichess's puzzles, and files that are nearly like theirs. */
#include "samples.h"
#include "store/drills/puzzle_import.h"

#define MATE "6k1/5ppp/8/8/8/8/r7/1R4K1 b - - 0 1"
#define FORK "2r4k/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b - - 0 1"

static struct fault fault;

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
        cmocka_unit_test(bad_rows_are_named_and_the_rest_kept),
        cmocka_unit_test(a_spreadsheets_file_is_read),
        cmocka_unit_test(a_huge_line_is_one_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
