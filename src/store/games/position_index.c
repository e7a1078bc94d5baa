#include "store/games/position_index.h"

#include "store/games/fingerprint.h"

/* An entry is the low six bytes of the key, two bytes for the game's place in its segment and its
 * result, and the move's length and text. Numbers have their low byte first. With the bucket, 54
 * bits of a key are compared: among a million games, one search in 200 million meets a stranger. */
enum {
    KEY_BYTES = 6,
    OWNER_BYTES = 2,
    LENGTH_AT = KEY_BYTES + OWNER_BYTES,
    HEAD_BYTES = LENGTH_AT + 1,
    LOOSE = -1 /* the bucket of a loose block, whose segment is its game's id */
};

_Static_assert(SEGMENT_GAMES <= (1 << 8 * OWNER_BYTES) / STORED_RESULT_KINDS, "an owner must fit");
_Static_assert(sizeof(struct move_text) <= UINT8_MAX + 1, "a move's length must fit in a byte");

/* Variants share their positions' keys, but not their games. */
static uint64_t salt_of(const struct game *game)
{
    return fingerprint_add_text(0, game->name);
}

static int bucket_of(uint64_t key)
{
    return (int)((key >> 8 * KEY_BYTES) % INDEX_BUCKETS);
}

static void put_number(char *bytes, int count, uint64_t number)
{
    for (int i = 0; i < count; i++) {
        bytes[i] = (char)(number >> 8 * i);
    }
}

static int owner_of(const char *entry)
{
    return (unsigned char)entry[KEY_BYTES] | (unsigned char)entry[KEY_BYTES + 1] << 8;
}

/* Takes an entry off the front. At the end, or at one that is cut short, it gives an empty span. */
static struct span take_entry(struct span *entries)
{
    if (entries->length >= HEAD_BYTES) {
        const struct span entry = {entries->start,
                                   HEAD_BYTES + (size_t)(unsigned char)entries->start[LENGTH_AT]};
        if (entry.length <= entries->length) {
            *entries = span_after(*entries, entry.length);
            return entry;
        }
    }
    return (struct span){0};
}

/* The game has no id yet, so its entries hold their bucket in place of their owner. */
void position_index_collect(const struct record *record, struct buffer *collected)
{
    const uint64_t salt = salt_of(record_game(record));
    for (int ply = 0; ply <= record->ply; ply++) {
        const struct history before = {record->keys, (size_t)ply};
        if (history_occurrences(before, record->keys[ply]) > 1) {
            continue;
        }
        struct move_text move;
        size_t length = 0;
        if (ply < record->ply && !move_is_null(record_move(record, ply))) {
            move = position_move_text(&record->positions[ply], record_move(record, ply),
                                      NOTATION_CANONICAL);
            length = strlen(move.text);
        }
        const uint64_t key = record->keys[ply] ^ salt;
        char head[HEAD_BYTES];
        put_number(head, KEY_BYTES, key);
        put_number(head + KEY_BYTES, OWNER_BYTES, (uint64_t)bucket_of(key));
        put_number(head + LENGTH_AT, 1, length);
        buffer_add_bytes(collected, head, sizeof head);
        buffer_add_bytes(collected, length > 0 ? move.text : "", length);
    }
}

static void add_entry(struct buffer *block, struct span entry, int64_t id,
                      enum stored_result result)
{
    const size_t start = block->length;
    buffer_add_bytes(block, entry.start, entry.length);
    if (!block->failed) {
        const int64_t owner = id % SEGMENT_GAMES * STORED_RESULT_KINDS + result;
        put_number(block->bytes + start + KEY_BYTES, OWNER_BYTES, (uint64_t)owner);
    }
}

static dmk_status append_block(struct store *store, int bucket, int64_t segment,
                               const struct buffer *entries, struct fault *fault)
{
    if (entries->failed) {
        return fault_no_memory(fault);
    }
    if (entries->length == 0) {
        return DMK_OK;
    }
    return query_run(QUERY(store,
                           "INSERT INTO visits (bucket, segment, entries) VALUES (?, ?, ?)"
                           " ON CONFLICT (bucket, segment)"
                           " DO UPDATE SET entries = CAST(entries || excluded.entries AS BLOB)",
                           value_number(bucket), value_number(segment), value_blob(entries)),
                     fault);
}

static dmk_status write_blocks(struct index_writer *writer, struct fault *fault)
{
    for (int bucket = 0; bucket < INDEX_BUCKETS; bucket++) {
        TRY(append_block(writer->store, bucket, writer->segment, &writer->blocks[bucket], fault));
        buffer_clear(&writer->blocks[bucket]);
    }
    return DMK_OK;
}

dmk_status position_index_add(struct index_writer *writer, int64_t id, enum stored_result result,
                              struct span collected, struct fault *fault)
{
    if (id / SEGMENT_GAMES != writer->segment) {
        TRY(write_blocks(writer, fault));
        writer->segment = id / SEGMENT_GAMES;
    }
    struct span rest = collected;
    for (struct span entry = take_entry(&rest); entry.length > 0; entry = take_entry(&rest)) {
        add_entry(&writer->blocks[owner_of(entry.start)], entry, id, result);
    }
    return DMK_OK;
}

