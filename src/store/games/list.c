#include "store/games/list.h"

#include <stdlib.h>

#include "base/array.h"
#include "games/catalogue.h"
#include "store/games/games.h"
#include "store/games/stored_text.h"
#include "store/journal/journal.h"

#define SELECT_LISTED                                                                              \
    "SELECT id, game, plies, result, ending, finished = 0, tags, is_blank, writer, serial"
#define FROM_ALL_GAMES " FROM games LEFT JOIN sittings USING (id)"

enum { ID, GAME, PLIES, RESULT, ENDING, RESUMABLE, TAGS, IS_BLANK, WRITER, SERIAL };

struct listing {
    const struct filter *filter;
    listed_game_visitor *visit;
    void *context;
    locale_t letters;
    int64_t matches;
    struct tags tags;
    struct journal journal;
    bool takes_blanks;
    bool only_resumable;
};

static bool is_full(const struct listing *listing)
{
    const struct filter *filter = listing->filter;
    return filter->limit > 0 && listing->matches - filter->skip >= filter->limit;
}

/* Brings a row up to date, if the journal has a later save of its game. */
static void add_pending(const struct listing *listing, struct query *row,
                        struct listed_game *listed, struct span *tags)
{
    const struct revision stored = {query_number(row, WRITER), query_number(row, SERIAL)};
    const struct tags *save =
        query_is_null(row, WRITER) ? NULL : journal_latest(&listing->journal, stored);
    if (save != NULL) {
        listed->plies = (int)save_number(save, "plies");
        listed->result = stored_result_of_code(save_texts(save).result);
        listed->ending = tags_get(save, "ending");
        listed->resumable = !save_number(save, "finished");
        *tags = save_texts(save).tags;
        listed->is_blank = save_number(save, "is_blank");
    }
}

static dmk_status list_row(struct listing *listing, struct query *row, struct fault *fault)
{
    struct listed_game listed = {
        .id = query_number(row, ID),
        .tags = &listing->tags,
        .plies = (int)query_number(row, PLIES),
        .result = stored_result_of_code(query_text(row, RESULT)),
        .ending = query_is_null(row, ENDING) ? NULL : query_text(row, ENDING).start,
        .resumable = query_number(row, RESUMABLE) != 0,
        .is_blank = query_number(row, IS_BLANK) != 0,
    };
    struct span tags = query_text(row, TAGS);
    add_pending(listing, row, &listed, &tags);
    if ((listed.is_blank && !listing->takes_blanks) ||
        (listing->only_resumable && !listed.resumable)) {
        return DMK_OK;
    }
    if (listed.result == STORED_RESULT_KINDS) {
        return database_damaged(row->store, fault);
    }
    TRY(games_blame(listed.id, catalogue_find(query_text(row, GAME), &listed.game, fault), fault));
    if (!filter_passes_game(listing->filter, listed.game, listed.result)) {
        return DMK_OK;
    }
    const dmk_status status = stored_tags_read(&listing->tags, tags, fault);
    TRY(games_blame(listed.id, status, fault));
    if (!filter_passes_tags(listing->filter, listed.tags, listing->letters) ||
        listing->matches++ < listing->filter->skip) {
        return DMK_OK;
    }
    return listing->visit(&listed, listing->context, fault);
}

static dmk_status list_rows(struct listing *listing, struct query query, struct fault *fault)
{
    dmk_status status = DMK_OK;
    while (status == DMK_OK && !is_full(listing) && query_next(&query)) {
        status = list_row(listing, &query, fault);
    }
    tags_free(&listing->tags);
    return query_end(&query, status, fault);
}

static struct query select_one(struct store *store, int64_t id)
{
    return QUERY(store, SELECT_LISTED FROM_ALL_GAMES " WHERE id = ?", value_number(id));
}

dmk_status id_list_add(struct id_list *list, int64_t id, struct fault *fault)
{
    int64_t *ids = array_reserve(list->ids, &list->capacity, list->count + 1, sizeof *ids);
    if (ids == NULL) {
        return fault_no_memory(fault);
    }
    list->ids = ids;
    ids[list->count++] = id;
    return DMK_OK;
}

static dmk_status note_id(const struct index_entry *entry, void *list, struct fault *fault)
{
    return id_list_add(list, entry->id, fault);
}

static dmk_status list_by_position(struct store *store, struct listing *listing,
                                   struct fault *fault)
{
    struct id_list found = {0};
    dmk_status status =
        position_index_find(store, listing->filter->position, note_id, &found, fault);
    games_sort_ids(found.ids, found.count);
    for (size_t i = 0; status == DMK_OK && !is_full(listing) && i < found.count; i++) {
        const int64_t id = found.ids[listing->filter->newest_first ? found.count - 1 - i : i];
        status = list_rows(listing, select_one(store, id), fault);
    }
    free(found.ids);
    return status;
}

static dmk_status begin_listing(struct store *store, struct listing *listing, struct fault *fault)
{
    return journal_try_apply(store, 0) ? DMK_OK
                                       : journal_read_over(store, &listing->journal, fault);
}

/* `sql` selects the rows, unless the filter has a position. */
static dmk_status list(struct store *store, struct listing *listing, const char *sql,
                       struct fault *fault)
{
    listing->letters = filter_letters_open();
    dmk_status status = begin_listing(store, listing, fault);
    if (status == DMK_OK) {
        status = listing->filter->position != NULL ? list_by_position(store, listing, fault)
                                                   : list_rows(listing, QUERY(store, sql), fault);
    }
    journal_free(&listing->journal);
    filter_letters_close(listing->letters);
    return status;
}

dmk_status store_list(struct store *store, const struct filter *filter, listed_game_visitor *visit,
                      void *context, struct fault *fault)
{
    struct listing listing = {.filter = filter, .visit = visit, .context = context};
    return list(store, &listing,
                filter->newest_first ? SELECT_LISTED FROM_ALL_GAMES " ORDER BY id DESC"
                                     : SELECT_LISTED FROM_ALL_GAMES " ORDER BY id",
                fault);
}

dmk_status store_list_resumable(struct store *store, int most, listed_game_visitor *visit,
                                void *context, struct fault *fault)
{
    const struct filter page = {.limit = most};
    struct listing listing = {
        .filter = &page, .visit = visit, .context = context, .only_resumable = true};
    return list(store, &listing,
                SELECT_LISTED " FROM sittings JOIN games USING (id) WHERE finished = 0"
                              " ORDER BY saved_ms DESC, id DESC",
                fault);
}

dmk_status store_list_one(struct store *store, int64_t id, listed_game_visitor *visit,
                          void *context, struct fault *fault)
{
    const struct filter any = {0};
    struct listing listing = {
        .filter = &any, .visit = visit, .context = context, .takes_blanks = true};
    dmk_status status = journal_read_over(store, &listing.journal, fault);
    if (status == DMK_OK) {
        status = list_rows(&listing, select_one(store, id), fault);
    }
    journal_free(&listing.journal);
    TRY(status);
    return listing.matches > 0 ? DMK_OK : games_refuse_id(id, fault);
}
