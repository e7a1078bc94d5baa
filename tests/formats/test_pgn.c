#include <stdio.h>

#include "files.h"

#define OPEN_GAME "chess: e2e4 e7e5 g1f3 b8c6"
#define TAGS "[Event \"A\"]\n[White \"B\"]\n"

static void assert_all_read_as(const char *const *texts, int count, const char *expected)
{
    for (int i = 0; i < count; i++) {
        assert_string_equal(summary(texts[i]), expected);
    }
}

static void loose_forms_give_the_same_game(void **state)
{
    (void)state;
    static const char *const texts[] = {
        TAGS "\n1. e4 e5 2. Nf3 Nc6 1-0\n",
        "\n\n[Event \"A\"]\n\n[White \"B\"]\n\n\n\n1. e4 e5\n\n2. Nf3 Nc6\n\n1-0",
        "\xEF\xBB\xBF[Event \"A\"]\r\n\r\n1. e4 e5\r\n2. Nf3 Nc6 1-0\r\n\x1A",
        "[Event \"A\"]\r1. e4 ; a remark\re5 2. Nf3 Nc6 1-0\r",
        "Club night (3 May 2024), Ana's games\n2024-05-03\n1. Round\n\n" TAGS
        "1.e4 e5 2.Nf3 Nc6 1-0",
        "My best game\n1 e4 e5 2 Nf3 Nc6 1-0\n\nSent from my phone\n",
        "{A heading}\n" TAGS "1. e4\n{a remark}\n1... e5 2. Nf3\nNc6 1-0 {resigns}",
        "[Result \"1-0\"][Event \"A\"] 1. e4 e5 2. Nf3 Nc6",
        "[Event “A”]\n1.\u00A0e4 1…e5\u20022. ♘f3 ♞c6 1–0",
        "1.\xA0"
        "e4 e5 2. Ng1\x96"
        "f3 Nc6 1\x96"
        "0",
        "% an escape\n1. e2-e4 e7e5, 2. Nf3+- Nc6!? = 1:0",
        "1. E4 E5 2. NF3 NC6 1-0",
        "1. {best\nby test} e4 e5 2. Nf3 Nc6 1-0",
    };
    assert_all_read_as(texts, COUNT_OF(texts), OPEN_GAME " = white");
}

static void games_part_without_blank_lines_or_results(void **state)
{
    (void)state;
    assert_string_equal(
        summary(TAGS "1. e4 *" TAGS "1. d4\n" TAGS TAGS "1. c4 0-1 1. f4\n\n1. g4"),
        "chess: e2e4\nchess: d2d4\nchess:\nchess: c2c4 = black\nchess: f2f4\nchess: g2g4");
    assert_string_equal(summary("1. e4 e5\n1. d4\n1... d5"), "chess: e2e4 e7e5\nchess: d2d4 d7d5");
}

static void null_moves_and_castling_by_noughts(void **state)
{
    (void)state;
    assert_string_equal(summary("1. e4 e5 2. Bc4 -- 3. Qh5 *"), "chess: e2e4 e7e5 f1c4 -- d1h5");
    assert_string_equal(summary("1. e4 e5 2. Bc4 Z0 3. Qh5 *"), "chess: e2e4 e7e5 f1c4 -- d1h5");
    assert_string_equal(summary("[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq\"] 1. 0-0 0–0–0 ½–½"),
                        "chess: e1g1 e8c8 = draw");
}

static void piece_letters_are_told_from_the_moves(void **state)
{
    (void)state;
    static const char *const texts[] = {"1. e4 e5 2. Cf3 Cc6", "1. e4 e5 2. Sf3 Sc6",
                                        "1. e4 e5 2. Pf3 Pc6"};
    assert_all_read_as(texts, COUNT_OF(texts), OPEN_GAME);
    assert_string_equal(summary("1. e4 e5 2. Cf3 Cc6 3. Fc4 Re7"), OPEN_GAME " f1c4 e8e7");
    assert_string_equal(summary("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8=D+"), "chess: a7a8q");
}

