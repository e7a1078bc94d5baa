#include "engines/uci/options.h"

#include "chess/games.h"
#include "chess/rules.h"
#include "engines/books/syzygy.h"
#include "engines/uci/text.h"
#include "games/catalogue.h"

/* One "setoption". */
struct change {
    struct uci_options *options;
    struct engine_loop *loop;
    struct span name;
    struct span value;
};

static dmk_status read_switch(const struct change *change, bool *on, struct fault *fault)
{
    if (!span_is(change->value, "true") && !span_is(change->value, "false")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} must be true or false, not \"{1}\"",
                    as_span(change->name), as_span(change->value));
    }
    *on = span_is(change->value, "true");
    return DMK_OK;
}

/* The game */

static struct settings usual_settings(const struct game *game)
{
    struct settings settings = settings_preset(game, 0);
    if (game == &chess960_game) {
        /* Its one option is the start, and to a GUI "startpos" is the standard one. */
        settings.values[0] = STANDARD_START;
    }
    return settings;
}

static dmk_status choose_game(struct uci_options *options, struct engine_loop *loop,
                              struct fault *fault)
{
    const bool is_shuffled = options->variant == &chess_game && options->chess960;
    const struct game *game = is_shuffled ? &chess960_game : options->variant;
    if (game == options->settings.game) {
        return DMK_OK;
    }
    options->settings = usual_settings(game);
    return engine_loop_set_start(loop, &options->settings, fault);
}

static dmk_status set_variant(const struct change *change, struct fault *fault)
{
    const struct game *game = NULL;
    TRY(catalogue_find(change->value, &game, fault));
    if (game->seats != 2) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} is not a game for two", as_text(game->name));
    }
    change->options->variant = game;
    return choose_game(change->options, change->loop, fault);
}

static dmk_status set_chess960(const struct change *change, struct fault *fault)
{
    TRY(read_switch(change, &change->options->chess960, fault));
    return choose_game(change->options, change->loop, fault);
}

static dmk_status set_game_options(const struct change *change, struct fault *fault)
{
    struct settings settings = usual_settings(change->options->settings.game);
    if (!span_is(change->value, "<empty>")) {
        TRY(settings_read(&settings, change->value, fault));
    }
    TRY(engine_loop_set_start(change->loop, &settings, fault));
    change->options->settings = settings;
    return DMK_OK;
}

/* The engine */

static dmk_status clear_hash(const struct change *change, struct fault *fault)
{
    return handle_clear_hash(change->loop, change->value, fault);
}

/* The option only tells a GUI that it may send "go ponder". */
static dmk_status set_ponder(const struct change *change, struct fault *fault)
{
    bool on = false;
    return read_switch(change, &on, fault);
}

static dmk_status set_weights(const struct change *change, struct fault *fault)
{
    struct option_path path;
    TRY(option_path_read(&path, change->value, fault));
    return engine_set_weights(change->loop->engine, path.text, fault);
}

static dmk_status set_own_book(const struct change *change, struct fault *fault)
{
    return read_switch(change, &change->options->own_book, fault);
}

static dmk_status set_book_file(const struct change *change, struct fault *fault)
{
    struct option_path path;
    TRY(option_path_read(&path, change->value, fault));
    book_close(&change->options->book);
    return path.text[0] != '\0' ? book_open(&change->options->book, path.text, fault) : DMK_OK;
}

static dmk_status set_syzygy_path(const struct change *change, struct fault *fault)
{
    struct option_path path;
    struct engine *engine = change->loop->engine;
    const struct oracle *oracle = NULL;
    TRY(option_path_read(&path, change->value, fault));
    engine_set_oracle(engine, NULL);
    syzygy_close();
    if (path.text[0] != '\0') {
        TRY(syzygy_open(path.text, &oracle, fault));
    }
    engine_set_oracle(engine, oracle);
    return DMK_OK;
}

/* The list */

#define EMPTY_STRING "string default <empty>"

static const struct {
    const char *name;
    const char *type;
    dmk_status (*set)(const struct change *change, struct fault *fault);
} others[] = {
    {"Clear Hash", "button", clear_hash},
    {"Ponder", "check default false", set_ponder},
    {"UCI_Chess960", "check default false", set_chess960},
    {"UCI_Variant", "combo default chess", set_variant},
    {"Game Options", EMPTY_STRING, set_game_options},
    {"Weights", EMPTY_STRING, set_weights},
    {"OwnBook", "check default true", set_own_book},
    {"BookFile", EMPTY_STRING, set_book_file},
    {"SyzygyPath", EMPTY_STRING, set_syzygy_path},
};

static void write_variants(struct buffer *out)
{
    for (int i = 0; i < catalogue_count(); i++) {
        if (catalogue_game(i)->seats == 2) {
            buffer_printf(out, " var %s", catalogue_game(i)->name);
        }
    }
}

void uci_options_write(const struct engine_options *engine_options, struct buffer *out)
{
    for (enum engine_option option = 0; option < ENGINE_OPTION_COUNT; option++) {
        const struct engine_option_range *range = &engine_option_ranges[option];
        buffer_printf(out, "option name %s type spin default %d min %d max %d\n", range->uci_name,
                      engine_options->values[option], range->least, range->most);
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (others[i].set == set_syzygy_path && !syzygy_is_built_in()) {
            continue;
        }
        buffer_printf(out, "option name %s type %s", others[i].name, others[i].type);
        if (others[i].set == set_variant) {
            write_variants(out);
        }
        buffer_add_char(out, '\n');
    }
}

dmk_status uci_options_set(struct uci_options *options, struct engine_loop *loop, struct span text,
                           struct fault *fault)
{
    struct change change = {.options = options, .loop = loop};
    uci_read_option(text, "value", &change.name, &change.value);
    for (enum engine_option option = 0; option < ENGINE_OPTION_COUNT; option++) {
        if (names_option(change.name, engine_option_ranges[option].uci_name)) {
            return engine_options_read(&loop->engine_options, loop->engine, option, change.value,
                                       fault);
        }
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (names_option(change.name, others[i].name)) {
            return others[i].set(&change, fault);
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "there is no option \"{0}\"", as_span(change.name));
}

dmk_status uci_options_open(struct uci_options *options, struct engine_loop *loop,
                            struct fault *fault)
{
    *options = (struct uci_options){.variant = &chess_game, .own_book = true};
    return choose_game(options, loop, fault);
}
