/* Counts the test positions that the engine solves on one thread, each from an empty table.
 *
 *     bench_solve GAME MILLISECONDS <FILE
 *
 * A line of EPD is solved by one of its "bm" moves. A line of moves, up to a tab, leads to a forced
 * win, which is solved by a proof. The run fails if the line of any mate score does not end the
 * game.
 */
#include "check.h"
#include "games/catalogue.h"
#include "search/engine.h"

enum { MOST_MILLISECONDS = 3600000, EPD_FIELDS = 4 };

struct problem {
    struct position position;
    struct span best_moves; /* empty where a win must be proved */
};

static struct span position_of_epd(struct span line)
{
    struct span operations = line;
    for (int field = 0; field < EPD_FIELDS; field++) {
        span_take_word(&operations);
    }
    return (struct span){line.start, line.length - operations.length};
}

static dmk_status read_problem(const struct settings *settings, struct span line,
                               struct problem *problem, struct fault *fault)
{
    static const char operation[] = " bm ";
    struct position *position = &problem->position;
    const size_t before_operation = span_find(line, operation);
    if (before_operation < line.length) {
        struct span operands = span_after(line, before_operation + strlen(operation));
        problem->best_moves = span_take_until(&operands, ';');
        return position_read(position, settings, position_of_epd(line), fault);
    }

    problem->best_moves = span_of("");
    TRY(position_start(position, settings, fault));
    struct span moves = span_take_until(&line, '\t');
    for (struct span word; (word = span_take_word(&moves)).length > 0;) {
        struct move move;
        TRY(position_read_move(position, word, NULL, &move, fault));
        position_play(position, move);
    }
    return DMK_OK;
}

static bool solves(const struct problem *problem, const struct scored_line *answer)
{
    struct span moves = problem->best_moves;
    for (struct span word; (word = span_take_word(&moves)).length > 0;) {
        struct move move;
        struct fault fault;
        check(position_read_move(&problem->position, word, NULL, &move, &fault), &fault);
        if (move_equals(move, answer->line.moves[0])) {
            return true;
        }
    }
    return problem->best_moves.length == 0 && answer->score >= SCORE_MATE_BOUND;
}

static bool reaches_the_mate(struct position position, const struct scored_line *mate)
{
    const dmk_colour mover = position_turn(&position).colour;
    for (int i = 0; i < mate->line.length; i++) {
        position_play(&position, mate->line.moves[i]);
    }
    const struct outcome outcome = position_outcome(&position, 1);
    return outcome.ending != NULL && outcome.winner == (mate->score > 0 ? mover : opposite(mover));
}

struct tally {
    int problems;
    int solved;
    int mates;
    int mates_shown;
};

static void attempt(struct engine *engine, const struct problem *problem, int milliseconds,
                    struct tally *tally)
{
    const struct search_request request = {.position = &problem->position,
                                           .limits = {.move_time_ms = milliseconds}};
    struct report report;
    struct fault fault;
    engine_forget(engine);
    check(engine_search(engine, &request, &report, &fault), &fault);

    const struct scored_line *answer = &report.lines[0];
    tally->problems++;
    if (solves(problem, answer)) {
        tally->solved++;
    } else {
        printf("missed number %d\n", tally->problems);
    }
    if (score_is_mate(answer->score)) {
        tally->mates++;
        tally->mates_shown += reaches_the_mate(problem->position, answer);
    }
}

int main(int argc, char **argv)
{
    int milliseconds = 0;
    if (argc != 3 || !span_to_int(span_of(argv[2]), 1, MOST_MILLISECONDS, &milliseconds)) {
        (void)fputs("usage: bench_solve GAME MILLISECONDS <FILE\n", stderr);
        return EXIT_FAILURE;
    }
    const struct game *game = NULL;
    struct engine *engine = NULL;
    struct fault fault;
    check(catalogue_find(span_of(argv[1]), &game, &fault), &fault);
    check(engine_create(&engine, &fault), &fault);
    const struct settings settings = settings_preset(game, 0);

    struct tally tally = {0};
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        const struct span text = span_trim(span_of(line));
        if (text.length > 0 && !span_starts_with(text, "moves\t")) {
            struct problem problem;
            check(read_problem(&settings, text, &problem, &fault), &fault);
            attempt(engine, &problem, milliseconds, &tally);
        }
    }
    free(line);
    engine_destroy(engine);
    printf("solved %d of %d; %d of %d mate scores came with a line to the end\n", tally.solved,
           tally.problems, tally.mates_shown, tally.mates);
    return tally.mates_shown == tally.mates ? EXIT_SUCCESS : EXIT_FAILURE;
}
