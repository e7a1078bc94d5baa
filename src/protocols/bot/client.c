/* A simple bot: it is sent one line of JSON a turn, and answers with one move. */
#include "protocols/client.h"
#include "engines/uci/text.h"
#include "json/state_line.h"

static json_t *options_json(const struct settings *settings)
{
    struct buffer text = {0};
    if (settings != NULL) {
        settings_write(settings, &text);
    }
    json_t *options = text.failed ? NULL : json_string(buffer_text(&text));
    buffer_free(&text);
    return options;
}

/* What a bot needs to rebuild the game. It starts after any null move, which no game can play. */
static json_t *history_json(const struct question *question)
{
    const struct record *record = question->record;
    const int first_ply = move_format_first_ply(record);
    json_t *moves = json_array();
    for (int ply = first_ply; ply < record->ply; ply++) {
        moves = json_with_item(
            moves, json_of_move_text(&record->positions[ply], record_move(record, ply)));
    }
    return OBJECT({"options", options_json(question->settings)},
                  {"start", json_of_position_text(&record->positions[first_ply].setup)},
                  {"moves", moves});
}

static void write_turn(const struct question *question, struct buffer *out)
{
    const struct limits *limits = &question->limits;
    const bool has_clock = limits->time_left_ms > 0;
    json_t *times =
        OBJECT({"time_left_ms", json_integer(player_time_in_limits(limits))},
               {"increment_ms", has_clock ? json_integer(limits->increment_ms) : json_null()},
               {"opponent_time_left_ms",
                has_clock ? json_integer(question->opponent_time_left_ms) : json_null()});
    state_line_write(question->record, json_merged(times, history_json(question)), out);
}

static dmk_status think(struct client *client, const struct question *question,
                        struct answer *answer, struct fault *fault)
{
    write_turn(question, &client->out);
    struct span line;
    TRY(client_send(client, "", fault));
    TRY(client_receive(client, &line, fault));

    /* A bot that works in JSON may well leave the quotes on. */
    if (line.length >= 2 && line.start[0] == '"' && line.start[line.length - 1] == '"') {
        line = (struct span){line.start + 1, line.length - 2};
    }
    return client_read_move(client, &uci_move_format, line, &answer->move, fault);
}

static const struct dialect bot = {.needs_time = true, .think = think};

static dmk_status open_bot(struct player *player, struct player_text text, struct fault *fault)
{
    return client_open(player, text, &bot, fault);
}

const struct player_kind bot_player = {"bot", open_bot, CLIENT_FUNCTIONS,
                                       .time_allowed = client_time_allowed};
