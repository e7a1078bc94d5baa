#include "cli/game_reading.h"

#include "cli/output.h"
#include "media/game_file.h"

dmk_status call_read_game(const struct call *call, const char *path, const struct game_text *text,
                          struct read_options options, struct record *record, struct fault *fault)
{
    struct read_warning warning;
    options.hint = format_of_path(path);
    TRY(game_text_read_and_warn(text, &options, record, &warning, fault));
    if (warning.phrase != NULL) {
        const struct message report = game_file_describe_warning(path, warning);
        output_error(call, &report);
    }
    return DMK_OK;
}
