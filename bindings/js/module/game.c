/* The calls about games and files that take a struct. */
#include "api/handles.h"
#include "glue.h"

EXPORT dmk_status game_start(const char *name, const char *options, const char *position,
                             const dmk_language *language)
{
    const dmk_start start = {sizeof start, name, options, position, language};
    return dmk_game_start(&start, (dmk_game **)last_made(), last_error());
}

EXPORT dmk_status board_start(const char *name, const char *options, const char *position,
                              const dmk_language *language)
{
    const dmk_start start = {sizeof start, name, options, position, language};
    return dmk_board_start(&start, (dmk_board **)last_made(), last_error());
}

/* A move comes as its six words, which spares JavaScript a trip through memory. */
EXPORT dmk_status game_make(dmk_game *game, int32_t a, int32_t b, int32_t c, int32_t d, int32_t e,
                            int32_t f)
{
    const union {
        int32_t words[6];
        dmk_move move;
    } given = {{a, b, c, d, e, f}};
    _Static_assert(sizeof given.words == sizeof given.move, "src/move.ts knows a move's size");
    return dmk_game_make(game, &given.move, last_error());
}

EXPORT dmk_status game_move_texts(const dmk_game *game, bool played, dmk_notation notation)
{
    dmk_moves *moves = NULL;
    TRY((played ? dmk_game_played_moves : dmk_game_legal_moves)(game, notation, &moves,
                                                                last_error()));
    return make_json(json_of_texts(moves));
}

/* `move` gets the move that the steps make, if they do. */
EXPORT dmk_status game_next_steps(const dmk_game *game, const int *steps, int count, dmk_move *move)
{
    dmk_next next = {.size = sizeof next};
    TRY(dmk_game_next_steps(game, steps, count, &next, last_error()));
    *move = next.move;
    json_t *following = json_array();
    for (int i = 0; i < next.count; i++) {
        following = json_with_item(following, json_integer(next.steps[i]));
    }
    return make_json(OBJECT({"steps", following}, {"complete", json_boolean(next.is_complete)}));
}

/* It draws the game, or else the board. */
EXPORT dmk_status draw(const dmk_game *game, const dmk_board *board, bool flipped, bool bare,
                       bool numbered, bool hide_last_move, int pixels, const char *caption,
                       const char *arrows, const char *marks)
{
    const dmk_diagram diagram = {.size = sizeof diagram,
                                 .flipped = flipped,
                                 .bare = bare,
                                 .numbered = numbered,
                                 .hide_last_move = hide_last_move,
                                 .pixels = pixels,
                                 .caption = caption,
                                 .arrows = arrows,
                                 .marks = marks};
    char **svg = (char **)last_made();
    return game != NULL ? dmk_game_svg(game, &diagram, svg, last_error())
                        : dmk_board_svg(board, &diagram, svg, last_error());
}

EXPORT dmk_status game_write(const dmk_game *game, const char *format)
{
    char *text = NULL;
    char *warnings = NULL;
    TRY(dmk_game_write_as(game, format, &text, &warnings, last_error()));
    json_t *written = OBJECT({"text", json_string(text)}, {"warnings", json_string(warnings)});
    dmk_text_free(text);
    dmk_text_free(warnings);
    return make_json(written);
}

EXPORT dmk_status reader_start(const char *game, const char *options, const char *encoding,
                               const char *letters, const char *file_name,
                               const dmk_language *language)
{
    const dmk_reading reading = {.size = sizeof reading,
                                 .game = game,
                                 .options = options,
                                 .encoding = encoding,
                                 .letters = letters,
                                 .file_name = file_name,
                                 .language = language};
    return dmk_reader_open(&reading, (dmk_reader **)last_made(), last_error());
}
