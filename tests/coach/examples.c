#include "examples.h"

#include "claims.h"

static struct forecast read_forecast(struct position position, const char *text, int score,
                                     struct line *line)
{
    struct span rest = span_of(text != NULL ? text : "");
    line->length = 0;
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        struct fault fault;
        struct move *move = &line->moves[line->length++];
        assert_ok(position_read_move(&position, word, NULL, move, &fault), &fault);
        position_play(&position, *move);
    }
    return (struct forecast){line->moves, line->length, score};
}

/* A forbidden move is allowed here, as it is in a file. */
static struct move read_mistake(const struct position *position, const char *text)
{
    struct move move = NO_MOVE;
    struct fault fault;
    const dmk_status status = position_read_move(position, span_of(text), NULL, &move, &fault);
    assert_ok(status == DMK_FORBIDDEN_MOVE ? DMK_OK : status, &fault);
    return move;
}

static void check_answer(const struct evidence *evidence, const struct reason *reason,
                         const struct example *example)
{
    const struct words words = message_words(&reason->text, NULL);
    if (example->motif == NULL || reason->motif == NULL) {
        assert_string_equal(words.text, example->motif != NULL ? example->text : "");
        assert_null(reason->motif);
        return;
    }
    char proof[1024];
    struct buffer out = buffer_over(proof, sizeof proof);
    position_write_line(evidence->position, reason->line, (size_t)reason->length, NOTATION_STANDARD,
                        &out);
    assert_string_equal(words.text, example->text);
    assert_string_equal(reason->motif->code, example->motif);
    assert_string_equal(proof, example->proof != NULL ? example->proof : example->line);
    check_claim(evidence, reason);
}

struct reason assert_example(struct position start, struct example example)
{
    const struct game *game = position_game(&start);
    struct position position = start;
    struct evidence evidence = {.question = example.question, .position = &position};
    if (example.question == QUESTION_THREAT) {
        evidence.played = NULL_MOVE;
        assert_true(game->rules->play_null(&position));
    } else if (example.question != QUESTION_HINT) {
        evidence.played = read_mistake(&start, example.played);
    }
    if (example.question == QUESTION_ALLOWED) {
        position_play(&position, evidence.played);
    }
    struct line line;
    struct line otherwise;
    evidence.gainer = position_turn(&position).colour;
    evidence.before = example.question != QUESTION_HINT ? &start : NULL;
    evidence.line = read_forecast(position, example.line, example.score, &line);
    evidence.otherwise =
        read_forecast(start, example.otherwise, example.otherwise_score, &otherwise);

    struct reason reason;
    reason_clear(&reason);
    assert_true(game->motifs->find(&evidence, &reason));
    check_answer(&evidence, &reason, &example);
    return reason;
}

void assert_targets(const struct position *position, const struct reason *reason,
                    const char *expected)
{
    struct cell_set wanted = {0};
    struct span rest = span_of(expected);
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        cell_set_add(&wanted, cell_read(&position->setup, word));
    }
    assert_int_equal(reason->target_count, cell_set_count(&wanted));
    for (int i = 0; i < reason->target_count; i++) {
        assert_true(cell_set_has(&wanted, reason->targets[i]));
    }
}
