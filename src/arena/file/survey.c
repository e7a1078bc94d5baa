#include "arena/file/survey.h"

#include "arena/file/first_release.h"
#include "arena/file/held_games.h"
#include "arena/file/match_digest.h"

struct reading {
    struct survey *survey;
    struct match *match;
    int64_t games;
    int64_t games_counted;   /* when the file was last written, */
    int64_t games_scheduled; /* and out of how many */
    bool has_paired_game;    /* of two who meet today */
    bool is_renumbered;
};

int match_find_player(const struct match *match, uint64_t id)
{
    for (int i = 0; i < match->schedule.player_count; i++) {
        if (match->entries[i].mark.id == id) {
            return i;
        }
    }
    return NO_PLAYER;
}

/* The games get other numbers if the players change, or if --games was odd and has changed. */
static bool is_numbered_otherwise(const struct match *match, struct match_mark then)
{
    const int pairings = schedule_pairings(&match->schedule);
    return then.id != match->mark.id ||
           (then.games != match->mark.games && pairings > 1 && then.games / pairings % 2 == 1);
}

static dmk_status survey_game(struct game_result *result, struct record *record, void *context,
                              struct fault *fault)
{
    (void)record;
    struct reading *reading = context;
    struct match *match = reading->match;
    if (reading->games++ == 0 && match->adopts_seed) {
        match->mark.seed = result->match.seed;
    }
    if (result->match.terms == 0 && !first_release_complete(match, result)) {
        return refuse_foreign_file(match, fault);
    }
    if (result->match.terms != match->mark.terms || result->match.seed != match->mark.seed) {
        return FAIL(fault, DMK_REFUSED,
                    "{0} holds a match with another game, seed, limit or choice of openings: give "
                    "the same flags as then, name another file, or replace it with --force",
                    as_text(match->path));
    }
    if (result->set_aside == NOT_SET_ASIDE) {
        reading->games_counted++;
        reading->games_scheduled = max_int64(reading->games_scheduled, result->match.games);
        reading->is_renumbered |= is_numbered_otherwise(match, result->match);
    }
    int present = 0;
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const int player = match_find_player(match, result->marks[colour].id);
        present += player != NO_PLAYER;
        if (player != NO_PLAYER && result->set_aside != SET_ASIDE_REPLAYED) {
            reading->survey->has_played[player] = true;
            reading->survey->has_changed[player] |=
                result->marks[colour].version != match->entries[player].mark.version;
        }
    }
    reading->has_paired_game |= present == 2;
    return DMK_OK;
}

static dmk_status mark_replayed(struct survey *survey, const struct match *match, const char *name,
                                struct fault *fault)
{
    for (int i = 0; i < match->schedule.player_count; i++) {
        const struct entry *entry = &match->entries[i];
        if (strcmp(entry->name.text, name) == 0 || strcmp(entry->text, name) == 0) {
            survey->is_replayed[i] = true;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "no player of this match has the name \"{0}\"",
                as_text(name));
}

/* A player without a name is known by its text alone, so a change to its files is not refused. */
static dmk_status settle_changes(struct survey *survey, const struct match *match,
                                 struct fault *fault)
{
    bool is_refused = false;
    for (int i = 0; i < match->schedule.player_count; i++) {
        const struct entry *entry = &match->entries[i];
        survey->is_replayed[i] |= survey->has_changed[i] && match->if_changed == IF_CHANGED_REPLAY;
        if (survey->has_changed[i] && !survey->is_replayed[i] && entry->is_named &&
            match->if_changed == IF_CHANGED_REFUSE) {
            match_note(match,
                       MESSAGE("{0} has another command or other files than in its games so far",
                               as_text(entry->name.text)));
            is_refused = true;
        }
    }
    return is_refused ? FAIL(fault, DMK_REFUSED,
                             "nothing was played: \"--changed replay\" plays the games of changed "
                             "players again, and \"--changed keep\" counts them as they are")
                      : DMK_OK;
}

dmk_status survey_file(struct survey *survey, struct match *match, const struct match_file *file,
                       struct fault *fault)
{
    for (int i = 0; i < match->replayed_count; i++) {
        TRY(mark_replayed(survey, match, match->replayed[i], fault));
    }
    struct reading reading = {.survey = survey, .match = match};
    size_t whole_length = 0;
    TRY(each_held_game(match, file, survey_game, &reading, &whole_length, fault));
    if (reading.games > 0 && !reading.has_paired_game) {
        return refuse_foreign_file(match, fault);
    }
    /* A game that moves to this shard may already lie in another's file. */
    if (reading.is_renumbered && match->schedule.shard.count > 1 &&
        reading.games_counted < reading.games_scheduled) {
        return FAIL(fault, DMK_REFUSED,
                    "{0} holds only a part of a match whose pairings have changed: finish and "
                    "merge its shards, then start each shard from a copy of the merged file",
                    as_text(match->path));
    }
    return settle_changes(survey, match, fault);
}
