#include "mocks.h"

#include <stdio.h>

#include "protocols/outside_players.h"
#include "support/program.h"

dmk_status sitting_open(struct sitting *sitting, const char *game, const char *player)
{
    *sitting = (struct sitting){.question.record = &sitting->record};
    const struct position start = test_position(game, NULL);
    assert_ok(record_start(&sitting->record, &start, &sitting->fault), &sitting->fault);
    char text[2048];
    snprintf(text, sizeof text, "%s,Log=%s", player, scratch_write("log", "").text);
    TRY(player_open(&sitting->player, text, position_game(&start), outside_players,
                    &sitting->fault));
    return player_new_game(sitting->player, 0, &sitting->fault);
}

dmk_status sitting_start(struct sitting *sitting, const char *game, const char *kind,
                         const char *script, const char *options)
{
    char player[1024];
    snprintf(player, sizeof player, "%s:sh '%s'%s", kind, scratch_write("a mock", script).text,
             options);
    return sitting_open(sitting, game, player);
}

void sitting_end(struct sitting *sitting)
{
    player_close(sitting->player);
    record_free(&sitting->record);
}

dmk_status sitting_ask(struct sitting *sitting, const char *moves)
{
    assert_ok(record_play_text(&sitting->record, span_of(moves), &sitting->fault), &sitting->fault);
    return player_ask(sitting->player, &sitting->question, &sitting->answer, &sitting->fault);
}

void assert_answers(struct sitting *sitting, const char *moves, const char *expected)
{
    assert_ok(sitting_ask(sitting, moves), &sitting->fault);
    const struct position *position = record_position(&sitting->record);
    assert_string_equal(position_move_text(position, sitting->answer.move, NOTATION_CANONICAL).text,
                        expected);
    assert_ok(record_append(&sitting->record, sitting->answer.move, &sitting->fault),
              &sitting->fault);
}

void assert_logged(const char *lines)
{
    struct buffer log = {0};
    read_file(scratch_path("log").text, &log);
    assert_contains(buffer_text(&log), lines);
    buffer_free(&log);
}
