#include "drawing.h"

#include "games/catalogue.h"
#include "picture/artwork.h"
#include "picture/path.h"
#include "picture/svg.h"

static void every_piece_of_every_game_has_its_own_picture(void **state)
{
    (void)state;
    for (int index = 0; index < catalogue_count(); index++) {
        const struct game *game = catalogue_game(index);
        bool used[ARTWORK_COUNT] = {false};
        for (int i = 0; i < game->piece_count; i++) {
            const struct piece_type *piece = &game->pieces[i];
            const struct artwork *artwork = artwork_of(piece);
            assert_non_null(artwork);
            assert_contains(artwork_name(artwork), piece->code);
            assert_false(used[artwork_index(artwork)]);
            used[artwork_index(artwork)] = true;
        }
    }
}

static void pieces_are_found_by_code_colour_and_letter(void **state)
{
    (void)state;
    const struct piece_type knight = {.letter = 'n', .colour = DMK_BLACK, .code = "knight"};
    const struct piece_type three = {.letter = '3', .colour = DMK_NOBODY, .code = "number"};
    const struct piece_type dragon = {.letter = 'D', .colour = DMK_WHITE, .code = "dragon"};
    assert_string_equal(artwork_name(artwork_of(&knight)), "black-knight");
    assert_string_equal(artwork_name(artwork_of(&three)), "number-3");
    assert_null(artwork_of(&dragon));
}

static void check_shape(struct canvas *canvas, const struct shape *shape, struct paint paint)
{
    (void)canvas;
    assert_true(paint.fill != 0 || paint.stroke != 0);
    if (shape->kind != SHAPE_PATH) {
        return;
    }
    struct span path = span_of(shape->path);
    struct path_step step = {0};
    while (path_take_step(&path, &step)) {
        const struct point end = step.points[step.command == 'C' ? 2 : 0];
        assert_in_range((int)end.x, 2, ARTWORK_SIZE - 2);
        assert_in_range((int)end.y, 2, ARTWORK_SIZE - 2);
    }
    assert_string_equal(path.start, "");
}

/* A browser would draw more of the path language than we do, so a slip could go unseen there. */
static void every_outline_is_read_to_its_end_and_stays_in_its_cell(void **state)
{
    (void)state;
    struct canvas checker = {.shape = check_shape};
    for (int i = 0; i < ARTWORK_COUNT; i++) {
        artwork_draw(&checker, artwork_at(i));
    }
}

static void paths_are_read_as_they_were_written(void **state)
{
    (void)state;
    char bytes[64];
    struct buffer text = buffer_over(bytes, sizeof bytes);
    path_add_step(&text, 'M', (struct point){-0.0001, 12.05});
    path_add_step(&text, 'L', (struct point){-3.5, 99.9999});
    assert_string_equal(bytes, "M0 12.05L-3.5 100");

    struct span path = span_of(bytes);
    struct path_step step;
    assert_true(path_take_step(&path, &step) && step.points[0].y == 12.05);
    assert_true(path_take_step(&path, &step) && step.points[0].x == -3.5);
    assert_false(path_take_step(&path, &step));
}

static void the_sprite_holds_the_set_and_no_styles(void **state)
{
    (void)state;
    struct buffer sprite = {0};
    svg_write_sprite(&sprite);
    assert_int_equal(drawing_count(&sprite, "<symbol id="), ARTWORK_COUNT);
    assert_int_equal(drawing_count(&sprite, "</symbol>"), ARTWORK_COUNT);
    assert_contains(sprite.bytes, "<symbol id=\"white-crowned\" viewBox=\"0 0 100 100\"");
    assert_int_equal(drawing_count(&sprite, "style"), 0);
    buffer_free(&sprite);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_of_every_game_has_its_own_picture),
        cmocka_unit_test(pieces_are_found_by_code_colour_and_letter),
        cmocka_unit_test(every_outline_is_read_to_its_end_and_stays_in_its_cell),
        cmocka_unit_test(paths_are_read_as_they_were_written),
        cmocka_unit_test(the_sprite_holds_the_set_and_no_styles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
