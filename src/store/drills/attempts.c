/* Keeps the attempt that is under way at a puzzle, and notes how it went. */
#include "store/drills/puzzle_rows.h"

/* The attempt is as it was saved, even if it has lapsed. */
static dmk_status load_row(struct store *store, int64_t id, struct stored_puzzle *found,
                           struct fault *fault)
{
    TRY(puzzles_read(QUERY(store, SELECT_PUZZLES " WHERE id = ?", value_number(id)), found, fault));
    return found->id != 0
               ? DMK_OK
               : FAIL(fault, DMK_REFUSED, "the library has no puzzle {0}", as_number(id));
}

static bool has_lapsed(const struct stored_puzzle *stored, int64_t now)
{
    return stored->attempt.slips > 0 && stored->spacing.due <= now;
}

dmk_status store_load_drill(struct store *store, int64_t id, int64_t now,
                            struct stored_puzzle *found, struct fault *fault)
{
    TRY(load_row(store, id, found, fault));
    if (has_lapsed(found, now)) {
        found->attempt = (struct attempt){0};
    }
    return DMK_OK;
}

struct saving {
    int64_t id;
    struct attempt attempt;
    int64_t now;
    bool ends;
    enum drill_result result;
    struct spacing spacing;
};

/* A player may think for so long after a slip that the attempt lapses, and then go on with it. A
 * new attempt would have been saved by the time it had more than its first slip to show. */
static bool carries_on(const struct attempt *attempt)
{
    const bool has_more = attempt->slips > 1 || attempt->hints > 0 || attempt->answers[0] != '\0';
    return attempt->slips > 0 && has_more;
}

static enum drill_result result_with(const struct attempt *attempt, enum drill_result result)
{
    if (attempt->slips > 0) {
        return DRILL_FAILED;
    }
    return result == DRILL_SOLVED && attempt->hints > 0 ? DRILL_HELPED : result;
}

/* An attempt that is counted already keeps its one row, which takes the later time. */
static dmk_status write_result(struct store *store, const struct stored_puzzle *stored,
                               struct saving *saving, struct fault *fault)
{
    const struct value id = value_number(saving->id);
    const struct value now = value_number(saving->now);
    if (stored->attempt.slips > 0) {
        TRY(query_run(QUERY(store,
                            "UPDATE attempts SET time = ?2"
                            " WHERE id = (SELECT max(id) FROM attempts WHERE puzzle_id = ?1)",
                            id, now),
                      fault));
    } else {
        TRY(query_run(
            QUERY(store,
                  "INSERT INTO attempts (puzzle_id, time, result, is_first) VALUES (?,?,?,?)", id,
                  now, value_text(drill_result_code(saving->result)),
                  value_number(stored->spacing.due == 0)),
            fault));
    }
    /* A hint costs the same whether the puzzle is then solved or skipped. */
    const bool skips_hinted = saving->result == DRILL_SKIPPED && saving->attempt.hints > 0;
    saving->spacing = spacing_after(stored->spacing, stored->origin == ORIGIN_OWN,
                                    skips_hinted ? DRILL_HELPED : saving->result, saving->now);
    return query_run(QUERY(store, "UPDATE puzzles SET rung = ?, due = ? WHERE id = ?",
                           value_number(saving->spacing.step), value_number(saving->spacing.due),
                           id),
                     fault);
}

static dmk_status write_attempt(struct store *store, void *context, struct fault *fault)
{
    struct saving *saving = context;
    struct attempt *attempt = &saving->attempt;
    struct stored_puzzle stored;
    TRY(load_row(store, saving->id, &stored, fault));
    if (has_lapsed(&stored, saving->now) && !carries_on(attempt)) {
        stored.attempt = (struct attempt){0};
    }
    attempt->slips = max_int(attempt->slips, stored.attempt.slips);
    attempt->hints = max_int(attempt->hints, stored.attempt.hints);
    saving->result = result_with(attempt, saving->result);
    if (saving->ends || attempt->slips > 0) {
        TRY(write_result(store, &stored, saving, fault));
    }
    const struct value id = value_number(saving->id);
    if (saving->ends) {
        return query_run(QUERY(store, "DELETE FROM open_attempts WHERE puzzle_id = ?", id), fault);
    }
    return query_run(QUERY(store,
                           "REPLACE INTO open_attempts (puzzle_id, saved, answers, slips, hints)"
                           " VALUES (?,?,?,?,?)",
                           id, value_number(saving->now), value_text(attempt->answers),
                           value_number(attempt->slips), value_number(attempt->hints)),
                     fault);
}

dmk_status store_save_attempt(struct store *store, int64_t id, const struct attempt *attempt,
                              int64_t now, struct fault *fault)
{
    struct saving saving = {.id = id, .attempt = *attempt, .now = now};
    return database_write(store, write_attempt, &saving, fault);
}

dmk_status store_end_attempt(struct store *store, int64_t id, const struct attempt *attempt,
                             enum drill_result result, int64_t now, enum drill_result *noted,
                             struct spacing *spacing, struct fault *fault)
{
    struct saving saving = {
        .id = id, .attempt = *attempt, .now = now, .ends = true, .result = result};
    TRY(database_write(store, write_attempt, &saving, fault));
    *noted = saving.result;
    *spacing = saving.spacing;
    return DMK_OK;
}