static void doubtful_letters_ask_for_the_notation(void **state)
{
    (void)state;
    assert_contains(summary("1. e4 e5 2. Re2 *"), "--notation");
    const char *rook_or_king = "1. Cf3 *\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Rd1 *";
    assert_contains(summary(rook_or_king), "g1f3\n2: the piece letters fit several languages");
    assert_string_equal(summary(strchr(rook_or_king, '[')), "chess: a1d1");

    struct read_options options = {0};
    assert_int_equal(notation_find(span_of("es"), &options.letters, NULL), DMK_OK);
    assert_string_equal(summary_with(span_of(rook_or_king), &options), "chess: g1f3\nchess: e1d1");
}

static void any_game_of_a_file_may_show_that_r_is_doubtful(void **state)
{
    (void)state;
#define ROOK_OR_KING "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Rd1 *\n"
    assert_contains(summary(ROOK_OR_KING TAGS "1. Cf3 *"), "1: the piece letters fit several");
    assert_contains(summary("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. a8=D+ *\n" ROOK_OR_KING),
                    "a7a8q\n2: the piece letters fit several");
    assert_string_equal(summary(ROOK_OR_KING TAGS "1. Nf3 {Cf3} *"), "chess: a1d1\nchess: g1f3");
}

static void a_forfeit_is_no_move(void **state)
{
    (void)state;
#define MAY_CASTLE "[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"]"
    assert_string_equal(summary("[Result \"0-0\"]" MAY_CASTLE "\n0-0\n\n" TAGS "1. e4"),
                        "chess:\nchess: e2e4");
    assert_string_equal(summary("[Result \"0-0\"]" MAY_CASTLE "1. 0-0 Kd8 0-0"),
                        "chess: e1g1 e8d8");
    assert_string_equal(summary("[Result \"*\"]" MAY_CASTLE "1. 0-0"), "chess: e1g1");
    assert_string_equal(summary(TAGS "+:-\n" TAGS "-:+"), "chess: = white\nchess: = black");
}

static void assert_white_is(struct span text, const char *name)
{
    struct record record = {0};
    read_game(text, &record);
    assert_string_equal(tags_get(&record.tags, "White"), name);
    record_free(&record);
}

static void encodings_are_told_apart(void **state)
{
    (void)state;
    assert_white_is(span_of("[White \"Concei\xE7\xE3o\"] *"), "Conceição");
    assert_white_is(span_of("[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] *"), "Иванов");
    assert_white_is(span_of("[White \"\x1B[2J\xC2\x9B\"] *"), "\uFFFD[2J\uFFFD");
    for (int form = 0; form < 4; form++) {
        const char *latin = "\xFF[White \"\xE9\"]\r\n*";
        struct buffer wide = {0};
        for (const char *at = latin + form / 2; *at != '\0'; at++) {
            const char high = at == latin ? '\xFE' : '\0';
            buffer_add_char(&wide, form % 2 == 0 ? *at : high);
            buffer_add_char(&wide, form % 2 == 0 ? high : *at);
        }
        assert_white_is(span_of_buffer(&wide), "é");
        buffer_free(&wide);
    }
}

static void short_names_find_their_code_page(void **state)
{
    (void)state;
#define BLACK_IVANOV "[Black \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n"
    assert_white_is(span_of("[White \"\xA8\xE6\"] *"), "Ёж");
    assert_white_is(span_of("[White \"\xC8.\"]\n" BLACK_IVANOV "*"), "И.");
    assert_white_is(span_of(BLACK_IVANOV "[White \"M\xFCller\"] *"), "Müller");
    assert_white_is(span_of("[White \"Jos\xE9\"]\n" BLACK_IVANOV "*"), "José");
    assert_white_is(span_of("[White \"\xC5\xC4\"]\n[Black \"Bj\xF6rn\"] *"), "ÅÄ");
}

static void utf16_needs_no_mark_under_a_russian_heading(void **state)
{
    (void)state;
    struct buffer wide = {0};
    for (int i = 0; i < 300; i++) {
        buffer_add(&wide, "\x2F\x04");
    }
    for (const char *at = "\n" TAGS "1. e4 *"; *at != '\0'; at++) {
        buffer_add_char(&wide, *at);
        buffer_add_char(&wide, '\0');
    }
    assert_string_equal(summary_with(span_of_buffer(&wide), NULL), "chess: e2e4");
    buffer_free(&wide);
}

