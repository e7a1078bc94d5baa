#include "formats/limits.h"
#include "formats/movetext/comment.h"
#include "formats/stones/sgf.h"
#include "formats/stones/stone_file.h"
#include "formats/variants.h"

enum {
    LARGEST_NUMBER = 9999,
    LARGEST_SIZE_WITH_TT_AS_PASS = 19,
    BYTES_TO_NEXT_MOVE = 4096 /* how far to look for whose turn it is */
};

struct root {
    struct span node;
    int size; /* 0 if the file gives none */
};

static dmk_status read_point(struct span value, int *row, int *column, struct fault *fault)
{
    value = span_trim(value);
    if (value.length != 2 || !is_letter(value.start[0]) || !is_letter(value.start[1])) {
        return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is not a point: SGF writes two letters",
                    as_span(value));
    }
    *column = to_lower(value.start[0]) - 'a';
    *row = to_lower(value.start[1]) - 'a';
    return DMK_OK;
}

/* The value is a point, or two corners of a rectangle of them: "aa:cc". */
static dmk_status put_stones(struct setup *setup, struct span value, int piece, struct fault *fault)
{
    const struct span whole = value;
    const struct span corner = span_take_until(&value, ':');
    int rows[2];
    int columns[2];
    TRY(read_point(corner, &rows[0], &columns[0], fault));
    TRY(read_point(value.length > 0 ? value : corner, &rows[1], &columns[1], fault));
    for (int row = min_int(rows[0], rows[1]); row <= max_int(rows[0], rows[1]); row++) {
        for (int column = min_int(columns[0], columns[1]);
             column <= max_int(columns[0], columns[1]); column++) {
            if (cell_at(setup, row, column) == DMK_NO_CELL) {
                return FAIL(fault, DMK_BAD_POSITION, "{0} is off the board", as_span(whole));
            }
            TRY(setup_put(setup, cell_at(setup, row, column), piece, fault));
        }
    }
    return DMK_OK;
}

/* Who moves after a set-up: as PL says, or else as the next move shows. */
static dmk_colour find_turn(struct span text)
{
    struct span value;
    if (sgf_find(text, "PL", &value)) {
        return span_is(span_trim(value), "W") || span_is(value, "2") ? DMK_WHITE : DMK_BLACK;
    }
    text.length = min_size(text.length, BYTES_TO_NEXT_MOVE);
    for (struct sgf_property property; text.length > 0;) {
        if (sgf_take_property(&text, &property)) {
            if (strcmp(property.name, "B") == 0 || strcmp(property.name, "W") == 0) {
                return property.name[0] == 'W' ? DMK_WHITE : DMK_BLACK;
            }
        } else if (span_starts_with(text, ";") || span_starts_with(text, "(")) {
            text = span_after(text, 1);
        } else {
            break;
        }
    }
    return DMK_NOBODY;
}

static dmk_status read_setup(struct reading *reading, struct span node, bool is_root,
                             struct fault *fault)
{
    struct position position = *record_position(reading->record);
    struct setup *setup = &position.setup;
    struct span value;
    if (sgf_find(node, "POSITION", &value)) {
        const struct settings settings = settings_preset(setup->game, 0);
        TRY(position_read(&position, &settings, value, fault));
        return reading_set_up(reading, &position, fault);
    }
    bool has_stones = false;
    struct span rest = node;
    for (struct sgf_property property; sgf_take_property(&rest, &property);) {
        const char *name = property.name;
        const bool adds = strlen(name) == 2 && name[0] == 'A' && strchr("BWE", name[1]) != NULL;
        const int piece =
            name[1] == 'E' ? DMK_EMPTY : stone_of(name[1] == 'B' ? DMK_BLACK : DMK_WHITE);
        while (adds && sgf_take_value(&property.values, &value)) {
            TRY(value.length > 0 ? put_stones(setup, value, piece, fault) : DMK_OK);
            has_stones = true;
        }
    }
    if (!has_stones && !is_root && !sgf_find(node, "PL", &value)) {
        return DMK_OK;
    }
    const dmk_colour turn = find_turn(node);
    if (turn != DMK_NOBODY && turn != setup_turn(setup).colour) {
        TRY(setup_set_turn(setup, turn, fault));
    } else if (!has_stones) {
        return DMK_OK;
    }
    TRY(position_from_setup(&position, setup, fault));
    TRY(reading_set_up(reading, &position, fault));
    reading->start_is_set &= has_stones || !is_root;
    return DMK_OK;
}

