/* Reviews seeded games of weak players in every game, and checks all that the coach says. */
#include <stdio.h>

#include "base/random.h"
#include "claims.h"
#include "coach/advice.h"
#include "coach/chances.h"
#include "coach/review/review.h"
#include "games/catalogue.h"

enum {
    GAMES = 2,
    LONGEST_GAME = 110,
    LEVEL = 3,
    RANDOM_MOVE_ONE_IN = 8,
    NODES = 600,
    PLIES_PER_HINT = 9
};

static struct fault fault;

/* What is being checked, to print if it fails. */
static struct words subject;

struct trial {
    struct analyst analyst;
    struct random random;
    struct record record;
    int proofs; /* reasons that are more than a line */
};

static struct move choose_move(struct trial *trial)
{
    const struct position *position = record_position(&trial->record);
    if (random_below(&trial->random, RANDOM_MOVE_ONE_IN) == 0) {
        struct move_list legal = moves_of(position);
        const struct move move = legal.moves[random_below(&trial->random, (int)legal.count)];
        move_list_free(&legal);
        return move;
    }
    const struct search_request request = {.position = position,
                                           .history = record_history(&trial->record),
                                           .limits.nodes = NODES,
                                           .level = LEVEL,
                                           .seed = random_next(&trial->random)};
    struct report report;
    assert_ok(engine_search(trial->analyst.engine, &request, &report, &fault), &fault);
    return report_best_move(&report);
}

static void check_explanation(struct trial *trial, const struct explanation *explanation,
                              struct evidence evidence)
{
    const struct words words = message_words(&explanation->text, NULL);
    struct buffer out = buffer_over(subject.text, sizeof subject.text);
    setup_write(&explanation->position.setup, FOR_PLAYERS, &out);
    buffer_printf(&out, ": %s ", words.text);
    position_write_line(&explanation->position, explanation->reason.line,
                        (size_t)explanation->reason.length, NOTATION_STANDARD, &out);

    assert_int_equal(words.text[strlen(words.text) - 1], '.');
    assert_null(strpbrk(words.text, "{}"));
    evidence.question = explanation->question;
    evidence.position = &explanation->position;
    check_claim(&evidence, &explanation->reason);
    trial->proofs += strcmp(explanation->reason.motif->code, "line") != 0;
}

static dmk_colour colour_of_seat(const struct position *position, int seat)
{
    return turn_seat_colour(position_turn(position), seat);
}

static void check_advice(struct trial *trial)
{
    const struct position *position = record_position(&trial->record);
    const dmk_colour mover = colour_of_seat(position, position_turn(position).seat);
    struct hint hint;
    assert_ok(coach_hint(&trial->analyst, &trial->record, &hint, &fault), &fault);
    check_line_is_legal(*position, &hint.move, 1);
    check_explanation(trial, &hint.explanation, (struct evidence){.gainer = mover});

    struct threat threat;
    assert_ok(coach_threat(&trial->analyst, &trial->record, &threat, &fault), &fault);
    if (threat.exists) {
        check_explanation(
            trial, &threat.explanation,
            (struct evidence){.gainer = opposite(mover), .before = position, .played = NULL_MOVE});
    }
}

static void play_game(struct trial *trial, struct settings settings)
{
    struct record *record = &trial->record;
    struct position start;
    settings.seed = random_next(&trial->random);
    assert_ok(position_start(&start, &settings, &fault), &fault);
    assert_ok(record_start(record, &start, &fault), &fault);
    while (record->ply < LONGEST_GAME && record_board_outcome(record).ending == NULL) {
        if (random_below(&trial->random, PLIES_PER_HINT) == 0) {
            check_advice(trial);
        }
        assert_ok(record_append(record, choose_move(trial), &fault), &fault);
    }
}

/* These two reasons are about the move itself, and not about a line. */
static void check_plain_reason(const struct judgement *judgement,
                               const struct explanation *explanation)
{
    const char *code = explanation->reason.motif->code;
    if (strcmp(code, "line") == 0) {
        char chances[32];
        snprintf(chances, sizeof chances, "chances of %d%%",
                 whole_percent(judgement->played_chances));
        assert_message_contains(&explanation->text, chances);
    } else if (strcmp(code, "draw-allowed") == 0) {
        assert_int_equal(judgement->outcome.winner, DMK_NOBODY);
        assert_true(judgement->outcome.ending != NULL || judgement->outcome.claim != NULL);
    }
}

