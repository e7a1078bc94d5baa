#include "formats/writer.h"

#include "api/handles.h"

static dmk_status list_losses(const struct losses *losses, enum format format,
                              const struct language *language, char **warnings, struct fault *fault)
{
    struct buffer lines = {0};
    for (enum loss loss = 0; loss < LOSS_KINDS; loss++) {
        if (losses->of[loss]) {
            message_write_line(loss_describe(loss, format), language, &lines);
        }
    }
    return api_give_text(DMK_OK, &lines, warnings, fault);
}

static dmk_status write_as(const dmk_game *game, const char *name, char **text, char **warnings,
                           struct fault *fault)
{
    enum format format = format_of_game(record_game(&game->record));
    TRY(name != NULL ? format_find(span_of(name), &format, fault) : DMK_OK);
    struct buffer out = {0};
    struct losses losses = {0};
    char *written = NULL;
    TRY(api_give_text(writer_add_game(&out, &game->record, format, &losses, fault), &out, &written,
                      fault));
    const dmk_status status =
        warnings != NULL ? list_losses(&losses, format, game->board.language, warnings, fault)
                         : DMK_OK;
    if (status == DMK_OK) {
        *text = written;
    } else {
        dmk_text_free(written);
    }
    return status;
}

dmk_status dmk_game_write_as(const dmk_game *game, const char *format, char **text, char **warnings,
                             dmk_error *error)
{
    struct fault fault;
    const dmk_status status = write_as(game, format, text, warnings, &fault);
    return api_report(status, &fault, game->board.language, error);
}

dmk_status dmk_game_write(const dmk_game *game, char **text, dmk_error *error)
{
    return dmk_game_write_as(game, NULL, text, NULL, error);
}

const char *dmk_format_of_file(const char *file_name)
{
    return format_name(format_of_path(file_name));
}
