#include "formats/infer.h"

#include "base/language.h"
#include "base/random.h"
#include "games/catalogue.h"

enum { MAX_CANDIDATES = 32 };

/* English comes first. Italian has the letters of Spanish. */
static const struct {
    const char *code;
    const char *name;
    const char *letters;
} notations[] = {
    {"en", "english", ENGLISH_PIECE_LETTERS},
    {"de", "german", "KDTLS"},
    {"nl", "dutch", "KDTLP"},
    {"es", "spanish", "RDTAC"},
    {"pt", "portuguese", "RDTBC"},
    {"fr", "french", "RDTFC"},
};

/* A game that replays under both is taken for the second. The first kind are played on a few
 * servers that always say so, or share every position without a backward capture or a king. */
static const char *const precedence[][2] = {
    {"antidraughts", "international"},
    {"breakthrough", "international"},
    {"frisian", "international"},
    {"canadian", "international"},
    {"pool", "english"},
};

dmk_status notation_find(struct span language, const char **letters, struct fault *fault)
{
    for (int i = 0; i < COUNT_OF(notations); i++) {
        if (span_is(language, notations[i].code) || span_is(language, notations[i].name)) {
            *letters = notations[i].letters;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT,
                "there is no notation \"{0}\": choose en, de, es, fr, nl or pt", as_span(language));
}

/* The candidates that replay, and the fault of the best one that does not. */
struct trial {
    struct reading *reading;
    struct attempt attempt;
    int count;
    struct candidate passed[MAX_CANDIDATES];
    uint64_t digests[MAX_CANDIDATES];
    const char *furthest;
    const struct game *furthest_game;
    struct fault *fault;
};

static uint64_t digest_of_moves(const struct tree *tree)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < tree->count; i++) {
        digest = scramble(scramble(digest ^ tree->nodes[i].move.code) ^ tree->nodes[i].move.extra);
    }
    return digest;
}

static dmk_status run(const struct trial *trial, const struct candidate *candidate,
                      struct fault *fault)
{
    return trial->attempt.run(trial->reading, candidate, trial->attempt.context, fault);
}

/* Fails only where no other candidate could do better. */
static dmk_status try_candidate(struct trial *trial, struct candidate candidate)
{
    struct fault fault;
    const dmk_status status = run(trial, &candidate, &fault);
    const bool fatal = status == DMK_NO_MEMORY || status == DMK_TOO_LARGE;
    if (status == DMK_OK && trial->count < MAX_CANDIDATES) {
        trial->passed[trial->count] = candidate;
        trial->digests[trial->count++] = digest_of_moves(&trial->reading->record->tree);
    } else if (fatal || trial->furthest == NULL || trial->reading->place > trial->furthest) {
        trial->furthest = trial->reading->place;
        trial->furthest_game = candidate.game;
        *trial->fault = fault;
    }
    return fatal ? status : DMK_OK;
}

static dmk_status fail_as_furthest(const struct trial *trial)
{
    trial->reading->place = trial->furthest;
    return trial->fault->status;
}

struct names {
    char text[160];
};

static struct names names_of(const struct trial *trial)
{
    struct names names;
    struct buffer out = buffer_over(names.text, sizeof names.text);
    for (int i = 0; i < trial->count; i++) {
        buffer_add(&out, i > 0 ? ", " : "");
        buffer_add(&out, trial->passed[i].name);
    }
    return names;
}

static bool all_agree(const struct trial *trial)
{
    for (int i = 1; i < trial->count; i++) {
        if (trial->digests[i] != trial->digests[0]) {
            return false;
        }
    }
    return true;
}

