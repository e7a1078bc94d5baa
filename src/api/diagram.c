#include <stdlib.h>

#include "api/handles.h"
#include "picture/replay.h"
#include "picture/svg.h"

#define IS_SAME_MARK(name) ((int)DMK_MARK_##name == (int)MARK_##name)
_Static_assert(IS_SAME_MARK(DARK) && IS_SAME_MARK(STAR) && IS_SAME_MARK(LAST_MOVE) &&
                   IS_SAME_MARK(TAKEN) && IS_SAME_MARK(CHECK) && IS_SAME_MARK(WINNING) &&
                   IS_SAME_MARK(FORBIDDEN) && IS_SAME_MARK(MUST_CAPTURE) && IS_SAME_MARK(OFFERED),
               "the public marks are the private ones");

/* Too large for a small stack, as WebAssembly's is. */
struct drawing {
    struct diagram diagram;
    struct pointers pointers;
};

typedef dmk_status list_reader(struct pointers *pointers, const struct setup *setup,
                               struct span text, struct fault *fault);

static dmk_status read_lists(struct drawing *drawing, const char *lists, list_reader *read,
                             struct fault *fault)
{
    for (struct span rest = span_trim(span_of(lists != NULL ? lists : "")); rest.length > 0;) {
        TRY(read(&drawing->pointers, &drawing->diagram.view.setup, span_take_until(&rest, ';'),
                 fault));
    }
    return DMK_OK;
}

/* `record` is NULL for a board alone. */
static void start_diagram(struct diagram *diagram, const dmk_board *board,
                          const struct record *record, const dmk_diagram *wanted)
{
    const struct diagram_style style = {wanted->flipped, wanted->bare, wanted->numbered,
                                        board->language};
    if (record != NULL) {
        replay_diagram(diagram, record, style);
    } else {
        struct view view;
        view_of_setup(&view, api_setup(board));
        diagram_start(diagram, &view, style);
    }
    for (int cell = 0; wanted->hide_last_move && cell < MAX_CELLS; cell++) {
        diagram->view.cells[cell].marks &= (uint16_t) ~(MARK_LAST_MOVE | MARK_TAKEN);
    }
    diagram_set_caption(diagram, wanted->caption != NULL ? wanted->caption : "");
}

static dmk_status draw(struct drawing *drawing, const dmk_board *board, const struct record *record,
                       const dmk_diagram *wanted, char **svg, struct fault *fault)
{
    TRY(api_check_size(wanted->size, sizeof *wanted, "dmk_diagram", fault));
    TRY(wanted->pixels != 0 ? picture_check_pixels(wanted->pixels, fault) : DMK_OK);
    start_diagram(&drawing->diagram, board, record, wanted);
    TRY(read_lists(drawing, wanted->marks, pointers_read_rings, fault));
    TRY(read_lists(drawing, wanted->arrows, pointers_read_arrows, fault));
    drawing->diagram.pointers = &drawing->pointers;

    const struct picture picture = diagram_picture(&drawing->diagram);
    struct buffer out = {0};
    svg_write_picture(&picture, wanted->pixels != 0 ? wanted->pixels : picture.pixels, &out);
    return api_give_text(DMK_OK, &out, svg, fault);
}

static dmk_status give_svg(const dmk_board *board, const struct record *record,
                           const dmk_diagram *wanted, char **svg, dmk_error *error)
{
    const dmk_diagram usual = {.size = sizeof usual};
    struct fault fault;
    struct drawing *drawing = calloc(1, sizeof *drawing);
    const dmk_status status = drawing != NULL ? draw(drawing, board, record,
                                                     wanted != NULL ? wanted : &usual, svg, &fault)
                                              : fault_no_memory(&fault);
    free(drawing);
    return api_report(status, &fault, board->language, error);
}

dmk_status dmk_board_svg(const dmk_board *board, const dmk_diagram *diagram, char **svg,
                         dmk_error *error)
{
    return give_svg(board, NULL, diagram, svg, error);
}

dmk_status dmk_game_svg(const dmk_game *game, const dmk_diagram *diagram, char **svg,
                        dmk_error *error)
{
    return give_svg(&game->board, &game->record, diagram, svg, error);
}

dmk_status dmk_pieces_svg(char **svg, dmk_error *error)
{
    struct buffer out = {0};
    struct fault fault;
    svg_write_sprite(&out);
    return api_report(api_give_text(DMK_OK, &out, svg, &fault), &fault, NULL, error);
}

int dmk_game_marks(const dmk_game *game, int *marks, int capacity)
{
    struct view view;
    record_view(&game->record, &view);
    const int count = setup_cell_count(&view.setup);
    for (int cell = 0; cell < min_int(count, capacity); cell++) {
        marks[cell] = view.cells[cell].marks;
    }
    return count;
}

size_t dmk_game_prompt(const dmk_game *game, char *out, size_t size)
{
    struct view view;
    view_of_position(&view, record_position(&game->record));
    return api_copy_message(&view.prompt, game->board.language, out, size);
}
