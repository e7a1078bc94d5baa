#include "search/table.h"

#include "base/memory.h"

enum { AGE_COUNT = 32, HUGE_PAGE = 2 << 20, USAGE_SAMPLE = 200 };

/* A slot as it is stored. A depth of 0 marks an empty one. */
union slot {
    uint64_t bits;
    struct {
        uint16_t move;
        int16_t score;
        int16_t evaluation;
        uint8_t depth;
        uint8_t flags; /* from the top: five bits of age, was_pv, two bits of bound */
    };
};

enum { BOUND_MASK = 3, PV_FLAG = 4, AGE_SHIFT = 3, DEPTH_OFFSET = 1 - TABLE_LEAST_DEPTH };

_Static_assert(sizeof(struct bucket) == 64, "a bucket is one cache line");
_Static_assert(MAX_PLY + DEPTH_OFFSET <= UINT8_MAX, "a depth fits its byte");

/* The system would promise more than it has, and end the program when that is touched. */
static bool fits_in_memory(size_t bytes)
{
    const int64_t installed = memory_installed();
    return installed <= 0 || bytes <= (uint64_t)installed / 4 * 3;
}

dmk_status table_resize(struct table *table, size_t bytes, struct fault *fault)
{
    const size_t alignment = bytes % HUGE_PAGE == 0 ? HUGE_PAGE : sizeof(struct bucket);
    struct bucket *buckets =
        fits_in_memory(bytes) ? memory_allocate_aligned(alignment, bytes) : NULL;
    if (buckets == NULL) {
        return FAIL(fault, DMK_NO_MEMORY, "there is not enough memory for a hash table of {0} MB",
                    as_number((int64_t)(bytes >> 20)));
    }
    /* Probes land all over the table, and would otherwise miss the TLB too. */
    memory_advise_huge_pages(buckets, bytes);
    table_free(table);
    *table = (struct table){.buckets = buckets, .bucket_count = bytes / sizeof *buckets};
    table_clear(table);
    return DMK_OK;
}

void table_free(struct table *table)
{
    memory_free_aligned(table->buckets);
    *table = (struct table){0};
}

void table_clear(struct table *table)
{
    if (table->buckets != NULL) {
        memset(table->buckets, 0, table->bucket_count * sizeof *table->buckets);
    }
    table->age = 0;
}

void table_age(struct table *table)
{
    table->age = (table->age + 1) % AGE_COUNT;
}

static union slot load_slot(const struct bucket *bucket, int index)
{
    return (union slot){atomic_load_explicit(&bucket->slots[index], memory_order_relaxed)};
}

static uint32_t check_of(uint64_t key, union slot slot)
{
    return (uint32_t)(key ^ slot.bits ^ slot.bits >> 32);
}

static bool slot_matches(const struct bucket *bucket, int index, union slot slot, uint64_t key)
{
    const uint32_t check = atomic_load_explicit(&bucket->checks[index], memory_order_relaxed);
    return check == check_of(key, slot) && slot.depth != 0;
}

static int searches_since(const struct table *table, union slot slot)
{
    return (int)((table->age + AGE_COUNT - (slot.flags >> AGE_SHIFT)) % AGE_COUNT);
}

int table_usage(const struct table *table)
{
    const int sample = (int)min_size(table->bucket_count, USAGE_SAMPLE);
    int used = 0;
    for (int i = 0; i < sample * BUCKET_SLOTS; i++) {
        const union slot slot = load_slot(&table->buckets[i / BUCKET_SLOTS], i % BUCKET_SLOTS);
        used += slot.depth != 0 && searches_since(table, slot) == 0;
    }
    return sample > 0 ? used * 1000 / (sample * BUCKET_SLOTS) : 0;
}

/* Counts a decisive score from `plies` nearer to the end of the game. */
static int brought_nearer(int score, int plies)
{
    if (LIKELY(!score_is_decisive(score)) || score == SCORE_NONE) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

bool table_probe(const struct table *table, uint64_t key, int ply, struct table_entry *entry)
{
    const struct bucket *bucket = table_bucket(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        const union slot slot = load_slot(bucket, i);
        if (slot_matches(bucket, i, slot, key)) {
            *entry = (struct table_entry){.move = slot.move,
                                          .score = brought_nearer(slot.score, -ply),
                                          .evaluation = slot.evaluation,
                                          .depth = slot.depth - DEPTH_OFFSET,
                                          .bound = (enum bound)(slot.flags & BOUND_MASK),
                                          .was_pv = (slot.flags & PV_FLAG) != 0};
            return true;
        }
    }
    *entry = (struct table_entry){
        .score = SCORE_NONE, .evaluation = SCORE_NONE, .depth = TABLE_LEAST_DEPTH};
    return false;
}

/* The slot that holds this key, or else the one least worth keeping. */
static int choose_slot(const struct table *table, const struct bucket *bucket, uint64_t key,
                       bool *same_key)
{
    enum { PLIES_PER_SEARCH = 4 };
    int chosen = 0;
    int least_worth = INT32_MAX;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        const union slot slot = load_slot(bucket, i);
        *same_key = slot_matches(bucket, i, slot, key);
        /* A bucket fills from the front, so no key lies behind an empty slot. */
        if (*same_key || slot.depth == 0) {
            return i;
        }
        const int worth = slot.depth - PLIES_PER_SEARCH * searches_since(table, slot);
        if (worth < least_worth) {
            least_worth = worth;
            chosen = i;
        }
    }
    return chosen;
}

void table_store(struct table *table, uint64_t key, int ply, const struct table_entry *entry)
{
    enum { DEPTH_TOLERANCE = 4 };
    struct bucket *bucket = table_bucket(table, key);
    bool same_key = false;
    const int index = choose_slot(table, bucket, key, &same_key);
    union slot slot = {
        .move = entry->move,
        .score = (int16_t)brought_nearer(entry->score, ply),
        .evaluation = (int16_t)entry->evaluation,
        .depth = (uint8_t)(clamp_int(entry->depth, TABLE_LEAST_DEPTH, MAX_PLY) + DEPTH_OFFSET),
        .flags = (uint8_t)(table->age << AGE_SHIFT | (entry->was_pv ? PV_FLAG : 0) | entry->bound),
    };
    if (same_key) {
        const union slot old = load_slot(bucket, index);
        const uint16_t move = entry->move != 0 ? entry->move : old.move;
        const bool old_is_better = entry->bound != BOUND_EXACT && searches_since(table, old) == 0 &&
                                   old.depth > slot.depth + DEPTH_TOLERANCE;
        slot = old_is_better ? old : slot;
        slot.move = move;
    }
    atomic_store_explicit(&bucket->slots[index], slot.bits, memory_order_relaxed);
    atomic_store_explicit(&bucket->checks[index], check_of(key, slot), memory_order_relaxed);
}
