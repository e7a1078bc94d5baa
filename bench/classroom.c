/* A classroom on loopback: 30 games at a time between 60 guests, for ten rounds.
 *
 *     DAMOKU_HOME=$(mktemp -d) build/bench/bench_classroom build/damoku [PAUSE_MS]
 *
 * Each guest waits for its turn on a WebSocket, pauses, and sends a random move. It prints how long
 * moves took to be confirmed, and the server's memory, and fails if a move was lost or memory was
 * not flat. */
#include <jansson.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../tests/http/browser.h"
#include "base/random.h"
#include "base/timer.h"
#include "protocols/io/process.h"

enum { GAMES = 30, GUESTS = 2 * GAMES, ROUNDS = 10, PLIES = 30, USUAL_PAUSE_MS = 400 };

/* From the second round, when the allocator has found its size, to the last. */
enum { MOST_GROWTH_PERCENT = 10 };

struct guest {
    pthread_t thread;
    int port;
    int pause_ms;
    int id;
    int seat;
    char key[64];
    struct random random;
    int moves; /* confirmed */
    int64_t waits_ns[PLIES];
};

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

/* A POST if there is a body, which it releases. `wait_ns` may be NULL. */
static json_t *call(int port, const char *path, json_t *body, int64_t *wait_ns)
{
    char *text = body != NULL ? json_dumps(body, 0) : NULL;
    const struct browser_request request = {port, body != NULL ? "POST" : "GET", path,
                                            .body = text};
    struct buffer reply = {0};
    const int64_t start_ns = timer_now_ns();
    if (browser_fetch(&request, &reply) != 200) {
        give_up(buffer_text(&reply));
    }
    if (wait_ns != NULL) {
        *wait_ns = timer_now_ns() - start_ns;
    }
    json_t *answer = json_loads(browser_body(&reply), 0, NULL);
    buffer_free(&reply);
    json_decref(body);
    free(text);
    return answer;
}

static void make_move(struct guest *guest, json_t *state)
{
    const json_t *legal = json_object_get(state, "legal");
    const int choice = random_below(&guest->random, (int)json_array_size(legal));
    json_t *body = json_pack("{sssOsO}", "action", "move", "stamp", json_object_get(state, "stamp"),
                             "route", json_object_get(json_array_get(legal, choice), "route"));
    char path[128];
    snprintf(path, sizeof path, "/api/v1/games/%d/actions?key=%s", guest->id, guest->key);
    timer_sleep_ms(random_below(&guest->random, 2 * guest->pause_ms + 1));
    json_decref(call(guest->port, path, body, &guest->waits_ns[guest->moves++]));
}

static void *play(void *argument)
{
    struct guest *guest = argument;
    char path[128];
    snprintf(path, sizeof path, "/api/v1/games/%d/events?key=%s", guest->id, guest->key);
    const int events = browser_open_socket((struct browser_request){guest->port, .path = path});
    struct buffer message = {0};
    bool is_over = false;
    for (int answered = -1; !is_over;) {
        if (!browser_receive(events, &message)) {
            give_up("a guest lost its socket");
        }
        json_t *state = json_loads(buffer_text(&message), 0, NULL);
        const int ply = (int)json_array_size(json_object_get(state, "moves"));
        const json_t *seat = json_object_get(json_object_get(state, "turn"), "seat");
        is_over = ply == PLIES || json_array_size(json_object_get(state, "legal")) == 0;
        if (!is_over && ply > answered && json_integer_value(seat) == guest->seat) {
            make_move(guest, state);
            answered = ply;
        }
        json_decref(state);
    }
    buffer_free(&message);
    close(events);
    return NULL;
}

static void seat_pair(struct guest *pair, int port, int pause_ms, int table)
{
    static const char *const games[] = {"chess", "international", "english", "renju"};
    json_t *request = json_pack("{sss[{ss}{ss}]}", "game", games[table % COUNT_OF(games)],
                                "players", "kind", "guest", "kind", "guest");
    json_t *state = call(port, "/api/v1/games", request, NULL);
    const int id = (int)json_integer_value(json_object_get(state, "id"));
    char path[64];
    snprintf(path, sizeof path, "/api/v1/games/%d/links", id);
    json_t *links = call(port, path, NULL, NULL);
    for (int seat = 0; seat < 2; seat++) {
        const json_t *link = json_array_get(json_object_get(links, "links"), seat);
        pair[seat] = (struct guest){.port = port, .pause_ms = pause_ms, .id = id, .seat = seat};
        pair[seat].random.state = random_derive(id, seat);
        snprintf(pair[seat].key, sizeof pair[seat].key, "%s",
                 json_string_value(json_object_get(link, "key")));
    }
    json_decref(state);
    json_decref(links);
}

