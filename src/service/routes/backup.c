/* The whole library as one file, and back. */
#include "store/backup.h"

#include "media/input.h"
#include "service/routes.h"

static dmk_status write_backup(struct request *request, struct store *store, struct record *record,
                               struct fault *fault)
{
    (void)record;
    int64_t games = 0;
    request_name_file(request, "application/vnd.sqlite3", "sqlite");
    return store_backup_bytes(store, &request->reply.body, &games, fault);
}

dmk_status backup_get(struct request *request, struct fault *fault)
{
    return request_with_library(request, write_backup, fault);
}

static dmk_status restore(struct job *job, struct fault *fault)
{
    struct request *request = job->context;
    struct restoration restoration;
    struct parameter name;
    struct input *input = NULL;
    TRY(request_parameter(request, "name", &name, fault));
    TRY(input_open_bytes(&input, request->body, fault));
    const struct backup backup = {.name = name.text[0] != '\0' ? name.text : "damoku.sqlite",
                                  .source = input_source(input)};
    const dmk_status status =
        store_restore(request->service->options.library, &backup, &restoration, fault);
    input_close(input);
    TRY(status);
    const char *kept = restoration.kept.text;
    return request_reply(request,
                         OBJECT({"games", json_integer(restoration.games)},
                                {"kept", kept[0] != '\0' ? json_of_text(kept) : json_null()}),
                         fault);
}

static void on_restored(struct job *job)
{
    const struct request *request = job->context;
    service_follow_library(request->service);
    request_finish_task(job);
}

dmk_status backup_post(struct request *request, struct fault *fault)
{
    return request_start_task(request, restore, on_restored, fault);
}
