#include "arena/openings.h"

#include <stdlib.h>

#include "arena/each_game.h"
#include "base/array.h"
#include "base/random.h"

/* How much of a finished game serves as an opening. */
enum { PLIES_OF_A_WHOLE_GAME = 8 };

void openings_free(struct openings *openings)
{
    free(openings->lines);
    move_list_free(&openings->moves);
    engine_destroy(openings->judge);
}

dmk_status openings_add(struct openings *openings, const struct record *record, struct fault *fault)
{
    struct opening_line *lines =
        array_reserve(openings->lines, &openings->capacity, openings->count + 1, sizeof *lines);
    if (lines == NULL) {
        return fault_no_memory(fault);
    }
    openings->lines = lines;
    lines[openings->count++] = (struct opening_line){record->positions[0], openings->moves.count,
                                                     record->ply, record->keys[record->ply]};
    for (int ply = 0; ply < record->ply; ply++) {
        move_list_add(&openings->moves, record_move(record, ply));
    }
    return openings->moves.failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status openings_use(struct openings *openings, const struct record *record, struct fault *fault)
{
    if (record_board_outcome(record).ending != NULL) {
        return FAIL(fault, DMK_BAD_POSITION, "the game is already over after this opening");
    }
    openings->is_complete = true;
    openings->fingerprint = random_derive(openings->fingerprint, record->keys[record->ply]);
    return openings_add(openings, record, fault);
}

static void cut_to_opening(const struct openings *openings, struct record *record)
{
    const bool is_whole_game = record_outcome(record).ending != NULL;
    const int usual = is_whole_game ? PLIES_OF_A_WHOLE_GAME : MAX_OPENING_PLIES;
    const int most = min_int(openings->plies == USUAL_PLIES ? usual : openings->plies, record->ply);
    int plies = 0;
    while (plies < most && !move_is_null(record_move(record, plies))) {
        plies++;
    }
    record_rewind(record, plies);
    while (record->ply > 0 && record_board_outcome(record).ending != NULL) {
        record_rewind(record, record->ply - 1);
    }
}

static dmk_status use_game(struct record *record, void *openings, struct fault *fault)
{
    cut_to_opening(openings, record);
    return openings_use(openings, record, fault);
}

dmk_status openings_load(struct openings *openings, const char *path, struct fault *fault)
{
    const struct read_options options = {.settings = openings->settings};
    TRY(each_game_in(path, &options, use_game, openings, fault));
    if (openings->count == 0) {
        return FAIL(fault, DMK_BAD_FILE, "{0} holds no opening", as_text(path));
    }
    return DMK_OK;
}

static void shuffle(struct openings *openings, uint64_t seed)
{
    struct random random = {seed};
    for (size_t left = openings->count; left > 1; left--) {
        struct opening_line *picked = &openings->lines[random_next(&random) % left];
        const struct opening_line last = openings->lines[left - 1];
        openings->lines[left - 1] = *picked;
        *picked = last;
    }
}

dmk_status openings_play(struct openings *openings, int64_t round, uint64_t seed,
                         struct record *record, struct fault *fault)
{
    if (openings->awaits_shuffle) {
        shuffle(openings, seed);
        openings->awaits_shuffle = false;
    }
    while (!openings->is_complete && openings->count <= (size_t)round) {
        TRY(openings_add_random(openings, seed, record, fault));
    }
    if (openings->count == 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "no balanced opening of that length was found");
    }
    const struct opening_line *line = &openings->lines[(size_t)round % openings->count];
    TRY(record_start(record, &line->start, fault));
    for (int ply = 0; ply < line->plies; ply++) {
        TRY(record_append(record, openings->moves.moves[line->first_move + ply], fault));
    }
    return DMK_OK;
}