static void a_bad_unit_of_utf32_spoils_no_other(void **state)
{
    (void)state;
    struct buffer wide = {0};
    buffer_add_bytes(&wide, "\xFF\xFE\0\0", 4);
    for (const char *at = "[White \"a?b\"] *"; *at != '\0'; at++) {
        const char letter[4] = {*at, 0, 0, 0};
        const char past_unicode[4] = {0, 0, 0x11, 0};
        buffer_add_bytes(&wide, *at == '?' ? past_unicode : letter, 4);
    }
    assert_white_is(span_of_buffer(&wide), "a\uFFFDb");
    buffer_free(&wide);
}

static void tags_keep_odd_quotes_and_backslashes(void **state)
{
    (void)state;
    assert_white_is(span_of("[White \"John \"The King\"\"] *"), "John \"The King\"");
    assert_white_is(span_of("[White \"a \\\"]\\\" \\\\ b\"] *"), "a \"]\" \\ b");
    assert_white_is(span_of("[White \"Club \\\"]\n*"), "Club \\");
}

static void a_bad_game_spoils_no_other(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1. e4 e5\n2. Ke3 *", "5: 2. Ke3: "},
        {"1. e4\n{never closed e5 *", "5: the comment that starts here is never closed"},
        {"1. e4 (1. d4\nd5 *", "4: the variation that starts here is never closed"},
        {"1. e4 ) *", "4: this \")\" closes no variation"},
        {"1. e4 e5 2 *", "4: \"2\" is neither a move"},
        {"[Site \"x]\n1. e4 *", "4: a tag has the form"},
        {"[Variant \"Atomic\"]\n1. e4 *", "4: the variant Atomic is not supported"},
        {"[FEN \"8/8/8/8/8/8/8/K7 w\"]\n*", "4: there is no black king"},
        {"1. e4 e5\n\n1. d4 d5 *", "6: the moves start again at 1"},
        {"1. f3 e5 2. g4 Qh4# 3. a3 *", "4: 3. a3: "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "1. d4 *\n" TAGS "%s\n\n" TAGS "1. c4 {fine} *", cases[i][0]);
        const char *lines = summary(text);
        assert_contains(lines, "chess: d2d4\n");
        assert_contains(lines, cases[i][1]);
        assert_string_equal(strchr(strchr(lines, '\n') + 1, '\n'), "\nchess: c2c4");
    }
    assert_contains(summary("1. e4 e5 1-0 2. d4"), "1: these moves start at \"2.\"");
    assert_contains(summary("Event \"A\"]\n[White \"B\"]\n1. e4"), "1: ");
    assert_string_equal(summary(""), "0: the file is empty");
    assert_contains(summary("Dear Ana,\nno games today."), "holds no game");
}

static void a_comment_may_quote_tags(void **state)
{
    (void)state;
    assert_string_equal(summary(TAGS "1. e4 {compare\n\n" TAGS "\n1. d4 1-0\n} e5 *"),
                        "chess: e2e4 e7e5");
}

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "

static void play_goes_on_past_automatic_draws(void **state)
{
    (void)state;
    assert_contains(summary(SHUFFLE SHUFFLE SHUFFLE SHUFFLE SHUFFLE "e4 0-1"), "f6g8 e2e4 = black");
    assert_string_equal(summary("[FEN \"7k/8/8/8/8/8/8/K7 w\"] 1. Kb1 Kg8 1-0"),
                        "chess: a1b1 h8g8 = white");
}

static void writing_is_strict(void **state)
{
    (void)state;
    assert_string_equal(
        converted("[ECO \"C2\"][White \"A\"]{Hi} 1.e4! {so\nso [%clk 0:4:07.50]} ({or} 1.d4 ±) e5 "
                  "2.Cf3 ½-½",
                  FORMAT_PGN, NULL),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n"
        "[Black \"?\"]\n[Result \"1/2-1/2\"]\n[ECO \"C2\"]\n\n"
        "{Hi} 1. e4 $1 {[%clk 0:04:07.5] so so} ({or} 1. d4 $16) 1... e5 2. Nf3 1/2-1/2\n\n");
    struct losses losses = {0};
    assert_contains(converted("1. e4 ; a } brace\n*", FORMAT_PGN, &losses), "{a ) brace}");
    assert_true(losses.of[LOSS_BRACES]);
}

