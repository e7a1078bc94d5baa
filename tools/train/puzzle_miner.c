#include "train/puzzle_miner.h"

#include <stdlib.h>

#include "base/random.h"
#include "coach/advice.h"
#include "coach/chances.h"
#include "coach/drills/composer.h"

enum {
    HASH_MB = 1,
    WEAKEST_PLAYER = 2,
    PLAYER_LEVELS = 4,
    LONGEST_GAME = 160,
    GLANCE_NODES = 1500,
    FIRST_TRIED_PLY = 12,
    PLIES_APART = 10,

    /* In winning chances: a game that was open, and is now won. */
    OPEN_CHANCES = 700,
    WON_CHANCES = 720,
    LEAST_SWING = 200,
    DECIDED_CHANCES = 850,

    LEAST_CHOICES = 4,
    HARDEST_JUDGE = 8,

    /* So that no kind crowds out the others. The share grows if the rare ones do not turn up. */
    FIRST_MOTIF_PERCENT = 14,
    GAMES_FOR_A_PERCENT = 30,
    ONE_MOVE_PERCENT = 30
};

dmk_status miner_open(struct puzzle_miner *miner, struct fault *fault)
{
    TRY(check_can_coach(miner->settings.game, fault));
    miner->puzzles = calloc((size_t)miner->wanted, sizeof *miner->puzzles);
    if (miner->puzzles == NULL) {
        return fault_no_memory(fault);
    }
    TRY(engine_create(&miner->engine, fault));
    return engine_set_hash(miner->engine, HASH_MB, fault);
}

void miner_close(struct puzzle_miner *miner)
{
    engine_destroy(miner->engine);
    record_free(&miner->record);
    free(miner->puzzles);
}

static dmk_status ask_level(struct puzzle_miner *miner, int level, uint64_t seed, struct move *move,
                            struct fault *fault)
{
    const struct search_request request = {.position = record_position(&miner->record),
                                           .history = record_history(&miner->record),
                                           .level = level,
                                           .seed = seed};
    struct report report;
    TRY(engine_search(miner->engine, &request, &report, fault));
    *move = report_best_move(&report);
    return DMK_OK;
}

static bool is_family_motif(const struct game *game, const struct motif *motif)
{
    for (int i = 0; game->motifs != NULL && i < game->motifs->count; i++) {
        if (motif == &game->motifs->list[i]) {
            return true;
        }
    }
    return false;
}

static bool has_room(const struct puzzle_miner *miner, const struct motif *motif)
{
    int alike = 0;
    for (int i = 0; i < miner->count; i++) {
        alike += miner->puzzles[i].puzzle.motif == motif;
    }
    return 100 * alike < (FIRST_MOTIF_PERCENT + miner->games / GAMES_FOR_A_PERCENT) * miner->wanted;
}

/* Whether so many moves of the line carry out a motif that the set has room for. Where there are
 * no pieces to take, only a win can be seen to be a gain. */
static dmk_status is_welcome(const struct puzzle_miner *miner, const struct scored_line *line,
                             int asked, bool *welcome, struct fault *fault)
{
    const struct game *game = miner->settings.game;
    struct hint hint;
    const struct reason *reason = &hint.explanation.reason;
    TRY(hint_of_line(record_position(&miner->record), line, &hint, fault));
    const bool shows_point = score_is_mate(line->score)
                                 ? line->line.length <= asked
                                 : game_has_armies(game) && reason->length <= asked + 1;
    *welcome = shows_point && move_equals(hint.move, line->line.moves[0]) &&
               is_family_motif(game, reason->motif) && has_room(miner, reason->motif);
    return DMK_OK;
}

static bool adds_variety(const struct puzzle_miner *miner, const struct puzzle *puzzle)
{
    int short_ones = 0;
    for (int i = 0; i < miner->count; i++) {
        const struct puzzle *other = &miner->puzzles[i].puzzle;
        if (position_key(&other->start) == position_key(&puzzle->start)) {
            return false;
        }
        short_ones += other->asked == 1;
    }
    return puzzle->asked > 1 || 100 * short_ones < ONE_MOVE_PERCENT * miner->wanted;
}

static dmk_status count_moves(const struct position *position, size_t *count, struct fault *fault)
{
    struct move_list legal = {0};
    const dmk_status status = position_moves(position, &legal, fault);
    *count = legal.count;
    move_list_free(&legal);
    return status;
}

/* People look first at moves that take something, or that leave few replies. */
static dmk_status is_forcing(const struct puzzle *puzzle, bool *forces, struct fault *fault)
{
    const dmk_colour solver = puzzle_solver(puzzle);
    struct position after = puzzle->start;
    size_t replies = 0;
    position_play(&after, puzzle->solution.line.moves[0]);
    TRY(count_moves(&after, &replies, fault));
    *forces = replies < LEAST_CHOICES ||
              material_lead(&after, solver) > material_lead(&puzzle->start, solver);
    return DMK_OK;
}

