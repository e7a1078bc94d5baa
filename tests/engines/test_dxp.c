#include "engines/dxp/text.h"
#include "talk.h"

#define REQUEST "R01A test                          "

/* White has a man on 47, and Black men on 31 and 41. */
#define DOUBLE_JUMP "BWeeeeeeeeeeeeeeeeeeeeeeeeeeeeeezeeeeeeeeezeeeeeweee"

struct server {
    struct talk *process;
    const char *address;
};

static struct server start_server(void)
{
    struct talk *process = talk_start("dxp --port 0 --level 2");
    return (struct server){process, talk_await(process, "127.0.0.1:")};
}

static char acceptance_of(struct talk *talk, const char *request)
{
    return talk_ask(talk, request, "A")[1 + DXP_NAME_WIDTH];
}

static void a_connection_holds_several_games(void **state)
{
    (void)state;
    const struct server server = start_server();
    struct talk *talk = talk_connect(server.address);
    assert_int_equal(acceptance_of(talk, REQUEST "W001050" DOUBLE_JUMP), '0');
    assert_contains(talk_await(talk, "M"), "472702");
    assert_string_equal(talk_ask(talk, "E10", "E"), "E30");

    /* Having lost, it says so, and takes our answer for no more than that. */
    assert_int_equal(acceptance_of(talk, REQUEST "Z001050" DOUBLE_JUMP), '0');
    assert_string_equal(talk_ask(talk, "M00004727024131", "E"), "E10");
    talk_say(talk, "E30");
    talk_say(talk, "CAnother?");
    assert_int_equal(acceptance_of(talk, REQUEST "Z001000A"), '0');
    assert_not_heard(talk, "\n");
    assert_string_equal(talk_ask(talk, "E01", "E"), "E01");
    talk_end(talk);

    talk = talk_connect(server.address);
    assert_int_equal(acceptance_of(talk, REQUEST "W000000A"), '0');
    talk_await(talk, "M");
    talk_end(talk);
    talk_end(server.process);
}

static void moves_can_be_taken_back(void **state)
{
    (void)state;
    const struct server server = start_server();
    struct talk *talk = talk_connect(server.address);
    assert_string_equal(talk_ask(talk, "B001W", "K"), "K2");
    acceptance_of(talk, REQUEST "Z001050A");
    talk_ask(talk, "M0000322800", "M");
    assert_string_equal(talk_ask(talk, "B009W", "K"), "K2");
    assert_string_equal(talk_ask(talk, "B001Z", "K"), "K0");
    talk_await(talk, "M");
    assert_string_equal(talk_ask(talk, "B001W", "K"), "K0");
    talk_ask(talk, "M0000322800", "M");
    talk_end(talk);
    talk_end(server.process);
}

static void bad_input_is_reported_or_survived(void **state)
{
    (void)state;
    const struct server server = start_server();
    struct talk *talk = talk_connect(server.address);
    talk_say_junk(talk);
    talk_ask(talk, "M0000322800", "Cno game is being played");
    assert_int_equal(acceptance_of(talk, "R02A test                          W001050A"), '1');
    assert_int_equal(acceptance_of(talk, REQUEST "W001050BWeee"), '2');
    talk_await(talk, "Ca position is");
    assert_int_equal(acceptance_of(talk, REQUEST "Z001050A"), '0');
    assert_string_equal(talk_ask(talk, "M0000322300", "E"), "E00");
    assert_heard(talk, "Cillegal move: ");
    talk_end(talk);
    talk_end(server.process);
}

static void a_port_in_use_is_reported(void **state)
{
    (void)state;
    const struct server server = start_server();
    assert_run_fails(DAMOKU("engine", "dxp", "--port", strchr(server.address, ':') + 1), 1,
                     "cannot listen on port");
    talk_end(server.process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_connection_holds_several_games),
        cmocka_unit_test(moves_can_be_taken_back),
        cmocka_unit_test(bad_input_is_reported_or_survived),
        cmocka_unit_test(a_port_in_use_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