dmk_status position_index_finish(struct index_writer *writer, dmk_status status,
                                 struct fault *fault)
{
    if (status == DMK_OK) {
        status = write_blocks(writer, fault);
    }
    for (int bucket = 0; bucket < INDEX_BUCKETS; bucket++) {
        buffer_free(&writer->blocks[bucket]);
    }
    return status;
}

dmk_status position_index_add_loose(struct store *store, int64_t id, enum stored_result result,
                                    struct span collected, struct fault *fault)
{
    struct buffer block = {0};
    struct span rest = collected;
    for (struct span entry = take_entry(&rest); entry.length > 0; entry = take_entry(&rest)) {
        add_entry(&block, entry, id, result);
    }
    const dmk_status status = append_block(store, LOOSE, id, &block, fault);
    buffer_free(&block);
    return status;
}

static dmk_status delete_block(struct store *store, int bucket, int64_t segment,
                               struct fault *fault)
{
    return query_run(QUERY(store, "DELETE FROM visits WHERE bucket = ? AND segment = ?",
                           value_number(bucket), value_number(segment)),
                     fault);
}

/* Rewrites a block without the games that are `doomed`, by their places in the segment. */
static dmk_status sweep_block(struct store *store, int bucket, int64_t segment, const bool *doomed,
                              struct buffer *kept, struct fault *fault)
{
    struct query query = QUERY(store, "SELECT entries FROM visits WHERE bucket = ? AND segment = ?",
                               value_number(bucket), value_number(segment));
    struct span rest = query_next(&query) ? query_blob(&query, 0) : span_of("");
    const size_t old_length = rest.length;
    buffer_clear(kept);
    for (struct span entry = take_entry(&rest); entry.length > 0; entry = take_entry(&rest)) {
        if (!doomed[owner_of(entry.start) / STORED_RESULT_KINDS % SEGMENT_GAMES]) {
            buffer_add_bytes(kept, entry.start, entry.length);
        }
    }
    TRY(query_end(&query, rest.length > 0 ? database_damaged(store, fault) : DMK_OK, fault));
    if (kept->length == old_length) {
        return DMK_OK;
    }
    TRY(delete_block(store, bucket, segment, fault));
    return append_block(store, bucket, segment, kept, fault);
}

static dmk_status sweep_segment(struct store *store, int64_t segment, const bool *doomed,
                                struct fault *fault)
{
    struct buffer kept = {0};
    dmk_status status = DMK_OK;
    for (int bucket = 0; status == DMK_OK && bucket < INDEX_BUCKETS; bucket++) {
        status = sweep_block(store, bucket, segment, doomed, &kept, fault);
    }
    buffer_free(&kept);
    return status;
}

dmk_status position_index_remove(struct store *store, const int64_t *ids, size_t count,
                                 struct fault *fault)
{
    for (size_t next = 0; next < count;) {
        const int64_t segment = ids[next] / SEGMENT_GAMES;
        bool doomed[SEGMENT_GAMES] = {false};
        bool needs_sweep = false;
        for (; next < count && ids[next] / SEGMENT_GAMES == segment; next++) {
            TRY(delete_block(store, LOOSE, ids[next], fault));
            const bool was_loose = sqlite3_changes(store->connection) > 0;
            needs_sweep |= !was_loose;
            doomed[(uint64_t)ids[next] % SEGMENT_GAMES] = true;
        }
        if (needs_sweep) {
            TRY(sweep_segment(store, segment, doomed, fault));
        }
    }
    return DMK_OK;
}

static dmk_status search_block(struct query *row, const char *key, index_reader *read,
                               void *context, struct fault *fault)
{
    const bool is_loose = query_number(row, 0) == LOOSE;
    const uint64_t segment = (uint64_t)query_number(row, 1);
    struct span rest = query_blob(row, 2);
    for (struct span entry = take_entry(&rest); entry.length > 0; entry = take_entry(&rest)) {
        if (memcmp(entry.start, key, KEY_BYTES) == 0) {
            const unsigned owner = (unsigned)owner_of(entry.start);
            const uint64_t id =
                is_loose ? segment : segment * SEGMENT_GAMES + owner / STORED_RESULT_KINDS;
            const struct index_entry found = {(int64_t)id, owner % STORED_RESULT_KINDS,
                                              span_after(entry, HEAD_BYTES)};
            TRY(read(&found, context, fault));
        }
    }
    return rest.length > 0 ? database_damaged(row->store, fault) : DMK_OK;
}

dmk_status position_index_find(struct store *store, const struct position *position,
                               index_reader *read, void *context, struct fault *fault)
{
    const uint64_t key = position_key(position) ^ salt_of(position_game(position));
    char key_bytes[KEY_BYTES];
    put_number(key_bytes, KEY_BYTES, key);
    struct query query =
        QUERY(store, "SELECT bucket, segment, entries FROM visits WHERE bucket IN (?, ?)",
              value_number(LOOSE), value_number(bucket_of(key)));
    dmk_status status = DMK_OK;
    while (status == DMK_OK && query_next(&query)) {
        status = search_block(&query, key_bytes, read, context, fault);
    }
    return query_end(&query, status, fault);
}
