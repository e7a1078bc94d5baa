/* damoku web, as a user starts and stops it. */
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "browser.h"
#include "store/database.h"
#include "support/program.h"
#include "support/testing.h"

#define ADDRESS "http://127.0.0.1:"

struct served {
    pid_t process;
    FILE *output;
    int port;
};

static struct served serve(void)
{
    int ends[2];
    scratch_folder();
    assert_int_equal(pipe(ends), 0);
    struct served served = {.process = fork()};
    if (served.process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(PROGRAM_PATH, "damoku", "web", "--port", "0", "--no-open", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    char line[128] = "";
    served.output = fdopen(ends[0], "r");
    assert_non_null(fgets(line, sizeof line, served.output));
    assert_contains(line, ADDRESS);
    served.port = (int)strtol(strstr(line, ADDRESS) + strlen(ADDRESS), NULL, 10);
    return served;
}

/* Gives the status as `waitpid` does. */
static int stop(struct served served, int signal)
{
    int status = -1;
    kill(served.process, signal);
    waitpid(served.process, &status, 0);
    fclose(served.output);
    return status;
}

static void assert_reply(struct served served, const char *path, const char *body, const char *part)
{
    const struct browser_request request = {served.port, body ? "POST" : "GET", path, .body = body};
    struct buffer reply = {0};
    assert_int_equal(browser_fetch(&request, &reply), 200);
    assert_contains(browser_body(&reply), part);
    buffer_free(&reply);
}

static void it_serves_the_app_and_stops_cleanly(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const struct served served = serve();
        assert_reply(served, "/", NULL, "app.js");
        const int socket =
            browser_open_socket((struct browser_request){served.port, .path = "/api/v1/analysis"});
        assert_true(browser_send(socket, "{\"game\": \"chess\"}"));
        assert_int_equal(stop(served, signals[i]), 0);
        close(socket);
    }
}

static void a_confirmed_change_survives_a_kill(void **state)
{
    (void)state;
    struct served served = serve();
    assert_reply(served, "/api/v1/games", "{\"game\": \"renju\"}", "\"id\":1,");
    assert_reply(served, "/api/v1/games/1/actions", "{\"action\": \"resign\"}", "resignation");
    stop(served, SIGKILL);

    served = serve();
    assert_reply(served, "/api/v1/games/1", NULL, "resignation");
    char port[16];
    snprintf(port, sizeof port, "%d", served.port);
    assert_run_fails(DAMOKU("web", "--no-open", "--port", port), 1, "cannot listen on port");
    stop(served, SIGTERM);
}

static void play(struct served served, int id, const char *move)
{
    char path[64];
    snprintf(path, sizeof path, "/api/v1/games/%d", id);
    struct buffer reply = {0};
    browser_fetch(&(struct browser_request){served.port, "GET", .path = path}, &reply);
    json_t *state = json_loads(browser_body(&reply), 0, NULL);
    char body[128];
    snprintf(body, sizeof body, "{\"action\": \"move\", \"stamp\": \"%s\", \"text\": \"%s\"}",
             json_string_value(json_object_get(state, "stamp")), move);
    snprintf(path, sizeof path, "/api/v1/games/%d/actions", id);
    assert_reply(served, path, body, move);
    json_decref(state);
    buffer_free(&reply);
}

static void moves_wait_for_no_other_writer_and_survive_a_kill(void **state)
{
    (void)state;
    struct served served = serve();
    assert_reply(served, "/api/v1/games", "{\"game\": \"chess\", \"clock\": {\"base_ms\": 600000}}",
                 "\"id\":2,");
    play(served, 2, "e4");
    assert_reply(served, "/api/v1/library/2", NULL, "e2e4");

    struct store *importer = NULL;
    struct fault fault;
    assert_ok(store_open(&importer, NULL, &fault), &fault);
    assert_ok(database_run(importer, "BEGIN IMMEDIATE", &fault), &fault);
    play(served, 2, "c5");
    play(served, 2, "Nf3");
    assert_reply(served, "/api/v1/games/2", NULL, "\"notice\":null");
    stop(served, SIGKILL);
    store_close(importer);

    served = serve();
    assert_reply(served, "/api/v1/library/2", NULL, "g1f3");
    assert_reply(served, "/api/v1/games/2", NULL, "\"running\":1");
    assert_reply(served, "/api/v1/games/2/actions", "{\"action\": \"undo\"}", "\"stamp\":\"2-");
    stop(served, SIGKILL);

    served = serve();
    assert_reply(served, "/api/v1/games/2", NULL, "\"stamp\":\"2-");
    stop(served, SIGTERM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_serves_the_app_and_stops_cleanly),
        cmocka_unit_test(a_confirmed_change_survives_a_kill),
        cmocka_unit_test(moves_wait_for_no_other_writer_and_survive_a_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
