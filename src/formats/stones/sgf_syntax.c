#include "formats/stones/sgf.h"

const struct sgf_annotation sgf_annotations[6] = {{"TE", "1"}, {"BM", "1"}, {"TE", "2"},
                                                  {"BM", "2"}, {"IT", ""},  {"DO", ""}};

static size_t skip_spaces(struct span text, size_t at)
{
    while (at < text.length && is_space(text.start[at])) {
        at++;
    }
    return at;
}

/* Where the "]" is that closes the "[" at `at`, or the length of the text. */
static size_t find_close(struct span text, size_t at)
{
    while (at < text.length && text.start[at] != ']') {
        at += text.start[at] == '\\' ? 2 : 1;
    }
    return min_size(at, text.length);
}

bool sgf_take_value(struct span *values, struct span *value)
{
    const size_t open = skip_spaces(*values, 0);
    if (open == values->length || values->start[open] != '[') {
        return false;
    }
    const size_t close = find_close(*values, open);
    if (close == values->length) {
        return false;
    }
    *value = (struct span){values->start + open + 1, close - open - 1};
    *values = span_after(*values, close + 1);
    return true;
}

bool sgf_take_property(struct span *text, struct sgf_property *property)
{
    *text = span_after(*text, skip_spaces(*text, 0));
    *property = (struct sgf_property){.name = ""};
    size_t length = 0;
    size_t at = 0;
    for (; at < text->length && is_letter(text->start[at]); at++) {
        if (is_upper(text->start[at]) && length + 1 < sizeof property->name) {
            property->name[length++] = text->start[at];
        }
    }
    const char *values = text->start + at;
    struct span rest = span_after(*text, at);
    for (struct span value; length > 0 && sgf_take_value(&rest, &value);) {
        property->values = (struct span){values, (size_t)(rest.start - values)};
        *text = rest;
    }
    return property->values.length > 0;
}

bool sgf_find(struct span node, const char *name, struct span *value)
{
    for (struct sgf_property property; sgf_take_property(&node, &property);) {
        if (strcmp(property.name, name) == 0) {
            return sgf_take_value(&property.values, value);
        }
    }
    return false;
}

void sgf_add_unescaped(struct buffer *out, struct span value, bool keep_lines)
{
    for (size_t i = 0; i < value.length; i++) {
        const bool escaped = value.start[i] == '\\' && i + 1 < value.length;
        i += escaped;
        if (value.start[i] != '\n') {
            buffer_add_char(out, value.start[i]);
        } else if (!escaped) {
            buffer_add_char(out, keep_lines ? '\n' : ' ');
        }
    }
}

void sgf_add_escaped(struct buffer *out, struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.start[i] == ']' || text.start[i] == '\\') {
            buffer_add_char(out, '\\');
        }
        buffer_add_char(out, text.start[i]);
    }
}

/* Whether "(" and ";" stand at the front. If so, `node` is what follows them. */
static bool opens_tree(struct span text, struct span *node)
{
    if (text.length == 0 || text.start[0] != '(') {
        return false;
    }
    const size_t at = skip_spaces(text, 1);
    *node = span_after(text, min_size(at + 1, text.length));
    return at < text.length && text.start[at] == ';';
}

/* Only the root of a game has these properties, and it has them early. */
static bool opens_game(struct span text)
{
    struct span node;
    if (!opens_tree(text, &node)) {
        return false;
    }
    node = span_after(node, skip_spaces(node, 0));
    return span_starts_with(node, "GM[") || span_starts_with(node, "FF[");
}

static bool opens_move(struct span text)
{
    return span_starts_with(text, ";B[") || span_starts_with(text, ";W[");
}

bool sgf_starts(struct span text)
{
    struct span node;
    size_t at = 0;
    while (at < text.length && text.start[at] == ' ') {
        at++;
    }
    if (opens_tree(span_after(text, at), &node)) {
        return true;
    }
    for (; at < text.length && text.start[at] != '\n' && text.start[at] != '['; at++) {
        if (opens_game(span_after(text, at))) {
            return true;
        }
    }
    return false;
}

struct cut sgf_cut(struct span text, struct cut_memory *memory)
{
    struct span node;
    size_t at = 0;
    while (at < text.length && !opens_tree(span_after(text, at), &node) &&
           !(memory->seen_game && opens_move(span_after(text, at)))) {
        at++;
    }
    if (at > 0) {
        return (struct cut){.length = at};
    }
    /* Moves outside any tree are kept as a game, which will be refused: they must not vanish. */
    for (int depth = text.start[0] == ';'; at < text.length; at++) {
        const char character = text.start[at];
        if (character == '[') {
            at = find_close(text, at);
        } else if (character == '(' && at > 0 && opens_game(span_after(text, at))) {
            return (struct cut){at, true};
        }
        depth += (character == '(') - (character == ')');
        if (depth == 0) {
            return (struct cut){at + 1, true};
        }
    }
    return (struct cut){text.length, true};
}
