#include "train/dataset.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "search/minimax.h"
#include "search/searcher.h"

enum { HELD_OUT_ONE_IN = 50, FIRST_SET_CAPACITY = 1024 };

void dataset_free(struct dataset *dataset)
{
    free(dataset->training.samples);
    free(dataset->held_out.samples);
    free(dataset->pool);
    free(dataset->plies);
    free(dataset->seen);
}

/* Never 0, which marks a free place in the set. */
static uint64_t hash_of(struct span line)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < line.length; i++) {
        hash = scramble(hash + (unsigned char)line.start[i]);
    }
    return hash != 0 ? hash : 1;
}

static uint64_t *place_in_set(uint64_t *set, size_t capacity, uint64_t hash)
{
    size_t index = (hash >> 8) % capacity;
    while (set[index] != 0 && set[index] != hash) {
        index = (index + 1) % capacity;
    }
    return &set[index];
}

static dmk_status make_room_in_set(struct dataset *dataset, struct fault *fault)
{
    if (dataset->games * 2 < dataset->seen_capacity) {
        return DMK_OK;
    }
    const size_t capacity = dataset->seen_capacity * 2 + FIRST_SET_CAPACITY;
    uint64_t *set = calloc(capacity, sizeof *set);
    if (set == NULL) {
        return fault_no_memory(fault);
    }
    for (size_t i = 0; i < dataset->seen_capacity; i++) {
        if (dataset->seen[i] != 0) {
            *place_in_set(set, capacity, dataset->seen[i]) = dataset->seen[i];
        }
    }
    free(dataset->seen);
    dataset->seen = set;
    dataset->seen_capacity = capacity;
    return DMK_OK;
}

/* Returns the number of entries that it makes. */
static uint16_t pool_features(struct dataset *dataset, const int *features, int count, int wired)
{
    _Static_assert(MAX_ACTIVE_FEATURES <= UINT32_MAX / MAX_FEATURES, "the repeats must fit");
    uint32_t *entries = dataset->pool + dataset->pool_count;
    uint16_t used = 0;
    for (int i = 0; i < count; i++) {
        int place = features[i] < wired ? used : 0;
        while (place < used && pooled_feature(entries[place]) != (uint32_t)features[i]) {
            place++;
        }
        if (place < used) {
            entries[place] += MAX_FEATURES;
        } else {
            entries[used++] = (uint32_t)features[i];
        }
    }
    dataset->pool_count += used;
    return used;
}

static void pool_choice(struct dataset *dataset, const struct move_choice *choice)
{
    dataset->pool[dataset->pool_count++] = (uint32_t)choice->count;
    for (int i = 0; i < choice->count; i++) {
        dataset->pool[dataset->pool_count++] = (uint32_t)choice->features[i];
    }
}

/* Returns their number, which is 0 if the best move is not among them. */
static uint8_t pool_choices(struct dataset *dataset, const struct move_choices *choices,
                            struct move best)
{
    int first = 0;
    while (first < choices->count && !move_equals(choices->items[first].move, best)) {
        first++;
    }
    if (first == choices->count) {
        return 0;
    }
    for (int i = 0; i < choices->count; i++) {
        pool_choice(dataset, &choices->items[(first + i) % choices->count]);
    }
    return (uint8_t)choices->count;
}

static dmk_status add_sample(struct dataset *dataset, struct sample_list *list,
                             const struct position *position, struct move best,
                             struct sample sample, struct fault *fault)
{
    const struct learner *learner = searcher_of(dataset->game)->learner;
    struct features features;
    struct move_choices choices;
    features.count[MOVER] = 0;
    features.count[OTHER] = 0;
    choices.count = 0;
    learner->features(position, &features);
    if (learner->choices != NULL) {
        learner->choices(position, &choices);
    }

    const size_t needed = dataset->pool_count + (size_t)features.count[MOVER] +
                          features.count[OTHER] + (size_t)choices.count * (1 + MAX_CHOICE_FEATURES);
    /* One more, so that even a position without features has a pool. */
    uint32_t *pool =
        array_reserve(dataset->pool, &dataset->pool_capacity, needed + 1, sizeof *pool);
    dataset->pool = pool != NULL ? pool : dataset->pool;
    struct sample *samples =
        array_reserve(list->samples, &list->capacity, list->count + 1, sizeof *samples);
    list->samples = samples != NULL ? samples : list->samples;
    if (pool == NULL || samples == NULL) {
        return fault_no_memory(fault);
    }

    const int wired = learner->shape(dataset->game).wired;
    sample.first = dataset->pool_count;
    sample.bucket = (uint8_t)features.bucket;
    sample.bonus = (int16_t)(learner->bonus != NULL ? learner->bonus(position) : 0);
    for (int side = MOVER; side <= OTHER; side++) {
        sample.count[side] =
            pool_features(dataset, features.active[side], features.count[side], wired);
    }
    sample.choices = pool_choices(dataset, &choices, best);
    samples[list->count++] = sample;
    return DMK_OK;
}

