/* Labels, accuracy and the turning point, first from given scores and then with the engine. */
#include "coach/advice.h"
#include "coach/chances.h"
#include "coach/review/annotate.h"
#include "coach/review/review.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "games/catalogue.h"
#include "support/testing.h"

static const char opera_game[] =
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 "
    "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
static const char scholars_mate[] = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
static const struct review_options brief = {.effort.nodes = 4000};

static struct fault fault;
static struct record record;
static struct review review;

static int tidy_up(void **state)
{
    (void)state;
    record_free(&record);
    review_free(&review);
    return 0;
}

static void play(const char *game, const char *position, const char *moves)
{
    const struct position start = test_position(game, position);
    assert_ok(record_start(&record, &start, &fault), &fault);
    assert_ok(record_play_text(&record, span_of(moves), &fault), &fault);
}

static void play_and_review(const char *game, const char *position, const char *moves)
{
    play(game, position, moves);
    assert_ok(review_game(&record, &brief, &review, &fault), &fault);
}

static void assert_fault(int ply, enum label label, const char *kind, const char *text)
{
    const struct judgement *judgement = &review.moves[ply - 1].judgement;
    struct explanation explanation;
    assert_string_equal(label_code(judgement->label), label_code(label));
    assert_ok(explain_move(judgement, &explanation, &fault), &fault);
    assert_message_contains(&explanation.text, text);
    assert_string_equal(explanation.reason.motif->code, kind);
}

/* From given scores */

/* The least score of chess with these chances. */
static int score_of(int chances)
{
    const struct game *chess = test_settings("chess").game;
    int score = -SCORE_EVALUATION_LIMIT;
    while (chances_of_score(chess, score) < chances) {
        score++;
    }
    return score;
}

static void close_with_scores(struct judgement *judgement, int best, int played)
{
    const struct scored_line rival = {best, {1, {NULL_MOVE}}};
    judgement->played = (struct scored_line){played, {1, {judgement->move}}};
    judgement_close(judgement, &rival);
}

static enum label label_for(int best, int played)
{
    const struct position start = test_position("chess", NULL);
    struct judgement judgement = {
        .before = start, .move = test_move(&start, "e4"), .weighed = true};
    close_with_scores(&judgement, best, played);
    return judgement.label;
}

static void chances_rise_with_the_score_and_only_proof_gives_all(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        assert_int_equal(chances_of_score(game, 0), EVEN_CHANCES);
        assert_in_range(chances_of_score(game, 100), EVEN_CHANCES + 20, ALL_CHANCES - 20);
        assert_int_equal(chances_of_score(game, 100) + chances_of_score(game, -100), ALL_CHANCES);
        assert_int_equal(chances_of_score(game, SCORE_EVALUATION_LIMIT), ALL_CHANCES - 1);
        assert_int_equal(chances_of_score(game, score_win_at(9)), ALL_CHANCES);
        assert_int_equal(chances_of_score(game, score_loss_at(9)), 0);
    }
    assert_int_equal(accuracy_of_drop(0), 1000);
    assert_int_equal(accuracy_of_drop(100), 636);
    assert_int_equal(accuracy_of_drop(ALL_CHANCES), 0);
}

static void labels_follow_the_drop_in_chances(void **state)
{
    (void)state;
    assert_int_equal(label_for(0, 0), LABEL_BEST);
    assert_int_equal(label_for(0, 30), LABEL_BEST);
    assert_int_equal(label_for(0, score_of(455)), LABEL_GOOD);
    assert_int_equal(label_for(0, score_of(445)), LABEL_INACCURACY);
    assert_int_equal(label_for(0, score_of(405)), LABEL_INACCURACY);
    assert_int_equal(label_for(0, score_of(395)), LABEL_MISTAKE);
    assert_int_equal(label_for(0, score_of(355)), LABEL_MISTAKE);
    assert_int_equal(label_for(0, score_of(345)), LABEL_BLUNDER);
    assert_int_equal(label_for(3000, 2000), LABEL_GOOD);
}

static void a_forced_loss_is_a_mistake_whatever_the_drop(void **state)
{
    (void)state;
    assert_int_equal(label_for(-3000, score_loss_at(20)), LABEL_MISTAKE);
    assert_int_equal(label_for(0, score_loss_at(20)), LABEL_BLUNDER);
    assert_int_equal(label_for(score_loss_at(2), score_loss_at(2)), LABEL_BEST);
    assert_int_equal(label_for(score_loss_at(10), score_loss_at(4)), LABEL_MISTAKE);
    assert_int_equal(label_for(score_loss_at(10), score_loss_at(6)), LABEL_GOOD);
}

