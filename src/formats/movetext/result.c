#include "formats/movetext/result.h"

#include "formats/movetext/lexer.h"

static const struct {
    const char *text;
    enum result_kind result;
} results[] = {
    {"1-0", RESULT_FIRST_WINS},  {"0-1", RESULT_SECOND_WINS}, {"1/2-1/2", RESULT_DRAW},
    {"2-0", RESULT_FIRST_WINS},  {"0-2", RESULT_SECOND_WINS}, {"1-1", RESULT_DRAW},
    {"1:0", RESULT_FIRST_WINS},  {"0:1", RESULT_SECOND_WINS}, {"1/2:1/2", RESULT_DRAW},
    {"½-½", RESULT_DRAW},        {"½:½", RESULT_DRAW},        {"½", RESULT_DRAW},
    {"0.5-0.5", RESULT_DRAW},    {"1/2", RESULT_DRAW},        {"+:-", RESULT_FIRST_WINS},
    {"-:+", RESULT_SECOND_WINS},
};

/* The endings for which PGN has a word of its own. The others go by their codes. */
static const struct {
    const char *word;
    const struct ending *ending;
} terminations[] = {
    {"time forfeit", &ending_timeout},
    {"time forfeit", &ending_timeout_draw},
    {"rules infraction", &ending_forfeit},
};

enum result_kind result_read(struct span text)
{
    const struct plain_word plain = lexer_plain_word(text);
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (strcmp(plain.text, results[i].text) == 0) {
            return results[i].result;
        }
    }
    return RESULT_NONE;
}

const char *result_text(enum result_kind result, bool two_points)
{
    static const char *const texts[2][4] = {{"*", "1-0", "0-1", "1/2-1/2"},
                                            {"*", "2-0", "0-2", "1-1"}};
    return texts[two_points][result];
}

enum result_kind result_of_outcome(const struct game *game, struct outcome outcome)
{
    if (outcome.ending == NULL) {
        return RESULT_NONE;
    }
    if (outcome.winner == DMK_NOBODY && game->seats == 2) {
        return RESULT_DRAW;
    }
    return outcome.winner == game->first ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
}

static const char *code_of_termination(const char *termination, bool drawn)
{
    for (int i = 0; i < COUNT_OF(terminations); i++) {
        const struct ending *ending = terminations[i].ending;
        if (span_is(span_of(termination), terminations[i].word)) {
            return ending == &ending_timeout && drawn ? ending_timeout_draw.code : ending->code;
        }
    }
    return termination;
}

void result_declare(struct record *record, enum result_kind result)
{
    if (result == RESULT_NONE) {
        return;
    }
    const struct game *game = record_game(record);
    dmk_colour winner = DMK_NOBODY;
    if (result == RESULT_FIRST_WINS) {
        winner = game->first;
    } else if (result == RESULT_SECOND_WINS && game->seats == 2) {
        winner = opposite(game->first);
    }
    record->declared = outcome_win(winner, &ending_recorded);
    const char *termination = tags_get(&record->tags, "Termination");
    if (termination != NULL && !span_is(span_of(termination), "normal")) {
        record_declare(record, winner, code_of_termination(termination, result == RESULT_DRAW));
    }
}

const char *termination_to_write(const struct record *record)
{
    const struct ending *ending = record->declared.ending;
    if (ending == NULL || ending == &ending_recorded) {
        return NULL;
    }
    const char *own = tags_get(&record->tags, "Termination");
    const bool drawn = record->declared.winner == DMK_NOBODY;
    if (own != NULL && strcmp(code_of_termination(own, drawn), ending->code) == 0) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(terminations); i++) {
        if (terminations[i].ending == ending) {
            return terminations[i].word;
        }
    }
    return ending->code;
}
