#include "base/utf8.h"
#include "support/testing.h"

static const struct translation translations[] = {
    {PHRASE_IN("draughts", "king"), "Dame", "|der=die Dame|den=die Dame"},
    {"king", "König", NULL},
    {"knight", "Springer", "|der=der Springer|den=den Springer"},
    {"sentence: {0}", "{0:Capital}.", NULL},
    {"the {0} on {1}", "{0:der} auf {1}", "|den={0:den} auf {1}"},
    {"the {0} takes {1}", "{0:Der} schlägt {1:den}", NULL},
    {"with {0}", "mit {0:mit}", NULL},
    {"{0} piece", "{0} Stein\0{0} Steine", "|mit={0} Stein\0|mit={0} Steinen"},
    {"{0} takes {1} by {2}", "mit {2} schlägt {0} {1}", NULL},
};

static int plural_form(int64_t count)
{
    return count != 1;
}

static const struct language german = {"de",        "Deutsch",    "KDTLS",
                                       plural_form, translations, COUNT_OF(translations)};

static void one_message_speaks_each_language(void **state)
{
    (void)state;
    const struct message message =
        MESSAGE("{0} takes {1} by {2}", as_phrase("knight"), as_count(2, "{0} piece", "{0} pieces"),
                as_moves("Nxb5"));
    assert_string_equal(message_words(&message, NULL).text, "knight takes 2 pieces by Nxb5");
    assert_string_equal(message_words(&message, &german).text,
                        "mit Sxb5 schlägt Springer 2 Steine");
}

static void a_sentence_picks_the_forms_of_its_arguments(void **state)
{
    (void)state;
    const struct message victim = MESSAGE("the {0} on {1}", as_phrase("knight"), as_text("f3"));
    struct message message =
        MESSAGE("the {0} takes {1}", as_phrase(PHRASE_IN("draughts", "king")), as_message(&victim));
    assert_string_equal(message_words(&message, NULL).text, "the king takes the knight on f3");
    assert_string_equal(message_words(&message, &german).text,
                        "Die Dame schlägt den Springer auf f3");

    message = MESSAGE("the {0} takes {1}", as_phrase("king"), as_phrase(PHRASE_IN("new", "pawn")));
    assert_string_equal(message_words(&message, &german).text, "König schlägt pawn");
}

static void a_count_has_forms_for_each_plural(void **state)
{
    (void)state;
    struct message message = MESSAGE("with {0}", as_count(1, "{0} piece", "{0} pieces"));
    assert_string_equal(message_words(&message, &german).text, "mit 1 Stein");
    const struct message wrapped = MESSAGE("{0}", as_count(3, "{0} piece", "{0} pieces"));
    message = MESSAGE("with {0}", as_message(&wrapped));
    assert_string_equal(message_words(&message, &german).text, "mit 3 Steinen");
}

static void words_get_a_capital_but_moves_do_not(void **state)
{
    (void)state;
    struct message clause = MESSAGE("the {0} on {1}", as_phrase("knight"), as_text("f3"));
    struct message sentence = MESSAGE("sentence: {0}", as_message(&clause));
    assert_string_equal(message_words(&sentence, &german).text, "Der Springer auf f3.");

    clause = MESSAGE("{0}", as_moves("e4"));
    sentence = MESSAGE("sentence: {0}", as_message(&clause));
    assert_string_equal(message_words(&sentence, &german).text, "e4.");
}

static void a_fault_can_wrap_its_own_cause(void **state)
{
    (void)state;
    struct fault fault;
    FAIL(&fault, DMK_ILLEGAL_MOVE, "{0} is taken", as_text("h8"));
    FAIL(&fault, DMK_BAD_FILE, "{0}, in move {1}", as_message(&fault.cause), as_number(3));
    assert_string_equal(message_words(&fault.cause, NULL).text, "h8 is taken, in move 3");
}

static void texts_stay_text(void **state)
{
    (void)state;
    const struct message message = MESSAGE("<{0}>", as_text("{0}%s\x1b[2J\n\xff"));
    assert_string_equal(message_words(&message, NULL).text, "<{0}%s�[2J �>");
}

static void long_texts_and_deep_nests_are_cut(void **state)
{
    (void)state;
    struct buffer long_text = {0};
    for (int i = 0; i < 500; i++) {
        buffer_add(&long_text, "♞");
    }
    struct message message = MESSAGE("{0}: {1}", as_text(long_text.bytes), as_text("the cause"));
    assert_message_contains(&message, "♞...: the cause");

    for (int depth = 0; depth < 30; depth++) {
        message = MESSAGE("{0}{1}", as_text(long_text.bytes), as_message(&message));
        const struct words words = message_words(&message, NULL);
        assert_true(utf8_is_valid(words.text, strlen(words.text)));
    }
    buffer_free(&long_text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_message_speaks_each_language),
        cmocka_unit_test(a_sentence_picks_the_forms_of_its_arguments),
        cmocka_unit_test(a_count_has_forms_for_each_plural),
        cmocka_unit_test(words_get_a_capital_but_moves_do_not),
        cmocka_unit_test(a_fault_can_wrap_its_own_cause),
        cmocka_unit_test(texts_stay_text),
        cmocka_unit_test(long_texts_and_deep_nests_are_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
