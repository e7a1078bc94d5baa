#include "store/played/guests.h"

#include "store/database.h"

struct saving {
    int64_t id;
    const struct guest_keys *keys;
};

static dmk_status write_keys(struct store *store, void *context, struct fault *fault)
{
    const struct saving *saving = context;
    for (int holder = 0; holder < GUEST_KEYS; holder++) {
        const struct guest_key *key = &saving->keys->of[holder];
        if (guest_key_exists(key)) {
            const struct query query =
                QUERY(store, "REPLACE INTO guest_keys (id, holder, key) VALUES (?,?,?)",
                      value_number(saving->id), value_number(holder), value_text(key->text));
            TRY(query_run(query, fault));
        }
    }
    return DMK_OK;
}

dmk_status store_save_keys(struct store *store, int64_t id, const struct guest_keys *keys,
                           struct fault *fault)
{
    return database_write(store, write_keys, &(struct saving){id, keys}, fault);
}

static dmk_status read_key(struct query *row, struct guest_keys *keys, struct fault *fault)
{
    const int64_t holder = query_number(row, 0);
    const struct span text = query_text(row, 1);
    if (holder < 0 || holder >= GUEST_KEYS || text.length != GUEST_KEY_LENGTH) {
        return database_damaged(row->store, fault);
    }
    memcpy(keys->of[holder].text, text.start, text.length);
    return DMK_OK;
}

dmk_status store_load_keys(struct store *store, int64_t id, struct guest_keys *keys,
                           struct fault *fault)
{
    *keys = (struct guest_keys){0};
    struct query query =
        QUERY(store, "SELECT holder, key FROM guest_keys WHERE id = ?", value_number(id));
    dmk_status status = DMK_OK;
    while (status == DMK_OK && query_next(&query)) {
        status = read_key(&query, keys, fault);
    }
    return query_end(&query, status, fault);
}
