/* Damoku as a Hub 2 engine, for every variant of draughts. */
#include "engines/engine_loop.h"
#include "engines/hub/text.h"
#include "games/catalogue.h"

struct hub_state {
    const struct game *game;
    struct limits level;
    bool has_level;
    bool level_is_spent; /* "level" lines add up, until a search has used them */
    bool analyses;
};

static bool is_draughts(const struct game *game)
{
    return strcmp(game->family, "draughts") == 0;
}

static void write_error(struct span cause, struct buffer *out)
{
    buffer_add(out, "error");
    hub_write_pair("message", cause, out);
    buffer_add_char(out, '\n');
}

/* Parameters */

static void write_variants(const struct game *current, struct buffer *out)
{
    const char *separator = "";
    buffer_printf(out, "param name=variant value=%s type=enum values=\"",
                  hub_variant_name(current));
    for (int i = 0; i < catalogue_count(); i++) {
        if (is_draughts(catalogue_game(i))) {
            buffer_printf(out, "%s%s", separator, hub_variant_name(catalogue_game(i)));
            separator = " ";
        }
    }
    buffer_add(out, "\"\n");
}

static dmk_status introduce(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    const struct hub_state *hub = loop->own;
    struct buffer *out = &loop->out;
    buffer_printf(out, "id name=Damoku version=%s author=\"the Damoku project\"\n", dmk_version());
    write_variants(hub->game, out);
    for (enum engine_option option = 0; option < ENGINE_OPTION_LINES; option++) {
        const struct engine_option_range *range = &engine_option_ranges[option];
        buffer_printf(out, "param name=%s value=%d type=int min=%d max=%d\n", range->name,
                      loop->engine_options.values[option], range->least, range->most);
    }
    buffer_add(out, "param name=weights value=\"\" type=string\nwait\n");
    return DMK_OK;
}

static dmk_status set_variant(struct engine_loop *loop, struct span name, struct fault *fault)
{
    struct hub_state *hub = loop->own;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (is_draughts(game) &&
            (span_is(name, hub_variant_name(game)) || span_is(name, game->name))) {
            const struct settings settings = settings_preset(game, 0);
            hub->game = game;
            return engine_loop_set_start(loop, &settings, fault);
        }
    }
    return FAIL(fault, DMK_UNSUPPORTED, "the variant \"{0}\" is not known", as_span(name));
}

/* As the protocol asks, a parameter that is not known is ignored. */
static dmk_status set_parameter(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    const struct span name = hub_value(rest, "name");
    const struct span value = hub_value(rest, "value");
    for (enum engine_option option = 0; option < ENGINE_OPTION_LINES; option++) {
        if (names_option(name, engine_option_ranges[option].name)) {
            return engine_options_read(&loop->engine_options, loop->engine, option, value, fault);
        }
    }
    if (names_option(name, "weights")) {
        struct option_path path;
        TRY(option_path_read(&path, value, fault));
        return engine_set_weights(loop->engine, path.text, fault);
    }
    return names_option(name, "variant") ? set_variant(loop, value, fault) : DMK_OK;
}

static dmk_status confirm(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_add(&loop->out, "ready\n");
    return DMK_OK;
}

static dmk_status echo(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    buffer_add(&loop->out, "pong\n");
    return DMK_OK;
}

/* Games */

static dmk_status new_game(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    engine_loop_new_game(loop);
    return DMK_OK;
}

static dmk_status set_position(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    const struct hub_state *hub = loop->own;
    loop->has_position = false;
    if (rest.length == 0) {
        return FAIL(fault, DMK_BAD_POSITION, "the position is missing");
    }
    TRY(hub_read_position(&loop->record, hub->game, rest, fault));
    loop->has_position = true;
    return DMK_OK;
}

static dmk_status set_level(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)fault;
    struct hub_state *hub = loop->own;
    if (hub->level_is_spent) {
        hub->level = (struct limits){0};
    }
    hub_read_level(rest, &hub->level);
    hub->has_level = true;
    hub->level_is_spent = false;
    return DMK_OK;
}

static dmk_status think(struct engine_loop *loop, struct buffer *answer, struct fault *fault)
{
    const struct hub_state *hub = loop->own;
    struct search_request request = {.limits = hub->level};
    request.limits.hurry = !hub->analyses;
    struct report report;
    TRY(engine_loop_search(loop, request, &report, fault));
    buffer_add(answer, "done move=");
    hub_move_format.write(record_position(&loop->record), report_best_move(&report), answer);
    struct position next;
    const struct move reply = engine_loop_expected_reply(loop, &report, &next);
    if (move_exists(reply)) {
        buffer_add(answer, " ponder=");
        hub_move_format.write(&next, reply, answer);
    }
    buffer_add_char(answer, '\n');
    return DMK_OK;
}

static dmk_status go(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)fault;
    struct hub_state *hub = loop->own;
    const struct span purpose = span_take_word(&rest);
    hub->analyses = span_is(purpose, "analyze");
    hub->level_is_spent = true;
    enum thinking_mode mode = THINK_TO_THE_LIMITS;
    if (hub->level.infinite || (hub->analyses && !hub->has_level)) {
        mode = THINK_UNTIL_STOPPED;
    } else if (span_is(purpose, "ponder")) {
        mode = THINK_ON_THEIR_TIME;
    }
    engine_loop_think(loop, think, mode);
    return DMK_OK;
}

static dmk_status open_hub(struct engine_loop *loop, struct fault *fault)
{
    return set_variant(loop, span_of("normal"), fault);
}

static const struct protocol_command commands[] = {
    {"hub", introduce, IN_TURN},
    {"set-param", set_parameter, IN_TURN},
    {"init", confirm, IN_TURN},
    {"ping", echo, AT_ONCE},
    {"new-game", new_game, SUPERSEDES},
    {"pos", set_position, SUPERSEDES},
    {"level", set_level, IN_TURN},
    {"go", go, SUPERSEDES},
    {"ponder-hit", handle_ponder_hit, ENDS_PONDERING},
    {"stop", handle_stop, AT_ONCE},
    {"quit", handle_quit, AT_ONCE},
    {NULL, NULL, AT_ONCE},
};

const struct engine_protocol hub_engine = {.commands = commands,
                                           .state_size = sizeof(struct hub_state),
                                           .open = open_hub,
                                           .write_error = write_error,
                                           .no_move = "done\n",
                                           .write_report = hub_write_info};
