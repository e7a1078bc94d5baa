/* Lays a journal that was read over the library, or moves it in. */
#include "store/drills/attempts.h"
#include "store/journal/journal.h"
#include "store/journal/old_journal.h"
#include "store/played/rows.h"

/* Over the library */

/* The save of a game that is damaged stays empty, and so replaces none. */
static dmk_status convert_if_old(struct store *store, struct journal_entry *entry,
                                 struct fault *fault)
{
    const int64_t id = old_journal_id(entry->name.text);
    const dmk_status status =
        id != 0 ? old_journal_to_save(store, id, &entry->old_text, &entry->save, fault) : DMK_OK;
    entry->is_damaged = status != DMK_OK;
    if (entry->is_damaged) {
        tags_clear(&entry->save);
    }
    return status == DMK_NO_MEMORY || status == DMK_SYSTEM ? status : DMK_OK;
}

dmk_status journal_read_over(struct store *store, struct journal *journal, struct fault *fault)
{
    TRY(journal_read(store, journal, fault));
    for (size_t i = 0; i < journal->count; i++) {
        TRY(convert_if_old(store, &journal->entries[i], fault));
    }
    return DMK_OK;
}

const struct tags *journal_latest(const struct journal *journal, struct revision stored)
{
    const struct tags *latest = NULL;
    for (size_t i = 0; i < journal->count; i++) {
        if (save_replaces(&journal->entries[i].save, stored)) {
            latest = &journal->entries[i].save;
            stored = save_revision(latest);
        }
    }
    return latest;
}

bool journal_leads_through(const struct journal *journal, struct revision stored,
                           struct revision revision)
{
    for (size_t i = 0; i < journal->count && !revision_equals(stored, revision); i++) {
        const struct tags *save = &journal->entries[i].save;
        stored = save_replaces(save, stored) ? save_revision(save) : stored;
    }
    return revision_equals(stored, revision);
}

/* Into the library */

static dmk_status write_entries(struct store *store, void *context, struct fault *fault)
{
    struct journal *journal = context;
    for (size_t i = 0; i < journal->count; i++) {
        struct journal_entry *entry = &journal->entries[i];
        TRY(convert_if_old(store, entry, fault));
        if (entry->save.count == 0) {
            continue;
        }
        if (attempt_is_save(&entry->save)) {
            const dmk_status status = attempt_write_save(store, &entry->save, fault);
            entry->is_damaged = status == DMK_BAD_FILE;
            TRY(entry->is_damaged ? DMK_OK : status);
            continue;
        }
        struct played_game game = {0};
        const dmk_status status = save_to_game(&entry->save, &game, fault);
        live_free(&game.live);
        TRY(status == DMK_NO_MEMORY ? status : DMK_OK);
        entry->is_damaged = status != DMK_OK;
        TRY(entry->is_damaged ? DMK_OK : rows_write(store, &entry->save, fault));
    }
    return DMK_OK;
}

static dmk_status read_and_write_entries(struct store *store, void *journal, struct fault *fault)
{
    TRY(journal_read(store, journal, fault));
    return write_entries(store, journal, fault);
}

dmk_status journal_apply(struct store *store, struct fault *fault)
{
    if (journal_is_empty(store)) {
        return DMK_OK;
    }
    struct journal journal = {0};
    const dmk_status status = database_transact(store, read_and_write_entries, &journal, fault);
    for (size_t i = 0; status == DMK_OK && i < journal.count; i++) {
        if (!journal.entries[i].is_damaged) {
            journal_remove(store, journal.entries[i].name.text);
        }
    }
    journal_free(&journal);
    return status;
}

bool journal_try_apply(struct store *store, int patience_ms)
{
    store->write_patience_ms = patience_ms;
    const dmk_status status = journal_apply(store, NULL);
    store->write_patience_ms = DATABASE_PATIENCE_MS;
    return status == DMK_OK;
}

dmk_status journal_copy_into(struct journal *journal, struct store *copy, struct fault *fault)
{
    return database_transact(copy, write_entries, journal, fault);
}
