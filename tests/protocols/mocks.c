#include "mocks.h"

#include <stdio.h>

#include "protocols/outside_players.h"
#include "support/program.h"

dmk_status mock_game_open(struct mock_game *mock, const char *game, const char *player)
{
    *mock = (struct mock_game){.question.record = &mock->record};
    const struct position start = test_position(game, NULL);
    assert_ok(record_start(&mock->record, &start, &mock->fault), &mock->fault);
    char text[2048];
    snprintf(text, sizeof text, "%s,Log=%s", player, scratch_write("log", "").text);
    TRY(player_open(&mock->player, text, position_game(&start), outside_players, &mock->fault));
    return player_new_game(mock->player, 0, &mock->fault);
}

dmk_status mock_game_start(struct mock_game *mock, const char *game, const char *kind,
                           const char *script, const char *options)
{
    char player[1024];
    snprintf(player, sizeof player, "%s:sh '%s'%s", kind, scratch_write("a mock", script).text,
             options);
    return mock_game_open(mock, game, player);
}

void mock_game_end(struct mock_game *mock)
{
    player_close(mock->player);
    record_free(&mock->record);
}

dmk_status mock_game_ask(struct mock_game *mock, const char *moves)
{
    assert_ok(record_play_text(&mock->record, span_of(moves), &mock->fault), &mock->fault);
    return player_ask(mock->player, &mock->question, &mock->answer, &mock->fault);
}

void assert_answers(struct mock_game *mock, const char *moves, const char *expected)
{
    assert_ok(mock_game_ask(mock, moves), &mock->fault);
    const struct position *position = record_position(&mock->record);
    assert_string_equal(position_move_text(position, mock->answer.move, NOTATION_CANONICAL).text,
                        expected);
    assert_ok(record_append(&mock->record, mock->answer.move, &mock->fault), &mock->fault);
}

void assert_logged(const char *lines)
{
    struct buffer log = {0};
    read_file(scratch_path("log").text, &log);
    assert_contains(buffer_text(&log), lines);
    buffer_free(&log);
}