static void check_fault(struct trial *trial, const struct judgement *judgement)
{
    const struct position *before = &judgement->before;
    const struct position after = position_after(*before, judgement->move);
    const int seat = position_turn(before).seat;
    struct explanation explanation;
    assert_ok(explain_move(judgement, &explanation, &fault), &fault);
    const bool is_missed = explanation.question == QUESTION_MISSED;
    const dmk_colour gainer =
        is_missed ? colour_of_seat(before, seat) : opposite(colour_of_seat(&after, seat));
    check_explanation(
        trial, &explanation,
        (struct evidence){.gainer = gainer, .before = before, .played = judgement->move});
    check_plain_reason(judgement, &explanation);

    assert_int_equal(position_key(&explanation.position),
                     position_key(is_missed ? before : &after));
    check_line_is_legal(after, explanation.refutation.moves, explanation.refutation.length);
    check_line_is_legal(*before, explanation.better.moves, explanation.better.length);
    assert_true(explanation.refutation.length > 0 || judgement->outcome.ending != NULL);
    assert_true(explanation.better.length > 0);
    assert_false(move_equals(explanation.better.moves[0], judgement->move));
    assert_false(move_equals(judgement->best.line.moves[0], judgement->move));
}

static void check_review(struct trial *trial, const struct review *review)
{
    assert_int_equal(review->count, trial->record.ply);
    for (int ply = 0; ply < review->count; ply++) {
        const struct judgement *judgement = &review->moves[ply].judgement;
        assert_in_range(judgement_drop(judgement), 0, ALL_CHANCES);
        assert_int_equal(judgement->label == LABEL_BLUNDER,
                         judgement_drop(judgement) >= BLUNDER_DROP);
        if (judgement->played.score <= -SCORE_MATE_BOUND && judgement->best_chances > 0) {
            assert_true(judgement->label >= LABEL_MISTAKE);
        }
        if (label_is_fault(judgement->label)) {
            check_fault(trial, judgement);
        }
    }
    const dmk_colour winner = record_outcome(&trial->record).winner;
    if (review->turning_point != 0) {
        const struct reviewed_move *turn = &review->moves[review->turning_point - 1];
        assert_true(label_is_fault(turn->judgement.label));
        assert_int_not_equal(turn->side, winner);
    }
}

static void check_it_reads_back(const struct record *record, const struct review *review)
{
    struct buffer text = {0};
    struct review twin = {0};
    review_write(review, &text);
    assert_ok(review_read(record, span_of_buffer(&text), &twin, &fault), &fault);
    assert_int_equal(twin.turning_point, review->turning_point);
    assert_memory_equal(twin.sides, review->sides, sizeof twin.sides);
    for (int ply = 0; ply < review->count; ply++) {
        assert_int_equal(twin.moves[ply].judgement.label, review->moves[ply].judgement.label);
        assert_int_equal(twin.moves[ply].white_chances, review->moves[ply].white_chances);
    }
    review_free(&twin);
    buffer_free(&text);
}

static void every_claim_holds(void **state)
{
    const struct review_options options = {.effort.nodes = NODES};
    const struct settings settings = test_settings(*state);
    struct trial trial = {.analyst.effort = options.effort, .random = {1}};
    struct review review = {0};
    assert_ok(engine_create(&trial.analyst.engine, &fault), &fault);
    assert_ok(engine_set_hash(trial.analyst.engine, 1, &fault), &fault);
    /* A few careless games can still be too short or too even to show anything. */
    for (int i = 0; i < GAMES || (trial.proofs == 0 && i < 10 * GAMES); i++) {
        play_game(&trial, settings);
        assert_ok(review_game(&trial.record, &options, &review, &fault), &fault);
        check_review(&trial, &review);
        check_it_reads_back(&trial.record, &review);
    }
    subject.text[0] = '\0';
    assert_true(trial.proofs > 0);
    review_free(&review);
    record_free(&trial.record);
    engine_destroy(trial.analyst.engine);
}

static int name_the_subject(void **state)
{
    (void)state;
    if (subject.text[0] != '\0') {
        print_error("It failed on %s\n", subject.text);
    }
    return 0;
}

static int try_game(const char *game)
{
    const struct CMUnitTest tests[] = {{.name = game,
                                        .test_func = every_claim_holds,
                                        .teardown_func = name_the_subject,
                                        .initial_state = (void *)game}};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void)
{
    int failures = try_game("gomoku opening=swap2") + try_game("renju opening=soosorv8");
    for (int i = 0; i < catalogue_count(); i++) {
        failures += catalogue_game(i)->seats == 2 ? try_game(catalogue_game(i)->name) : 0;
    }
    return failures;
}
