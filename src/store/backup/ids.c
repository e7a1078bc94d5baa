#include "store/backup/ids.h"

#include "store/salvage/scan.h"

static dmk_status retire(struct store *staged, struct value table, struct value highest,
                         struct fault *fault)
{
    TRY(query_run(QUERY(staged,
                        "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_master"
                        " WHERE name = ? AND name NOT IN (SELECT name FROM sqlite_sequence)",
                        table),
                  fault));
    /* A number that damage has made huge would use up the ids that there are. */
    return query_run(QUERY(staged,
                           "UPDATE sqlite_sequence SET seq = ?2 WHERE name = ?1 AND seq < ?2"
                           " AND ?2 < 1 << 30",
                           table, highest),
                     fault);
}

/* `sql` selects a table's name and its highest id. `is_read` says whether `former` could answer. */
static dmk_status retire_selected(struct store *former, const char *sql, struct store *staged,
                                  bool *is_read, struct fault *fault)
{
    struct query query = QUERY(former, sql);
    dmk_status status = DMK_OK;
    while (status == DMK_OK && query_next(&query)) {
        status = retire(staged, value_span(query_text(&query, 0)),
                        value_number(query_number(&query, 1)), fault);
    }
    *is_read = query_end(&query, DMK_OK, NULL) == DMK_OK;
    return status;
}

static dmk_status retire_found(const struct found_row *row, void *staged, struct fault *fault)
{
    return row->is_whole ? retire(staged, row->values[0], row->values[1], fault) : DMK_OK;
}

dmk_status ids_carry_over(struct store *former, struct store *staged, struct fault *fault)
{
    bool is_read = false;
    TRY(retire_selected(former, "SELECT name, seq FROM sqlite_sequence", staged, &is_read, fault));
    if (is_read) {
        return DMK_OK;
    }
    /* Either that table is damaged, or only the way to it. */
    TRY(retire_selected(former, "SELECT 'games', max(id) FROM games", staged, &is_read, fault));
    struct pages pages = {0};
    const dmk_status status = pages_open(&pages, former, NULL) == DMK_OK
                                  ? scan_rows(&pages, "tn", retire_found, staged, fault)
                                  : DMK_OK;
    pages_close(&pages);
    return status;
}
