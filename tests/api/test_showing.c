/* Diagrams, languages and the catalogue. */
#include "games.h"

static char *svg_of(const dmk_game *game, dmk_diagram diagram)
{
    char *svg = NULL;
    diagram.size = sizeof diagram;
    assert_works(dmk_game_svg(game, &diagram, &svg, NULL));
    return svg;
}

static void each_setting_changes_a_diagram(void **state)
{
    (void)state;
    dmk_game *game = game_after("gomoku", "h8 j9");
    const dmk_diagram diagrams[] = {{0},
                                    {.flipped = true},
                                    {.bare = true},
                                    {.numbered = true},
                                    {.hide_last_move = true},
                                    {.pixels = 300},
                                    {.caption = "<a>"},
                                    {.arrows = "a1c3"},
                                    {.arrows = "a1c3;red:b1b4"},
                                    {.marks = "a1,b2"}};
    char *svgs[COUNT_OF(diagrams)];
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        svgs[i] = svg_of(game, diagrams[i]);
        for (int j = 0; j < i; j++) {
            assert_true(strcmp(svgs[i], svgs[j]) != 0);
        }
    }
    assert_contains(svgs[0], "Black to move");
    assert_contains(svgs[5], "width=\"300\"");
    assert_contains(svgs[6], "&#60;a&#62;");
    for (int i = 0; i < COUNT_OF(diagrams); i++) {
        dmk_text_free(svgs[i]);
    }

    const dmk_diagram bad[] = {{.size = 1},
                               {.size = sizeof *bad, .pixels = -1},
                               {.size = sizeof *bad, .arrows = "a1"},
                               {.size = sizeof *bad, .marks = "pink:a1"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        char *svg = NULL;
        assert_int_equal(dmk_game_svg(game, &bad[i], &svg, NULL), DMK_BAD_ARGUMENT);
        assert_null(svg);
    }
    dmk_game_free(game);
}

static void a_board_is_drawn_even_if_it_cannot_be_played(void **state)
{
    (void)state;
    const dmk_start start = {sizeof start, "chess", NULL, "8/8/8/8/8/8/8/N7 w - - 0 1",
                             language_of("de")};
    dmk_board *board = NULL;
    dmk_game *game = NULL;
    char *svg = NULL;
    dmk_error error;
    assert_int_equal(dmk_game_start(&start, &game, &error), DMK_BAD_POSITION);
    assert_contains(error.message, "König");
    assert_works(dmk_board_start(&start, &board, NULL));
    assert_works(dmk_board_svg(board, NULL, &svg, NULL));
    assert_contains(svg, "Weiß");
    dmk_text_free(svg);
    dmk_board_free(board);
}

static void marks_show_the_last_move_and_check(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "e4 f5 Qh5");
    const dmk_board *board = dmk_game_board(game);
    int marks[64];
    assert_int_equal(dmk_game_marks(game, marks, 64), 64);
    assert_int_equal(marks[dmk_board_cell_named(board, "e8")], DMK_MARK_CHECK);
    assert_int_equal(marks[dmk_board_cell_named(board, "h5")], DMK_MARK_LAST_MOVE);
    assert_int_equal(marks[dmk_board_cell_named(board, "a1")], DMK_MARK_DARK);
    dmk_game_free(game);
}

static void each_game_has_a_language_of_its_own(void **state)
{
    (void)state;
    dmk_game *german = game_at("chess", NULL, "de_AT.UTF-8");
    dmk_game *english = NULL;
    assert_works(dmk_game_copy(german, &english, NULL));
    assert_string_equal(dmk_language_name(dmk_board_language(dmk_game_board(english))), "Deutsch");
    dmk_game_set_language(english, NULL);
    dmk_error error;
    assert_int_equal(dmk_game_play(german, "Sb3", &error), DMK_ILLEGAL_MOVE);
    assert_contains(error.message, "Springer");
    assert_int_equal(dmk_game_play(english, "Nb3", &error), DMK_ILLEGAL_MOVE);
    assert_contains(error.message, "knight");
    const dmk_move move = move_of(german, "Sf3");
    assert_string_equal(text_of(german, &move, DMK_LONG).text, "Sg1-f3");
    assert_string_equal(text_of(english, &move, DMK_LONG).text, "Ng1-f3");

    const dmk_language *language = NULL;
    assert_int_equal(dmk_language_find("xx", &language, NULL), DMK_BAD_ARGUMENT);
    assert_string_equal(dmk_language_code(NULL), "en");
    assert_null(dmk_language_at(-1));
    dmk_game_free(german);
    dmk_game_free(english);
}

