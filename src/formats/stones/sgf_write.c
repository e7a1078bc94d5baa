#include "formats/limits.h"
#include "formats/movetext/comment.h"
#include "formats/stones/sgf.h"
#include "formats/stones/stone_file.h"
#include "formats/variants.h"
#include "record/clock.h"

enum { LINE_BYTES = 66 };

static void write_point(struct buffer *out, const struct setup *setup, int cell)
{
    const char point[] = {'[', (char)('a' + cell % setup->columns),
                          (char)('a' + cell / setup->columns), ']'};
    buffer_add_bytes(out, point, sizeof point);
}

/* Writes the points that hold `piece` now, but not `before`, which is NULL for an empty board. */
static bool write_changes(struct buffer *out, const char *name, int piece,
                          const struct setup *before, const struct setup *now)
{
    bool any = false;
    for (int cell = 0; cell < setup_cell_count(now); cell++) {
        const int was = before != NULL ? setup_piece(before, cell) : DMK_EMPTY;
        if (setup_piece(now, cell) == piece && was != piece) {
            buffer_add(out, any ? "" : name);
            write_point(out, now, cell);
            any = true;
        }
    }
    return any;
}

static void write_setup(struct writing *writing, const struct setup *before,
                        const struct position *position, bool always_in_full)
{
    struct buffer *out = writing->out;
    const bool black_moves = position_turn(position).colour == DMK_BLACK;
    bool changed = write_changes(out, "AB", BLACK_STONE, before, &position->setup);
    changed |= write_changes(out, "AW", WHITE_STONE, before, &position->setup);
    changed |= write_changes(out, "AE", DMK_EMPTY, before, &position->setup);
    if (changed || !black_moves) {
        buffer_add(out, black_moves ? "PL[B]" : "PL[W]");
    }
    const struct span text = writing_position(writing, position);
    if (always_in_full || stone_position_has_more(text)) {
        buffer_printf(out, "POSITION[%s]", text.start);
    }
}

static void write_comment(struct writing *writing, const char *name, const char *comment)
{
    const struct span text = span_trim(writing_clean(writing, comment, true));
    if (text.length > 0) {
        buffer_printf(writing->out, "%s[", name);
        sgf_add_escaped(writing->out, text);
        buffer_add_char(writing->out, ']');
    }
}

/* A node may have one of the standard's annotations. */
static void write_notes(struct writing *writing, int index)
{
    const struct tree *tree = &writing->record->tree;
    const struct node *node = &tree->nodes[index];
    const int first = node->nag_count > 0 ? node->nags[0] : 0;
    const bool standard = first >= 1 && first <= COUNT_OF(sgf_annotations) && index != ROOT_NODE;
    if (standard) {
        const struct sgf_annotation *annotation = &sgf_annotations[first - 1];
        buffer_printf(writing->out, "%s[%s]", annotation->name, annotation->value);
    }
    for (int i = standard; i < node->nag_count; i++) {
        buffer_printf(writing->out, "%s[%d]", i == standard ? "NAG" : "", node->nags[i]);
    }
    write_comment(writing, "BEFORE", tree_comment(tree, index, COMMENT_BEFORE));
    write_comment(writing, "C", tree_comment(tree, index, COMMENT_AFTER));
}

static void start_node(struct buffer *out)
{
    size_t column = 0;
    while (column < out->length && column < LINE_BYTES &&
           out->bytes[out->length - 1 - column] != '\n') {
        column++;
    }
    const bool opens = column > 0 && out->bytes[out->length - 1] == '(';
    buffer_add(out, column == LINE_BYTES && !opens ? "\n;" : ";");
}

static dmk_status write_node(struct writing *writing, int index, struct position *position,
                             struct fault *fault)
{
    struct buffer *out = writing->out;
    const struct node *node = &writing->record->tree.nodes[index];
    const struct position before = *position;
    const char mover = position_turn(&before).colour == DMK_BLACK ? 'B' : 'W';
    TRY(record_advance(writing->record, position, node->move, fault));
    const struct move_text text = position_move_text(&before, node->move, NOTATION_CANONICAL);
    const int cell = stone_placed(&before, node->move, position);
    start_node(out);
    if (move_is_setup(node->move)) {
        write_setup(writing, &before.setup, position, true);
    } else if (cell != DMK_NO_CELL) {
        buffer_add_char(out, setup_piece(&position->setup, cell) == BLACK_STONE ? 'B' : 'W');
        write_point(out, &position->setup, cell);
    } else if (strcmp(text.text, "pass") == 0) {
        buffer_printf(out, "%c[]", mover);
    } else {
        buffer_printf(out, "MOVE[%s]", text.text);
    }
    if (node->clock_ms >= 0) {
        buffer_printf(out, "%cL[%lld", mover, (long long)(node->clock_ms / MS_PER_SECOND));
        buffer_add_fraction(out, node->clock_ms % MS_PER_SECOND);
        buffer_add_char(out, ']');
    }
    write_notes(writing, index);
    return DMK_OK;
}

/* Writes all that follows `parent`, which led to `position`. */
static dmk_status write_line(struct writing *writing, int parent, struct position *position,
                             int depth, struct fault *fault)
{
    const struct node *nodes = writing->record->tree.nodes;
    int index = nodes[parent].first_child;
    for (; index != NO_NODE && nodes[index].next_sibling == NO_NODE;
         index = nodes[index].first_child) {
        TRY(write_node(writing, index, position, fault));
    }
    for (; index != NO_NODE; index = nodes[index].next_sibling) {
        struct position branch = *position;
        TRY(limit_nesting(depth + 1, fault));
        buffer_add(writing->out, "\n(");
        TRY(write_node(writing, index, &branch, fault));
        TRY(write_line(writing, index, &branch, depth + 1, fault));
        buffer_add_char(writing->out, ')');
    }
    return DMK_OK;
}

dmk_status sgf_write(struct writing *writing, struct fault *fault)
{
    const struct record *record = writing->record;
    struct position position = record->positions[0];
    buffer_printf(writing->out, "(;GM[4]FF[4]CA[UTF-8]SZ[%d]RU[%s]", position.setup.rows,
                  stone_rule_name(writing->game));
    /* Before a set-up or a null move, nothing else would show where the start ends. */
    write_setup(writing, NULL, &position, record->ply > 0 && move_is_null(record_move(record, 0)));
    sgf_write_tags(writing);
    write_notes(writing, ROOT_NODE);
    buffer_add(writing->out, record->ply > 0 ? "\n" : "");
    TRY(write_line(writing, ROOT_NODE, &position, 0, fault));
    buffer_add(writing->out, ")\n");
    return DMK_OK;
}
