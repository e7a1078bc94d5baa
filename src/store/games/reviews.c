#include "store/games/reviews.h"

#include "store/games/games.h"

struct saving {
    int64_t id;
    struct buffer lines;
};

static dmk_status write_review(struct store *store, void *context, struct fault *fault)
{
    const struct saving *saving = context;
    const struct query query =
        QUERY(store, "REPLACE INTO reviews (id, lines) SELECT id, ? FROM games WHERE id = ?",
              value_span(span_of_buffer(&saving->lines)), value_number(saving->id));
    TRY(query_run(query, fault));
    return sqlite3_changes(store->connection) > 0 ? DMK_OK : games_refuse_id(saving->id, fault);
}

dmk_status store_save_review(struct store *store, int64_t id, const struct review *review,
                             struct fault *fault)
{
    struct saving saving = {.id = id};
    review_write(review, &saving.lines);
    const dmk_status status = saving.lines.failed
                                  ? fault_no_memory(fault)
                                  : database_write(store, write_review, &saving, fault);
    buffer_free(&saving.lines);
    return status;
}

dmk_status store_load_review(struct store *store, int64_t id, const struct record *record,
                             struct review *review, bool *found, struct fault *fault)
{
    struct query query = QUERY(store, "SELECT lines FROM reviews WHERE id = ?", value_number(id));
    const dmk_status status = query_next(&query)
                                  ? review_read(record, query_text(&query, 0), review, fault)
                                  : DMK_REFUSED;
    *found = status == DMK_OK;
    return query_end(&query, status == DMK_REFUSED ? DMK_OK : status, fault);
}
