#include "cli/game_flags.h"

#include "games/catalogue.h"

bool flag_is_game_option(const char *name)
{
    return catalogue_find_option(name, NULL) != NULL;
}

dmk_status call_settings(const struct call *call, const char *game, struct settings *settings,
                         struct fault *fault)
{
    const struct game *found = NULL;
    TRY(catalogue_find(span_of(game), &found, fault));
    *settings = settings_preset(found, call->seed);
    for (int i = 0; i < call->flag_count; i++) {
        const struct given_flag *flag = &call->flags[i];
        if (flag->value != NULL && flag_is_game_option(flag->name)) {
            TRY(settings_set(settings, span_of(flag->name), span_of(flag->value), fault));
        }
    }
    return DMK_OK;
}

dmk_status call_record(const struct call *call, const char *game, struct record *record,
                       struct fault *fault)
{
    struct settings settings;
    struct position start;
    const char *position = call_text(call, "position");
    const char *moves = call_text(call, "moves");
    TRY(call_settings(call, game, &settings, fault));
    TRY(position != NULL ? position_read(&start, &settings, span_of(position), fault)
                         : position_start(&start, &settings, fault));
    TRY(record_start(record, &start, fault));
    return moves != NULL ? record_play_typed(record, span_of(moves), call->language, fault)
                         : DMK_OK;
}

dmk_status call_with_record(const struct call *call,
                            dmk_status (*use)(const struct call *call, const struct record *record,
                                              struct fault *fault),
                            struct fault *fault)
{
    struct record record = {0};
    dmk_status status = call_record(call, call->operands[0], &record, fault);
    if (status == DMK_OK) {
        status = use(call, &record, fault);
    }
    record_free(&record);
    return status;
}
