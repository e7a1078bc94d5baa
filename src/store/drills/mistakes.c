/* Turns the mistakes of a reviewed game into puzzles. */
#include <stdlib.h>

#include "coach/composer.h"
#include "coach/crew.h"
#include "store/drills/puzzle_rows.h"
#include "store/games/games.h"

struct lesson {
    int ply;
    bool has_puzzle;
    struct puzzle puzzle; /* its motif is set in any case */
};

struct harvest {
    int64_t game_id;
    const struct review *review;
    const struct review_options *options;
    struct lesson *lessons;
    int count;
};

static dmk_status find_people(struct store *store, int64_t game_id, bool is_person[2],
                              struct fault *fault)
{
    struct query query = QUERY(store,
                               "SELECT player_0 = '', player_1 = '' FROM games"
                               " LEFT JOIN sittings USING (id) WHERE id = ?",
                               value_number(game_id));
    const bool exists = query_next(&query);
    for (int seat = 0; seat < 2; seat++) {
        is_person[seat] = exists && query_number(&query, seat) != 0;
    }
    return query_end(&query, exists ? DMK_OK : games_refuse_id(game_id, fault), fault);
}

dmk_status store_was_played_here(struct store *store, int64_t game_id, bool *was_played,
                                 struct fault *fault)
{
    bool is_person[2];
    TRY(find_people(store, game_id, is_person, fault));
    *was_played = is_person[0] || is_person[1];
    return DMK_OK;
}

dmk_status whose_mistakes_read(struct span text, enum whose_mistakes *whose, struct fault *fault)
{
    static const char *const codes[] = {
        [OF_WHITE] = "white", [OF_BLACK] = "black", [OF_BOTH] = "both"};
    for (*whose = OF_WHITE; *whose <= OF_BOTH; ++*whose) {
        if (span_is(text, codes[*whose])) {
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "the side must be white, black or both, not \"{0}\"",
                as_span(text));
}

static bool is_theirs(const struct reviewed_move *move, enum whose_mistakes whose,
                      const bool is_person[2])
{
    if (whose == OF_PEOPLE) {
        return is_person[position_turn(&move->judgement.before).seat];
    }
    return whose == OF_BOTH || move->side == (whose == OF_WHITE ? DMK_WHITE : DMK_BLACK);
}

static struct value value_position(const struct review *review, int ply)
{
    return value_number((int64_t)position_key(&review->moves[ply - 1].judgement.before));
}

static dmk_status list_new_mistakes(struct store *store, struct harvest *harvest,
                                    enum whose_mistakes whose, struct fault *fault)
{
    const struct review *review = harvest->review;
    bool is_person[2];
    TRY(find_people(store, harvest->game_id, is_person, fault));
    for (int ply = 1; ply <= review->count; ply++) {
        const struct reviewed_move *move = &review->moves[ply - 1];
        if (!is_worth_drilling(&move->judgement) || !is_theirs(move, whose, is_person)) {
            continue;
        }
        struct query query =
            QUERY(store, "SELECT 1 FROM mistakes WHERE game_id = ? AND position = ?",
                  value_number(harvest->game_id), value_position(review, ply));
        if (!query_next(&query)) {
            harvest->lessons[harvest->count++].ply = ply;
        }
        TRY(query_end(&query, DMK_OK, fault));
    }
    return DMK_OK;
}

static dmk_status compose(const struct analyst *analyst, int index, void *context,
                          struct fault *fault)
{
    const struct harvest *harvest = context;
    struct lesson *lesson = &harvest->lessons[index];
    return compose_from_mistake(analyst, harvest->review, lesson->ply, &lesson->puzzle,
                                &lesson->has_puzzle, fault);
}

static void report_progress(int done, void *context)
{
    const struct harvest *harvest = context;
    if (harvest->options->on_progress != NULL) {
        harvest->options->on_progress(done, harvest->count, harvest->options->context);
    }
}

static dmk_status write_lessons(struct store *store, void *context, struct fault *fault)
{
    const struct harvest *harvest = context;
    bool is_person[2];
    /* The game may have been deleted during the searches. */
    TRY(find_people(store, harvest->game_id, is_person, fault));
    for (int i = 0; i < harvest->count; i++) {
        const struct lesson *lesson = &harvest->lessons[i];
        TRY(query_run(
            QUERY(store, "REPLACE INTO mistakes (game_id, position, motif) VALUES (?,?,?)",
                  value_number(harvest->game_id), value_position(harvest->review, lesson->ply),
                  value_text(lesson->puzzle.motif->code)),
            fault));
        if (lesson->has_puzzle) {
            TRY(puzzles_add_own(store, &lesson->puzzle, harvest->game_id, lesson->ply, fault));
        }
    }
    return DMK_OK;
}

static dmk_status gather(struct store *store, struct harvest *harvest, enum whose_mistakes whose,
                         struct fault *fault)
{
    TRY(list_new_mistakes(store, harvest, whose, fault));
    if (harvest->count == 0) {
        return DMK_OK;
    }
    const struct jobs jobs = {harvest->count, compose, report_progress, harvest};
    struct crew crew = {0};
    dmk_status status = crew_hire(&crew, harvest->options, fault);
    if (status == DMK_OK) {
        status = crew_run(&crew, &jobs, fault);
    }
    crew_dismiss(&crew);
    TRY(status);
    return database_write(store, write_lessons, harvest, fault);
}

dmk_status store_make_drills(struct store *store, int64_t game_id, const struct review *review,
                             enum whose_mistakes whose, const struct review_options *options,
                             int *count, struct fault *fault)
{
    size_t most = 1;
    for (int i = 0; i < review->count; i++) {
        most += is_worth_drilling(&review->moves[i].judgement);
    }
    struct harvest harvest = {game_id, review, options, calloc(most, sizeof(struct lesson)), 0};
    if (harvest.lessons == NULL) {
        return fault_no_memory(fault);
    }
    const dmk_status status = gather(store, &harvest, whose, fault);
    free(harvest.lessons);
    TRY(status);

    struct query query =
        QUERY(store, "SELECT count(*) FROM puzzles WHERE game_id = ?", value_number(game_id));
    *count = query_next(&query) ? (int)query_number(&query, 0) : 0;
    return query_end(&query, DMK_OK, fault);
}
