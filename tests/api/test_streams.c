/* Readers that are fed in pieces, and the choice of a format. */
#include "games.h"

struct findings {
    int games;
    int faults;
    uint64_t digest; /* of the games, and of the faults' lines */
    size_t fed_for_first;
};

static struct findings read_in_pieces(struct span file, int longest, const dmk_reading *reading)
{
    struct findings found = {0};
    struct random random = {1};
    dmk_reader *reader = NULL;
    assert_works(dmk_reader_open(reading, &reader, NULL));
    for (size_t fed = 0;;) {
        dmk_game *game = NULL;
        dmk_error error;
        const dmk_status status = dmk_reader_next(reader, &game, &error);
        if (status == DMK_NEEDS_INPUT && fed == file.length) {
            dmk_reader_end(reader);
        } else if (status == DMK_NEEDS_INPUT) {
            const size_t size = min_size((size_t)random_below(&random, longest), file.length - fed);
            assert_works(dmk_reader_feed(reader, file.start + fed, size, NULL));
            fed += size;
        } else if (status != DMK_OK) {
            found.faults++;
            found.digest = scramble(found.digest + (uint64_t)error.line);
        } else if (game != NULL) {
            found.fed_for_first = found.games++ == 0 ? fed : found.fed_for_first;
            found.digest = scramble(found.digest + dmk_board_key(dmk_game_board(game)) +
                                    strlen(dmk_node_comment(game, DMK_ROOT, DMK_AFTER)));
            dmk_game_free(game);
        } else {
            assert_int_equal(dmk_reader_feed(reader, "*", 1, NULL), DMK_REFUSED);
            dmk_reader_free(reader);
            return found;
        }
    }
}

static void the_games_do_not_depend_on_the_pieces(void **state)
{
    (void)state;
    enum { GAMES = 20000, LONG_COMMENT_WORDS = 200000 };
    struct buffer file = {0};
    for (int i = 0; i < GAMES; i++) {
        buffer_printf(&file, "[Event \"Caf\xC3\xA9 %d\"]\r\n\r\n{a", i);
        for (int word = 0; i == GAMES / 2 && word < LONG_COMMENT_WORDS; word++) {
            buffer_add(&file, " word\r\n");
        }
        buffer_printf(&file, "} 1. %c4 %s *\r\n\r\n", 'a' + i % 8, i % 1000 == 999 ? "Ke5" : "Nf6");
    }
    const struct findings whole = read_in_pieces(span_of_buffer(&file), INT32_MAX, NULL);
    assert_int_equal(whole.games, GAMES - 20);
    assert_int_equal(whole.faults, 20);
    static const int sizes[] = {9, 70000, 900000};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const struct findings pieces = read_in_pieces(span_of_buffer(&file), sizes[i], NULL);
        assert_int_equal(pieces.games, whole.games);
        assert_true(pieces.digest == whole.digest);
        assert_true(pieces.fed_for_first < 600000 + (size_t)sizes[i]);
    }
    buffer_free(&file);
    assert_int_equal(read_in_pieces(span_of(""), 9, NULL).faults, 1);
}

static dmk_game *first_game(const char *file, dmk_reading reading, dmk_error *warning)
{
    dmk_reader *reader = NULL;
    dmk_game *game = NULL;
    reading.size = sizeof reading;
    assert_works(dmk_reader_open(&reading, &reader, NULL));
    assert_works(dmk_reader_feed(reader, file, strlen(file), NULL));
    dmk_reader_end(reader);
    assert_works(dmk_reader_next(reader, &game, NULL));
    assert_int_equal(dmk_reader_warning(reader, warning), warning != NULL);
    dmk_reader_free(reader);
    return game;
}

static void a_reader_takes_what_the_content_cannot_tell(void **state)
{
    (void)state;
    const dmk_reading russian = {
        .encoding = "koi8-r", .letters = "de", .language = language_of("es")};
    dmk_game *game = first_game("[White \"\xF4\xC1\xCC\xD8\"]\n1. Sf3 *", russian, NULL);
    assert_string_equal(dmk_game_tag(game, "White"), "Таль");
    char text[16];
    dmk_node_text(game, dmk_game_node(game), DMK_STANDARD, text, sizeof text);
    assert_string_equal(text, "Cf3");
    assert_contains(written_as(game, NULL).text, "1. Nf3");
    dmk_game_free(game);

    game = first_game("a1 b2", (dmk_reading){.game = "gomoku", .options = "size=9"}, NULL);
    assert_int_equal(dmk_board_rows(dmk_game_board(game)), 9);
    dmk_game_free(game);

    const dmk_reading bad[] = {{.size = 1},
                               {.size = sizeof *bad, .game = "go"},
                               {.size = sizeof *bad, .options = "size=9"},
                               {.size = sizeof *bad, .letters = "xx"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        dmk_reader *reader = NULL;
        assert_int_equal(dmk_reader_open(&bad[i], &reader, NULL), DMK_BAD_ARGUMENT);
        assert_null(reader);
    }
}

static void a_reader_warns_of_what_it_overrules(void **state)
{
    (void)state;
    dmk_error warning;
    dmk_game_free(first_game("[Result \"1-0\"]\n\n1. e4 0-1", (dmk_reading){0}, &warning));
    assert_int_equal(warning.line, 3);
    assert_contains(warning.message, "result");
}

static void a_format_says_what_it_leaves_out(void **state)
{
    (void)state;
    dmk_game *game = game_after("gomoku", "h8 h9");
    assert_works(dmk_node_set_comment(game, dmk_game_node(game), DMK_AFTER, "close", NULL));
    char *text = NULL;
    char *warnings = NULL;
    assert_int_equal(dmk_game_write_as(game, "pgn", &text, &warnings, NULL), DMK_UNSUPPORTED);
    assert_int_equal(dmk_game_write_as(game, "doc", &text, &warnings, NULL), DMK_BAD_ARGUMENT);
    assert_true(text == NULL && warnings == NULL);
    static const char *const cases[][2] = {
        {"a.PSQ", "PSQ cannot hold comments, so they are left out\n"},
        {"a.sgf", ""},
        {"a.txt", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *format = dmk_format_of_file(cases[i][0]);
        assert_works(dmk_game_write_as(game, format, &text, &warnings, NULL));
        assert_string_equal(warnings, cases[i][1]);
        dmk_game *read = game_read(text);
        assert_int_equal(dmk_game_ply(read), 2);
        dmk_game_free(read);
        dmk_text_free(text);
        dmk_text_free(warnings);
    }
    assert_null(dmk_format_of_file("a.epd"));
    dmk_game_free(game);
}

static void tags_are_listed_and_removed(void **state)
{
    (void)state;
    dmk_game *game = game_read("[Event \"A\"]\n[Site \"B\"]\n[EVENT \"C\"]\n1. e4 *");
    assert_string_equal(dmk_game_tag_name(game, 0), "Event");
    dmk_game_remove_tag(game, dmk_game_tag_name(game, 0));
    assert_string_equal(dmk_game_tag_name(game, 0), "Site");
    assert_null(dmk_game_tag(game, "event"));
    assert_null(dmk_game_tag_name(game, 1));
    assert_null(dmk_game_tag_name(game, -1));
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_do_not_depend_on_the_pieces),
        cmocka_unit_test(a_reader_takes_what_the_content_cannot_tell),
        cmocka_unit_test(a_reader_warns_of_what_it_overrules),
        cmocka_unit_test(a_format_says_what_it_leaves_out),
        cmocka_unit_test(tags_are_listed_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
