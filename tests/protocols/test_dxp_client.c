/* The DXP client, against a server on loopback that follows a script. */
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/thread.h"
#include "mocks.h"

#define ACCEPTANCE "AMock 1.0                        0"

struct server {
    const char *const *replies; /* to each message in turn, with "|" between several; then NULL */
    int listener;
    pthread_t thread;
};

static bool skip_message(int connection)
{
    char byte = 1;
    while (byte != '\0' && read(connection, &byte, 1) == 1) {
    }
    return byte == '\0';
}

/* A byte at a time, so that the client must put its messages together. */
static void *serve(void *argument)
{
    const struct server *server = argument;
    const int connection = accept(server->listener, NULL, NULL);
    for (const char *const *reply = server->replies; skip_message(connection) && *reply; reply++) {
        for (size_t i = 0; i <= strlen(*reply); i++) {
            send(connection, (*reply)[i] == '|' ? "" : *reply + i, 1, MSG_NOSIGNAL);
        }
    }
    close(connection);
    return NULL;
}

static void start(struct mock_game *mock, struct server *server)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    server->listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(server->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(server->listener, 1), 0);
    assert_int_equal(getsockname(server->listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(thread_start(&server->thread, serve, server, NULL), DMK_OK);
    char player[64];
    snprintf(player, sizeof player, "dxp:127.0.0.1:%d", ntohs(address.sin_port));
    assert_ok(mock_game_open(mock, "international", player), &mock->fault);
}

static void end(struct mock_game *mock, const struct server *server)
{
    mock_game_end(mock);
    pthread_join(server->thread, NULL);
    close(server->listener);
}

static void a_move_time_becomes_minutes_for_moves(void **state)
{
    (void)state;
    const char *const replies[] = {ACCEPTANCE "|Chello|M0000322800", "M000028190123", NULL};
    struct server server = {.replies = replies};
    struct mock_game mock;
    start(&mock, &server);
    mock.question.limits.move_time_ms = 100;
    assert_ok(player_prepare(mock.player, &mock.question, &mock.fault), &mock.fault);
    assert_int_equal(player_time_allowed(mock.player, &mock.question.limits), 60000);
    assert_answers(&mock, "", "32-28");
    assert_answers(&mock, "19-23", "28x19");
    assert_string_equal(player_name(mock.player), "Mock 1.0");
    assert_logged("> R01Damoku                          W001600A\n");
    assert_logged("> M0000192300\n");

    assert_int_equal(mock_game_ask(&mock, "14x23"), DMK_REFUSED);
    assert_message_contains(&mock.fault.cause, "it closed the connection");
    end(&mock, &server);
}

static void a_game_that_the_server_ends_goes_on_in_a_new_one(void **state)
{
    (void)state;
    const char *const replies[] = {
        (ACCEPTANCE "|M0000192300"), "E20", "", (ACCEPTANCE "|M000014230119"), "E10", "", NULL};
    struct server server = {.replies = replies};
    struct mock_game mock;
    start(&mock, &server);
    mock.question.limits = (struct limits){.time_left_ms = 300000, .increment_ms = 3000};
    assert_answers(&mock, "32-28", "19-23");
    assert_logged("Z008060BZzzzzzzzzzzzzzzzzzzzzeeeeeeeweeweww");
    assert_answers(&mock, "28x19", "14x23");
    assert_ok(mock_game_ask(&mock, "31-26"), &mock.fault);
    assert_true(mock.answer.has_resigned);
    end(&mock, &server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_time_becomes_minutes_for_moves),
        cmocka_unit_test(a_game_that_the_server_ends_goes_on_in_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
