/* bench_puzzles PUZZLES.csv [CACHE]
 *
 * Reviews the first move of each Lichess puzzle, which is the move that the puzzle punishes, as
 * `damoku review` does. It prints how many are labelled a mistake or a blunder, and how the kinds
 * of the reasons, and all their motifs, agree with the puzzles' themes. Each verdict goes to
 * standard error. CACHE keeps the engine's lines for this one file, so that a change to the motifs
 * can be measured at once. */
#include <stdio.h>

#include "base/cpu.h"
#include "base/language.h"
#include "coach/explanation.h"
#include "coach/review/review.h"
#include "games/catalogue.h"

static const struct {
    const char *theme;
    const char *kinds;
} themes[] = {
    {"mate", "mate-allowed mate-missed back-rank-mate"},
    {"fork", "fork"},
    {"pin", "pin"},
    {"skewer", "skewer"},
    {"discoveredAttack", "discovered-attack"},
    {"hangingPiece", "hanging-piece"},
};

enum { THEMES = COUNT_OF(themes), THEMES_COLUMN = 7 };

struct agreement {
    int ours;
    int theirs;
    int both;
};

struct tally {
    int puzzles;
    int labels[LABEL_COUNT];
    int hopeless; /* with a choice, but mated as soon whatever is played */
    int hastened; /* a mistake only for bringing the mate nearer */
    struct agreement kinds[THEMES];
    struct agreement motifs[THEMES];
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

static bool lists_any(const struct game *game, const struct reason *reason, const char *kinds)
{
    for (int i = 0; reason->motif != NULL && i < coach_motif_count(game); i++) {
        const char *code = coach_motif(game, i)->code;
        if (has_word(span_of(kinds), code) && reason_has_motif(game, reason, code)) {
            return true;
        }
    }
    return false;
}

static void compare(struct agreement *agreement, bool ours, bool theirs)
{
    agreement->ours += ours;
    agreement->theirs += theirs;
    agreement->both += ours && theirs;
}

static dmk_status tally_puzzle(struct tally *tally, const struct puzzle *puzzle,
                               const struct judgement *judgement, struct fault *fault)
{
    const bool is_fault = label_is_fault(judgement->label);
    struct explanation explanation = {0};
    TRY(is_fault ? explain_move(judgement, &explanation, fault) : DMK_OK);
    const char *kind = is_fault ? explanation.reason.motif->code : "-";
    tally->puzzles++;
    tally->labels[judgement->label]++;
    tally->hopeless += judgement->label == LABEL_BEST && judgement->best.score <= -SCORE_MATE_BOUND;
    tally->hastened += hastens_loss(judgement->played.score, judgement->best.score);
    const struct game *game = position_game(&judgement->before);
    for (int i = 0; i < THEMES; i++) {
        const bool is_tagged = has_word(puzzle->themes, themes[i].theme);
        compare(&tally->kinds[i], has_word(span_of(themes[i].kinds), kind), is_tagged);
        compare(&tally->motifs[i], lists_any(game, &explanation.reason, themes[i].kinds),
                is_tagged);
    }
    fprintf(stderr, "%.*s\t%s\t%s\t%s\t%.*s\n", (int)puzzle->id.length, puzzle->id.start,
            label_code(judgement->label), kind, message_words(&explanation.text, NULL).text,
            (int)puzzle->themes.length, puzzle->themes.start);
    return DMK_OK;
}

struct run {
    struct review_options options;
    FILE *cache; /* or NULL */
    struct record record;
    struct review review;
    struct tally tally;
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
    return tally_puzzle(&run->tally, puzzle, &run->review.moves[0].judgement, fault);
}

static double percent(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

static void print_agreements(const char *title, const struct agreement agreements[THEMES])
{
    printf("\n%-18s %7s %7s %10s %7s\n", title, "tagged", "named", "precision", "recall");
    for (int i = 0; i < THEMES; i++) {
        const struct agreement *agreement = &agreements[i];
        printf("%-18s %7d %7d %9.1f%% %6.1f%%\n", themes[i].theme, agreement->theirs,
               agreement->ours, percent(agreement->both, agreement->ours),
               percent(agreement->both, agreement->theirs));
    }
}

static void print_tally(const struct tally *tally)
{
    const int forced = tally->labels[LABEL_FORCED];
    const int mistakes = tally->labels[LABEL_MISTAKE] + tally->labels[LABEL_BLUNDER];
    printf("%d puzzles: %d with one legal move, %d more with no way to put off the mate\n",
           tally->puzzles, forced, tally->hopeless);
    printf("%d mistakes or blunders, %d of them for hastening a mate\n", mistakes, tally->hastened);
    printf("That is %.1f%% of all, and %.1f%% of those with more than one legal move\n",
           percent(mistakes, tally->puzzles), percent(mistakes, tally->puzzles - forced));
    print_agreements("by kind", tally->kinds);
    print_agreements("by motifs", tally->motifs);
}

int main(int argc, char **argv)
{
    FILE *file = argc > 1 ? fopen(argv[1], "r") : NULL;
    struct run run = {.cache = argc > 2 ? fopen(argv[2], "a+") : NULL};
    if (file == NULL || (argc > 2 && run.cache == NULL)) {
        fputs("usage: bench_puzzles PUZZLES.csv [CACHE]\n", stderr);
        return 2;
    }
    run.options.threads = cpu_core_count();

    char row[4096];
    struct fault fault;
    dmk_status status = DMK_OK;
    while (status == DMK_OK && fgets(row, sizeof row, file) != NULL) {
        const struct puzzle puzzle = split_row(span_of(row));
        status = span_is(puzzle.id, "PuzzleId") ? DMK_OK : try_puzzle(&run, &puzzle, &fault);
    }
    if (status == DMK_OK) {
        print_tally(&run.tally);
    } else {
        fprintf(stderr, "%s\n", message_words(&fault.cause, NULL).text);
    }
    record_free(&run.record);
    review_free(&run.review);
    fclose(file);
    return status == DMK_OK && (run.cache == NULL || fclose(run.cache) == 0) ? 0 : 1;
}
