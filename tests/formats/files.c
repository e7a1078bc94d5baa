#include "files.h"

#include "formats/movetext/comment.h"

static char result_text[1 << 16];

static void sum_up(const struct record *record, struct buffer *out)
{
    buffer_printf(out, "%s:", record_game(record)->name);
    for (int ply = 0; ply < record->ply; ply++) {
        const struct move move = record_move(record, ply);
        buffer_printf(out, " %s",
                      position_move_text(&record->positions[ply], move, NOTATION_CANONICAL).text);
    }
    const struct outcome outcome = record_outcome(record);
    if (outcome.ending != NULL) {
        buffer_printf(out, " = %s",
                      outcome.winner == DMK_NOBODY ? "draw" : colour_code(outcome.winner));
    }
}

const char *summary_with(struct span text, const struct read_options *options)
{
    struct buffer out = buffer_over(result_text, sizeof result_text);
    struct record record = {0};
    struct reader *reader = NULL;
    struct fault fault;
    assert_ok(reader_open_text(&reader, text, options, &fault), &fault);
    for (enum read_step step; (step = reader_next(reader, &record, &fault)) != READ_END;) {
        buffer_add(&out, out.length > 0 ? "\n" : "");
        if (step == READ_OK) {
            sum_up(&record, &out);
        } else {
            buffer_printf(&out, "%d: %s", (int)fault.line, message_words(&fault.cause, NULL).text);
        }
    }
    reader_close(reader);
    record_free(&record);
    return result_text;
}

const char *summary_as(const char *game, const char *text)
{
    const struct read_options options = {.settings = test_settings(game)};
    return summary_with(span_of(text), &options);
}

static void read_with(struct span text, const struct read_options *options, struct record *record)
{
    struct reader *reader = NULL;
    struct fault fault;
    assert_ok(reader_open_text(&reader, text, options, &fault), &fault);
    struct read_warning warning;
    if (reader_pick(reader, 0, record, &warning, &fault) != DMK_OK) {
        fail_because("%s in\n%.600s", message_words(&fault.cause, NULL).text, text.start);
    }
    reader_close(reader);
}

void read_game(struct span text, struct record *record)
{
    read_with(text, NULL, record);
}

const char *converted(const char *text, enum format format, struct losses *losses)
{
    struct record record = {0};
    struct fault fault;
    read_game(span_of(text), &record);
    struct buffer out = buffer_over(result_text, sizeof result_text);
    assert_ok(writer_add_game(&out, &record, format, losses, &fault), &fault);
    record_free(&record);
    return result_text;
}

static void assert_same_text(struct buffer *a, struct buffer *b)
{
    assert_string_equal(buffer_text(a), buffer_text(b));
    buffer_free(a);
    buffer_free(b);
}

static void assert_same_position(const struct position *a, const struct position *b)
{
    struct buffer texts[2] = {{0}};
    setup_write(&a->setup, FOR_STORAGE, &texts[0]);
    setup_write(&b->setup, FOR_STORAGE, &texts[1]);
    assert_same_text(&texts[0], &texts[1]);
}

static void assert_same_subtree(const struct tree *a, int in_a, const struct tree *b, int in_b)
{
    const struct node *first = &a->nodes[in_a];
    const struct node *second = &b->nodes[in_b];
    assert_true(move_is_setup(first->move) ? move_is_setup(second->move)
                                           : move_equals(first->move, second->move));
    assert_int_equal(first->clock_ms, second->clock_ms);
    assert_int_equal(first->nag_count, second->nag_count);
    assert_memory_equal(first->nags, second->nags, first->nag_count);
    for (enum comment_place place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        struct buffer texts[2] = {{0}};
        comment_add_unwrapped(&texts[0], span_of(tree_comment(a, in_a, place)));
        comment_add_unwrapped(&texts[1], span_of(tree_comment(b, in_b, place)));
        assert_same_text(&texts[0], &texts[1]);
    }
    in_a = first->first_child;
    in_b = second->first_child;
    for (; in_a != NO_NODE && in_b != NO_NODE; in_b = b->nodes[in_b].next_sibling) {
        assert_same_subtree(a, in_a, b, in_b);
        in_a = a->nodes[in_a].next_sibling;
    }
    assert_int_equal(in_a, in_b);
}

static void assert_tags_kept(const struct tags *before, const struct tags *after)
{
    for (size_t i = 0; i < before->count; i++) {
        const char *name = tags_name(before, i);
        const char *value = tags_get(after, name);
        if (value == NULL) {
            fail_because("the tag %s is lost", name);
        }
        /* A position may be tidied. */
        if (strcmp(name, "FEN") != 0) {
            assert_string_equal(value, tags_value(before, i));
        }
    }
}

void assert_round_trip(const struct record *record, enum format format)
{
    struct buffer text = {0};
    struct record again = {0};
    struct losses losses = {0};
    struct fault fault;
    assert_ok(writer_add_game(&text, record, format, &losses, &fault), &fault);
    const struct read_options as_psq = {.settings = settings_preset(record_game(record), 0)};
    read_with(span_of_buffer(&text), losses.of[LOSS_RULES] ? &as_psq : NULL, &again);

    assert_ptr_equal(record_game(&again), record_game(record));
    assert_int_equal(again.ply, record->ply);
    assert_same_position(&again.positions[0], &record->positions[0]);
    assert_same_position(record_position(&again), record_position(record));
    if (!losses.of[LOSS_RESULT]) {
        assert_int_equal(record_outcome(&again).winner, record_outcome(record).winner);
        assert_int_equal(record_outcome(&again).ending != NULL,
                         record_outcome(record).ending != NULL);
    }
    if (format != FORMAT_PSQ) {
        assert_memory_equal(&losses, &(struct losses){0}, sizeof losses);
        assert_ptr_equal(record_outcome(&again).ending, record_outcome(record).ending);
        assert_same_subtree(&record->tree, ROOT_NODE, &again.tree, ROOT_NODE);
        assert_tags_kept(&record->tags, &again.tags);
    }
    record_free(&again);
    buffer_free(&text);
}
