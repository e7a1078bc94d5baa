/* bench_puzzles PUZZLES.csv [CACHE] [NODES]
 *
 * Reviews the first move of each Lichess puzzle, which is the mistake that the puzzle punishes. It
 * prints how many are labelled so, and how the reasons agree with the puzzles' themes, for the odd
 * rows, the even rows and all. CACHE keeps the engine's lines, so that a change to the motifs can
 * be measured at once. Each disagreement about a theme goes to standard error. */
#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/language.h"
#include "coach/explanation.h"
#include "coach/review.h"
#include "games/catalogue.h"

static const struct {
    const char *theme;
    const char *kinds[3];
} themes[] = {
    {"mate", {"mate-allowed", "back-rank-mate"}},
    {"fork", {"fork"}},
    {"pin", {"pin"}},
    {"skewer", {"skewer"}},
    {"discoveredAttack", {"discovered-attack"}},
    {"hangingPiece", {"hanging-piece"}},
};

enum { THEMES = COUNT_OF(themes), THEMES_COLUMN = 7 };

struct agreement {
    int ours;
    int theirs;
    int both;
};

struct tally {
    int puzzles;
    int mistakes;
    struct agreement told[THEMES];  /* by the reason's kind */
    struct agreement found[THEMES]; /* by all its motifs */
};

struct puzzle {
    struct span id;
    struct span position;
    struct span moves;
    struct span themes;
};

static struct puzzle split_row(struct span row)
{
    struct span columns[THEMES_COLUMN + 1];
    for (int i = 0; i < COUNT_OF(columns); i++) {
        columns[i] = span_take_until(&row, ',');
    }
    return (struct puzzle){columns[0], columns[1], columns[2], columns[THEMES_COLUMN]};
}

static bool has_word(struct span words, const char *word)
{
    while (words.length > 0) {
        if (span_is(span_take_word(&words), word)) {
            return true;
        }
    }
    return false;
}

static void count(struct agreement *agreement, bool ours, bool theirs)
{
    agreement->ours += ours;
    agreement->theirs += theirs;
    agreement->both += ours && theirs;
}

/* `explanation` is NULL for a move that was found good. */
static void tally_theme(struct tally *tally, int theme, const struct puzzle *puzzle,
                        const struct explanation *explanation, bool tells)
{
    bool told = false;
    bool found = false;
    for (const char *const *kind = themes[theme].kinds; explanation != NULL && *kind; kind++) {
        told |= strcmp(explanation->reason.motif->code, *kind) == 0;
        found |= reason_has_motif(explanation->position.setup.game, &explanation->reason, *kind);
    }
    const bool theirs = has_word(puzzle->themes, themes[theme].theme);
    count(&tally->told[theme], told, theirs);
    count(&tally->found[theme], found, theirs);
    if (tells && told != theirs) {
        fprintf(stderr, "%s %s row %d: %.*s, %.*s, %.*s: %s\n", told ? "extra" : "missing",
                themes[theme].theme, tally->puzzles, (int)puzzle->position.length,
                puzzle->position.start, (int)puzzle->moves.length, puzzle->moves.start,
                (int)puzzle->themes.length, puzzle->themes.start,
                explanation != NULL ? message_words(&explanation->text, NULL).text : "no fault");
    }
}

struct run {
    struct review_options options;
    FILE *cache; /* or NULL */
    struct record record;
    struct review review;
    struct tally tallies[3]; /* even rows, odd rows, all */
};

static dmk_status obtain_review(struct run *run, struct fault *fault)
{
    char line[4096];
    if (run->cache != NULL && fgets(line, sizeof line, run->cache) != NULL) {
        return review_read(&run->record, span_of(line), &run->review, fault);
    }
    TRY(review_game(&run->record, &run->options, &run->review, fault));
    struct buffer text = buffer_over(line, sizeof line);
    review_write(&run->review, &text);
    if (run->cache != NULL && (fputs(line, run->cache) < 0 || fflush(run->cache) != 0)) {
        return FAIL(fault, DMK_SYSTEM, "the cache cannot be written");
    }
    return DMK_OK;
}

static dmk_status try_puzzle(struct run *run, const struct puzzle *puzzle, struct fault *fault)
{
    const struct game *chess = NULL;
    struct position start;
    struct span moves = puzzle->moves;
    TRY(catalogue_find(span_of("chess"), &chess, fault));
    const struct settings settings = settings_preset(chess, 0);
    TRY(position_read(&start, &settings, puzzle->position, fault));
    TRY(record_start(&run->record, &start, fault));
    TRY(record_play_text(&run->record, span_take_word(&moves), fault));
    TRY(obtain_review(run, fault));

    const struct judgement *judgement = &run->review.moves[0].judgement;
    const bool is_fault = label_is_fault(judgement->label);
    struct explanation explanation;
    TRY(is_fault ? explain_move(judgement, &explanation, fault) : DMK_OK);
    struct tally *all = &run->tallies[2];
    struct tally *tallies[] = {all, &run->tallies[(all->puzzles + 1) % 2]};
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        tallies[i]->puzzles++;
        tallies[i]->mistakes += judgement->label >= LABEL_MISTAKE;
        for (int theme = 0; theme < THEMES; theme++) {
            tally_theme(tallies[i], theme, puzzle, is_fault ? &explanation : NULL, i == 0);
        }
    }
    return DMK_OK;
}

static double percent(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

static void print_tally(const char *title, const struct tally *tally)
{
    printf("%s: %d puzzles, %.1f%% labelled a mistake or a blunder\n", title, tally->puzzles,
           percent(tally->mistakes, tally->puzzles));
    printf("%-18s %7s %19s %19s\n", "theme", "tagged", "kind: prec. recall", "any: prec. recall");
    for (int i = 0; i < THEMES; i++) {
        const struct agreement *told = &tally->told[i];
        const struct agreement *found = &tally->found[i];
        printf("%-18s %7d %12.0f %6.0f %12.0f %6.0f\n", themes[i].theme, told->theirs,
               percent(told->both, told->ours), percent(told->both, told->theirs),
               percent(found->both, found->ours), percent(found->both, found->theirs));
    }
}

int main(int argc, char **argv)
{
    FILE *file = argc > 1 ? fopen(argv[1], "r") : NULL;
    struct run run = {.cache = argc > 2 ? fopen(argv[2], "a+") : NULL};
    if (file == NULL || (argc > 2 && run.cache == NULL)) {
        fputs("usage: bench_puzzles PUZZLES.csv [CACHE] [NODES]\n", stderr);
        return 2;
    }
    run.options.threads = cpu_core_count();
    run.options.effort.nodes = argc > 3 ? strtoull(argv[3], NULL, 10) : 0;

    char row[4096];
    struct fault fault;
    dmk_status status = DMK_OK;
    while (status == DMK_OK && fgets(row, sizeof row, file) != NULL) {
        const struct puzzle puzzle = split_row(span_of(row));
        status = span_is(puzzle.id, "PuzzleId") ? DMK_OK : try_puzzle(&run, &puzzle, &fault);
    }
    if (status == DMK_OK) {
        print_tally("Odd rows", &run.tallies[1]);
        print_tally("Even rows", &run.tallies[0]);
        print_tally("All", &run.tallies[2]);
    } else {
        fprintf(stderr, "%s\n", message_words(&fault.cause, NULL).text);
    }
    record_free(&run.record);
    review_free(&run.review);
    fclose(file);
    return status == DMK_OK && (run.cache == NULL || fclose(run.cache) == 0) ? 0 : 1;
}