static dmk_status refuse_turn(int ply, dmk_colour colour, struct fault *fault)
{
    return FAIL(fault, DMK_ILLEGAL_MOVE, "move {0} is by {1}, whose turn it is not",
                as_number(ply + 1), as_phrase(colour_name(colour)));
}

static dmk_status read_stone(struct reading *reading, dmk_colour colour, struct span value,
                             struct fault *fault)
{
    const struct record *record = reading->record;
    const int ply = record->ply;
    const int size = record_position(record)->setup.rows;
    if (span_trim(value).length == 0 ||
        (span_is(value, "tt") && size <= LARGEST_SIZE_WITH_TT_AS_PASS)) {
        const bool in_turn = position_turn(record_position(record)).colour == colour;
        return in_turn ? stone_file_pass(reading, fault) : refuse_turn(ply, colour, fault);
    }
    int row = 0;
    int column = 0;
    TRY(read_point(value, &row, &column, fault));
    TRY(stone_file_play(reading, row, column, fault));
    const struct setup *after = &record_position(record)->setup;
    const bool in_turn = setup_piece(after, cell_at(after, row, column)) == stone_of(colour);
    return in_turn ? DMK_OK : refuse_turn(ply, colour, fault);
}

static dmk_status read_moves(struct reading *reading, struct span node, struct fault *fault)
{
    struct span value;
    for (struct sgf_property property; sgf_take_property(&node, &property);) {
        const char *name = property.name;
        while (strcmp(name, "MOVE") == 0 && sgf_take_value(&property.values, &value)) {
            TRY(span_is(value, "--") ? record_append(reading->record, NULL_MOVE, fault)
                                     : reading_play(reading, value, NULL, fault));
        }
        const bool is_stone = strcmp(name, "B") == 0 || strcmp(name, "W") == 0;
        while (is_stone && sgf_take_value(&property.values, &value)) {
            TRY(read_stone(reading, name[0] == 'B' ? DMK_BLACK : DMK_WHITE, value, fault));
        }
    }
    return DMK_OK;
}

/* The NAG that a value of this property stands for, or -1. */
static int nag_of(const char *name, struct span value)
{
    int nag = -1;
    if (strcmp(name, "NAG") == 0) {
        span_to_int(value, 0, UINT8_MAX, &nag);
    }
    for (int i = 0; i < COUNT_OF(sgf_annotations); i++) {
        const struct sgf_annotation *annotation = &sgf_annotations[i];
        if (strcmp(name, annotation->name) == 0 && (nag < 0 || span_is(value, annotation->value))) {
            nag = i + 1;
        }
    }
    return nag;
}

static bool is_board_mark(const char *name)
{
    static const char *const marks[] = {"AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (strcmp(name, marks[i]) == 0) {
            return true;
        }
    }
    return false;
}

static dmk_status read_note(struct reading *reading, const char *name, struct span value,
                            struct fault *fault)
{
    struct record *record = reading->record;
    const bool before = strcmp(name, "BEFORE") == 0 && record->ply > 0;
    if (before || strcmp(name, "C") == 0 || strcmp(name, "N") == 0) {
        sgf_add_unescaped(&reading->scratch, value, true);
        return reading_keep_comment(reading, before ? COMMENT_BEFORE : COMMENT_AFTER, fault);
    }
    if ((strcmp(name, "BL") == 0 || strcmp(name, "WL") == 0) && record->ply > 0) {
        const dmk_colour mover = position_turn(&record->positions[record->ply - 1]).colour;
        if ((name[0] == 'B') == (mover == DMK_BLACK)) {
            span_to_thousandths(span_trim(value), LONGEST_TIME_MS,
                                &record->tree.nodes[record_node(record)].clock_ms);
        }
    }
    if (is_board_mark(name)) {
        reading_warn(reading, PHRASE("marks and labels on the board are left out"));
    }
    const int nag = nag_of(name, value);
    return nag >= 0 ? tree_add_nag(&record->tree, record_node(record), (uint8_t)nag, fault)
                    : DMK_OK;
}

