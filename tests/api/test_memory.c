/* Fails each allocation in turn. The linker sends libdamoku's calls here: see CMakeLists.txt. */
#include <errno.h>
#include <stdatomic.h>

#include "games.h"
#include "tour.h"

static atomic_long until_failure; /* the allocation that brings it to 0 fails */
static atomic_long blocks_in_use;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
int __real_posix_memalign(void **block, size_t alignment, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

static bool is_due_to_fail(void)
{
    return --until_failure == 0;
}

static void *counted(void *block)
{
    blocks_in_use += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size)
{
    return is_due_to_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_due_to_fail() ? NULL : counted(__real_calloc(count, size));
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size)
{
    const int error = is_due_to_fail() ? ENOMEM : __real_posix_memalign(block, alignment, size);
    blocks_in_use += error == 0;
    return error;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (block == NULL) {
        return __wrap_malloc(size);
    }
    return is_due_to_fail() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block)
{
    blocks_in_use -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

static void fail_each_allocation(const char *game, int threads)
{
    uint64_t expected = 0;
    dmk_error error;
    until_failure = 0;
    assert_int_equal(tour_of(game, threads, &expected, &error), DMK_OK);
    const long count = -until_failure;
    assert_true(count > 10);

    for (long failing = 1; failing <= count; failing++) {
        uint64_t digest = 0;
        until_failure = failing;
        const dmk_status status = tour_of(game, threads, &digest, &error);
        const bool was_harmless = status == DMK_OK && (digest == expected || threads > 1);
        if (!was_harmless && (status != DMK_NO_MEMORY || strstr(error.message, "memory") == NULL)) {
            fail_because("%s, allocation %ld: %s", game, failing,
                         status == DMK_OK ? "a wrong result" : error.message);
        }
        if (blocks_in_use != 0) {
            fail_because("%s, allocation %ld: a leak", game, failing);
        }
    }
}

static void a_failure_comes_back_and_nothing_leaks(void **state)
{
    (void)state;
    static const char *const games[] = {"chess", "international", "renju", "tictactoe",
                                        "minesweeper"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        fail_each_allocation(games[i], 1);
    }
}

static void the_same_holds_on_two_threads(void **state)
{
    (void)state;
    fail_each_allocation("english", 2);
}

static int walk(dmk_game *game, int depth)
{
    dmk_move moves[256];
    const int count = depth > 0 ? dmk_game_list(game, moves, COUNT_OF(moves)) : 0;
    int nodes = 1;
    for (int i = 0; i < count; i++) {
        assert_works(dmk_game_make(game, &moves[i], NULL));
        nodes += walk(game, depth - 1);
        assert_works(dmk_game_undo(game, NULL));
    }
    return nodes;
}

static void a_walk_allocates_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        int depth;
        int nodes;
    } walks[] = {{"chess", 4, 206604}, {"international", 5, 32131}, {"gomoku", 2, 50626}};
    for (int i = 0; i < COUNT_OF(walks); i++) {
        until_failure = 0;
        dmk_game *game = game_after(walks[i].game, "");
        until_failure = 0;
        assert_int_equal(walk(game, walks[i].depth), walks[i].nodes);
        assert_int_equal(until_failure, 0);
        dmk_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_comes_back_and_nothing_leaks),
        cmocka_unit_test(the_same_holds_on_two_threads),
        cmocka_unit_test(a_walk_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
