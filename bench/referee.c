/* What the referee costs: its own CPU time for each move of a match, from making the openings to
 * writing the games. The players do not think. Those behind a pipe are this program again, as a bot
 * or a UCI engine, and their CPU time is not counted. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "arena/match.h"
#include "base/language.h"
#include "base/random.h"
#include "engines/uci/text.h"
#include "games/catalogue.h"
#include "json/json.h"

enum { GAMES = 60, INFO_LINES = 10 };

static void require(dmk_status status, const struct fault *fault)
{
    if (status != DMK_OK) {
        fprintf(stderr, "%s\n", message_words(&fault->cause, NULL).text);
        exit(EXIT_FAILURE);
    }
}

static struct settings settings_of(const char *name)
{
    const struct game *game = NULL;
    struct fault fault;
    require(catalogue_find(span_of(name), &game, &fault), &fault);
    return settings_preset(game, 0);
}

static void answer_as_bot(const char *line, struct random *random)
{
    json_t *turn = json_loads(line, 0, NULL);
    const json_t *legal = json_object_get(turn, "legal");
    const int pick = random_below(random, (int)json_array_size(legal));
    puts(json_string_value(json_array_get(legal, (size_t)pick)));
    json_decref(turn);
}

/* It reports as an engine does, so that the referee has as much to read. */
static void announce_move(const struct position *position, struct random *random)
{
    struct move_list legal = {0};
    struct fault fault;
    require(position_moves(position, &legal, &fault), &fault);
    const struct move move = legal.moves[random_below(random, (int)legal.count)];
    const struct move_text text = position_move_text(position, move, NOTATION_CANONICAL);
    for (int depth = 1; depth <= INFO_LINES; depth++) {
        printf("info depth %d seldepth 20 score cp 12 nodes 5000 nps 900000 time 5 pv %s\n", depth,
               text.text);
    }
    printf("bestmove %s\n", text.text);
    move_list_free(&legal);
}

static void be_a_player(const char *game)
{
    const struct settings settings = settings_of(game);
    struct random random = {1};
    struct record record = {0};
    struct fault fault;
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0; fflush(stdout)) {
        struct span rest = span_of(line);
        const struct span word = span_take_word(&rest);
        if (line[0] == '{') {
            answer_as_bot(line, &random);
        } else if (span_is(word, "uci")) {
            printf("option name UCI_Variant type combo var %s\nuciok\n", game);
        } else if (span_is(word, "isready")) {
            puts("readyok");
        } else if (span_is(word, "position")) {
            require(uci_read_position(&record, &settings, rest, &fault), &fault);
            announce_move(record_position(&record), &random);
        }
    }
    free(line);
    record_free(&record);
}

static double microseconds_a_move(const char *game, const char *player)
{
    const char *const players[] = {player, player};
    struct search_signals signals = {0};
    struct match match = {
        .players = players,
        .schedule = {.player_count = 2, .games_each = GAMES, .shard = WHOLE_SHARD},
        .terms = {.clock = {.base_ms = MS_PER_MINUTE}},
        .openings = {.settings = settings_of(game), .plies = USUAL_PLIES},
        .jobs = 1,
        .path = "/dev/null",
        .signals = &signals};
    struct fault fault;
    const clock_t started = clock();
    require(match_run(&match, &fault), &fault);
    const double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;

    const struct standing *both = match.standings.players;
    if (both[0].forfeits + both[1].forfeits > 0) {
        require(FAIL(&fault, DMK_REFUSED, "a player forfeited"), &fault);
    }
    const int64_t moves = both[0].used.moves + both[1].used.moves;
    match_free(&match);
    return 1e6 * seconds / (double)moves;
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        be_a_player(argv[1]);
        return EXIT_SUCCESS;
    }
    static const char *const games[] = {"chess", "international", "gomoku", "renju"};
    printf("microseconds a move\n%-14s %8s %8s %8s\n", "", "random", "uci", "bot");
    for (int i = 0; i < COUNT_OF(games); i++) {
        char uci[1024];
        char bot[1024];
        snprintf(uci, sizeof uci, "uci:'%s' %s", argv[0], games[i]);
        snprintf(bot, sizeof bot, "bot:'%s' %s", argv[0], games[i]);
        printf("%-14s %8.1f", games[i], microseconds_a_move(games[i], "random"));
        printf(" %8.1f", microseconds_a_move(games[i], uci));
        printf(" %8.1f\n", microseconds_a_move(games[i], bot));
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
