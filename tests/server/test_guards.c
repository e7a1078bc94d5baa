/* The guards and the limits. */
#include <unistd.h>

#include "fixture.h"
#include "server/guard.h"
#include "server/limits.h"

static const char *fetch_games(const char *host, const char *headers)
{
    return fetch((struct browser_request){
        .method = "GET", .path = "/api/v1/games", .host = host, .headers = headers});
}

static void close_all(const int *descriptors, int count)
{
    for (int i = 0; i < count; i++) {
        close(descriptors[i]);
    }
}

static void other_names_and_other_sites_are_refused(void **state)
{
    (void)state;
    assert_contains(fetch_games("localhost:80", "Origin: http://localhost:80\r\n"), "200 OK");
    assert_contains(fetch_games("other.example", NULL), "does not answer");
    assert_contains(fetch_games("127.0.0.1.example", NULL), "does not answer");
    assert_contains(fetch_games(NULL, "Origin: http://other.example\r\n"), "another site");
    assert_contains(fetch_games(NULL, "Origin: http://127.0.0.1:1\r\n"), "another site");
    assert_contains(fetch_games(NULL, "Origin: null\r\n"), "another site");
    assert_contains(fetch_games(NULL, "Sec-Fetch-Site: cross-site\r\n"), "another site");
    const struct browser_request socket = {.port = fixture_port(),
                                           .path = "/api/v1/analysis",
                                           .headers = "Origin: http://other.example\r\n"};
    assert_int_equal(browser_open_socket(socket), -1);

    bool is_local = true;
    const struct arrival pretender = {.peer = "192.0.2.7", .host = "localhost"};
    assert_int_equal(guard_check(&pretender, true, &is_local, NULL), DMK_OK);
    assert_false(is_local);
    fixture_restart(false);
    assert_contains(fetch_games("192.0.2.1", NULL), "does not answer");
}

static void only_built_in_files_are_served(void **state)
{
    (void)state;
    const char *page = fetch((struct browser_request){.method = "GET", .path = "/"});
    assert_contains(page, "<p>app");
    assert_contains(page, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert_contains(fetch((struct browser_request){.method = "GET", .path = fixture_library()}),
                    "404 Not Found");
    assert_contains(fetch((struct browser_request){.method = "PUT", .path = "/"}), "405");
    assert_refused(post("/position", "{"), "bad-request", "not JSON");
}

static void bodies_have_limits(void **state)
{
    (void)state;
    const char *large = text_of("%*s", MAX_BODY_BYTES + 1, "{}");
    assert_refused(post("/position", large), "too-large", "1 MB");
    assert_refused(post("/games/1/actions?key=x", text_of("%*s", MAX_GUEST_BODY_BYTES + 1, "{}")),
                   "too-large", "4 kB");
    const int socket = open_socket("/analysis");
    send_message(socket, large);
    assert_refused(receive(socket), "too-large", "1 MB");
    close(socket);
}

static void sockets_and_connections_have_limits(void **state)
{
    (void)state;
    int sockets[MAX_SOCKETS + 1];
    const struct browser_request neighbour = {
        .port = fixture_port(), .method = "GET", .path = "/api/v1/analysis", .source = "127.0.0.2"};
    for (int i = 0; i < MAX_SOCKETS; i++) {
        sockets[i] = i < MAX_CONNECTIONS_FROM_ONE_ADDRESS ? browser_open_socket(neighbour)
                                                          : open_socket("/analysis");
        send_message(sockets[i], "[]");
        assert_refused(receive(sockets[i]), "bad-request", "object");
    }
    assert_contains(fetch(neighbour), "your machine has 64 connections");
    sockets[MAX_SOCKETS] = open_socket("/analysis");
    assert_refused(receive(sockets[MAX_SOCKETS]), "busy", "160 pages");
    close_all(sockets, COUNT_OF(sockets));
}

static void silent_clients_make_way(void **state)
{
    (void)state;
    int silent[MAX_CONNECTIONS + 110];
    for (int i = 0; i < COUNT_OF(silent); i++) {
        silent[i] = browser_connect(fixture_port(), NULL);
    }
    play_moves(start_game("{'game':'chess'}"), "e4");
    close_all(silent, COUNT_OF(silent));
}

static void a_client_that_does_not_read_holds_up_nobody(void **state)
{
    (void)state;
    const struct visitor host = start_game("{'game':'gomoku','options':{'size':22}}");
    const int deaf = open_socket(path_for(host, "/events"));
    for (int i = 0; i < 250; i++) { /* far more than the system's buffers hold */
        const struct browser_request rename = {
            .method = "POST",
            .path = "/api/v1/games/1/actions",
            .body = text_of("{\"action\":\"name\",\"name\":\"%d\"}", i)};
        assert_contains(fetch(rename), "200 OK");
    }
    const int later = open_socket(path_for(host, "/events"));
    assert_contains(text_from(at(receive(later), "players")), "249");
    close_all((int[]){deaf, later}, 2);
}

static void closing_a_socket_stops_its_search(void **state)
{
    (void)state;
    int sockets[MAX_SEARCHES + 1];
    for (int i = 0; i <= MAX_SEARCHES; i++) {
        sockets[i] = open_socket("/analysis");
        send_message(sockets[i], "{'game':'chess'}");
        json_t *first = receive(sockets[i]);
        assert_true((at(first, "error") != NULL) == (i == MAX_SEARCHES));
    }
    close_all(sockets, MAX_SEARCHES);
    json_t *reply = NULL;
    for (int tries = 0; tries < 1000 && at(reply, "depth") == NULL; tries++) {
        usleep(10 * 1000);
        send_message(sockets[MAX_SEARCHES], "{'game':'chess'}");
        reply = receive(sockets[MAX_SEARCHES]);
    }
    assert_at(reply, "done", "false");
    close(sockets[MAX_SEARCHES]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(other_names_and_other_sites_are_refused),
        SERVER_TEST(only_built_in_files_are_served),
        SERVER_TEST(bodies_have_limits),
        SERVER_TEST(sockets_and_connections_have_limits),
        SERVER_TEST(silent_clients_make_way),
        SERVER_TEST(a_client_that_does_not_read_holds_up_nobody),
        SERVER_TEST(closing_a_socket_stops_its_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
