#include "arena/game_result.h"

#include <inttypes.h>
#include <stdio.h>

#include "arena/schedule.h"
#include "base/language.h"
#include "base/utf8.h"

static const char *const name_tags[] = {[DMK_WHITE] = "White", [DMK_BLACK] = "Black"};
static const char *const number_tags[] = {[DMK_WHITE] = "WhiteEntry", [DMK_BLACK] = "BlackEntry"};
static const char *const id_tags[] = {[DMK_WHITE] = "WhiteId", [DMK_BLACK] = "BlackId"};
static const char *const version_tags[] = {
    [DMK_WHITE] = "WhiteVersion", [DMK_BLACK] = "BlackVersion"};
static const char *const set_aside_codes[] = {
    [SET_ASIDE_UNPAIRED] = "unpaired", [SET_ASIDE_REPLAYED] = "replayed"};

/* "White wins: checkmate", with any offence after it. */
static struct message describe(const struct game_result *result, const struct game *game)
{
    const struct message outcome = outcome_describe(game, result->outcome);
    if (result->forfeiter == DMK_NOBODY) {
        return outcome;
    }
    return MESSAGE("{0} ({1}: {2})", as_message(&outcome),
                   as_phrase(colour_name(result->forfeiter)), as_message(&result->offence));
}

static dmk_status set_number(struct tags *tags, const char *name, uint64_t number,
                             struct fault *fault)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    return tags_set(tags, span_of(name), span_of(text), fault);
}

static dmk_status set_forfeit(struct tags *tags, const struct game_result *result,
                              struct fault *fault)
{
    struct words text;
    snprintf(text.text, sizeof text.text, "%s: %s", name_tags[result->forfeiter],
             message_words(&result->offence, NULL).text);
    return tags_set(tags, span_of("Forfeit"), span_of(text.text), fault);
}

static dmk_status write_player(const struct game_result *result, dmk_colour colour,
                               struct tags *tags, struct fault *fault)
{
    TRY(tags_set(tags, span_of(name_tags[colour]), span_of(result->names[colour].text), fault));
    TRY(set_number(tags, number_tags[colour], (uint64_t)result->players[colour] + 1, fault));
    TRY(set_number(tags, id_tags[colour], result->marks[colour].id, fault));
    return set_number(tags, version_tags[colour], result->marks[colour].version, fault);
}

dmk_status game_result_write_place(const struct game_result *result, struct tags *tags,
                                   struct fault *fault)
{
    TRY(set_number(tags, "Round", (uint64_t)result->number, fault));
    TRY(set_number(tags, "MatchId", result->match.id, fault));
    TRY(set_number(tags, "MatchTerms", result->match.terms, fault));
    TRY(set_number(tags, "MatchSeed", result->match.seed, fault));
    TRY(set_number(tags, "MatchGames", (uint64_t)result->match.games, fault));
    TRY(set_number(tags, "MatchOpening", (uint64_t)result->round + 1, fault));
    TRY(tags_set(tags, span_of("MatchFirst"), span_of(name_tags[result->first]), fault));
    TRY(write_player(result, DMK_WHITE, tags, fault));
    TRY(write_player(result, DMK_BLACK, tags, fault));
    tags_remove(tags, "SetAside");
    return result->set_aside == NOT_SET_ASIDE
               ? DMK_OK
               : tags_set(tags, span_of("SetAside"), span_of(set_aside_codes[result->set_aside]),
                          fault);
}

dmk_status game_result_write(const struct game_result *result, struct record *record,
                             struct fault *fault)
{
    struct tags *tags = &record->tags;
    TRY(tags_set(tags, span_of("Event"), span_of("Damoku match"), fault));
    TRY(game_result_write_place(result, tags, fault));
    if (result->forfeiter != DMK_NOBODY) {
        TRY(set_forfeit(tags, result, fault));
    }
    TRY(set_number(tags, "PlyCount", (uint64_t)record->ply, fault));
    const struct message description = describe(result, record_game(record));
    return tree_add_comment(&record->tree, record_node(record), COMMENT_AFTER,
                            span_of(message_words(&description, NULL).text), fault);
}

static struct span tag_text(const struct record *record, const char *name)
{
    const char *value = tags_get(&record->tags, name);
    return span_of(value != NULL ? value : "");
}

static bool get_number(const struct record *record, const char *name, uint64_t least, uint64_t most,
                       uint64_t *number)
{
    struct span text = tag_text(record, name);
    return span_take_number(&text, most, number) && text.length == 0 && *number >= least;
}

static bool read_player(struct game_result *result, const struct record *record, dmk_colour colour)
{
    uint64_t number = 0;
    if (!get_number(record, number_tags[colour], 1, MAX_PLAYERS, &number)) {
        return false;
    }
    result->players[colour] = (int)number - 1;
    struct buffer name = buffer_over(result->names[colour].text, sizeof(struct player_name));
    const struct span written = tag_text(record, name_tags[colour]);
    utf8_add_printable(&name, written.start, written.length);
    struct span forfeit = tag_text(record, "Forfeit");
    if (span_is(span_take_until(&forfeit, ':'), name_tags[colour])) {
        result->forfeiter = colour;
        result->offence = MESSAGE("{0}", as_span(span_trim(forfeit)));
    }
    return true;
}

static bool read_place(struct game_result *result, const struct record *record)
{
    if (tags_get(&record->tags, "MatchTerms") == NULL) {
        return true;
    }
    for (enum set_aside why = SET_ASIDE_UNPAIRED; why <= SET_ASIDE_REPLAYED; why++) {
        if (span_is(tag_text(record, "SetAside"), set_aside_codes[why])) {
            result->set_aside = why;
        }
    }
    uint64_t opening = 0;
    bool is_whole = get_number(record, "MatchTerms", 0, UINT64_MAX, &result->match.terms) &&
                    get_number(record, "MatchOpening", 1, MAX_GAMES_EACH, &opening);
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        struct player_mark *mark = &result->marks[colour];
        is_whole = is_whole && get_number(record, id_tags[colour], 0, UINT64_MAX, &mark->id) &&
                   get_number(record, version_tags[colour], 0, UINT64_MAX, &mark->version);
    }
    result->round = (int64_t)opening - 1;
    result->first = span_is(tag_text(record, "MatchFirst"), "White") ? DMK_WHITE : DMK_BLACK;
    return is_whole;
}

bool game_result_read(struct game_result *result, const struct record *record)
{
    *result = (struct game_result){.outcome = record_outcome(record), .forfeiter = DMK_NOBODY};
    uint64_t games = 0;
    uint64_t number = 0;
    uint64_t plies = 0;
    const bool is_whole =
        get_number(record, "MatchId", 0, UINT64_MAX, &result->match.id) &&
        get_number(record, "MatchSeed", 0, UINT64_MAX, &result->match.seed) &&
        get_number(record, "MatchGames", 1, INT64_MAX, &games) &&
        get_number(record, "Round", 1, games, &number) &&
        get_number(record, "PlyCount", (uint64_t)record->ply, (uint64_t)record->ply, &plies) &&
        read_player(result, record, DMK_WHITE) && read_player(result, record, DMK_BLACK) &&
        result->players[DMK_WHITE] != result->players[DMK_BLACK] && read_place(result, record);
    result->match.games = (int64_t)games;
    result->number = (int64_t)number;
    return is_whole && result->outcome.ending != NULL;
}
