#include "protocols/uci/options.h"

#include "chess/games.h"
#include "chess/rules.h"
#include "games/catalogue.h"
#include "protocols/books/syzygy.h"
#include "protocols/uci/text.h"

/* One "setoption". */
struct change {
    struct uci_options *options;
    struct responder *responder;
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

static dmk_status choose_game(struct uci_options *options, struct responder *responder,
                              struct fault *fault)
{
    const bool is_shuffled = options->variant == &chess_game && options->chess960;
    const struct game *game = is_shuffled ? &chess960_game : options->variant;
    if (game == options->settings.game) {
        return DMK_OK;
    }
    options->settings = usual_settings(game);
    return responder_set_start(responder, &options->settings, fault);
}

static dmk_status set_variant(const struct change *change, struct fault *fault)
{
    const struct game *game = NULL;
    TRY(catalogue_find(change->value, &game, fault));
    if (game->seats != 2) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} is not a game for two", as_text(game->name));
    }
    change->options->variant = game;
    return choose_game(change->options, change->responder, fault);
}

static dmk_status set_chess960(const struct change *change, struct fault *fault)
{
    TRY(read_switch(change, &change->options->chess960, fault));
    return choose_game(change->options, change->responder, fault);
}

static dmk_status set_game_options(const struct change *change, struct fault *fault)
{
    struct settings settings = usual_settings(change->options->settings.game);
    if (!span_is(change->value, "<empty>")) {
        TRY(settings_read(&settings, change->value, fault));
    }
    TRY(responder_set_start(change->responder, &settings, fault));
    change->options->settings = settings;
    return DMK_OK;
}

/* The engine */

static dmk_status clear_hash(const struct change *change, struct fault *fault)
{
    return obey_clear_hash(change->responder, change->value, fault);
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
    return engine_set_weights(change->responder->engine, path.text, fault);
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
    struct engine *engine = change->responder->engine;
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

void uci_options_write(const struct knobs *knobs, struct buffer *out)
{
    for (enum knob knob = 0; knob < KNOB_COUNT; knob++) {
        const struct knob_range *range = &knob_ranges[knob];
        buffer_printf(out, "option name %s type spin default %d min %d max %d\n", range->uci_name,
                      knobs->values[knob], range->least, range->most);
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

dmk_status uci_options_set(struct uci_options *options, struct responder *responder,
                           struct span text, struct fault *fault)
{
    struct change change = {.options = options, .responder = responder};
    uci_read_option(text, "value", &change.name, &change.value);
    for (enum knob knob = 0; knob < KNOB_COUNT; knob++) {
        if (names_option(change.name, knob_ranges[knob].uci_name)) {
            return knobs_read(&responder->knobs, responder->engine, knob, change.value, fault);
        }
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (names_option(change.name, others[i].name)) {
            return others[i].set(&change, fault);
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "there is no option \"{0}\"", as_span(change.name));
}

dmk_status uci_options_open(struct uci_options *options, struct responder *responder,
                            struct fault *fault)
{
    *options = (struct uci_options){.variant = &chess_game, .own_book = true};
    return choose_game(options, responder, fault);
}
