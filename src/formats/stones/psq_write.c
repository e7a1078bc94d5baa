#include "formats/movetext/comment.h"
#include "formats/stones/psq.h"
#include "formats/stones/stone_file.h"
#include "formats/variants.h"

struct sheet {
    struct writing *writing;
    int stones;
};

static dmk_status write_stone(struct sheet *sheet, const struct setup *setup, int cell,
                              int64_t time_ms, struct fault *fault)
{
    const int due = sheet->stones++ % 2 == 0 ? BLACK_STONE : WHITE_STONE;
    if (cell == DMK_NO_CELL || setup_piece(setup, cell) != due) {
        return FAIL(fault, DMK_UNSUPPORTED,
                    "PSQ holds only games in which Black and White put down stones by turns");
    }
    buffer_printf(sheet->writing->out, "%d,%d,%lld\n", cell % setup->columns + 1,
                  cell / setup->columns + 1, (long long)time_ms);
    return DMK_OK;
}

static int next_stone(const struct setup *setup, int stone, int after)
{
    for (int cell = after + 1; cell < setup_cell_count(setup); cell++) {
        if (setup_piece(setup, cell) == stone) {
            return cell;
        }
    }
    return DMK_NO_CELL;
}

/* The stones of a set-up become moves, a black one and a white one by turns. */
static dmk_status write_start(struct sheet *sheet, struct fault *fault)
{
    const struct position *start = &sheet->writing->record->positions[0];
    const struct setup *setup = &start->setup;
    int next[2] = {next_stone(setup, BLACK_STONE, -1), next_stone(setup, WHITE_STONE, -1)};
    while (next[0] != DMK_NO_CELL || next[1] != DMK_NO_CELL) {
        int *cell = &next[sheet->stones % 2];
        writing_lose(sheet->writing, LOSS_SETUP);
        TRY(write_stone(sheet, setup, *cell, 0, fault));
        *cell = next_stone(setup, setup_piece(setup, *cell), *cell);
    }
    if (stone_position_has_more(writing_position(sheet->writing, start))) {
        writing_lose(sheet->writing, LOSS_RULES);
        return DMK_OK;
    }
    const bool in_step = (position_turn(start).colour == DMK_BLACK) == (sheet->stones % 2 == 0);
    return in_step ? DMK_OK : write_stone(sheet, setup, DMK_NO_CELL, 0, fault);
}

/* Notes what is lost of a node, and returns its thinking time. */
static int64_t take_notes(const struct writing *writing, int index, bool keeps_time)
{
    const struct tree *tree = &writing->record->tree;
    const struct node *node = &tree->nodes[index];
    const struct span comment = span_of(tree_comment(tree, index, COMMENT_AFTER));
    struct span command = {0};
    int64_t time_ms = 0;
    if (!keeps_time || !comment_find_time(comment, "emt", &command, &time_ms) ||
        time_ms > INT32_MAX) {
        command.length = 0;
        time_ms = 0;
    }
    struct losses *losses = writing->losses;
    losses->of[LOSS_COMMENTS] |=
        command.length < comment.length || node->comments[COMMENT_BEFORE] != 0;
    losses->of[LOSS_NAGS] |= node->nag_count > 0;
    losses->of[LOSS_CLOCKS] |= node->clock_ms != NO_CLOCK;
    losses->of[LOSS_VARIATIONS] |= node->next_sibling != NO_NODE;
    return time_ms;
}

static dmk_status write_moves(struct sheet *sheet, struct fault *fault)
{
    struct writing *writing = sheet->writing;
    const struct record *record = writing->record;
    take_notes(writing, ROOT_NODE, false);
    for (int ply = 0; ply < record->ply; ply++) {
        const struct position *before = &record->positions[ply];
        const struct move move = record_move(record, ply);
        const int cell = stone_placed(before, move, before + 1);
        const int64_t time_ms = take_notes(writing, record->nodes[ply + 1], cell != DMK_NO_CELL);
        const bool passes = position_turn(before).colour != position_turn(before + 1).colour;
        if (cell != DMK_NO_CELL || passes || move_is_null(move)) {
            TRY(write_stone(sheet, &before[1].setup, cell, time_ms, fault));
        }
    }
    return DMK_OK;
}

/* A name stands alone on its line, so it must not look like any other line. */
static void write_name(struct writing *writing, const char *name)
{
    const struct span text = span_trim(writing_clean(writing, name != NULL ? name : "", false));
    const bool fits =
        text.length > 0 && !is_digit(text.start[0]) && text.start[0] != '-' && !psq_starts(text);
    writing->losses->of[LOSS_TAGS] |= text.length > 0 && !fits;
    buffer_add_bytes(writing->out, fits ? text.start : "?", fits ? text.length : 1);
    buffer_add_char(writing->out, '\n');
}

/* Returns whether the league holds the Event tag. */
static bool write_result(const struct sheet *sheet)
{
    struct writing *writing = sheet->writing;
    const struct outcome outcome = writing->outcome;
    const struct outcome board = record_board_outcome(writing->record);
    const dmk_colour last_mover = sheet->stones % 2 == 1 ? DMK_BLACK : DMK_WHITE;
    const bool holds = board.ending != NULL
                           ? outcome.winner == board.winner
                           : outcome.winner == DMK_NOBODY || outcome.winner == last_mover;
    if (outcome.ending == NULL || !holds) {
        writing->losses->of[LOSS_RESULT] |= outcome.ending != NULL;
        writing->losses->of[LOSS_RULES] |= writing->game != game_named("gomoku");
        return false;
    }
    const char *event = tags_get(&writing->record->tags, "Event");
    const struct game *named = NULL;
    const bool is_league = event != NULL && is_letter(event[0]) &&
                           stone_rule_find(span_of(event), &named, NULL) == DMK_OK &&
                           named == writing->game;
    const struct span league =
        writing_clean(writing, is_league ? event : stone_rule_name(writing->game), false);
    const int result = outcome.winner == DMK_NOBODY ? 0 : 1 + (outcome.winner == DMK_WHITE);
    buffer_printf(writing->out, "%d,%s\n", result, league.start);
    return is_league;
}

dmk_status psq_write(struct writing *writing, struct fault *fault)
{
    const struct tags *tags = &writing->record->tags;
    const int size = writing->record->positions[0].setup.rows;
    struct sheet sheet = {.writing = writing};
    buffer_printf(writing->out, "Piskvorky %dx%d, 11:11, 0\n", size, size);
    TRY(write_start(&sheet, fault));
    TRY(write_moves(&sheet, fault));
    write_name(writing, tags_get(tags, "Black"));
    write_name(writing, tags_get(tags, "White"));
    buffer_add(writing->out, "-1\n");
    const bool has_event = write_result(&sheet);
    for (size_t i = 0; i < tags->count; i++) {
        const struct span name = span_of(tags_name(tags, i));
        const bool kept = span_is(name, "Black") || span_is(name, "White") ||
                          (has_event && span_is(name, "Event"));
        writing->losses->of[LOSS_TAGS] |= !kept && writing_copies_tag(writing, name.start);
    }
    return DMK_OK;
}
