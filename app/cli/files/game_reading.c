#include "cli/files/game_reading.h"

#include "cli/game_flags.h"
#include "command/output.h"
#include "formats/text/encoding.h"
#include "media/game_file.h"

dmk_status call_read_options(const struct call *call, struct read_options *options,
                             struct fault *fault)
{
    return call_read_options_for(call, call_text(call, "game"), options, fault);
}

dmk_status call_read_options_for(const struct call *call, const char *game,
                                 struct read_options *options, struct fault *fault)
{
    const char *notation = call_text(call, "notation");
    *options = (struct read_options){.encoding = call_text(call, "encoding")};
    if (game != NULL) {
        TRY(call_settings(call, game, &options->settings, fault));
    }
    for (int i = 0; game == NULL && i < call->flag_count; i++) {
        if (flag_is_game_option(call->flags[i].name)) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "--{0} needs --game",
                        as_text(call->flags[i].name));
        }
    }
    if (notation != NULL) {
        TRY(notation_find(span_of(notation), &options->letters, fault));
    }
    return options->encoding != NULL ? encoding_check(options->encoding, fault) : DMK_OK;
}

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
