/* The built-in weights are files beside the module, and each is fetched when a search first needs
 * it. The search waits meanwhile, while JavaScript's `onMissingWeights` fetches the file and passes
 * it to `weights_supply`. */
#include "nn/weights.h"
#include "wasm/export.h"
#include "wasm/fiber.h"

static const char *const names[] = {DAMOKU_WEIGHTS};

/* They stay for as long as the module does, as if they were built in. */
static struct span supplied[COUNT_OF(names)]; // NOLINT(*-avoid-non-const-global-variables)

// clang-format off
EM_JS_DEPS(weights, "$UTF8ToString")
EM_JS(void, tell_missing, (int index, const char *name), {
    Module['onMissingWeights'](index, UTF8ToString(name));
})
// clang-format on

/* Gives room for the file, which the caller fills at once; or NULL. */
EXPORT char *weights_supply(int index, size_t size)
{
    char *bytes = weights_allocate(size);
    supplied[index] = (struct span){bytes, size};
    return bytes;
}

dmk_status weights_find_file(const char *name, struct span *bytes, struct fault *fault)
{
    *bytes = (struct span){0};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i], name) != 0) {
            continue;
        }
        while (supplied[i].start == NULL) {
            tell_missing(i, name);
            if (!fiber_wait()) {
                return FAIL(fault, DMK_SYSTEM, "the engine's weights, {0}, have not arrived",
                            as_text(name));
            }
        }
        *bytes = supplied[i];
    }
    return DMK_OK;
}
