#include "base/suggest.h"
#include "base/utf8.h"
#include "base/wrap.h"
#include "support/testing.h"

static void a_borrowed_buffer_cuts_at_a_whole_character(void **state)
{
    (void)state;
    char bytes[6];
    struct buffer buffer = buffer_over(bytes, sizeof bytes);
    buffer_add(&buffer, "abc♞d");
    assert_string_equal(bytes, "abc");
    assert_true(buffer.failed);
    buffer_add(&buffer, "e");
    assert_string_equal(bytes, "abc");
}

static void a_heap_buffer_grows(void **state)
{
    (void)state;
    struct buffer buffer = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&buffer, "%03d", i);
    }
    buffer_add_number(&buffer, INT64_MIN);
    assert_string_equal(buffer.bytes + 2997, "999-9223372036854775808");
    buffer_free(&buffer);
}

static void malformed_utf8_is_refused(void **state)
{
    (void)state;
    static const char *const malformed[] = {"\xC0\xAF",         "\xE0\x80\xAF", "\xED\xA0\x80",
                                            "\xF4\x90\x80\x80", "\xE2\x99",     "\x80"};
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        assert_false(utf8_is_valid(malformed[i], strlen(malformed[i])));
    }
    assert_true(utf8_is_valid("õ♞😀", strlen("õ♞😀")));
}

static void numbers_are_decimal_and_bounded(void **state)
{
    (void)state;
    int number = 0;
    assert_true(span_to_int(span_of("08"), 0, 9, &number));
    assert_int_equal(number, 8);
    static const char *const refused[] = {"", "-", "10", "-1", "1x", " 1", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(span_to_int(span_of(refused[i]), 0, 9, &number));
    }

    int64_t thousandths = 0;
    assert_true(span_to_thousandths(span_of("0.05"), 9000, &thousandths));
    assert_int_equal(thousandths, 50);
    assert_false(span_to_thousandths(span_of("9.001"), 9000, &thousandths));
    assert_false(span_to_thousandths(span_of("1.2.3"), 9000, &thousandths));
    assert_false(span_to_thousandths(span_of("."), 9000, &thousandths));
}

static const char *suggestion_for(const char *typed)
{
    struct suggestion suggestion = {.typed = span_of(typed)};
    suggestion_offer(&suggestion, "chess");
    suggestion_offer(&suggestion, "chess960");
    suggestion_offer(&suggestion, "minesweeper");
    return suggestion.best != NULL ? suggestion.best : "";
}

static void near_names_are_suggested(void **state)
{
    (void)state;
    assert_string_equal(suggestion_for("chses"), "chess");
    assert_string_equal(suggestion_for("Chess96"), "chess960");
    assert_string_equal(suggestion_for("mines"), "minesweeper");
    assert_string_equal(suggestion_for("poker"), "");
}

static void lines_wrap_by_columns(void **state)
{
    (void)state;
    struct buffer out = {0};
    wrap_add(&out, "one two three", 2, 9);
    wrap_add(&out, "五子棋，很好", 0, 6);
    assert_string_equal(out.bytes, "one two\n  three\n五子\n棋，很\n好\n");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_borrowed_buffer_cuts_at_a_whole_character),
        cmocka_unit_test(a_heap_buffer_grows),
        cmocka_unit_test(malformed_utf8_is_refused),
        cmocka_unit_test(numbers_are_decimal_and_bounded),
        cmocka_unit_test(near_names_are_suggested),
        cmocka_unit_test(lines_wrap_by_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
