#include "tour.h"

#include "base/fault.h"
#include "base/random.h"

enum { PLIES = 3, NODES = 200 };

struct tour {
    const char *name;
    int threads;
    uint64_t digest;
    dmk_error *error;

    dmk_board *board;
    dmk_game *game;
    dmk_engine *engine;
    dmk_moves *legal;
    dmk_moves *line;
    dmk_moves *played;
    dmk_moves *refutation;
    char *text;
    dmk_reader *reader;
    dmk_game *read;
    dmk_review *review;
    dmk_game *annotated;
    char *texts[4];
    dmk_batch *batch;
    dmk_game *stepped;
};

static void note(struct tour *tour, const char *text)
{
    for (; *text != '\0'; text++) {
        tour->digest = scramble(tour->digest + (unsigned char)*text);
    }
}

static bool has_opponent(const struct tour *tour)
{
    return strcmp(tour->name, "minesweeper") != 0;
}

static dmk_status start(struct tour *tour)
{
    TRY(dmk_board_new(tour->name, "seed=1", &tour->board, tour->error));
    const int piece = dmk_board_next_piece(tour->board, DMK_WHITE, DMK_NO_CELL);
    if (dmk_board_targets(tour->board, piece, NULL, 0) < 0) {
        *tour->error = (dmk_error){.status = DMK_NO_MEMORY, .message = "out of memory"};
        return DMK_NO_MEMORY;
    }
    TRY(dmk_game_from_board(tour->board, &tour->game, tour->error));
    return dmk_game_legal_moves(tour->game, DMK_STANDARD, &tour->legal, tour->error);
}

static dmk_status play(struct tour *tour)
{
    dmk_result result = {.size = sizeof result};
    TRY(dmk_engine_new(tour->threads, 1, &tour->engine, tour->error));
    for (int ply = 0; ply < PLIES; ply++) {
        const dmk_search search = {.size = sizeof search, .level = ply, .nodes = NODES};
        TRY(dmk_engine_search(tour->engine, tour->game, &search, &result,
                              ply == 0 ? &tour->line : NULL, tour->error));
        TRY(dmk_game_play(tour->game, result.best, tour->error));
        note(tour, result.best);
    }
    if (has_opponent(tour)) {
        const dmk_minimax minimax = {.size = sizeof minimax, .depth = 1};
        TRY(dmk_game_minimax(tour->game, &minimax, &result, tour->error));
        note(tour, result.best);
    }
    return DMK_OK;
}