static dmk_status measure(struct puzzle_miner *miner, struct mined_puzzle *find,
                          struct fault *fault)
{
    enum { FOR_A_PLY = 3, FOR_A_LEVEL_THAT_MISSES = 2, FOR_A_QUIET_MOVE = 10 };
    bool forces = false;
    TRY(is_forcing(&find->puzzle, &forces, fault));
    find->difficulty = FOR_A_PLY * find->puzzle.asked + (forces ? 0 : FOR_A_QUIET_MOVE);
    for (int level = 1; level <= HARDEST_JUDGE; level++) {
        struct move move;
        TRY(ask_level(miner, level, (uint64_t)level, &move, fault));
        if (!move_equals(move, find->puzzle.solution.line.moves[0])) {
            find->difficulty += FOR_A_LEVEL_THAT_MISSES;
        }
    }
    return DMK_OK;
}

static dmk_status compose(struct puzzle_miner *miner, uint64_t nodes, bool *kept,
                          struct fault *fault)
{
    const struct analyst analyst = {.engine = miner->engine, .effort.nodes = nodes};
    struct puzzle *puzzle = &miner->puzzles[miner->count].puzzle;
    TRY(compose_puzzle(&analyst, &miner->record, 1, puzzle, kept, fault));
    *kept = *kept && adds_variety(miner, puzzle) &&
            chances_of_score(miner->settings.game, puzzle->solution.score) >= WON_CHANCES;
    return *kept ? is_welcome(miner, &puzzle->solution, puzzle->asked, kept, fault) : DMK_OK;
}

/* The cheap tests come first. The last has the coach's usual effort. */
static dmk_status try_position(struct puzzle_miner *miner, const struct scored_line *glance,
                               bool *kept, struct fault *fault)
{
    size_t choices = 0;
    TRY(count_moves(record_position(&miner->record), &choices, fault));
    *kept = choices >= LEAST_CHOICES;
    TRY(*kept ? is_welcome(miner, glance, MOST_ASKED, kept, fault) : DMK_OK);
    TRY(*kept ? compose(miner, GLANCE_NODES, kept, fault) : DMK_OK);
    TRY(*kept ? compose(miner, 0, kept, fault) : DMK_OK);
    if (*kept) {
        struct mined_puzzle *find = &miner->puzzles[miner->count];
        find->number = miner->count++;
        TRY(measure(miner, find, fault));
    }
    return DMK_OK;
}

static bool is_over(const struct record *record)
{
    const struct outcome outcome = record_board_outcome(record);
    return outcome.ending != NULL || outcome.claim != NULL || record->ply >= LONGEST_GAME;
}

dmk_status miner_play_game(struct puzzle_miner *miner, uint64_t seed, struct fault *fault)
{
    const struct analyst glancer = {.engine = miner->engine, .effort.nodes = GLANCE_NODES};
    struct random random = {seed};
    struct record *record = &miner->record;
    struct position start;
    const int level = WEAKEST_PLAYER + random_below(&random, PLAYER_LEVELS);
    miner->games++;
    miner->settings.seed = random_next(&random);
    TRY(position_start(&start, &miner->settings, fault));
    TRY(record_start(record, &start, fault));

    struct scored_line last = {0}; /* the glance before the opponent's last move */
    for (int next_try = FIRST_TRIED_PLY; !is_over(record) && miner->count < miner->wanted;) {
        struct scored_line glance;
        struct move move;
        TRY(analyst_search(&glancer, scene_of_ply(record, record->ply), NULL, 1, &glance, fault));
        const int chances = chances_of_score(miner->settings.game, glance.score);
        const int expected = chances_of_score(miner->settings.game, -last.score);
        const bool has_erred =
            record->ply > 0 && chances >= expected + LEAST_SWING &&
            !move_equals(last.line.moves[0], record_move(record, record->ply - 1));
        if (has_erred && expected <= OPEN_CHANCES && chances >= WON_CHANCES &&
            record->ply >= next_try) {
            bool kept = false;
            TRY(try_position(miner, &glance, &kept, fault));
            next_try = kept ? record->ply + PLIES_APART : next_try;
        }
        if (has_erred) {
            /* The error is put right, so that the game stays open for more. */
            record_rewind(record, record->ply - 1);
            move = last.line.moves[0];
        } else if (min_int(chances, expected) >= DECIDED_CHANCES) {
            break;
        } else {
            last = glance;
            TRY(ask_level(miner, level, random_next(&random), &move, fault));
        }
        TRY(record_append(record, move, fault));
    }
    return DMK_OK;
}

static int compare_finds(const void *first, const void *second)
{
    const struct mined_puzzle *a = first;
    const struct mined_puzzle *b = second;
    return a->difficulty != b->difficulty ? a->difficulty - b->difficulty : a->number - b->number;
}

void miner_grade(struct puzzle_miner *miner)
{
    qsort(miner->puzzles, (size_t)miner->count, sizeof *miner->puzzles, compare_finds);
    for (int i = 0; i < miner->count; i++) {
        miner->puzzles[i].puzzle.rating = EASY_RATING + i * GRADES * GRADE_WIDTH / miner->count;
    }
}
