#include "games.h"

#include <stdio.h>

dmk_game *game_after(const char *name, const char *moves)
{
    dmk_game *game = NULL;
    assert_works(dmk_game_new(name, NULL, &game, NULL));
    struct span rest = span_of(moves);
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        char move[16] = {0};
        memcpy(move, word.start, word.length);
        assert_works(dmk_game_play(game, move, NULL));
    }
    return game;
}

dmk_game *game_at(const char *name, const char *position, const char *language)
{
    const dmk_start start = {sizeof start, name, "seed=1", position, language_of(language)};
    dmk_game *game = NULL;
    assert_works(dmk_game_start(&start, &game, NULL));
    return game;
}

dmk_game *game_read(const char *file)
{
    dmk_reader *reader = NULL;
    dmk_game *game = NULL;
    dmk_error error;
    assert_works(dmk_reader_new(file, strlen(file), NULL, &reader, NULL));
    if (dmk_reader_next(reader, &game, &error) != DMK_OK) {
        fail_because("%s in %s", error.message, file);
    }
    dmk_reader_free(reader);
    return game;
}

dmk_move move_of(const dmk_game *game, const char *text)
{
    dmk_move move;
    dmk_error error;
    if (dmk_game_read_move(game, text, &move, &error) != DMK_OK) {
        fail_because("%s in %s: %s", text, position_of(game).text, error.message);
    }
    return move;
}

const dmk_language *language_of(const char *code)
{
    const dmk_language *language = NULL;
    assert_works(code != NULL ? dmk_language_find(code, &language, NULL) : DMK_OK);
    return language;
}

bool play_at_random(dmk_game *game, struct random *random)
{
    dmk_move moves[MOST_MOVES];
    const int count = dmk_game_list(game, moves, MOST_MOVES);
    if (count > 0) {
        assert_works(dmk_game_make(game, &moves[random_below(random, count)], NULL));
    }
    return count > 0;
}

struct text position_of(const dmk_game *game)
{
    struct text position;
    dmk_board_write(dmk_game_board(game), position.text, sizeof position.text);
    return position;
}

struct text written_as(const dmk_game *game, const char *format)
{
    struct text copy;
    char *text = NULL;
    assert_works(dmk_game_write_as(game, format, &text, NULL, NULL));
    assert_true((size_t)snprintf(copy.text, sizeof copy.text, "%s", text) < sizeof copy.text);
    dmk_text_free(text);
    return copy;
}

struct text text_of(const dmk_game *game, const dmk_move *move, dmk_notation notation)
{
    struct text text;
    dmk_game_move_text(game, move, notation, text.text, sizeof text.text);
    return text;
}
