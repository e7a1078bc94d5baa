/* A review as a job. Its answer has the shape of src/review.ts, and its game becomes the annotated
 * one. */
#include "job.h"

static bool on_progress(int done, int total, void *context)
{
    struct job *job = context;
    job_tell(job, OBJECT({"done", json_integer(done)}, {"total", json_integer(total)}));
    return true;
}

static bool is_cancelled(void *context)
{
    const struct job *job = context;
    return job->must_stop;
}

/* The game stands just before the move. */
static json_t *describe_move(const dmk_review *review, const dmk_game *game, int node)
{
    const int ply = dmk_game_ply(game) + 1;
    dmk_verdict verdict = {.size = sizeof verdict};
    dmk_moves *line = NULL;
    if (dmk_review_verdict(review, ply, &verdict, &line, NULL) != DMK_OK) {
        return NULL;
    }
    char move[sizeof verdict.best];
    char notation[sizeof verdict.best];
    dmk_node_text(game, node, DMK_CANONICAL, move, sizeof move);
    dmk_node_text(game, node, DMK_STANDARD, notation, sizeof notation);
    return OBJECT({"ply", json_integer(ply)}, {"colour", json_of_colour(dmk_game_turn(game))},
                  {"move", json_string(move)}, {"notation", json_string(notation)},
                  {"label", json_string(verdict.label)}, {"best", json_string(verdict.best)},
                  {"whiteChances", json_real(verdict.white_chances)},
                  {"kind", json_of_text(verdict.kind)},
                  {"reason", json_of_text(verdict.reason[0] != '\0' ? verdict.reason : NULL)},
                  {"line", json_of_texts(line)});
}

static json_t *describe_moves(const dmk_review *review, dmk_game *game)
{
    json_t *moves = json_array();
    int node = DMK_ROOT;
    for (int ply = 0; ply < dmk_review_plies(review); ply++) {
        const bool is_there = dmk_game_go_to(game, node, NULL) == DMK_OK;
        node = dmk_node_first_child(game, node);
        moves = json_with_item(moves, is_there ? describe_move(review, game, node) : NULL);
    }
    return moves;
}

static json_t *describe_accuracy(const dmk_review *review, dmk_colour colour)
{
    const double accuracy = dmk_review_accuracy(review, colour);
    return accuracy >= 0 ? json_real(accuracy) : json_null();
}

static dmk_status describe_review(struct job *job, const dmk_review *review)
{
    char *text = NULL;
    TRY(dmk_review_write(review, &text, &job->error));
    const int turning_point = dmk_review_turning_point(review);
    job->answer =
        OBJECT({"accuracy", OBJECT({"white", describe_accuracy(review, DMK_WHITE)},
                                   {"black", describe_accuracy(review, DMK_BLACK)})},
               {"turningPoint", turning_point > 0 ? json_integer(turning_point) : json_null()},
               {"moves", describe_moves(review, job->game)}, {"text", json_string(text)});
    dmk_text_free(text);
    dmk_game_free(job->game);
    job->game = NULL;
    return dmk_review_game(review, &job->game, &job->error);
}

static dmk_status make_review(struct job *job)
{
    const dmk_review_options options = {.size = sizeof options,
                                        .nodes = job->search.nodes,
                                        .progress = on_progress,
                                        .context = job,
                                        .is_cancelled = is_cancelled};
    dmk_review *review = NULL;
    TRY(dmk_review_new(job->game, &options, &review, &job->error));
    const dmk_status status = describe_review(job, review);
    dmk_review_free(review);
    return status;
}

EXPORT dmk_status review_start(const dmk_game *game, double nodes)
{
    return job_create((struct job){.work = make_review, .search.nodes = (uint64_t)nodes}, game);
}
