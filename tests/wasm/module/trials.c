/* Work for fibers, which JavaScript starts by name and resumes. Each leaves its result as text. */
#include <damoku/damoku.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/pause.h"
#include "base/timer.h"
#include "formats/text/encoding.h"
#include "games/catalogue.h"
#include "search/bench.h"
#include "wasm/export.h"
#include "wasm/fiber.h"

enum { NODES = 4000, OPENING_PLIES = 12 };

struct trial {
    const char *subject;
    struct fiber *fiber;
    struct buffer result;
};

static void must(dmk_status status)
{
    if (status != DMK_OK) {
        abort();
    }
}

static void bench(void *context)
{
    struct trial *trial = context;
    const struct game *game = NULL;
    struct bench_result result;
    must(catalogue_find(span_of(trial->subject), &game, NULL));
    must(bench_game(game, &result, NULL));
    buffer_printf(&trial->result, "%" PRIu64 " %" PRId64, result.nodes, result.elapsed_ns);
}

static void add_search(struct trial *trial, dmk_engine *engine, dmk_game *game, int level)
{
    const dmk_search search = {sizeof search, .level = level, .nodes = NODES, .seed = 1};
    dmk_result result = {.size = sizeof result};
    must(dmk_engine_search(engine, game, &search, &result, NULL, NULL));
    must(dmk_game_play(game, result.best, NULL));
    buffer_printf(&trial->result, "%s %d %" PRIu64 "\n", result.best, result.score, result.nodes);
}

static void add_advice(struct trial *trial, dmk_engine *engine, const dmk_game *game)
{
    const dmk_question question = {sizeof question, .nodes = NODES};
    dmk_hint hint = {.size = sizeof hint};
    dmk_threat threat = {.size = sizeof threat};
    must(dmk_engine_hint(engine, game, &question, &hint, NULL));
    must(dmk_engine_threat(engine, game, &question, &threat, NULL));
    buffer_printf(&trial->result, "%s\n%s\n", hint.text, threat.text);
}

static void add_review(struct trial *trial, const dmk_game *game)
{
    const dmk_review_options options = {sizeof options, .nodes = NODES};
    dmk_review *review = NULL;
    char *text = NULL;
    must(dmk_review_new(game, &options, &review, NULL));
    must(dmk_review_write(review, &text, NULL));
    buffer_printf(&trial->result, "%s\n", text);
    dmk_text_free(text);
    dmk_review_free(review);
}

/* The first level plays against full strength, and the coach has its say. */
static void use_api(void *context)
{
    struct trial *trial = context;
    dmk_game *game = NULL;
    dmk_engine *engine = NULL;
    must(dmk_game_new(trial->subject, NULL, &game, NULL));
    must(dmk_engine_new(1, 1, &engine, NULL));
    for (int ply = 0; ply < OPENING_PLIES && dmk_game_ending(game) == NULL; ply++) {
        if (ply == 3) {
            add_advice(trial, engine, game);
        }
        add_search(trial, engine, game, ply % 2 == 0 ? 1 : 0);
    }
    add_review(trial, game);
    dmk_engine_free(engine);
    dmk_game_free(game);
}

static void pause_now(void)
{
    pause_if_due(timer_now_ms());
}

static void (*volatile const pause_by_pointer)(void) = pause_now;

static void call_marked(void *context)
{
    (void)context;
    MAY_PAUSE(pause_by_pointer());
}

static void call_unmarked(void *context)
{
    (void)context;
    pause_by_pointer();
}

static NEVER_INLINE void descend(int megabytes) // NOLINT(misc-no-recursion)
{
    char room[1 << 20];
    if (megabytes > 1) {
        descend(megabytes - 1);
    }
    __asm__ volatile("" : : "r"(room) : "memory");
}

/* It writes nothing there, so only the check can trap. */
static void take_stack(void *context)
{
    const struct trial *trial = context;
    descend((int)strtol(trial->subject, NULL, 10));
}

static const struct {
    const char *name;
    void (*work)(void *context);
} works[] = {{"bench", bench},
             {"api", use_api},
             {"marked", call_marked},
             {"unmarked", call_unmarked},
             {"stack", take_stack}};

EXPORT struct trial *trial_start(const char *name, const char *subject)
{
    struct trial *trial = calloc(1, sizeof *trial);
    for (int i = 0; trial != NULL && i < COUNT_OF(works); i++) {
        if (strcmp(works[i].name, name) == 0) {
            trial->subject = subject;
            must(fiber_create(&trial->fiber, works[i].work, trial, NULL));
            return trial;
        }
    }
    abort();
}

/* Gives the result once there is one. */
EXPORT const char *trial_resume(struct trial *trial, int slice_ms)
{
    if (!fiber_resume(trial->fiber, slice_ms)) {
        return NULL;
    }
    fiber_free(trial->fiber);
    return buffer_text(&trial->result);
}

/* Gives the text in UTF-8, with "|" for each byte left over; or NULL for an unknown encoding. */
EXPORT const char *trial_decode(const char *encoding, const char *bytes, size_t length)
{
    struct converter converter = {0};
    struct span text = {bytes, length};
    struct buffer out = {0};
    if (!converter_open(&converter, span_of(encoding))) {
        return NULL;
    }
    converter_add(&converter, &text, &out);
    converter_close(&converter);
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_char(&out, '|');
    }
    return buffer_text(&out);
}
