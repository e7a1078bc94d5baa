#include "store/games/filter.h"

#include <wctype.h>

#include "base/utf8.h"
#include "formats/movetext/result.h"

enum { LAST_YEAR = 9999, MONTHS = 12, LONGEST_MONTH = 31, DATE_FIELD = 100 };

/* A score names first the side that begins the game. */
static enum stored_result read_stored_result(struct span text, dmk_colour first)
{
    switch (result_read(text)) {
    case RESULT_FIRST_WINS:
        return first == DMK_WHITE ? STORED_RESULT_WHITE : STORED_RESULT_BLACK;
    case RESULT_SECOND_WINS:
        return first == DMK_WHITE ? STORED_RESULT_BLACK : STORED_RESULT_WHITE;
    case RESULT_DRAW:
        return STORED_RESULT_DRAW;
    default:
        return span_is(text, "*") ? STORED_RESULT_UNFINISHED : stored_result_of_code(text);
    }
}

dmk_status filter_set_result(struct filter *filter, struct span text, struct fault *fault)
{
    if (read_stored_result(text, DMK_WHITE) == STORED_RESULT_KINDS) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "\"{0}\" is not a result: write white, black, draw, unfinished, or a score "
                    "such as 1-0",
                    as_span(text));
    }
    filter->results[DMK_WHITE] |= 1U << read_stored_result(text, DMK_WHITE);
    filter->results[DMK_BLACK] |= 1U << read_stored_result(text, DMK_BLACK);
    return DMK_OK;
}

/* Takes a separator and a month or a day off the front, if they are there. */
static bool take_field(struct span *text, int most, int *field)
{
    if (text->length == 0 || strchr(".-/", text->start[0]) == NULL) {
        return false;
    }
    struct span rest = span_after(*text, 1);
    uint64_t number = 0;
    if (!span_take_number(&rest, (uint64_t)most, &number) || number == 0) {
        return false;
    }
    *text = rest;
    *field = (int)number;
    return true;
}

/* Takes as much of a date as is known off the front, and gives the first or the last day that it
 * could mean. Without a year it gives 0. */
static int take_date(struct span *text, bool last)
{
    const size_t length = text->length;
    uint64_t year = 0;
    int month = last ? MONTHS : 1;
    int day = last ? LONGEST_MONTH : 1;
    if (!span_take_number(text, LAST_YEAR, &year) || length - text->length != strlen("2024")) {
        return 0;
    }
    if (take_field(text, MONTHS, &month)) {
        take_field(text, LONGEST_MONTH, &day);
    }
    return ((int)year * DATE_FIELD + month) * DATE_FIELD + day;
}

static dmk_status read_bound(const char *text, bool last, int *date, struct fault *fault)
{
    if (text == NULL) {
        return DMK_OK;
    }
    struct span rest = span_trim(span_of(text));
    *date = take_date(&rest, last);
    if (*date == 0 || rest.length > 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "\"{0}\" is not a date: write 2024, 2024-01 or 2024-01-31", as_text(text));
    }
    return DMK_OK;
}

dmk_status filter_set_dates(struct filter *filter, const char *since, const char *until,
                            struct fault *fault)
{
    TRY(read_bound(since, false, &filter->since, fault));
    return read_bound(until, true, &filter->until, fault);
}

/* 0 if it is not known. */
static int date_of(const struct tags *tags)
{
    static const char *const names[] = {"Date", "UTCDate"};
    int date = 0;
    for (int i = 0; date == 0 && i < COUNT_OF(names); i++) {
        const char *value = tags_get(tags, names[i]);
        struct span text = span_of(value != NULL ? value : "");
        date = take_date(&text, false);
    }
    return date;
}

static bool passes_dates(const struct filter *filter, const struct tags *tags)
{
    if (filter->since == 0 && filter->until == 0) {
        return true;
    }
    const int date = date_of(tags);
    return date != 0 && date >= filter->since && (filter->until == 0 || date <= filter->until);
}

static int32_t take_small_letter(struct span *text, locale_t letters)
{
    const char *next = text->start;
    const int32_t character = utf8_next(&next, text->start + text->length);
    *text = span_after(*text, (size_t)(next - text->start));
    if (character <= INT8_MAX) {
        return character == UTF8_INVALID ? character : to_lower((char)character);
    }
    return letters != (locale_t)0 ? (int32_t)towlower_l((wint_t)character, letters) : character;
}

static bool begins_with(struct span text, struct span part, locale_t letters)
{
    while (part.length > 0) {
        if (text.length == 0 ||
            take_small_letter(&text, letters) != take_small_letter(&part, letters)) {
            return false;
        }
    }
    return true;
}

/* `value` may be NULL. */
static bool contains(const char *value, const char *part, locale_t letters)
{
    const struct span wanted = span_of(part);
    struct span text = span_of(value != NULL ? value : "");
    while (!begins_with(text, wanted, letters)) {
        if (text.length == 0) {
            return false;
        }
        take_small_letter(&text, letters);
    }
    return true;
}

locale_t filter_letters_open(void)
{
    return newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

void filter_letters_close(locale_t letters)
{
    if (letters != (locale_t)0) {
        freelocale(letters);
    }
}

bool filter_finds_name(const char *name, const char *player)
{
    const locale_t letters = filter_letters_open();
    const bool found = contains(name, player, letters);
    filter_letters_close(letters);
    return found;
}

static bool passes_player(const char *player, const struct tags *tags, locale_t letters)
{
    return player == NULL || contains(tags_get(tags, "White"), player, letters) ||
           contains(tags_get(tags, "Black"), player, letters);
}

static bool passes_text(const char *text, const struct tags *tags, locale_t letters)
{
    bool found = text == NULL || text[0] == '\0';
    for (size_t i = 0; !found && i < tags->count; i++) {
        found = contains(tags_value(tags, i), text, letters);
    }
    return found;
}

bool filter_passes_game(const struct filter *filter, const struct game *game,
                        enum stored_result result)
{
    const unsigned results = filter->results[game->first];
    return (filter->game == NULL || filter->game == game) &&
           (results == 0 || (results & 1U << result) != 0);
}

bool filter_passes_tags(const struct filter *filter, const struct tags *tags, locale_t letters)
{
    return passes_dates(filter, tags) && passes_player(filter->player, tags, letters) &&
           passes_text(filter->text, tags, letters);
}