static void epd_operations_become_tags(void **state)
{
    (void)state;
    const char *text = converted(
        "# a suite\n7k/8/8/8/8/8/R7/K7 b - - bm Kg8 Kg7; id \"a; b\"; fmvn 9;", FORMAT_PGN, NULL);
    assert_contains(text,
                    "[FEN \"7k/8/8/8/8/8/R7/K7 b - - 0 9\"]\n[bm \"Kg8 Kg7\"]\n[id \"a; b\"]");
    assert_contains(summary("4k3/8/8/8/8/8/8/6KR w H - 0 1 ;D1 9\nnonsense\n"), "chess960:\n2: ");
}

static void assert_too_large(const char *before, const char *repeated, int count, const char *cause)
{
    struct buffer text = {0};
    buffer_add(&text, before);
    for (int i = 0; i < count; i++) {
        buffer_add(&text, repeated);
    }
    buffer_add(&text, "\n\n" TAGS "1. c4 *");
    const char *lines = summary(buffer_text(&text));
    assert_contains(lines, cause);
    assert_string_equal(strchr(lines, '\n'), "\nchess: c2c4");
    buffer_free(&text);
}

static void limits_are_stated(void **state)
{
    (void)state;
    assert_too_large("e4 e5", " (Nf6 Nf3 Ng8 Ng1 Nf6", 2000, "at most 1000 deep");
    assert_too_large("1. e4", " (1. d4)", 2000, "at most 500 variations");
    assert_too_large("", SHUFFLE, 5001, "at most 20000 plies");
    assert_too_large("1. e4 ", "Nf6x", 100, "Nf6x");
    assert_too_large(TAGS "[Site \"", "long", 10000, "a tag may take up at most");
    assert_too_large("1. e4 {", "a line of thirty-two characters\n", 600000, "at most 16 MB");
}

/* Each length puts the ends of the reader's blocks and windows at other places in a game. */
static void long_files_lose_nothing_at_their_seams(void **state)
{
    (void)state;
    enum { GAMES = 9000 };
    struct buffer text = {0};
    for (int i = 0; i < GAMES; i++) {
        buffer_printf(&text, "[White \"Иван\"]\r\n\r\n1. e4 {%*s\r\n} e5 1/2-1/2\r\n", i % 97, "é");
    }
    buffer_add(&text, "1. e5");
    struct reader *reader = NULL;
    struct record record = {0};
    struct fault fault;
    assert_ok(reader_open_text(&reader, span_of_buffer(&text), NULL, &fault), &fault);
    for (int i = 0; i < GAMES; i++) {
        assert_int_equal(reader_next(reader, &record, &fault), READ_OK);
        assert_string_equal(tags_get(&record.tags, "White"), "Иван");
        assert_string_equal(tree_comment(&record.tree, record.nodes[1], COMMENT_AFTER), "é");
        assert_non_null(record.declared.ending);
    }
    assert_int_equal(reader_next(reader, &record, &fault), READ_FAULT);
    assert_int_equal(fault.line, 4 * GAMES + 1);
    reader_close(reader);
    record_free(&record);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loose_forms_give_the_same_game),
        cmocka_unit_test(games_part_without_blank_lines_or_results),
        cmocka_unit_test(null_moves_and_castling_by_noughts),
        cmocka_unit_test(piece_letters_are_told_from_the_moves),
        cmocka_unit_test(doubtful_letters_ask_for_the_notation),
        cmocka_unit_test(any_game_of_a_file_may_show_that_r_is_doubtful),
        cmocka_unit_test(a_forfeit_is_no_move),
        cmocka_unit_test(encodings_are_told_apart),
        cmocka_unit_test(short_names_find_their_code_page),
        cmocka_unit_test(utf16_needs_no_mark_under_a_russian_heading),
        cmocka_unit_test(a_bad_unit_of_utf32_spoils_no_other),
        cmocka_unit_test(tags_keep_odd_quotes_and_backslashes),
        cmocka_unit_test(a_bad_game_spoils_no_other),
        cmocka_unit_test(a_comment_may_quote_tags),
        cmocka_unit_test(play_goes_on_past_automatic_draws),
        cmocka_unit_test(writing_is_strict),
        cmocka_unit_test(epd_operations_become_tags),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(long_files_lose_nothing_at_their_seams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