/* Uses up the properties at the front of `text`. */
static dmk_status read_node(struct reading *reading, struct span *text, bool is_root,
                            struct fault *fault)
{
    TRY(read_setup(reading, *text, is_root, fault));
    TRY(read_moves(reading, *text, fault));
    TRY(sgf_read_tags(reading, *text, fault));
    for (struct sgf_property property; sgf_take_property(text, &property);) {
        for (struct span value; sgf_take_value(&property.values, &value);) {
            TRY(read_note(reading, property.name, value, fault));
        }
    }
    return DMK_OK;
}

static dmk_status read_tree(struct reading *reading, const struct candidate *candidate,
                            void *context, struct fault *fault)
{
    const struct root *root = context;
    int plies[MAX_NESTING + 1]; /* at which each open tree began */
    int depth = 0;
    reading->place = reading->game.text.start;
    TRY(stone_file_start(reading, candidate->game, root->size, fault));
    for (struct span text = reading->game.text; (text = span_trim(text)).length > 0;) {
        const char sign = text.start[0];
        reading->place = text.start;
        text = span_after(text, 1);
        if (sign == ';' && depth > 0) {
            TRY(read_node(reading, &text, text.start == root->node.start, fault));
        } else if (sign == '(') {
            TRY(reading_check_branch(reading, depth - 1, fault));
            reading->start_is_set |= depth > 0;
            plies[depth++] = reading->record->ply;
        } else if (sign == ')' && depth > 0) {
            record_rewind(reading->record, plies[--depth]);
        } else {
            struct span rest = {reading->place, text.length + 1};
            return FAIL(fault, DMK_BAD_FILE, "\"{0}\" does not belong here",
                        as_span(span_take_word(&rest)));
        }
    }
    if (depth > 0) {
        return FAIL(fault, DMK_BAD_FILE, "the game stops before its closing \")\"");
    }
    return sgf_read_result(reading, root->node, fault);
}

/* 4 is right, but programs for gomoku also write 1, which is Go, and 5. */
static dmk_status check_game_number(struct span value, struct fault *fault)
{
    static const char *const others[] = {[2] = "Othello",       [3] = "chess", [6] = "backgammon",
                                         [7] = "Chinese chess", [8] = "shogi", [11] = "Hex"};
    int number = 0;
    span_to_int(span_trim(value), 0, LARGEST_NUMBER, &number);
    if (number == 1 || number == 4 || number == 5) {
        return DMK_OK;
    }
    const bool named = number < COUNT_OF(others) && others[number] != NULL;
    return FAIL(fault, DMK_UNSUPPORTED, "SGF is read for gomoku and renju, but this game is {0}",
                named ? as_text(others[number]) : as_span(value));
}

/* GM[1] alone does not tell, but a Go board and a komi with it do. */
static bool is_go(const struct root *root)
{
    struct span value;
    int64_t komi = 0;
    const bool go_board = root->size == 9 || root->size == 13 || root->size == 19;
    return go_board && sgf_find(root->node, "GM", &value) && span_is(span_trim(value), "1") &&
           sgf_find(root->node, "KM", &value) &&
           span_to_thousandths(span_trim(value), INT32_MAX, &komi) && komi > 0;
}

dmk_status sgf_read(struct reading *reading, struct fault *fault)
{
    struct root root = {.node = reading->game.text};
    const struct game *named = NULL;
    struct span value;
    span_take_until(&root.node, ';');
    if (sgf_find(root.node, "GM", &value)) {
        TRY(check_game_number(value, fault));
    }
    if (sgf_find(root.node, "RU", &value)) {
        TRY(stone_rule_find(value, &named, fault));
    }
    if (sgf_find(root.node, "SZ", &value)) {
        struct span rows = value;
        const struct span columns = span_trim(span_take_until(&rows, ':'));
        if (!span_to_int(columns, 1, LARGEST_NUMBER, &root.size) ||
            (rows.length > 0 && !span_to_int(span_trim(rows), root.size, root.size, &root.size))) {
            return FAIL(fault, DMK_UNSUPPORTED, "\"{0}\" is not the size of a square board",
                        as_span(value));
        }
    }
    if (named == NULL && reading->options->settings.game == NULL && is_go(&root)) {
        return FAIL(
            fault, DMK_UNSUPPORTED,
            "this is a game of Go, by its board and komi: if it is not, name it with --game");
    }
    return stone_file_read(reading, named, (struct attempt){read_tree, &root}, fault);
}
