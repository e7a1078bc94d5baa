#include "talk.h"

/* White has a man on 47, and Black men on 31 and 41. */
#define DOUBLE_JUMP "pos pos=Weeeeeeeeeeeeeeeeeeeeeeeeeeeeeebeeeeeeeeebeeeeeweee"

static const char *piped(const char *input)
{
    return output_of(DAMOKU_FED(input, "engine", "hub"));
}

static void it_introduces_itself(void **state)
{
    (void)state;
    const char *out = piped("hub\nset-param name=unheard-of value=1\nfly\ninit\nping\n");
    assert_contains(out, "id name=Damoku ");
    assert_contains(out, "param name=variant value=normal type=enum values=\"normal ");
    assert_contains(out, "\nwait\nready\npong\n");
}

static void every_level_ends_a_search(void **state)
{
    (void)state;
    const char *out =
        piped("level depth=3\ngo think\nlevel nodes=300\ngo analyze\n"
              "level move-time=0.02\ngo think\nlevel time=0.2\ngo think\n"
              "level moves=5 time=-1 inc=0.1\ngo think\nlevel infinite\ngo analyze\n");
    assert_int_equal(count_in(out, "done move="), 6);
    assert_contains(piped("level depth=2\nlevel move-time=1000\ngo think\ngo think"), "depth=2 ");
}

static void captures_are_read_in_any_order(void **state)
{
    (void)state;
    assert_contains(piped(DOUBLE_JUMP "\nlevel depth=2\ngo think"), "done move=47x27x");
    assert_string_equal(
        piped(DOUBLE_JUMP " moves=47x27x31x41\n" DOUBLE_JUMP " moves=\"47x27x41x31\"\ngo think"),
        "error message=\"the game is over\"\ndone\n");
}

static void the_variant_is_a_parameter(void **state)
{
    (void)state;
    const char *out = piped("set-param name=variant value=english\nlevel depth=2\n"
                            "pos pos=Beeeeeeeeeeeeeeeeeeeeebeeewweeeee\ngo think\n"
                            "set-param name=variant value=chess\n");
    assert_contains(out, "done move=22x31x26");
    assert_contains(out, "error message=\"the variant 'chess' is not known\"");
}

static void pondering_waits_for_the_hit(void **state)
{
    (void)state;
    struct talk *talk = talk_start("hub");
    talk_ask(talk, "level depth=3\ngo ponder", "info depth=3");
    talk_ask(talk, "ping", "pong");
    assert_not_heard(talk, "done");
    assert_contains(talk_ask(talk, "ponder-hit", "done"), " ponder=");
    talk_ask(talk, "level time=1000\ngo ponder", "info");
    talk_ask(talk, "stop", "done move=");
    talk_end(talk);
}

static void bad_input_is_reported_or_survived(void **state)
{
    (void)state;
    struct talk *talk = talk_start("hub");
    talk_say_junk(talk);
    talk_ask(talk, "PING\r", "pong");
    talk_ask(talk, "pos pos=Wbw", "error");
    assert_string_equal(talk_ask(talk, "go think", "done"), "done");
    assert_contains(talk_ask(talk, DOUBLE_JUMP " moves=47-42", "error"), "47-42");
    talk_ask(talk, DOUBLE_JUMP "\r\nLevel\tdepth = 2\r\nGO  Think", "done move=47x27x");
    talk_end(talk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_introduces_itself),
        cmocka_unit_test(every_level_ends_a_search),
        cmocka_unit_test(captures_are_read_in_any_order),
        cmocka_unit_test(the_variant_is_a_parameter),
        cmocka_unit_test(pondering_waits_for_the_hit),
        cmocka_unit_test(bad_input_is_reported_or_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