dmk_status infer_letters(struct reading *reading, const struct game *game, struct attempt attempt,
                         struct fault *fault)
{
    /* PGN is English by its standard, so that stands until the file shows another language. */
    const bool foreign = reading->game.foreign_letters;
    const struct candidate english = {.game = game, .letters = notations[0].letters};
    if (!foreign && attempt.run(reading, &english, attempt.context, fault) == DMK_OK) {
        return DMK_OK;
    }
    const bool unknown_letter = !foreign && fault->status == DMK_BAD_NOTATION;
    const char *english_place = reading->place;
    struct fault best;
    struct trial trial = {.reading = reading, .attempt = attempt, .fault = foreign ? fault : &best};
    for (int i = 0; i < COUNT_OF(notations); i++) {
        const struct candidate candidate = {game, notations[i].letters, notations[i].code};
        if (try_candidate(&trial, candidate) != DMK_OK) {
            *fault = *trial.fault;
            return fault->status;
        }
    }
    if (trial.count > 0 && (foreign || unknown_letter) && all_agree(&trial)) {
        return run(&trial, &trial.passed[0], fault);
    }
    if (trial.count == 0) {
        const struct candidate any_case = {.game = game};
        if (fault->status == DMK_BAD_NOTATION && run(&trial, &any_case, &best) == DMK_OK) {
            return DMK_OK;
        }
        reading->place = foreign ? trial.furthest : english_place;
        return fault->status;
    }
    if (foreign || unknown_letter) {
        reading->place = reading->game.text.start;
        return FAIL(fault, DMK_AMBIGUOUS_MOVE,
                    "the piece letters fit several languages ({0}): choose one with --notation",
                    as_text(names_of(&trial).text));
    }
    reading->place = english_place;
    return FAIL(
        fault, fault->status,
        "{0}; if the piece letters are not English, choose a language ({1}) with --notation",
        as_message(&fault->cause), as_text(names_of(&trial).text));
}

static bool has_passed(const struct trial *trial, const char *name)
{
    for (int i = 0; i < trial->count; i++) {
        if (strcmp(trial->passed[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool gives_way(const struct trial *trial, const char *name, bool russian_sign)
{
    for (int i = 0; i < COUNT_OF(precedence); i++) {
        if (strcmp(precedence[i][0], name) == 0 && has_passed(trial, precedence[i][1])) {
            return true;
        }
    }
    return russian_sign && strcmp(name, "russian") != 0 && has_passed(trial, "russian");
}

/* Only Russian draughts writes a capture as "c3:e5". */
static bool has_russian_sign(struct span text)
{
    for (size_t i = 1; i + 2 < text.length; i++) {
        const char *at = text.start + i;
        if (*at == ':' && is_digit(at[-1]) && is_lower(at[1]) && is_digit(at[2])) {
            return true;
        }
    }
    return false;
}

static bool has_lettered_square(struct span text)
{
    for (size_t i = 0; i + 1 < text.length; i++) {
        if (text.start[i] >= 'a' && text.start[i] <= 'h') {
            return true;
        }
    }
    return false;
}

static dmk_status try_draughts(struct trial *trial, bool numbered)
{
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (game_is_of(game, "draughts") && game->numbered == numbered) {
            TRY(try_candidate(trial, (struct candidate){.game = game, .name = game->name}));
        }
    }
    return DMK_OK;
}

dmk_status infer_draughts(struct reading *reading, struct span sample, struct attempt attempt,
                          struct fault *fault)
{
    struct trial trial = {.reading = reading,
                          .attempt = attempt,
                          .furthest_game = game_named("international"),
                          .fault = fault};
    const bool numbered = !has_lettered_square(sample);
    TRY(try_draughts(&trial, numbered));
    if (trial.count == 0 || sample.length == 0) {
        TRY(try_draughts(&trial, !numbered));
    }
    if (trial.count == 0) {
        fail_as_furthest(&trial);
        return FAIL(fault, fault->status, "{0} (read as {1}, since the file names no game)",
                    as_message(&fault->cause), as_text(trial.furthest_game->name));
    }

    const struct trial all = trial;
    const bool russian_sign = has_russian_sign(reading->game.text);
    trial.count = 0;
    for (int i = 0; i < all.count; i++) {
        if (!gives_way(&all, all.passed[i].name, russian_sign)) {
            trial.passed[trial.count++] = all.passed[i];
        }
    }
    if (trial.count == 1) {
        return run(&trial, &trial.passed[0], fault);
    }
    reading->place = reading->game.text.start;
    return FAIL(fault, DMK_BAD_FILE,
                "the file names no game, and several fit ({0}): choose one with --game",
                as_text(names_of(&trial).text));
}

dmk_status infer_or_else(struct reading *reading, const char *usual, const char *other,
                         struct attempt attempt, struct fault *fault)
{
    struct trial trial = {.reading = reading, .attempt = attempt, .fault = fault};
    TRY(try_candidate(&trial, (struct candidate){.game = game_named(usual)}));
    if (trial.count == 0) {
        TRY(try_candidate(&trial, (struct candidate){.game = game_named(other)}));
    }
    return trial.count > 0 ? DMK_OK : fail_as_furthest(&trial);
}
