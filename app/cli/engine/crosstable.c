#include "cli/engine/crosstable.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/wrap.h"
#include "cli/table.h"

enum { HEADING = -1, WIDEST_NAME = 24, WIDEST_LEGEND = 100 };

/* The opponents' columns follow, in the order of the ranking. */
enum { NUMBER, NAME, RANK, POINTS, HEAD_TO_HEAD, SONNEBORN_BERGER, FIRST_OPPONENT };

struct crosstable {
    const struct ranking *ranking;
    const struct language *language;
    int widths[FIRST_OPPONENT + 1]; /* the last is that of every opponent */
};

struct cell {
    char text[sizeof(struct player_name)];
};

static struct cell cell_of_text(const char *text)
{
    struct cell cell;
    struct buffer out = buffer_over(cell.text, sizeof cell.text);
    buffer_add(&out, text);
    return cell;
}

static struct cell cell_of_quarters(int64_t quarters)
{
    static const char *const fractions[] = {"", "¼", "½", "¾"};
    struct cell cell;
    snprintf(cell.text, sizeof cell.text, "%" PRId64 "%s", quarters / 4, fractions[quarters % 4]);
    return quarters > 0 && quarters < 4 ? cell_of_text(fractions[quarters]) : cell;
}

static struct cell cell_of_number(int number)
{
    return cell_of_quarters(4 * (int64_t)number);
}

static struct cell heading_at(const struct crosstable *table, int column)
{
    static const char *const headings[] = {
        [NAME] = PHRASE("player"),
        [RANK] = PHRASE("rank"),
        [POINTS] = PHRASE("points"),
    };
    switch (column) {
    case NUMBER:
        return cell_of_text("#");
    case NAME:
    case RANK:
    case POINTS:
        return cell_of_text(language_translate(table->language, headings[column]));
    case HEAD_TO_HEAD:
        return cell_of_text("H2H");
    case SONNEBORN_BERGER:
        return cell_of_text("SB");
    default:
        return cell_of_number(column - FIRST_OPPONENT + 1);
    }
}

static struct cell cell_at_place(const struct crosstable *table, int row, int column)
{
    if (row == HEADING) {
        return heading_at(table, column);
    }
    const struct ranked_player *player = &table->ranking->players[row];
    switch (column) {
    case NUMBER:
        return cell_of_number(row + 1);
    case NAME:
        return cell_of_text(player->standing->name.text);
    case RANK:
        return cell_of_number(player->rank);
    case POINTS:
        return cell_of_quarters(2 * player->half_points);
    case HEAD_TO_HEAD:
        return cell_of_quarters(2 * player->head_to_head);
    case SONNEBORN_BERGER:
        return cell_of_quarters(player->sonneborn_berger);
    default:
        break;
    }
    const struct meeting *meeting = ranking_meeting(table->ranking, row, column - FIRST_OPPONENT);
    return meeting->games > 0 ? cell_of_quarters(2 * (int64_t)meeting->half_points)
                              : cell_of_text(row == column - FIRST_OPPONENT ? "x" : ".");
}

static int width_of(const struct crosstable *table, int column)
{
    return table->widths[min_int(column, FIRST_OPPONENT)];
}

static void measure(struct crosstable *table)
{
    for (int row = HEADING; row < table->ranking->count; row++) {
        for (int column = 0; column < FIRST_OPPONENT + table->ranking->count; column++) {
            int *width = &table->widths[min_int(column, FIRST_OPPONENT)];
            *width = max_int(*width, text_columns(span_of(cell_at_place(table, row, column).text)));
        }
    }
    table->widths[NAME] = min_int(table->widths[NAME], WIDEST_NAME);
    table->widths[FIRST_OPPONENT] = max_int(table->widths[FIRST_OPPONENT], 2);
}

/* The opponents' columns stand closer together than the totals. */
static int gap_before(int column)
{
    return column <= FIRST_OPPONENT ? 2 : 1;
}

static void add_right(const struct crosstable *table, int row, int column, int gap,
                      struct buffer *out)
{
    const struct cell cell = cell_at_place(table, row, column);
    const int padding = gap + width_of(table, column) - text_columns(span_of(cell.text));
    buffer_printf(out, "%*s%s", padding, "", cell.text);
}

/* Writes the players' numbers and names, and from `first` on as many columns as fit. Returns the
 * first that did not. */
static int add_block(const struct crosstable *table, int first, int columns, struct buffer *out)
{
    int end = first;
    int used = table->widths[NUMBER] + 2 + table->widths[NAME] + 1;
    do {
        used += gap_before(end) + width_of(table, end);
        end++;
    } while (end < FIRST_OPPONENT + table->ranking->count &&
             used + gap_before(end) + width_of(table, end) <= columns);

    buffer_add_char(out, '\n');
    for (int row = HEADING; row < table->ranking->count; row++) {
        add_right(table, row, NUMBER, 0, out);
        buffer_add(out, "  ");
        table_add_cell(out, cell_at_place(table, row, NAME).text, table->widths[NAME]);
        for (int column = first; column < end; column++) {
            add_right(table, row, column, gap_before(column), out);
        }
        buffer_add_char(out, '\n');
    }
    return end;
}

void crosstable_write(const struct ranking *ranking, const struct language *language, int columns,
                      struct buffer *out)
{
    struct crosstable table = {.ranking = ranking, .language = language};
    measure(&table);
    for (int column = RANK; column < FIRST_OPPONENT + ranking->count;) {
        column = add_block(&table, column, columns, out);
    }
    const struct message legend =
        MESSAGE("A row has a player's points against each #. Equal scores are ranked by the points "
                "among those players (H2H), then by Sonneborn-Berger (SB).");
    buffer_add_char(out, '\n');
    wrap_add(out, message_words(&legend, language).text, 0, min_int(columns, WIDEST_LEGEND));
}