/* A file with faults in it, for a game of each family; and for any other game, its own. */
static const char *file_to_review(const struct tour *tour)
{
    static const char *const files[][2] = {
        {"chess", "[Event \"Tour\"]\n1. e4 e5 2. Qh5 {early} Nc6 (2... d6) 3. Qxe5+ Nxe5 *"},
        {"international", "[Event \"Tour\"]\n[GameType \"20\"]\n"
                          "1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *"},
        {"renju", "(;GM[4]SZ[15]RU[Renju]EV[Tour];B[hh];W[aa];B[ih];W[ab];B[jh];W[ao];B[kh])"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (strcmp(files[i][0], tour->name) == 0) {
            return files[i][1];
        }
    }
    return tour->text;
}

static dmk_status write_and_read(struct tour *tour)
{
    TRY(dmk_game_set_tag(tour->game, "Event", "Tour", tour->error));
    TRY(dmk_game_write(tour->game, &tour->text, tour->error));
    note(tour, tour->text);
    const char *file = file_to_review(tour);
    TRY(dmk_reader_new(file, strlen(file), NULL, &tour->reader, tour->error));
    TRY(dmk_reader_next(tour->reader, &tour->read, tour->error));
    note(tour, dmk_game_tag(tour->read, "Event"));
    return dmk_game_played_moves(tour->read, DMK_LONG, &tour->played, tour->error);
}

static dmk_status review(struct tour *tour)
{
    const dmk_review_options options = {
        .size = sizeof options, .nodes = NODES, .threads = tour->threads};
    TRY(dmk_review_new(tour->read, &options, &tour->review, tour->error));
    for (int ply = 1; ply <= dmk_moves_count(tour->played); ply++) {
        dmk_verdict verdict = {.size = sizeof verdict};
        TRY(dmk_review_verdict(tour->review, ply, &verdict, ply == 2 ? &tour->refutation : NULL,
                               tour->error));
        note(tour, verdict.label);
        note(tour, verdict.reason);
    }
    return DMK_OK;
}

static dmk_status annotate(struct tour *tour)
{
    TRY(dmk_review_write(tour->review, &tour->texts[0], tour->error));
    TRY(dmk_review_game(tour->review, &tour->annotated, tour->error));
    dmk_game *game = tour->annotated;
    const int last = dmk_game_last_node(game);
    dmk_move move;
    TRY(dmk_game_go_to(game, DMK_ROOT, tour->error));
    TRY(dmk_node_move(game, last, &move, tour->error));
    TRY(dmk_node_set_comment(game, last, DMK_AFTER, "last", tour->error));
    TRY(dmk_game_write_as(game, "moves", &tour->texts[1], &tour->texts[2], tour->error));
    TRY(dmk_board_svg(tour->board, NULL, &tour->texts[3], tour->error));
    /* Short of memory, draughts spells a capture in full, which is another text but as right. */
    for (int i = 0; i < COUNT_OF(tour->texts) && strcmp(tour->name, "international") != 0; i++) {
        note(tour, tour->texts[i]);
    }
    return DMK_OK;
}

static dmk_status step_batch(struct tour *tour)
{
    enum { GAMES = 2, MOST_BYTES = 72 * 72 };
    uint8_t observations[GAMES * MOST_BYTES];
    uint8_t masks[GAMES * MOST_BYTES];
    uint8_t seats[GAMES];
    float rewards[GAMES];
    uint8_t done[GAMES];
    int64_t actions[GAMES];
    const dmk_arrays arrays = {sizeof arrays, observations, masks, seats, rewards, done};
    const dmk_start start = {.size = sizeof start, .game = tour->name, .options = "seed=1"};
    TRY(dmk_batch_new(&start, GAMES, tour->threads, &tour->batch, tour->error));
    for (int ply = 0; ply < PLIES; ply++) {
        TRY(dmk_batch_sample(tour->batch, actions, tour->error));
        TRY(dmk_batch_step(tour->batch, actions, &arrays, tour->error));
        tour->digest = scramble(tour->digest + (uint64_t)actions[0]);
    }
    return dmk_batch_game(tour->batch, 1, &tour->stepped, tour->error);
}

static dmk_status walk(struct tour *tour)
{
    TRY(start(tour));
    TRY(play(tour));
    TRY(write_and_read(tour));
    if (!has_opponent(tour)) {
        return DMK_OK;
    }
    TRY(step_batch(tour));
    TRY(review(tour));
    return annotate(tour);
}

dmk_status tour_of(const char *name, int threads, uint64_t *digest, dmk_error *error)
{
    struct tour tour = {.name = name, .threads = threads, .error = error};
    const dmk_status status = walk(&tour);
    *digest = tour.digest;
    for (int i = 0; i < COUNT_OF(tour.texts); i++) {
        dmk_text_free(tour.texts[i]);
    }
    dmk_game_free(tour.stepped);
    dmk_batch_free(tour.batch);
    dmk_game_free(tour.annotated);
    dmk_review_free(tour.review);
    dmk_game_free(tour.read);
    dmk_reader_free(tour.reader);
    dmk_text_free(tour.text);
    dmk_moves_free(tour.refutation);
    dmk_moves_free(tour.played);
    dmk_moves_free(tour.line);
    dmk_moves_free(tour.legal);
    dmk_engine_free(tour.engine);
    dmk_game_free(tour.game);
    dmk_board_free(tour.board);
    return status;
}
