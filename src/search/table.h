/* The hash table that all threads of a search share, without locks. */
#pragma once

#include <stdalign.h>
#include <stdatomic.h>

#include "base/fault.h"
#include "search/score.h"

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct table_entry {
    uint16_t move; /* the family's own short form, 0 for none; it may be another position's */
    int score;     /* or SCORE_NONE */
    int evaluation;
    int depth; /* from TABLE_LEAST_DEPTH to MAX_PLY */
    enum bound bound;
    bool was_pv;
};

enum { TABLE_LEAST_DEPTH = -8, BUCKET_SLOTS = 5 };

/* One cache line. A check is the key mixed with its slot, so that a slot torn by two threads that
 * write at once matches no key. */
struct bucket {
    alignas(64) _Atomic uint64_t slots[BUCKET_SLOTS];
    _Atomic uint32_t checks[BUCKET_SLOTS];
};

struct table {
    struct bucket *buckets;
    uint64_t bucket_count;
    unsigned age;
};

/* Gives it an empty table of this size. If that fails, it keeps the one it had. */
MUST_CHECK dmk_status table_resize(struct table *table, size_t bytes, struct fault *fault);
void table_free(struct table *table);
void table_clear(struct table *table);

/* Starts a new search, whose entries are preferred to older ones. */
void table_age(struct table *table);

/* How full the present search has made it, in thousandths. */
int table_usage(const struct table *table);

/* `ply` turns decisive scores between "from the root" and "from this position". */
bool table_probe(const struct table *table, uint64_t key, int ply, struct table_entry *entry);
void table_store(struct table *table, uint64_t key, int ply, const struct table_entry *entry);

static inline struct bucket *table_bucket(const struct table *table, uint64_t key)
{
    return &table->buckets[((key >> 32) * table->bucket_count) >> 32];
}

static inline void table_prefetch(const struct table *table, uint64_t key)
{
    __builtin_prefetch(table_bucket(table, key));
}

/* Whether the entry's score settles a search with this window. */
static inline bool table_entry_cuts(const struct table_entry *entry, int alpha, int beta)
{
    return entry->bound == BOUND_EXACT || (entry->bound == BOUND_LOWER && entry->score >= beta) ||
           (entry->bound == BOUND_UPPER && entry->score <= alpha);
}

static inline enum bound bound_of(int score, int alpha, int beta)
{
    if (score >= beta) {
        return BOUND_LOWER;
    }
    return score > alpha ? BOUND_EXACT : BOUND_UPPER;
}
