#include "terminal/play/drill_report.h"

#include <time.h>

#include "base/wrap.h"
#include "terminal/play/narration.h"

enum { THEME, FAMILY, MISTAKES, SOLVED, DUE, COLUMNS };
enum { GAP = 2, LONGEST_BAR = 10 };

struct message drill_report_title(const struct stored_puzzle *stored)
{
    const struct argument game = as_phrase(position_game(&stored->puzzle.start)->title);
    if (stored->origin == ORIGIN_OWN) {
        return MESSAGE("{0}: your mistake in game {1}", game, as_number(stored->game_id));
    }
    if (stored->origin == ORIGIN_SHIPPED) {
        return MESSAGE("{0}: a puzzle of grade {1} of {2}", game,
                       as_number(puzzle_grade(&stored->puzzle)), as_number(GRADES));
    }
    return stored->puzzle.rating != UNRATED
               ? MESSAGE("{0}: a puzzle rated {1}", game, as_number(stored->puzzle.rating))
               : MESSAGE("{0}: an imported puzzle", game);
}

struct message drill_report_stock(const struct drill_tally *tally)
{
    return MESSAGE("{0} due, {1} new", as_number(tally->due), as_number(tally->unseen));
}

static struct message describe_next(const struct drill_progress *progress, int64_t now)
{
    const struct message wait = describe_wait(progress->next_due - now);
    return MESSAGE("The next puzzle comes back in {0}.", as_message(&wait));
}

static struct message describe_game_stock(struct store *store, int64_t game_id, int64_t now)
{
    const struct drill_filter any = {.game_id = game_id, .again_before = INT64_MAX};
    struct stored_puzzle first;
    struct fault fault;
    if (store_next_drill(store, &any, now, &first, &fault) != DMK_OK) {
        return fault.cause;
    }
    if (first.id != 0) {
        return MESSAGE("Game {0} has no more mistakes to drill.", as_number(game_id));
    }
    return MESSAGE("Game {0} has no puzzles. A review makes them of your mistakes.",
                   as_number(game_id));
}

struct message drill_report_none_left(struct store *store, const struct drill_filter *filter)
{
    const int64_t now = time(NULL);
    if (filter->game_id != 0) {
        return describe_game_stock(store, filter->game_id, now);
    }
    struct drill_progress progress;
    struct fault fault;
    if (store_drill_progress(store, filter->game, now, &progress, &fault) != DMK_OK) {
        return fault.cause;
    }
    if ((filter->only_own ? progress.total.own : progress.total.puzzles) == 0) {
        return MESSAGE("There are no such puzzles yet. Play a game and review it, and your "
                       "mistakes become puzzles.");
    }
    if (progress.next_due == 0 || progress.total.due > 0 || filter->motif != NULL) {
        return MESSAGE("None of these puzzles is due.");
    }
    const struct message next = describe_next(&progress, now);
    return MESSAGE("None of these puzzles is due. {0}", as_message(&next));
}

/* Row -1 is the heading. */
static struct words cell_of(const struct drill_progress *progress, int row, int column,
                            const struct language *language)
{
    static const char *const headings[COLUMNS] = {
        PHRASE("Theme"), PHRASE("Game"), PHRASE("Your mistakes"), PHRASE("Solved"), PHRASE("Due")};
    struct message cell = MESSAGE("{0}", as_phrase(headings[column]));
    if (row >= 0) {
        const struct motif_progress *entry = &progress->motifs[row];
        const struct drill_tally *tally = &entry->tally;
        const int most = max_int(progress->motifs[0].tally.mistakes, LONGEST_BAR);
        const struct span bar = {"##########", (size_t)(tally->mistakes * LONGEST_BAR / most)};
        const struct message cells[COLUMNS] = {
            MESSAGE("{0}", as_phrase(entry->motif->title)),
            MESSAGE("{0}", as_phrase(narrate_family(entry->game))),
            MESSAGE("{0} {1}", as_number(tally->mistakes), as_span(bar)),
            MESSAGE("{0} of {1}", as_number(tally->solved), as_number(tally->attempts)),
            MESSAGE("{0}", as_number(tally->due))};
        cell = cells[column];
    }
    return message_words(&cell, language);
}

static void add_table(const struct drill_progress *progress, const struct language *language,
                      struct buffer *out)
{
    int widths[COLUMNS] = {0};
    for (int row = -1; row < progress->motif_count; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const struct words cell = cell_of(progress, row, column, language);
            widths[column] = max_int(widths[column], text_columns(span_of(cell.text)));
        }
    }
    for (int row = -1; row < progress->motif_count; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const struct words cell = cell_of(progress, row, column, language);
            const int padding = widths[column] + GAP - text_columns(span_of(cell.text));
            buffer_printf(out, "%s%*s", cell.text, column + 1 < COLUMNS ? padding : 0, "");
        }
        buffer_add_char(out, '\n');
    }
}

dmk_status drill_report_write(struct store *store, const struct game *game,
                              const struct language *language, struct buffer *out,
                              struct fault *fault)
{
    const int64_t now = time(NULL);
    struct drill_progress progress;
    const struct drill_tally *total = &progress.total;
    TRY(store_drill_progress(store, game, now, &progress, fault));
    message_write_line(MESSAGE("Puzzles: {0}, of which {1} from your own games.",
                               as_number(total->puzzles), as_number(total->own)),
                       language, out);
    message_write_line(MESSAGE("Due now: {0}. New: {1}. Learnt: {2}.", as_number(total->due),
                               as_number(total->unseen), as_number(total->learnt)),
                       language, out);
    if (total->attempts > 0) {
        message_write_line(MESSAGE("Solved without help: {0} of {1}", as_number(total->solved),
                                   as_number(total->attempts)),
                           language, out);
    }
    if (total->due == 0 && progress.next_due != 0) {
        message_write_line(describe_next(&progress, now), language, out);
    }
    buffer_add_char(out, '\n');
    if (progress.motif_count > 0) {
        add_table(&progress, language, out);
    } else {
        message_write_line(MESSAGE("Review your games, and this page shows which mistakes recur."),
                           language, out);
    }
    return out->failed ? fault_no_memory(fault) : DMK_OK;
}
