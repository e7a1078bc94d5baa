#include "scripted_player.h"

#include "fake_host.h"

struct script script;

struct move random_move(const struct record *record, struct random *random)
{
    struct move_list legal = {0};
    OK(position_moves(record_position(record), &legal, &fault));
    const struct move move =
        legal.count > 0 ? legal.moves[random_below(random, (int)legal.count)] : NO_MOVE;
    move_list_free(&legal);
    return move;
}

static dmk_status open_player(struct player *player, struct player_text text, struct fault *failure)
{
    (void)text;
    script.open_count++;
    memcpy(player->name, SCRIPTED_NAME, sizeof SCRIPTED_NAME);
    return script.is_missing ? FAIL(failure, DMK_SYSTEM, "{0}", as_text("no such engine")) : DMK_OK;
}

static void close_player(struct player *player)
{
    (void)player;
    script.open_count--;
}

static dmk_status new_game(struct player *player, uint64_t seed, struct fault *failure)
{
    (void)player, (void)seed, (void)failure;
    return DMK_OK;
}

static dmk_status ask(struct player *player, const struct question *question, struct answer *answer,
                      struct fault *failure)
{
    (void)player;
    static struct scored_line line;
    script.limits = question->limits;
    if (script.fails) {
        return FAIL(failure, DMK_REFUSED, "{0}", as_text("it crashed"));
    }
    line.score = script.score;
    answer->report = (struct report){.line_count = 1, .lines = &line};
    answer->has_resigned = script.resigns;
    if (script.moves == NULL || script.moves[0] == '\0') {
        answer->move = random_move(question->record, &script.random);
        return DMK_OK;
    }
    struct span rest = span_of(script.moves);
    const struct span text = span_take_word(&rest);
    script.moves = rest.start;
    return position_read_move(record_position(question->record), text, NULL, &answer->move,
                              failure);
}

const struct player_kind scripted_player = {
    .name = SCRIPTED, .open = open_player, .close = close_player, .new_game = new_game, .ask = ask};
