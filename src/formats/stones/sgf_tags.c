/* Between SGF's game information and a record's tags and result. */
#include "formats/limits.h"
#include "formats/movetext/result.h"
#include "formats/stones/sgf.h"
#include "formats/variants.h"

static const struct {
    const char *property;
    const char *tag;
} names[] = {
    {"EV", "Event"},     {"PC", "Site"},        {"DT", "Date"},      {"RO", "Round"},
    {"PB", "Black"},     {"PW", "White"},       {"BR", "BlackRank"}, {"WR", "WhiteRank"},
    {"BT", "BlackTeam"}, {"WT", "WhiteTeam"},   {"AN", "Annotator"}, {"ON", "Opening"},
    {"GN", "GameName"},  {"GC", "GameComment"}, {"SO", "Source"},    {"CP", "Copyright"},
    {"US", "User"},      {"TM", "TimeLimit"},   {"OT", "Overtime"},
};

static const struct {
    char letter;
    const struct ending *ending;
} reasons[] = {{'R', &ending_resignation}, {'T', &ending_timeout}, {'F', &ending_forfeit}};

/* Tags hold a date as 2024.01.31, and SGF as 2024-01-31. */
static void change_date_separator(char *date, size_t length, char from, char to)
{
    static const char pattern[] = "0000/00/00";
    bool fits = length == strlen(pattern);
    for (size_t i = 0; fits && i < length; i++) {
        fits = pattern[i] == '0' ? is_digit(date[i]) : date[i] == from;
    }
    for (size_t i = 0; fits && i < length; i++) {
        date[i] = pattern[i] == '0' ? date[i] : to;
    }
}

static dmk_status read_tag(struct reading *reading, struct span name, struct span value,
                           struct fault *fault)
{
    struct buffer *text = &reading->scratch;
    TRY(limit_tag_bytes(name.length + value.length, fault));
    sgf_add_unescaped(text, value, false);
    if (span_is(name, "Date")) {
        change_date_separator(text->bytes, text->length, '-', '.');
    }
    return reading_keep_tag(reading, name, fault);
}

static bool is_plain_name(struct span name)
{
    for (size_t i = 0; i < name.length; i++) {
        if (name.start[i] <= ' ' || name.start[i] == ':' || name.start[i] == ']' ||
            name.start[i] == '\\' || name.start[i] > '~') {
            return false;
        }
    }
    return name.length > 0;
}

dmk_status sgf_read_tags(struct reading *reading, struct span node, struct fault *fault)
{
    struct span value;
    for (struct sgf_property property; sgf_take_property(&node, &property);) {
        for (int i = 0; i < COUNT_OF(names); i++) {
            if (strcmp(property.name, names[i].property) == 0 &&
                sgf_take_value(&property.values, &value)) {
                TRY(read_tag(reading, span_of(names[i].tag), value, fault));
            }
        }
        while (strcmp(property.name, "TAG") == 0 && sgf_take_value(&property.values, &value)) {
            const struct span name = span_take_until(&value, ':');
            TRY(is_plain_name(name) ? read_tag(reading, name, value, fault) : DMK_OK);
        }
    }
    return DMK_OK;
}

dmk_status sgf_read_result(struct reading *reading, struct span root, struct fault *fault)
{
    struct record *record = reading->record;
    struct span value;
    if (sgf_find(root, "RU", &value) && !span_is(value, stone_rule_name(record_game(record)))) {
        TRY(read_tag(reading, span_of("Rules"), value, fault));
    }
    if (!sgf_find(root, "RE", &value) || span_trim(value).length == 0) {
        return DMK_OK;
    }
    struct span reason = span_trim(value);
    const struct span winner = span_take_until(&reason, '+');
    enum result_kind result = result_read(value);
    if (span_is(winner, "B") || span_is(winner, "Black")) {
        result = RESULT_FIRST_WINS;
    } else if (span_is(winner, "W") || span_is(winner, "White")) {
        result = RESULT_SECOND_WINS;
    } else if (span_is(winner, "0") || span_is(winner, "Draw")) {
        result = RESULT_DRAW;
    } else if (result == RESULT_NONE) {
        return read_tag(reading, span_of("Result"), value, fault);
    }
    TRY(record_go_to_end(record, fault));
    result_declare(record, result);
    for (int i = 0; i < COUNT_OF(reasons) && reason.length > 0; i++) {
        if (to_upper(reason.start[0]) == reasons[i].letter) {
            record->declared.ending = reasons[i].ending;
        }
    }
    return DMK_OK;
}

/* The standard's property for a tag, or NULL. */
static const char *property_of(const char *tag)
{
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i].tag, tag) == 0) {
            return names[i].property;
        }
    }
    return NULL;
}

/* A node may hold each property once, so the tags that have none are all values of one TAG. */
static void write_tag(struct writing *writing, const char *name, const char *value, bool *in_list)
{
    struct buffer *out = writing->out;
    const char *property = property_of(name);
    const size_t start = out->length;
    if (property != NULL) {
        buffer_printf(out, "\n%s[", property);
    } else {
        buffer_printf(out, "\n%s[%s:", *in_list ? "" : "TAG", name);
    }
    const size_t value_start = out->length;
    sgf_add_escaped(out, writing_clean(writing, value, false));
    if (strcmp(name, "Date") == 0 && !out->failed) {
        change_date_separator(out->bytes + value_start, out->length - value_start, '.', '-');
    }
    buffer_add_char(out, ']');
    if (!is_plain_name(span_of(name)) || out->length - start > MAX_TAG_BYTES) {
        buffer_truncate(out, start);
        writing_lose(writing, LOSS_TAGS);
    } else {
        *in_list = property == NULL;
    }
}

/* Returns whether it could say why the game ended. */
static bool write_result(struct writing *writing)
{
    struct buffer *out = writing->out;
    const struct outcome outcome = writing->outcome;
    const char *own = tags_get(&writing->record->tags, "Result");
    if (writing->record->declared.ending == NULL && own != NULL && own[strspn(own, "* ")] != '\0' &&
        result_read(span_of(own)) == RESULT_NONE) {
        buffer_add(out, "\nRE[");
        sgf_add_escaped(out, writing_clean(writing, own, false));
        buffer_add_char(out, ']');
        return false;
    }
    if (outcome.ending == NULL || outcome.winner == DMK_NOBODY) {
        buffer_add(out, outcome.ending != NULL ? "\nRE[0]" : "");
        return false;
    }
    bool explained = false;
    buffer_add(out, outcome.winner == DMK_BLACK ? "\nRE[B+" : "\nRE[W+");
    for (int i = 0; i < COUNT_OF(reasons); i++) {
        if (reasons[i].ending == outcome.ending) {
            buffer_add_char(out, reasons[i].letter);
            explained = true;
        }
    }
    buffer_add_char(out, ']');
    return explained;
}

static void write_own_tags(struct writing *writing, bool standard, bool *in_list)
{
    const struct tags *tags = &writing->record->tags;
    for (size_t i = 0; i < tags->count; i++) {
        const char *name = tags_name(tags, i);
        if (writing_copies_tag(writing, name) && (property_of(name) != NULL) == standard) {
            write_tag(writing, name, tags_value(tags, i), in_list);
        }
    }
}

void sgf_write_tags(struct writing *writing)
{
    bool in_list = false;
    write_own_tags(writing, true, &in_list);
    const bool explained = write_result(writing);
    write_own_tags(writing, false, &in_list);
    if (!explained && writing->termination != NULL) {
        write_tag(writing, "Termination", writing->termination, &in_list);
    }
}