static void check_options(const dmk_game_info *game, const dmk_language *language)
{
    dmk_option_info option = {.size = sizeof option};
    for (int i = 0; i < game->option_count; i++) {
        assert_works(dmk_about_option(game->name, i, language, &option, NULL));
        assert_true(option.value_count == 0 || option.value_count == option.most + 1);
        for (int value = 0; value < option.value_count; value++) {
            struct buffer pair = {0};
            struct settings settings = test_settings(game->name);
            buffer_printf(&pair, "%s=%s", option.name, option.codes[value]);
            assert_works(settings_read(&settings, span_of_buffer(&pair), NULL));
            assert_int_equal(settings.values[i], value);
            buffer_free(&pair);
        }
    }
    assert_int_equal(dmk_about_option(game->name, game->option_count, language, &option, NULL),
                     DMK_BAD_ARGUMENT);
}

static void check_pieces_and_choices(const dmk_game_info *game, const char *sprite)
{
    dmk_piece_info piece = {.size = sizeof piece};
    dmk_choice_info choice = {.size = sizeof choice};
    for (int i = 0; i < game->piece_count; i++) {
        assert_works(dmk_about_piece(game->name, i, NULL, &piece, NULL));
        assert_contains(sprite, piece.symbol);
        assert_null(strchr(piece.label, '\004'));
    }
    for (int i = 0; i < game->choice_count; i++) {
        assert_works(dmk_about_choice(game->name, i, NULL, &choice, NULL));
    }
    assert_int_equal(dmk_about_piece(game->name, -1, NULL, &piece, NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_about_choice(game->name, game->choice_count, NULL, &choice, NULL),
                     DMK_BAD_ARGUMENT);
}

static void the_catalogue_describes_every_game(void **state)
{
    (void)state;
    char *sprite = NULL;
    dmk_game_info info = {.size = sizeof info};
    assert_works(dmk_pieces_svg(&sprite, NULL));
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        assert_works(dmk_about_game(dmk_catalogue(i), NULL, &info, NULL));
        dmk_game *game = game_at(info.name, NULL, NULL);
        assert_int_equal(dmk_game_turn(game), info.first);
        assert_string_equal(written_as(game, info.format).text, written_as(game, NULL).text);
        assert_non_null(dmk_about_rules(info.name, 0, NULL));
        assert_null(dmk_about_rules(info.name, 99, NULL));
        check_options(&info, language_of("es"));
        check_pieces_and_choices(&info, sprite);
        dmk_text_free(svg_of(game, (dmk_diagram){0}));
        dmk_game_free(game);
    }
    dmk_text_free(sprite);

    assert_works(dmk_about_game("CHESS", language_of("de"), &info, NULL));
    assert_string_equal(info.name, "chess");
    assert_string_equal(info.title, "Schach");
    assert_int_equal(dmk_about_game("go", NULL, &info, NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_about_game("chess", NULL, &(dmk_game_info){0}, NULL), DMK_BAD_ARGUMENT);
    assert_string_equal(dmk_about_level(2, NULL), "Beginner");
    assert_true(dmk_about_level(0, NULL) == NULL && dmk_about_level(13, NULL) == NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_setting_changes_a_diagram),
        cmocka_unit_test(a_board_is_drawn_even_if_it_cannot_be_played),
        cmocka_unit_test(marks_show_the_last_move_and_check),
        cmocka_unit_test(each_game_has_a_language_of_its_own),
        cmocka_unit_test(the_catalogue_describes_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