static void check_saved(const struct guest *pair)
{
    char path[64];
    snprintf(path, sizeof path, "/api/v1/library/%d", pair->id);
    json_t *study = call(pair->port, path, NULL, NULL);
    if ((int)json_array_size(json_object_get(study, "nodes")) !=
        pair[0].moves + pair[1].moves + 1) {
        give_up("a move was lost");
    }
    json_decref(study);
}

/* Adds to `waits_ns`, and gives how many it added. */
static int play_round(int port, int pause_ms, int64_t *waits_ns)
{
    struct guest guests[GUESTS];
    int count = 0;
    for (int table = 0; table < GAMES; table++) {
        seat_pair(&guests[2 * table], port, pause_ms, table);
    }
    for (int i = 0; i < GUESTS; i++) {
        if (pthread_create(&guests[i].thread, NULL, play, &guests[i]) != 0) {
            give_up("cannot start a thread");
        }
    }
    for (int i = 0; i < GUESTS; i++) {
        pthread_join(guests[i].thread, NULL);
        memcpy(&waits_ns[count], guests[i].waits_ns, guests[i].moves * sizeof *waits_ns);
        count += guests[i].moves;
    }
    for (int table = 0; table < GAMES; table++) {
        check_saved(&guests[2 * table]);
    }
    return count;
}

/* The number that follows `label` in the first line of the file that has it. */
static long read_figure(FILE *file, const char *label)
{
    for (char line[256]; file != NULL && fgets(line, sizeof line, file) != NULL;) {
        const char *found = strstr(line, label);
        if (found != NULL) {
            return strtol(found + strlen(label), NULL, 10);
        }
    }
    give_up("the server did not start");
}

static long read_file_figure(const char *path, const char *label)
{
    FILE *file = fopen(path, "r");
    const long figure = read_figure(file, label);
    fclose(file);
    return figure;
}

static long server_memory_kb(const struct process *server)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", server->supervisor,
             server->supervisor);
    snprintf(path, sizeof path, "/proc/%ld/status", read_file_figure(path, ""));
    return read_file_figure(path, "VmRSS:");
}

static int compare_waits(const void *first, const void *second)
{
    const int64_t difference = *(const int64_t *)first - *(const int64_t *)second;
    return (difference > 0) - (difference < 0);
}

static double percentile_ms(const int64_t *sorted_ns, int count, double share)
{
    return (double)sorted_ns[(int)(share * (count - 1))] / 1e6;
}

int main(int argc, char **argv)
{
    static int64_t waits_ns[ROUNDS * GAMES * PLIES];
    int pause_ms = USUAL_PAUSE_MS;
    if (argc < 2 || getenv("DAMOKU_HOME") == NULL ||
        (argc > 2 && !span_to_int(span_of(argv[2]), 0, 5000, &pause_ms))) {
        give_up("usage: DAMOKU_HOME=EMPTY_FOLDER bench_classroom PROGRAM [PAUSE_MS]");
    }
    char *words[] = {argv[1], (char[]){"web"}, (char[]){"--port=0"}, (char[]){"--no-open"}, NULL};
    struct process server;
    if (process_start(&server, words, NULL) != DMK_OK) {
        give_up("cannot start the server");
    }
    FILE *output = fdopen(dup(server.output), "r");
    const int port = (int)read_figure(output, "127.0.0.1:");
    fclose(output);

    int count = 0;
    long memory_kb[ROUNDS + 1];
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int round = 1; round <= ROUNDS; round++) {
        count += play_round(port, pause_ms, &waits_ns[count]);
        memory_kb[round] = server_memory_kb(&server);
        printf("%3d games, %5d moves, none lost: %ld kB\n", round * GAMES, count, memory_kb[round]);
    }
    process_end(&server, 0);
    qsort(waits_ns, count, sizeof *waits_ns, compare_waits);
    printf("confirmed in ms: median %.2f, 90%% %.2f, 99%% %.2f, worst %.2f\n",
           percentile_ms(waits_ns, count, 0.5), percentile_ms(waits_ns, count, 0.9),
           percentile_ms(waits_ns, count, 0.99), percentile_ms(waits_ns, count, 1));
    if (100 * memory_kb[ROUNDS] > (100 + MOST_GROWTH_PERCENT) * memory_kb[2]) {
        give_up("memory was not flat");
    }
    return EXIT_SUCCESS;
}
