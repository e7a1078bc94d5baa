/* Writes a game's moves with their notes and variations, in lines of under 80 bytes. */
#include "formats/limits.h"
#include "formats/movetext/comment.h"
#include "formats/movetext/movetext.h"

enum { LINE_BYTES = 79 };

/* Text goes out a word at a time, and moves to a new line once it is known not to fit. */
struct page {
    struct writing *writing;
    size_t line_start;
    size_t last_space; /* where the line can be broken, if that is past its start */
    bool opened;       /* the next word follows "(" without a space */
};

/* Where a line of moves has got to. */
struct walk {
    struct position position;
    int number;
    bool interrupted; /* so that even the second half of a move needs its number */
};

static void break_if_full(struct page *page)
{
    struct buffer *out = page->writing->out;
    if (out->length - page->line_start > LINE_BYTES && page->last_space > page->line_start &&
        !out->failed) {
        out->bytes[page->last_space] = '\n';
        page->line_start = page->last_space + 1;
    }
}

/* Starts a word. One that could pass for a tag or an escape is kept off the start of a line. */
static struct buffer *start_word(struct page *page, char first)
{
    struct buffer *out = page->writing->out;
    const bool may_start_line = first != '%' && first != '[';
    break_if_full(page);
    if (!page->opened && (out->length > page->line_start || !may_start_line)) {
        page->last_space = may_start_line ? out->length : page->last_space;
        buffer_add_char(out, ' ');
    }
    page->opened = false;
    return out;
}

static void add_word(struct page *page, const char *word)
{
    buffer_add(start_word(page, word[0]), word);
}

static void end_paragraph(struct page *page)
{
    break_if_full(page);
    buffer_add(page->writing->out, "\n\n");
    page->line_start = page->writing->out->length;
}

static void add_comment_word(struct page *page, struct span word)
{
    struct buffer *out = start_word(page, word.start[0]);
    const size_t start = out->length;
    buffer_add_bytes(out, word.start, word.length);
    for (size_t i = start; i < out->length; i++) {
        if (out->bytes[i] == '}') {
            out->bytes[i] = ')';
            writing_lose(page->writing, LOSS_BRACES);
        }
    }
}

static void write_comment(struct page *page, const char *comment, int64_t clock_ms,
                          struct walk *walk)
{
    struct span text = span_trim(writing_clean(page->writing, comment, true));
    if (text.length == 0 && clock_ms < 0) {
        return;
    }
    add_word(page, "{");
    page->opened = clock_ms < 0;
    if (clock_ms >= 0) {
        comment_add_time(page->writing->out, "clk", clock_ms);
    }
    for (bool ended = false; text.length > 0;) {
        struct span line = span_trim(span_take_until(&text, '\n'));
        if (line.length == 0 && !ended) {
            end_paragraph(page);
        }
        ended = line.length == 0;
        while (line.length > 0) {
            add_comment_word(page, span_take_word(&line));
        }
    }
    buffer_add_char(page->writing->out, '}');
    walk->interrupted = true;
}

static void write_notes(struct page *page, int index, struct walk *walk)
{
    const struct tree *tree = &page->writing->record->tree;
    const struct node *node = &tree->nodes[index];
    for (int i = 0; i < node->nag_count; i++) {
        add_word(page, "$");
        buffer_add_number(page->writing->out, node->nags[i]);
    }
    write_comment(page, tree_comment(tree, index, COMMENT_AFTER), node->clock_ms, walk);
}

/* Starts the word of a move, with the move's number where it needs one. */
static struct buffer *start_move(struct page *page, const struct walk *walk)
{
    const struct writing *writing = page->writing;
    const bool first_half = position_turn(&walk->position).colour == writing->game->first;
    struct buffer *out = start_word(page, '1');
    if (writing->format != FORMAT_MOVES && (first_half || walk->interrupted)) {
        buffer_add_number(out, walk->number);
        buffer_add(out, first_half ? ". " : "... ");
    }
    return out;
}

static void write_setup(struct page *page, const struct position *position)
{
    add_word(page, "/FEN \"");
    setup_write(&position->setup, FOR_STORAGE, page->writing->out);
    buffer_add(page->writing->out, "\"/");
}

static dmk_status write_move(struct page *page, int index, struct walk *walk, struct fault *fault)
{
    struct writing *writing = page->writing;
    const struct record *record = writing->record;
    const struct move move = record->tree.nodes[index].move;
    const dmk_colour mover = position_turn(&walk->position).colour;
    write_comment(page, tree_comment(&record->tree, index, COMMENT_BEFORE), NO_CLOCK, walk);

    /* PDN has no null move, but it can set up the position that one leads to. */
    const bool sets_up =
        move_is_setup(move) || (move_is_null(move) && writing->format == FORMAT_PDN);
    if (sets_up && index == record->tree.nodes[ROOT_NODE].first_child) {
        write_setup(page, &walk->position); /* or the new position would be taken for the start */
    }
    if (sets_up && writing->format == FORMAT_PGN) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} cannot hold a new position in mid-game",
                    as_text(format_title(writing->format)));
    }
    if (!sets_up) {
        buffer_add(start_move(page, walk),
                   position_move_text(&walk->position, move, NOTATION_STANDARD).text);
    }
    TRY(record_advance(record, &walk->position, move, fault));
    if (sets_up) {
        write_setup(page, &walk->position);
    }
    const dmk_colour first = writing->game->first;
    walk->number += mover != first && position_turn(&walk->position).colour == first;
    walk->interrupted = sets_up;
    write_notes(page, index, walk);
    return DMK_OK;
}

static dmk_status write_line(struct page *page, int parent, struct walk *walk, int depth,
                             struct fault *fault);

static dmk_status write_variation(struct page *page, int index, struct walk walk, int depth,
                                  struct fault *fault)
{
    TRY(limit_nesting(depth, fault));
    add_word(page, "(");
    page->opened = true;
    walk.interrupted = true;
    TRY(write_move(page, index, &walk, fault));
    TRY(write_line(page, index, &walk, depth, fault));
    buffer_add_char(page->writing->out, ')');
    return DMK_OK;
}

/* Writes all that follows `parent`. */
static dmk_status write_line(struct page *page, int parent, struct walk *walk, int depth,
                             struct fault *fault)
{
    const struct node *nodes = page->writing->record->tree.nodes;
    for (int index = nodes[parent].first_child; index != NO_NODE;
         index = nodes[index].first_child) {
        if (nodes[index].next_sibling == NO_NODE) {
            TRY(write_move(page, index, walk, fault));
            continue;
        }
        const struct walk before = *walk;
        TRY(write_move(page, index, walk, fault));
        for (int other = nodes[index].next_sibling; other != NO_NODE;
             other = nodes[other].next_sibling) {
            TRY(write_variation(page, other, before, depth + 1, fault));
        }
        walk->interrupted = true;
    }
    return DMK_OK;
}

dmk_status movetext_write_moves(struct writing *writing, struct fault *fault)
{
    const struct record *record = writing->record;
    struct page page = {.writing = writing, .line_start = writing->out->length};
    struct walk walk = {record->positions[0], record_move_number(record, 0), true};
    write_notes(&page, ROOT_NODE, &walk);
    TRY(write_line(&page, ROOT_NODE, &walk, 0, fault));
    if (writing->format == FORMAT_PGN) {
        add_word(&page, movetext_result(writing));
    } else if (writing->format == FORMAT_PDN || record->ply == 0) {
        add_word(&page, "*");
    }
    end_paragraph(&page);
    return DMK_OK;
}
