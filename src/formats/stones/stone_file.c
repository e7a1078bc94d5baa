#include "formats/stones/stone_file.h"

dmk_status stone_file_read(struct reading *reading, const struct game *named,
                           struct attempt attempt, struct fault *fault)
{
    const struct game *chosen = reading->options->settings.game;
    if (chosen != NULL && !game_is_of(chosen, "gomoku")) {
        return FAIL(fault, DMK_UNSUPPORTED, "this is a file of gomoku or renju, not of {0}",
                    as_text(chosen->name));
    }
    const struct candidate known = {.game = chosen != NULL ? chosen : named};
    return known.game != NULL ? attempt.run(reading, &known, attempt.context, fault)
                              : infer_or_else(reading, "gomoku", "gomoku-standard", attempt, fault);
}

dmk_status stone_file_start(struct reading *reading, const struct game *game, int size,
                            struct fault *fault)
{
    struct settings settings = reading_settings(reading, game);
    for (int i = 0; i < game->option_count; i++) {
        const struct option *option = &game->options[i];
        if (strcmp(option->name, "opening") == 0) {
            settings.values[i] = option->preset;
        } else if (strcmp(option->name, "size") == 0 && size != 0) {
            if (size < option->least || size > option->most) {
                return FAIL(fault, DMK_UNSUPPORTED, "a board has from {0} to {1} rows, not {2}",
                            as_number(option->least), as_number(option->most), as_number(size));
            }
            settings.values[i] = size;
        }
    }
    struct position start;
    TRY(position_start(&start, &settings, fault));
    buffer_clear(&reading->scratch);
    return reading_start(reading, &start, fault);
}

dmk_status stone_file_play(struct reading *reading, int row, int column, struct fault *fault)
{
    const struct setup *setup = &record_position(reading->record)->setup;
    const int cell = cell_at(setup, row, column);
    const struct argument ply = as_number(reading->record->ply + 1);
    if (cell == DMK_NO_CELL) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "move {0} is off the board, which is {1}x{1}", ply,
                    as_number(setup->rows));
    }
    const struct cell_name name = cell_name(setup, cell);
    const dmk_status status = reading_play(reading, span_of(name.text), NULL, fault);
    return status == DMK_OK ? DMK_OK
                            : FAIL(fault, status, "move {0}, {1}: {2}", ply, as_text(name.text),
                                   as_message(&fault->cause));
}

dmk_status stone_file_pass(struct reading *reading, struct fault *fault)
{
    const dmk_status status = reading_play(reading, span_of("pass"), NULL, fault);
    return status == DMK_ILLEGAL_MOVE ? record_append(reading->record, NULL_MOVE, fault) : status;
}

int stone_placed(const struct position *before, struct move move, const struct position *after)
{
    const struct route route = steps_of_move(before, move);
    const int step = route.count > 0 ? route.steps[0] : FIRST_CHOICE;
    const bool placed = step_is_cell(step) && setup_piece(&after->setup, step) != DMK_EMPTY;
    return placed ? step : DMK_NO_CELL;
}

bool stone_position_has_more(struct span text)
{
    span_take_word(&text);
    span_take_word(&text);
    return span_trim(text).length > 0;
}
