/* Draws any position, or a game as an animation. */
#include "painter/picture_file.h"
#include "picture/replay.h"
#include "service/line.h"
#include "service/routes.h"

enum { FRAME_DELAY_MS = 1000 };

/* With no moves, a set-up that cannot be played will do, and `record` is left empty. */
static dmk_status read_diagram(const struct request *request, struct record *record,
                               struct diagram *diagram, struct fault *fault)
{
    struct diagram_style style = {.language = request->language};
    struct settings settings;
    const char *caption = "";
    TRY(field_flag(request->json, "flipped", &style.flipped, fault));
    TRY(field_text(request->json, "caption", &caption, fault));

    const dmk_status status = read_line(request->json, &settings, record, fault);
    if (status == DMK_BAD_POSITION && json_array_size(field_get(request->json, "moves")) == 0) {
        struct setup setup;
        struct view view;
        TRY(read_setup(request->json, &settings, &setup, fault));
        view_of_setup(&view, &setup);
        diagram_start(diagram, &view, style);
    } else {
        TRY(status);
        replay_diagram(diagram, record, style);
    }
    diagram_set_caption(diagram, caption);
    return DMK_OK;
}

static dmk_status draw(struct request *request, struct record *record, struct fault *fault)
{
    static const char *const endings[] = {"svg", "png", "pdf", "gif", NULL};
    static const char *const types[PICTURE_FORMAT_COUNT] = {"image/svg+xml", "image/png",
                                                            "application/pdf", "image/gif"};
    int format = PICTURE_SVG;
    struct diagram diagram;
    TRY(field_code(request->json, "format", endings, &format, fault));
    TRY(read_diagram(request, record, &diagram, fault));

    const struct replay replay = {record, &diagram};
    const bool animated = format == PICTURE_GIF && record->ply > 0;
    const struct picture picture = animated ? replay_picture(&replay) : diagram_picture(&diagram);
    const struct picture_options options = {.format = format, .delay_ms = FRAME_DELAY_MS};
    request_name_file(request, types[format], endings[format]);
    return picture_encode(&picture, options, &request->reply.body, fault);
}

dmk_status diagram_post(struct request *request, struct fault *fault)
{
    return request_with_record(request, draw, fault);
}