static void a_quick_win_should_not_be_let_go(void **state)
{
    (void)state;
    assert_int_equal(label_for(score_win_at(1), score_win_at(3)), LABEL_INACCURACY);
    assert_int_equal(label_for(score_win_at(5), 3000), LABEL_INACCURACY);
    assert_int_equal(label_for(score_win_at(5), score_win_at(9)), LABEL_GOOD);
    assert_int_equal(label_for(score_win_at(21), 3000), LABEL_GOOD);
}

/* `chances` are Black's after each of seven moves, which start level. White wins. */
static int turning_point_of(const int chances[7])
{
    struct record game = {0};
    play("chess", NULL, scholars_mate);
    assert_ok(review_open(&review, &record, &game, &fault), &fault);
    for (int ply = 0; ply < review.count; ply++) {
        const int sign = ply % 2 == 0 ? -1 : 1;
        close_with_scores(&review.moves[ply].judgement,
                          ply > 0 ? sign * score_of(chances[ply - 1]) : 0,
                          sign * score_of(chances[ply]));
    }
    review_close(&review, &game);
    record_free(&game);
    return review.turning_point;
}

static void the_turning_point_is_the_most_lasting_harm(void **state)
{
    (void)state;
    /* Not the blunder that went unpunished, */
    assert_int_equal(turning_point_of((int[]){500, 50, 500, 250, 250, 150, 150}), 4);
    /* nor the one that gave up a lead, */
    assert_int_equal(turning_point_of((int[]){990, 500, 500, 500, 500, 200, 200}), 6);
    /* nor the one in a game that was already lost. */
    assert_int_equal(turning_point_of((int[]){500, 355, 355, 220, 220, 10, 10}), 2);
    assert_int_equal(review.moves[1].judgement.label, LABEL_MISTAKE);
    assert_int_equal(review.moves[5].judgement.label, LABEL_BLUNDER);
    /* A game that was not lost on the board has none. */
    assert_int_equal(turning_point_of((int[]){500, 400, 400, 400, 400, 400, 400}), 0);
}

/* With the engine */

static void the_opera_game_is_lost_long_before_the_mate(void **state)
{
    (void)state;
    enum { BG4 = 6, NBD7 = 22, NXD7 = 30, NXB8 = 32 };
    play("chess", NULL, opera_game);
    assert_ok(review_game(&record, &(struct review_options){.threads = 2}, &review, &fault),
              &fault);
    assert_in_range(review.turning_point, BG4, NBD7);
    assert_int_equal(review.moves[review.turning_point - 1].side, DMK_BLACK);
    assert_true(review.sides[DMK_WHITE].accuracy > review.sides[DMK_BLACK].accuracy);
    assert_fault(NXD7, LABEL_MISTAKE, "mate-allowed",
                 "White mates in 2 moves, starting with Qb8+.");
    assert_int_equal(review.moves[NXB8 - 1].judgement.label, LABEL_FORCED);
    assert_int_equal(review.moves[review.count - 1].white_chances, ALL_CHANCES);
}

