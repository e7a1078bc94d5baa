#include "support/testing.h"

#include <stdlib.h>

#include "games/catalogue.h"

void fail_because(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vprint_error(pattern, arguments);
    va_end(arguments);
    print_error("\n");
    fail();
    abort();
}

void check_status(dmk_status status, const struct fault *fault, const char *file, int line)
{
    if (status != DMK_OK) {
        const struct message none = {0};
        fail_because("%s:%d: status %d: %s", file, line, status,
                     message_words(fault != NULL ? &fault->cause : &none, NULL).text);
    }
}

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_because("\"%s\" is not in \"%s\"", part, text);
    }
}

void assert_message_contains(const struct message *message, const char *part)
{
    assert_contains(message_words(message, NULL).text, part);
}

struct settings test_settings(const char *game)
{
    struct span text = span_of(game);
    const struct game *found = NULL;
    struct fault fault;
    assert_ok(catalogue_find(span_take_word(&text), &found, &fault), &fault);
    struct settings settings = settings_preset(found, 1);
    assert_ok(settings_read(&settings, text, &fault), &fault);
    return settings;
}

struct setup test_setup(const char *game, const char *text)
{
    const struct settings settings = test_settings(game);
    struct setup setup;
    struct fault fault;
    if (text == NULL) {
        assert_ok(setup_start(&setup, &settings, &fault), &fault);
    } else {
        assert_ok(setup_read(&setup, &settings, span_of(text), &fault), &fault);
    }
    return setup;
}

struct position test_position(const char *game, const char *text)
{
    const struct setup setup = test_setup(game, text);
    struct position position;
    struct fault fault;
    assert_ok(position_from_setup(&position, &setup, &fault), &fault);
    return position;
}

static struct move read_move(const struct position *position, struct span text)
{
    struct move move;
    struct fault fault;
    if (position_read_move(position, text, NULL, &move, &fault) != DMK_OK) {
        fail_because("%.*s was refused: %s", (int)text.length, text.start,
                     message_words(&fault.cause, NULL).text);
    }
    return move;
}

struct move test_move(const struct position *position, const char *text)
{
    return read_move(position, span_of(text));
}

/* Returns how often the last position has stood. */
static int play_all(struct position *position, struct span moves)
{
    uint64_t keys[1024];
    struct history history = {keys, 0};
    struct fault fault;
    for (struct span word = span_take_word(&moves); word.length > 0;
         word = span_take_word(&moves)) {
        assert_true(history.count < COUNT_OF(keys));
        keys[history.count++] = position_key(position);
        assert_ok(position_advance(position, read_move(position, word), &fault), &fault);
    }
    return history_occurrences(history, position_key(position));
}

void test_play(struct position *position, const char *moves)
{
    play_all(position, span_of(moves));
}

struct outcome test_outcome_after(const struct position *start, const char *moves)
{
    struct position position = *start;
    const int occurrences = play_all(&position, span_of(moves));
    return position_outcome(&position, occurrences);
}

void assert_position_text(const struct position *position, const char *expected)
{
    char text[4096];
    struct buffer out = buffer_over(text, sizeof text);
    setup_write(&position->setup, FOR_PLAYERS, &out);
    assert_string_equal(text, expected);
}

void assert_legal_moves(const struct position *position, const char *expected)
{
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    char listed[8192];
    struct buffer out = buffer_over(listed, sizeof listed);
    buffer_add_char(&out, ' ');
    for (size_t i = 0; i < legal.count; i++) {
        const struct move_text move =
            position_move_text(position, legal.moves[i], NOTATION_CANONICAL);
        buffer_printf(&out, "%s ", move.text);
    }
    size_t unnamed = legal.count;
    move_list_free(&legal);

    struct span rest = span_of(expected);
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        struct move_text padded;
        struct buffer wanted = buffer_over(padded.text, sizeof padded.text);
        buffer_printf(&wanted, " %.*s ", (int)word.length, word.start);
        assert_contains(listed, padded.text);
        unnamed--;
    }
    if (unnamed != 0) {
        fail_because("the legal moves are%s, not %s", listed, expected);
    }
}

void assert_move_refused(const struct position *position, const char *move, dmk_status status,
                         const char *part_of_cause)
{
    struct move read;
    struct fault fault;
    const dmk_status actual = position_read_move(position, span_of(move), NULL, &read, &fault);
    if (actual == DMK_OK) {
        fail_because("%s was accepted", move);
    }
    assert_message_contains(&fault.cause, part_of_cause);
    assert_int_equal(actual, status);
}

void assert_position_refused(const char *game, const char *text, const char *part_of_cause)
{
    const struct settings settings = test_settings(game);
    struct position position;
    struct fault fault;
    assert_int_equal(position_read(&position, &settings, span_of(text), &fault), DMK_BAD_POSITION);
    assert_message_contains(&fault.cause, part_of_cause);
}
