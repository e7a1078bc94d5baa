#include "http/files.h"

static const char *type_of(const char *name)
{
    static const struct {
        const char *ending;
        const char *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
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

dmk_status files_answer(const struct embedded_file *files, struct request *request,
                        struct fault *fault)
{
    const char *path = request->path;
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (path[0] == '/');
    const struct embedded_file *file = embedded_find(files, name);
    if (strcmp(request->method, "GET") != 0 && strcmp(request->method, "HEAD") != 0) {
        return FAIL(fault, STATUS_WRONG_METHOD, "{0} does not take {1}", as_text(path),
                    as_text(request->method));
    }
    if (file == NULL) {
        return FAIL(fault, STATUS_NOT_FOUND, "there is nothing at {0}", as_text(path));
    }
    request->reply.type = type_of(name);
    buffer_add_bytes(&request->reply.body, file->bytes, file->size);
    return DMK_OK;
}
