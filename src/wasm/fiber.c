#include "wasm/fiber.h"

#include <stdalign.h>
#include <stdlib.h>

#include "base/pause.h"
#include "base/timer.h"

/* Asyncify defines these. It leaves a function that calls one as it is, so none may be inlined. */
#define ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(#name)))
ASYNCIFY(start_unwind) void start_unwind(void *saved);
ASYNCIFY(stop_unwind) void stop_unwind(void);
ASYNCIFY(start_rewind) void start_rewind(void *saved);
ASYNCIFY(stop_rewind) void stop_rewind(void);

/* A review takes 70 kB of stack, and a deep search 25 kB and 9 kB of locals. The most that is
 * possible is a minimax of 120 plies, with about 500 kB of stack. */
enum { STACK_BYTES = 2 << 20, LOCALS_BYTES = 512 << 10 };

/* A function that calls none may use this much beyond the stack's pointer. */
enum { LEAF_BYTES = 128 };

#define NO_PAUSE INT64_MAX

struct fiber {
    void (*work)(void *context);
    void *context;
    enum { FIBER_NEW, FIBER_RUNNING, FIBER_PAUSED, FIBER_ENDED } state;
    bool is_waiting;
    int64_t pause_at_ms;
    char *stack_pointer;
    struct {
        char *next;
        char *end;
    } saved;                   /* as Asyncify wants it */
    char locals[LOCALS_BYTES]; /* if they overflow into the stack, Asyncify traps at once */
    alignas(16) char stack[STACK_BYTES];
};

/* There is one thread, and a pause has no other way to find its fiber. */
static struct fiber *running; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/* Globals of WebAssembly itself, for the checks that tools/finish-wasm adds. The main stack needs
 * no limit: it lies first in memory, and cannot wrap round without a trap. */
#define WASM_GLOBAL __attribute__((address_space(1))) volatile
WASM_GLOBAL uintptr_t stack_limit; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
WASM_GLOBAL int is_leaving_fiber;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

__asm__(".globaltype __stack_pointer, i32");

static ALWAYS_INLINE char *swap_stack(const char *next)
{
    char *last = NULL;
    __asm__ volatile("global.get __stack_pointer\nlocal.set %0" : "=r"(last));
    __asm__ volatile("local.get %0\nglobal.set __stack_pointer" : : "r"(next) : "memory");
    return last;
}

/* It is called twice for each pause: once to leave, and once on the way back in. */
static NEVER_INLINE void suspend(struct fiber *fiber)
{
    if (fiber->state == FIBER_RUNNING) {
        fiber->state = FIBER_PAUSED;
        is_leaving_fiber = true;
        start_unwind(&fiber->saved);
    } else {
        stop_rewind();
        fiber->state = FIBER_RUNNING;
    }
}

static NEVER_INLINE void run_work(struct fiber *fiber)
{
    MAY_PAUSE(fiber->work(fiber->context));
}

/* It must have no frame on the stack of C. */
static NEVER_INLINE void enter(struct fiber *fiber)
{
    char *callers = swap_stack(fiber->stack_pointer);
    stack_limit = (uintptr_t)fiber->stack + LEAF_BYTES;
    running = fiber;
    if (fiber->state == FIBER_PAUSED) {
        start_rewind(&fiber->saved);
    } else {
        fiber->state = FIBER_RUNNING;
    }
    run_work(fiber);
    if (fiber->state == FIBER_PAUSED) {
        stop_unwind();
        is_leaving_fiber = false;
    } else {
        fiber->state = FIBER_ENDED;
    }
    running = NULL;
    stack_limit = 0;
    fiber->stack_pointer = swap_stack(callers);
}

dmk_status fiber_create(struct fiber **fiber, void (*work)(void *context), void *context,
                        struct fault *fault)
{
    struct fiber *made = aligned_alloc(alignof(struct fiber), sizeof *made);
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    /* Field by field, so that the pages of the stack stay untouched. */
    made->work = work;
    made->context = context;
    made->state = FIBER_NEW;
    made->is_waiting = false;
    made->stack_pointer = made->stack + sizeof made->stack;
    made->saved.next = made->locals;
    made->saved.end = made->locals + sizeof made->locals;
    *fiber = made;
    return DMK_OK;
}

bool fiber_resume(struct fiber *fiber, int slice_ms)
{
    if (fiber->state != FIBER_ENDED) {
        fiber->pause_at_ms = timer_now_ms() + slice_ms;
        fiber->is_waiting = false;
        enter(fiber);
    }
    return fiber->state == FIBER_ENDED;
}

bool fiber_is_waiting(const struct fiber *fiber)
{
    return fiber->is_waiting;
}

void fiber_free(struct fiber *fiber)
{
    if (fiber != NULL && fiber->state == FIBER_PAUSED) {
        fiber->pause_at_ms = NO_PAUSE;
        enter(fiber);
    }
    free(fiber);
}

bool fiber_wait(void)
{
    if (running == NULL || running->pause_at_ms == NO_PAUSE) {
        return false;
    }
    running->is_waiting = true;
    suspend(running);
    return true;
}

/* Asyncify sees that it could pause, and so prepares all that lead here. Then its calls are cut. */
NEVER_INLINE void pause_may_follow(void)
{
    pause_if_due(INT64_MIN);
}

void pause_if_due(int64_t now_ms)
{
    if (running != NULL && now_ms >= running->pause_at_ms) {
        suspend(running);
    }
}
