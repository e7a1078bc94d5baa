#include "arena/file/resume.h"

#include <stdlib.h>

#include "arena/file/first_release.h"
#include "arena/file/held_games.h"
#include "arena/file/match_digest.h"
#include "arena/file/survey.h"
#include "base/array.h"
#include "formats/writer.h"

/* A player whose games counted until now, and who is no longer in the match. */
struct leaver {
    uint64_t id;
    struct player_name name;
};

struct resumption {
    struct match *match;
    struct survey survey;
    struct game_numbers *held;
    struct buffer games; /* as the file should hold them */
    bool file_differs;
    int64_t unpaired_games;
    struct leaver *leavers; /* up to MAX_PLAYERS */
    int leaver_count;
};

static int compare_numbers(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

bool game_numbers_hold(const struct game_numbers *held, int64_t number)
{
    return held->count > 0 &&
           bsearch(&number, held->numbers, held->count, sizeof number, compare_numbers) != NULL;
}

static dmk_status refuse_surplus(const struct match *match, struct fault *fault)
{
    return FAIL(fault, DMK_REFUSED,
                "{0} holds more games than this match has: raise --games, name another file, or "
                "replace it with --force",
                as_text(match->path));
}

/* Placing a game */

static void note_leaver(struct resumption *resumption, const struct game_result *result,
                        dmk_colour colour)
{
    const struct leaver leaver = {result->marks[colour].id, result->names[colour]};
    int i = 0;
    while (i < resumption->leaver_count && resumption->leavers[i].id != leaver.id) {
        i++;
    }
    if (i == resumption->leaver_count && i < MAX_PLAYERS && result->set_aside == NOT_SET_ASIDE) {
        resumption->leavers[resumption->leaver_count++] = leaver;
    }
}

static dmk_status count_game(struct resumption *resumption, struct game_result *result,
                             const int players[2], struct fault *fault)
{
    struct match *match = resumption->match;
    struct game_numbers *held = resumption->held;
    result->match = match->mark;
    result->number = schedule_number_of(&match->schedule, result->round, players[result->first],
                                        players[opposite(result->first)]);
    if (result->number == 0) {
        return refuse_surplus(match, fault);
    }
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        result->players[colour] = players[colour];
        result->names[colour] = match->entries[players[colour]].name;
    }
    int64_t *numbers =
        array_reserve(held->numbers, &held->capacity, held->count + 1, sizeof *numbers);
    if (numbers == NULL) {
        return fault_no_memory(fault);
    }
    held->numbers = numbers;
    numbers[held->count++] = result->number;
    match->games_left -= schedule_shard_holds(&match->schedule, result->number);
    standings_add(&match->standings, result);
    return DMK_OK;
}

static dmk_status place_game(struct resumption *resumption, struct game_result *result,
                             struct fault *fault)
{
    const struct match *match = resumption->match;
    int players[2];
    bool is_replayed = result->set_aside == SET_ASIDE_REPLAYED;
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        players[colour] = match_find_player(match, result->marks[colour].id);
        if (players[colour] == NO_PLAYER) {
            note_leaver(resumption, result, colour);
        } else {
            is_replayed |= resumption->survey.is_replayed[players[colour]];
        }
    }
    if (is_replayed) {
        result->set_aside = SET_ASIDE_REPLAYED;
        return DMK_OK;
    }
    /* A changed player whose games are kept is from now on the one that played them. */
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        if (players[colour] != NO_PLAYER) {
            result->marks[colour] = match->entries[players[colour]].mark;
        }
    }
    const bool is_paired = min_int(players[0], players[1]) != NO_PLAYER &&
                           schedule_pairs(&match->schedule, players[0], players[1]);
    result->set_aside = is_paired ? NOT_SET_ASIDE : SET_ASIDE_UNPAIRED;
    resumption->unpaired_games += !is_paired;
    return is_paired ? count_game(resumption, result, players, fault) : DMK_OK;
}

static bool has_same_place(const struct game_result *a, const struct game_result *b)
{
    return memcmp(&a->match, &b->match, sizeof a->match) == 0 && a->number == b->number &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0 && a->set_aside == b->set_aside;
}

static dmk_status take_game(struct game_result *result, struct record *record, void *context,
                            struct fault *fault)
{
    struct resumption *resumption = context;
    const struct game_result as_written = *result;
    if (result->match.terms == 0 && !first_release_complete(resumption->match, result)) {
        return refuse_foreign_file(resumption->match, fault);
    }
    TRY(place_game(resumption, result, fault));
    if (!has_same_place(result, &as_written)) {
        resumption->file_differs = true;
        TRY(game_result_write_place(result, &record->tags, fault));
    }
    return writer_add_game(&resumption->games, record, format_of_game(record_game(record)), NULL,
                           fault);
}

/* The whole */

static void tell_of_changes(const struct resumption *resumption)
{
    const struct match *match = resumption->match;
    const struct survey *survey = &resumption->survey;
    for (int i = 0; i < match->schedule.player_count; i++) {
        const struct argument name = as_text(match->entries[i].name.text);
        if (survey->has_played[i] && survey->is_replayed[i]) {
            match_note(match, MESSAGE("The games of {0} are set aside, and played again", name));
        } else if (survey->has_changed[i]) {
            match_note(match, MESSAGE("{0} has changed, but its games so far still count", name));
        }
    }
    for (int i = 0; i < resumption->leaver_count; i++) {
        match_note(match, MESSAGE("{0} is no longer among the players",
                                  as_text(resumption->leavers[i].name.text)));
    }
    if (resumption->unpaired_games > 0) {
        match_note(
            match,
            MESSAGE("Kept in {0}, but not counted unless their players are paired again: {1}",
                    as_text(match->path),
                    as_count(resumption->unpaired_games, "{0} game", "{0} games")));
    }
}

static dmk_status resume_from(struct resumption *resumption, struct match_file *file,
                              struct fault *fault)
{
    struct match *match = resumption->match;
    const struct game_numbers *held = resumption->held;
    size_t whole_length = 0;
    TRY(survey_file(&resumption->survey, match, file, fault));
    TRY(each_held_game(match, file, take_game, resumption, &whole_length, fault));
    if (held->count > 0) {
        qsort(held->numbers, held->count, sizeof *held->numbers, compare_numbers);
    }
    for (size_t i = 1; i < held->count; i++) {
        if (held->numbers[i] == held->numbers[i - 1]) {
            return refuse_surplus(match, fault);
        }
    }
    TRY(resumption->file_differs
            ? match_file_replace(file, span_of_buffer(&resumption->games), fault)
            : match_file_cut(file, whole_length, fault));
    tell_of_changes(resumption);
    return DMK_OK;
}

dmk_status resume_match(struct match *match, struct match_file *file, struct game_numbers *held,
                        struct fault *fault)
{
    struct resumption resumption = {
        .match = match, .held = held, .leavers = calloc(MAX_PLAYERS, sizeof(struct leaver))};
    const dmk_status status =
        resumption.leavers != NULL ? resume_from(&resumption, file, fault) : fault_no_memory(fault);
    free(resumption.leavers);
    buffer_free(&resumption.games);
    return status;
}