static void a_stalemate_throws_away_the_win(void **state)
{
    (void)state;
    play_and_review("chess", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6");
    assert_fault(1, LABEL_BLUNDER, "draw-allowed", "Qg6 ends the game in a draw: stalemate.");
    assert_int_equal(review.turning_point, 0);
    assert_int_equal(review.sides[DMK_BLACK].accuracy, NO_ACCURACY);
}

static void a_lost_game_is_called_lost(void **state)
{
    (void)state;
    play_and_review("chess", "6k1/8/6K1/8/8/8/8/4R3 b - - 0 1", "Kh8");
    assert_fault(1, LABEL_MISTAKE, "mate-allowed",
                 "Kh8 hastens the end of a lost game: Re8# is mate.");
    play_and_review("gomoku size=9", "9/9/9/9/oxxxx4/9/2xxx4/9/oo1o1o1oo w", "i9");
    assert_fault(1, LABEL_MISTAKE, "four", "i9 does not stop the four: f5 makes five in a row.");
}

static void a_game_without_motifs_still_has_reasons(void **state)
{
    (void)state;
    play_and_review("tictactoe", NULL, "b2 b1 a1 c3 a3 a2 c1");
    assert_int_equal(review.turning_point, 2);
    assert_fault(2, LABEL_BLUNDER, "win-allowed", "After b1, X forces a win in 3 moves");
}

static void empty_games_and_games_for_one_have_nothing_to_judge(void **state)
{
    (void)state;
    play_and_review("renju", NULL, "");
    assert_int_equal(review.count, 0);
    assert_int_equal(review.turning_point, 0);
    play("minesweeper", NULL, "");
    assert_int_equal(review_game(&record, &brief, &review, &fault), DMK_UNSUPPORTED);
}

static void threads_do_not_change_the_result(void **state)
{
    (void)state;
    struct buffer texts[2] = {0};
    play("chess", NULL, opera_game);
    for (int i = 0; i < 2; i++) {
        const struct review_options options = {.effort.nodes = 1000, .threads = 1 + 2 * i};
        assert_ok(review_game(&record, &options, &review, &fault), &fault);
        review_write(&review, &texts[i]);
    }
    assert_string_equal(buffer_text(&texts[0]), buffer_text(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

struct watcher {
    struct search_signals signals;
    int stop_at; /* or 0 */
    int done;
    int total;
};

static void watch(int done, int total, void *context)
{
    struct watcher *watcher = context;
    assert_in_range(done, watcher->done, total);
    watcher->done = done;
    watcher->total = total;
    if (watcher->stop_at > 0 && done >= watcher->stop_at) {
        atomic_store(&watcher->signals.stop, true);
    }
}

static dmk_status review_watched(struct watcher *watcher)
{
    const struct review_options options = {.effort.nodes = 1000,
                                           .signals = &watcher->signals,
                                           .on_progress = watch,
                                           .context = watcher};
    return review_game(&record, &options, &review, &fault);
}

static void progress_grows_to_its_total_unless_it_is_cancelled(void **state)
{
    (void)state;
    struct watcher patient = {0};
    play("chess", NULL, opera_game);
    assert_ok(review_watched(&patient), &fault);
    assert_true(patient.total > 0);
    assert_int_equal(patient.done, patient.total);

    struct watcher impatient = {.stop_at = 5};
    assert_int_equal(review_watched(&impatient), DMK_REFUSED);
    assert_int_equal(impatient.done, 5);
    assert_int_equal(review.count, 0);
}

static void a_stored_review_fits_only_its_own_moves(void **state)
{
    (void)state;
    struct buffer text = {0};
    play_and_review("chess", NULL, "e4 e5 Nf3");
    review_write(&review, &text);
    const char *const others[] = {"e4 e5", "e4 e5 Nc3", "e4 e5 Nf3 Nc6", "Nf3 e5 e4"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        play("chess", NULL, others[i]);
        assert_int_equal(review_read(&record, span_of_buffer(&text), &review, &fault), DMK_REFUSED);
    }
    /* Whatever a damaged one loses, it never crashes its reader. */
    play("chess", NULL, "e4 e5 Nf3");
    for (size_t length = 0; length < text.length; length++) {
        const dmk_status status =
            review_read(&record, (struct span){text.bytes, length}, &review, &fault);
        assert_int_equal(review.count, status == DMK_OK ? 3 : 0);
    }
    buffer_free(&text);
}

static void write_annotated(enum format format, struct buffer *text)
{
    struct losses losses = {0};
    assert_ok(review_annotate(&review, NULL, &record, &fault), &fault);
    assert_ok(writer_add_game(text, &record, format, &losses, &fault), &fault);
    assert_memory_equal(&losses, &(struct losses){0}, sizeof losses);
}

/* It reads back as the same game, to which a second annotation adds nothing. */
static void assert_annotated(enum format format, const char *note, const char *variation)
{
    struct buffer first = {0};
    struct buffer second = {0};
    struct reader *reader = NULL;
    const uint64_t end = position_key(record_position(&record));
    write_annotated(format, &first);
    assert_ok(reader_open_text(&reader, span_of_buffer(&first), NULL, &fault), &fault);
    assert_int_equal(reader_next(reader, &record, &fault), READ_OK);
    reader_close(reader);
    assert_int_equal(record.ply, review.count);
    assert_int_equal(position_key(record_position(&record)), end);

    const int turn = review.turning_point;
    const struct node *node = &record.tree.nodes[record.nodes[turn]];
    assert_contains(tree_comment(&record.tree, record.nodes[turn], COMMENT_AFTER), note);
    assert_int_equal(node->nag_count, 1);
    assert_int_not_equal(node->next_sibling, NO_NODE);
    assert_true(move_equals(record.tree.nodes[node->next_sibling].move,
                            review.moves[turn - 1].judgement.best.line.moves[0]));
    assert_contains(buffer_text(&first), variation);

    write_annotated(format, &second);
    assert_string_equal(buffer_text(&second), buffer_text(&first));
    buffer_free(&first);
    buffer_free(&second);
}

static void annotated_games_read_back(void **state)
{
    (void)state;
    play_and_review("chess", NULL, scholars_mate);
    assert_annotated(FORMAT_PGN, "This is the turning point. After Nf6, Qxf7# is mate.", "Nf6 $4");
    play_and_review("international", "B:W27,28,32,34-50:B1-19,24", "14-20 28-22 17x28 32x25");
    assert_annotated(FORMAT_PDN, "White gives 1 man and takes 3 men", "14-20");
    play_and_review("gomoku", "15/15/15/15/15/15/7oo6/6xxx6/7o7/15/15/15/15/15/15 w",
                    "a1 j8 k8 f8");
    assert_annotated(FORMAT_SGF, "a1 does not stop the open three", "BM[2]");
}

static void a_search_that_is_cut_short_still_gives_a_line(void **state)
{
    (void)state;
    enum { OPEN_PLIES = 24 };
    struct analyst analyst = {0};
    assert_ok(engine_create(&analyst.engine, &fault), &fault);
    play("chess", NULL, opera_game);
    for (analyst.effort.nodes = 1000; analyst.effort.nodes <= 4000; analyst.effort.nodes += 1000) {
        for (int ply = 0; ply < OPEN_PLIES; ply++) {
            struct scored_line found;
            assert_ok(analyst_search(&analyst, scene_of_ply(&record, ply), NULL, 1, &found, &fault),
                      &fault);
            assert_true(found.line.length > 1);
        }
    }
    engine_destroy(analyst.engine);
}

/* During a game */

static void hints_threats_and_warnings_use_the_same_reasons(void **state)
{
    (void)state;
    struct analyst analyst = {.effort = brief.effort};
    assert_ok(engine_create(&analyst.engine, &fault), &fault);
    play("chess", NULL, "e4 e5 Bc4 Nc6 Qh5");
    const struct position position = *record_position(&record);

    struct threat threat;
    assert_ok(coach_threat(&analyst, &record, &threat, &fault), &fault);
    assert_message_contains(&threat.text, "White has a threat: Qxf7# is mate.");

    struct blunder_warning warning;
    assert_ok(coach_warn(&analyst, &record, test_move(&position, "g6"), &warning, &fault), &fault);
    assert_false(warning.is_due);
    assert_ok(coach_warn(&analyst, &record, test_move(&position, "Nf6"), &warning, &fault), &fault);
    assert_true(warning.is_due);

    struct hint hint;
    assert_ok(record_play_text(&record, span_of("Nf6"), &fault), &fault);
    assert_ok(coach_hint(&analyst, &record, &hint, &fault), &fault);
    assert_message_contains(&hint.stages[HINT_IDEA], "There is a mate.");
    assert_message_contains(&hint.stages[HINT_PIECE], "Move the queen on h5.");
    assert_message_contains(&hint.stages[HINT_MOVE], "Qxf7# is mate.");

    assert_ok(record_play_text(&record, span_of("Qxf7#"), &fault), &fault);
    assert_int_equal(coach_hint(&analyst, &record, &hint, &fault), DMK_GAME_OVER);

    play("russian", NULL, "c3-d4 b6-c5");
    assert_ok(coach_hint(&analyst, &record, &hint, &fault), &fault);
    assert_message_contains(&hint.stages[HINT_IDEA], "You have only one legal move.");
    engine_destroy(analyst.engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_rise_with_the_score_and_only_proof_gives_all),
        cmocka_unit_test(labels_follow_the_drop_in_chances),
        cmocka_unit_test(a_forced_loss_is_a_mistake_whatever_the_drop),
        cmocka_unit_test(a_quick_win_should_not_be_let_go),
        cmocka_unit_test(the_turning_point_is_the_most_lasting_harm),
        cmocka_unit_test(the_opera_game_is_lost_long_before_the_mate),
        cmocka_unit_test(a_stalemate_throws_away_the_win),
        cmocka_unit_test(a_lost_game_is_called_lost),
        cmocka_unit_test(a_game_without_motifs_still_has_reasons),
        cmocka_unit_test(empty_games_and_games_for_one_have_nothing_to_judge),
        cmocka_unit_test(threads_do_not_change_the_result),
        cmocka_unit_test(progress_grows_to_its_total_unless_it_is_cancelled),
        cmocka_unit_test(a_stored_review_fits_only_its_own_moves),
        cmocka_unit_test(annotated_games_read_back),
        cmocka_unit_test(a_search_that_is_cut_short_still_gives_a_line),
        cmocka_unit_test(hints_threats_and_warnings_use_the_same_reasons),
    };
    return cmocka_run_group_tests(tests, NULL, tidy_up);
}
