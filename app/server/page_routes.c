/* The files of the browser app. All of them are built into the program. */
#include "picture/svg.h"
#include "server/routes.h"

#define SVG_TYPE "image/svg+xml"

static const char *type_of(const char *name)
{
    static const struct {
        const char *ending;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", SVG_TYPE},
        {".png", "image/png"},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending != NULL && i < COUNT_OF(types); i++) {
        if (strcmp(ending, types[i].ending) == 0) {
            return types[i].type;
        }
    }
    return "application/octet-stream";
}

dmk_status page_answer_file(struct exchange *exchange, struct fault *fault)
{
    const char *path = exchange->path;
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (path[0] == '/');
    const struct embedded_file *file = embedded_find(exchange->site->options.files, name);
    if (file == NULL) {
        return FAIL(fault, STATUS_NOT_FOUND, "there is nothing at {0}", as_text(path));
    }
    exchange->reply.type = type_of(name);
    buffer_add_bytes(&exchange->reply.body, file->bytes, file->size);
    return DMK_OK;
}

dmk_status page_answer_pieces(struct exchange *exchange, struct fault *fault)
{
    (void)fault;
    exchange->reply.type = SVG_TYPE;
    svg_write_sprite(&exchange->reply.body);
    return DMK_OK;
}