static dmk_status add_searched(struct dataset *dataset, struct sample_list *list,
                               const struct position *position, struct move best, int score,
                               struct fault *fault)
{
    const struct learner *learner = searcher_of(dataset->game)->learner;
    struct searched_ply *plies = array_reserve(dataset->plies, &dataset->ply_capacity,
                                               dataset->ply_count + 1, sizeof *plies);
    if (plies == NULL) {
        return fault_no_memory(fault);
    }
    dataset->plies = plies;

    const bool white_moves = position_turn(position).colour == DMK_WHITE;
    const bool teaches = learner->learns_mates || !score_is_decisive(score);
    const bool is_sample = teaches && learner->is_quiet(position, best);
    const float scale = (float)learner->shape(dataset->game).scale;
    const float white_chance = 1 / (1 + expf((float)(white_moves ? -score : score) / scale));
    plies[dataset->ply_count++] = (struct searched_ply){white_chance, white_moves, is_sample};

    const struct sample sample = {.score = (int16_t)score};
    return is_sample ? add_sample(dataset, list, position, best, sample, fault) : DMK_OK;
}

static dmk_status replay(struct dataset *dataset, struct sample_list *list,
                         struct position *position, struct span moves, struct fault *fault)
{
    for (struct span word = span_take_word(&moves); word.length > 0;
         word = span_take_word(&moves)) {
        struct move move;
        TRY(position_read_move(position, span_take_until(&word, '='), NULL, &move, fault));
        if (word.length > 0) {
            int score = 0;
            if (!span_to_int(word, -SCORE_MATE, SCORE_MATE, &score)) {
                return FAIL(fault, DMK_BAD_FILE, "\"{0}\" is not a score", as_span(word));
            }
            TRY(add_searched(dataset, list, position, move, score, fault));
        }
        position_play(position, move);
    }
    return DMK_OK;
}

/* Walks back from the end of the game that was just replayed, whose samples end the list. */
static void set_outcomes(const struct dataset *dataset, struct sample_list *list, int white_points)
{
    const float fading = dataset->horizon > 0 ? 1 / (float)dataset->horizon : 0;
    float for_white = (float)white_points / 2;
    size_t sample = list->count;
    for (size_t i = dataset->ply_count; i > 0; i--) {
        const struct searched_ply *ply = &dataset->plies[i - 1];
        if (ply->is_sample) {
            list->samples[--sample].outcome = ply->white_moves ? for_white : 1 - for_white;
        }
        for_white += fading * (ply->white_chance - for_white);
    }
}

dmk_status dataset_add_game(struct dataset *dataset, struct span line, struct fault *fault)
{
    const uint64_t hash = hash_of(line);
    TRY(make_room_in_set(dataset, fault));
    uint64_t *place = place_in_set(dataset->seen, dataset->seen_capacity, hash);
    if (*place == hash) {
        return DMK_OK;
    }
    *place = hash;
    dataset->games++;

    const struct span start = span_take_until(&line, '\t');
    const struct span opening = span_take_until(&line, '\t');
    const struct span searched = span_take_until(&line, '\t');
    int white_points = 0;
    if (!span_to_int(span_trim(line), 0, 2, &white_points)) {
        return FAIL(fault, DMK_BAD_FILE, "the game has no result");
    }
    const struct settings settings = settings_preset(dataset->game, 0);
    struct sample_list *list =
        hash % HELD_OUT_ONE_IN == 0 ? &dataset->held_out : &dataset->training;
    struct position position;
    TRY(position_read(&position, &settings, start, fault));
    dataset->ply_count = 0;
    TRY(replay(dataset, list, &position, opening, fault));
    TRY(replay(dataset, list, &position, searched, fault));
    set_outcomes(dataset, list, white_points);
    return DMK_OK;
}

dmk_status dataset_add_file(struct dataset *dataset, const char *path, struct fault *fault)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return FAIL(fault, DMK_SYSTEM, "{0}: {1}", as_text(path), as_system_error(errno));
    }
    char *line = NULL;
    size_t capacity = 0;
    int64_t number = 0;
    struct fault problem;
    dmk_status status = DMK_OK;
    for (ssize_t length; status == DMK_OK && (length = getline(&line, &capacity, file)) > 0;) {
        number++;
        /* A shard that is still being written may end in half a line. */
        if (line[0] != '#' && line[length - 1] == '\n') {
            status = dataset_add_game(dataset, (struct span){line, (size_t)length}, &problem);
        }
    }
    if (status == DMK_OK && ferror(file)) {
        status = FAIL(&problem, DMK_SYSTEM, "{0}", as_system_error(errno));
    }
    free(line);
    fclose(file);
    if (status != DMK_OK) {
        return FAIL(fault, status, "{0}:{1}: {2}", as_text(path), as_number(number),
                    as_message(&problem.cause));
    }
    return DMK_OK;
}
