/* batch GAME THREADS
 *
 * Plays seeded random games in a batch, and prints how many ended and a checksum of all it saw. */
#include <damoku/damoku.h>
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 300, STEPS = 200 };

static dmk_error error;

static void require(dmk_status status)
{
    if (status != DMK_OK) {
        fprintf(stderr, "batch: %s\n", error.message);
        exit(1);
    }
}

static uint32_t checksum_add(uint32_t sum, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sum = sum * 31 + bytes[i];
    }
    return sum;
}

static dmk_shape shape_of(const dmk_batch *batch)
{
    dmk_game *game = NULL;
    dmk_shape shape = {.size = sizeof shape};
    require(dmk_batch_game(batch, 0, &game, &error));
    require(dmk_game_shape(game, &shape, &error));
    dmk_game_free(game);
    return shape;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        return 2;
    }
    const dmk_start start = {.size = sizeof start, .game = argv[1], .options = "seed=1"};
    dmk_batch *batch = NULL;
    require(dmk_batch_new(&start, GAMES, (int)strtol(argv[2], NULL, 10), &batch, &error));
    const dmk_shape shape = shape_of(batch);
    const size_t cells = (size_t)GAMES * shape.planes * shape.rows * shape.columns;
    const size_t size = cells + (size_t)GAMES * shape.actions;
    uint8_t *seen = malloc(size);
    if (seen == NULL) {
        return 1;
    }

    int64_t actions[GAMES];
    uint8_t seats[GAMES];
    float rewards[GAMES];
    uint8_t done[GAMES];
    const dmk_arrays arrays = {sizeof arrays, seen, seen + cells, seats, rewards, done};
    require(dmk_batch_reset(batch, &arrays, &error));
    uint32_t sum = 0;
    int ended = 0;
    for (int step = 0; step < STEPS; step++) {
        require(dmk_batch_sample(batch, actions, &error));
        require(dmk_batch_step(batch, actions, &arrays, &error));
        sum = checksum_add(sum, seen, size);
        for (int i = 0; i < GAMES; i++) {
            ended += done[i];
        }
    }
    printf("%d %lu\n", ended, (unsigned long)sum);
    free(seen);
    dmk_batch_free(batch);
    return 0;
}
