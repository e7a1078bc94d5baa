/* A draughts player behind Hub 2. */
#include "protocols/client.h"
#include "engines/hub/text.h"

static void set_parameter(struct client *client, struct span name, struct span value)
{
    buffer_add(&client->out, "set-param");
    hub_write_pair("name", name, &client->out);
    hub_write_pair("value", value, &client->out);
    buffer_add_char(&client->out, '\n');
}

/* Reads up to "wait", and tells whether the parameter "variant" offers the game. */
static dmk_status hear_introduction(struct client *client, bool *has_variant, struct fault *fault)
{
    uint64_t known = 0;
    for (;;) {
        struct span line;
        TRY(client_receive(client, &line, fault));
        const struct span word = span_take_word(&line);
        const struct span name = hub_value(line, "name");
        if (span_is(word, "wait")) {
            return client_check_options(client, known, fault);
        }
        if (span_is(word, "id")) {
            client_set_name(client, name, hub_value(line, "version"));
        } else if (span_is(word, "param")) {
            client_mark_option(client, name, &known);
            *has_variant |=
                span_is(name, "variant") &&
                client_lists(hub_value(line, "values"), hub_variant_name(client->player->game));
        }
    }
}

static dmk_status greet(struct client *client, struct fault *fault)
{
    const struct game *game = client->player->game;
    bool has_variant = false;
    TRY(client_send(client, "hub\n", fault));
    TRY(hear_introduction(client, &has_variant, fault));
    if (has_variant) {
        set_parameter(client, span_of("variant"), span_of(hub_variant_name(game)));
    } else if (strcmp(game->name, "international") != 0) {
        return client_refuse_game(client, fault);
    }
    struct span options = span_of_buffer(&client->options);
    for (struct span name, value; player_take_option(&options, &name, &value);) {
        set_parameter(client, name, value);
    }
    TRY(client_send(client, "init\n", fault));
    return client_await(client, "ready", fault);
}

static dmk_status new_game(struct client *client, struct fault *fault)
{
    TRY(client_send(client, "new-game\nping\n", fault));
    return client_await(client, "pong", fault);
}

static dmk_status think(struct client *client, const struct question *question,
                        struct answer *answer, struct fault *fault)
{
    const bool plays = question->limits.hurry || question->limits.time_left_ms > 0;
    hub_write_position(question->record, &client->out);
    hub_write_level(&question->limits, &client->out);
    TRY(client_send(client, plays ? "go think\n" : "go analyze\n", fault));
    for (;;) {
        struct span line;
        TRY(client_receive(client, &line, fault));
        const struct span word = span_take_word(&line);
        if (span_is(word, "done")) {
            return client_read_move(client, &hub_move_format, hub_value(line, "move"),
                                    &answer->move, fault);
        }
        if (span_is(word, "error")) {
            return client_relay_error(hub_value(line, "message"), fault);
        }
        if (span_is(word, "info")) {
            const struct progress progress = hub_read_info(line);
            client_note_progress(client, &hub_move_format, &progress);
        }
    }
}

static const struct dialect hub = {.family = "draughts",
                                   .has_options = true,
                                   .stop = "stop\n",
                                   .quit = "quit\n",
                                   .greet = greet,
                                   .new_game = new_game,
                                   .think = think};

static dmk_status open_hub(struct player *player, struct player_text text, struct fault *fault)
{
    return client_open(player, text, &hub, fault);
}

const struct player_kind hub_player = {"hub", open_hub, CLIENT_FUNCTIONS,
                                       .time_allowed = client_time_allowed};
