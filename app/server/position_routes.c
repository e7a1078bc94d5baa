/* Looks at, edits and draws any position. Nothing is kept between requests. */
#include "media/picture_file.h"
#include "media/replay.h"
#include "server/request_line.h"
#include "server/routes.h"
#include "json/board.h"

enum { FRAME_DELAY_MS = 1000 };

static dmk_status show_board(struct exchange *exchange, struct record *record, struct fault *fault)
{
    struct settings settings;
    struct move move;
    TRY(request_line(exchange->json, &settings, record, fault));
    TRY(request_move(exchange->json, record_position(record), exchange->language, &move, fault));
    if (move_exists(move)) {
        TRY(record_append(record, move, fault));
    }
    /* These mines belong to no game in play, and the next request must find the same ones. */
    json_t *board = OBJECT_WITH(json_of_board(record, MOVES_GO_ON, exchange->language),
                                {"start", json_of_start(record, &settings, FOR_STORAGE)},
                                {"moves", json_of_moves(record, 0, exchange->language)});
    return exchange_reply(exchange, board, fault);
}

dmk_status position_answer_board(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, show_board, fault);
}

static dmk_status put_piece(struct setup *setup, const json_t *edit, struct fault *fault)
{
    int64_t cell = 0;
    const char *piece = "";
    TRY(request_require(edit, "cell", fault));
    TRY(request_number(edit, "cell", 0, setup_cell_count(setup) - 1, &cell, fault));
    TRY(request_text(edit, "piece", &piece, fault));
    if (strlen(piece) != 1) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"piece\" must be one letter, or a full stop");
    }
    return setup_put(setup, (int)cell, piece[0], fault);
}

static dmk_status apply_edit(struct setup *setup, const json_t *edit, struct fault *fault)
{
    bool clears = false;
    dmk_colour turn = DMK_NOBODY;
    TRY(request_flag(edit, "clear", &clears, fault));
    TRY(request_colour(edit, "turn", &turn, fault));
    if (clears) {
        return setup_clear(setup, fault);
    }
    return turn != DMK_NOBODY ? setup_set_turn(setup, turn, fault) : put_piece(setup, edit, fault);
}

dmk_status position_answer_setup(struct exchange *exchange, struct fault *fault)
{
    struct settings settings;
    struct setup setup;
    json_t *edits = NULL;
    TRY(request_setup(exchange->json, &settings, &setup, fault));
    TRY(request_list(exchange->json, "edits", JSON_OBJECT, &edits, fault));
    for (size_t i = 0; i < json_array_size(edits); i++) {
        TRY(apply_edit(&setup, json_array_get(edits, i), fault));
    }

    struct position position;
    struct fault problem = {0};
    struct view view;
    if (position_from_setup(&position, &setup, &problem) == DMK_OK) {
        view_of_position(&view, &position);
    } else {
        view_of_setup(&view, &setup);
    }
    json_t *edited = OBJECT({"position", json_of_position_text(&setup)},
                            {"view", json_of_view(&view, exchange->language)},
                            {"turn", json_of_colour(setup_turn(&setup).colour)},
                            {"problem", json_of_message(&problem.cause, exchange->language)});
    return exchange_reply(exchange, edited, fault);
}

/* With no moves, a set-up that cannot be played will do, and `record` is left empty. */
static dmk_status read_diagram(const struct exchange *exchange, struct record *record,
                               struct diagram *diagram, struct fault *fault)
{
    struct diagram_style style = {.language = exchange->language};
    struct settings settings;
    const char *caption = "";
    TRY(request_flag(exchange->json, "flipped", &style.flipped, fault));
    TRY(request_text(exchange->json, "caption", &caption, fault));

    const dmk_status status = request_line(exchange->json, &settings, record, fault);
    if (status == DMK_BAD_POSITION &&
        json_array_size(request_field(exchange->json, "moves")) == 0) {
        struct setup setup;
        struct view view;
        TRY(request_setup(exchange->json, &settings, &setup, fault));
        view_of_setup(&view, &setup);
        diagram_start(diagram, &view, style);
    } else {
        TRY(status);
        replay_diagram(diagram, record, style);
    }
    diagram_set_caption(diagram, caption);
    return DMK_OK;
}

static dmk_status draw(struct exchange *exchange, struct record *record, struct fault *fault)
{
    static const char *const endings[] = {"svg", "png", "pdf", "gif", NULL};
    static const char *const types[PICTURE_FORMAT_COUNT] = {"image/svg+xml", "image/png",
                                                            "application/pdf", "image/gif"};
    int format = PICTURE_SVG;
    struct diagram diagram;
    TRY(request_code(exchange->json, "format", endings, &format, fault));
    TRY(read_diagram(exchange, record, &diagram, fault));

    const struct replay replay = {record, &diagram};
    const bool animated = format == PICTURE_GIF && record->ply > 0;
    const struct picture picture = animated ? replay_picture(&replay) : diagram_picture(&diagram);
    const struct picture_options options = {.format = format, .delay_ms = FRAME_DELAY_MS};
    exchange->reply.type = types[format];
    exchange->reply.extension = endings[format];
    return picture_encode(&picture, options, &exchange->reply.body, fault);
}

dmk_status position_answer_diagram(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_record(exchange, draw, fault);
}
