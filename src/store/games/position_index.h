/* The index of positions: for each position of each main line, the game, its move and its result.
 *
 * A row for each would scatter millions of writes over the file. Instead they are packed into
 * blocks, one for each segment of consecutive ids and each bucket of keys. An import only ever adds
 * to the last segment, and a search reads one bucket of each, so both stay in proportion to the
 * library, and no totals have to be kept true.
 *
 * A game in play would touch most buckets at every move. Until it is over, it is loose: it has a
 * block of its own, which every search reads. */
#pragma once

#include "store/database.h"
#include "store/games/stored_result.h"

enum { SEGMENT_GAMES = 512, INDEX_BUCKETS = 64 };

/* Notes the first occurrence of each position up to the cursor, for the functions below. */
void position_index_collect(const struct record *record, struct buffer *collected);

/* Gathers the positions of games with rising ids. Zero it and set `store`. */
struct index_writer {
    struct store *store;
    int64_t segment;
    struct buffer blocks[INDEX_BUCKETS];
};

MUST_CHECK dmk_status position_index_add(struct index_writer *writer, int64_t id,
                                         enum stored_result result, struct span collected,
                                         struct fault *fault);

/* Writes what is left, unless `status` is a failure, which it passes on. It frees the writer. */
MUST_CHECK dmk_status position_index_finish(struct index_writer *writer, dmk_status status,
                                            struct fault *fault);

MUST_CHECK dmk_status position_index_add_loose(struct store *store, int64_t id,
                                               enum stored_result result, struct span collected,
                                               struct fault *fault);

/* Removes the positions of these games, loose or not. It is quickest with the ids in order. */
MUST_CHECK dmk_status position_index_remove(struct store *store, const int64_t *ids, size_t count,
                                            struct fault *fault);

struct index_entry {
    int64_t id;
    enum stored_result result;
    struct span move; /* canonical; empty where the game ended, or went on without a move */
};

typedef dmk_status index_reader(const struct index_entry *entry, void *context,
                                struct fault *fault);

/* Reads the entry of each game that reached the position, in no order. */
MUST_CHECK dmk_status position_index_find(struct store *store, const struct position *position,
                                          index_reader *read, void *context, struct fault *fault);
