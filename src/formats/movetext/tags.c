/* Writes a game's tags. Those that state its game, start and result come from the record itself,
 * but keep a file's own spelling where that is true and allowed. */
#include "formats/limits.h"
#include "formats/movetext/movetext.h"
#include "formats/movetext/result.h"
#include "formats/variants.h"

enum { FEN_FIELDS = 6 };

/* PGN requires these, in this order, before Result. */
static const char *const roster[][2] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
                                        {"Round", "?"}, {"White", "?"}, {"Black", "?"}};

static const char *own_tag(const struct writing *writing, const char *name)
{
    return tags_get(&writing->record->tags, name);
}

static void add_tag(struct writing *writing, const char *name, struct span value)
{
    struct buffer *out = writing->out;
    const size_t start = out->length;
    buffer_add_char(out, '[');
    buffer_add_char(out, writing->format == FORMAT_PDN ? to_upper(name[0]) : name[0]);
    buffer_add(out, name + 1);
    buffer_add(out, " \"");
    const char *unsent = value.start;
    const char *end = value.start + value.length;
    for (const char *at = value.start; at < end; at++) {
        if (*at == '"' || *at == '\\') {
            buffer_add_bytes(out, unsent, (size_t)(at - unsent));
            buffer_add_char(out, '\\');
            unsent = at;
        }
    }
    buffer_add_bytes(out, unsent, (size_t)(end - unsent));
    buffer_add(out, "\"]\n");
    if (out->length - start > MAX_TAG_BYTES) {
        buffer_truncate(out, start);
        writing_lose(writing, LOSS_TAGS);
    }
}

static void write_tag(struct writing *writing, const char *name, const char *value)
{
    if (tags_name_is_word(name)) {
        add_tag(writing, name, writing_clean(writing, value, false));
    } else {
        writing_lose(writing, LOSS_TAGS);
    }
}

/* A game that its file left open stays so, whatever the board shows. */
static enum result_kind result_to_write(const struct writing *writing)
{
    const char *own = own_tag(writing, "Result");
    const bool left_open = writing->record->declared.ending == NULL && own != NULL &&
                           result_read(span_of(own)) == RESULT_NONE;
    return left_open ? RESULT_NONE : result_of_outcome(writing->game, writing->outcome);
}

const char *movetext_result(const struct writing *writing)
{
    return result_text(result_to_write(writing), false);
}

static void write_result(struct writing *writing)
{
    const enum result_kind result = result_to_write(writing);
    const char *own = own_tag(writing, "Result");
    const bool own_holds = own != NULL && result_read(span_of(own)) == result;
    if (writing->format == FORMAT_PGN) {
        const bool says_more =
            own_holds && result == RESULT_NONE && own[strspn(own, "*? ")] != '\0';
        if (says_more) {
            writing_lose(writing, LOSS_RESULT);
        }
        write_tag(writing, "Result", movetext_result(writing));
    } else if (own_holds) {
        write_tag(writing, "Result", own);
    } else if (writing->format == FORMAT_PDN || result != RESULT_NONE) {
        const bool two_points = game_type_scores_two_points(writing->game);
        write_tag(writing, "Result", result_text(result, two_points));
    }
}

static void write_game_name(struct writing *writing)
{
    const struct game *game = writing->game;
    const bool is_pdn = writing->format == FORMAT_PDN;
    const struct game *named = NULL;

    /* A GameType that holds words is a chess program's, and names no game. */
    const char *type = own_tag(writing, "GameType");
    const bool type_known = type != NULL && game_type_find(span_of(type), &named, NULL) == DMK_OK;
    if (type_known ? named == game && !game_type_swaps_start(span_of(type), game)
                   : type != NULL && !is_pdn && is_letter(type[0])) {
        write_tag(writing, "GameType", type);
    } else if (is_pdn) {
        buffer_printf(writing->out, "[GameType \"%d\"]\n", game_type_number(game));
    }

    const char *variant = own_tag(writing, "Variant");
    const bool implied = is_pdn || (writing->format == FORMAT_PGN && game == game_named("chess"));
    const bool variant_known =
        variant != NULL && variant_find(span_of(variant), &named, NULL) == DMK_OK;
    if (variant_known ? named == game || (named == NULL && implied) : variant != NULL && is_pdn) {
        write_tag(writing, "Variant", variant);
    } else if (!implied) {
        write_tag(writing, "Variant", writing->format == FORMAT_PGN ? "Chess960" : game->name);
    }
}

static int count_words(struct span text)
{
    int count = 0;
    while (span_take_word(&text).length > 0) {
        count++;
    }
    return count;
}

static bool is_strict_fen(const struct writing *writing, const char *text)
{
    if (writing->format == FORMAT_PDN) {
        return text[strspn(text, "WBKabcdefgh0123456789:,-")] == '\0';
    }
    return writing->format == FORMAT_PGN && count_words(span_of(text)) == FEN_FIELDS &&
           text[strspn(text, "KQRBNPkqrnpw/ABCDEFGHabcdefgh0123456789 -")] == '\0';
}

/* Whether a position's text, or for NULL the game's usual start, is the record's start. */
static bool is_start(struct writing *writing, const char *text)
{
    const struct settings settings = settings_preset(writing->game, 0);
    struct position position;
    if ((text != NULL ? position_read(&position, &settings, span_of(text), NULL)
                      : position_start(&position, &settings, NULL)) != DMK_OK) {
        return false;
    }
    const size_t length = writing_position(writing, &writing->record->positions[0]).length;
    struct buffer *both = &writing->scratch;
    setup_write(&position.setup, FOR_STORAGE, both);
    writing->out->failed |= both->failed;
    const char *texts = buffer_text(both);
    return both->length == 2 * length && memcmp(texts, texts + length, length) == 0;
}

/* A game with options always states its start, which then cannot depend on the reader's. */
static void write_start(struct writing *writing)
{
    const char *own = own_tag(writing, "FEN");
    if (own == NULL && writing->game->option_count == 0 && is_start(writing, NULL)) {
        return;
    }
    if (writing->format == FORMAT_PGN || own_tag(writing, "SetUp") != NULL) {
        write_tag(writing, "SetUp", "1");
    }
    if (own != NULL && is_strict_fen(writing, own) && is_start(writing, own)) {
        write_tag(writing, "FEN", own);
    } else {
        add_tag(writing, "FEN", writing_position(writing, &writing->record->positions[0]));
    }
}

static bool is_in_roster(const char *name)
{
    for (int i = 0; i < COUNT_OF(roster); i++) {
        if (span_is(span_of(name), roster[i][0])) {
            return true;
        }
    }
    return false;
}

void movetext_write_tags(struct writing *writing)
{
    const struct tags *tags = &writing->record->tags;
    const bool is_list = writing->format == FORMAT_MOVES;
    if (is_list) {
        write_game_name(writing);
    }
    for (int i = 0; i < COUNT_OF(roster); i++) {
        const char *own = own_tag(writing, roster[i][0]);
        if (own != NULL || writing->format == FORMAT_PGN) {
            write_tag(writing, roster[i][0], own != NULL ? own : roster[i][1]);
        }
    }
    write_result(writing);
    if (!is_list) {
        write_game_name(writing);
    }
    write_start(writing);

    if (writing->termination != NULL) {
        write_tag(writing, "Termination", writing->termination);
    }
    for (size_t i = 0; i < tags->count; i++) {
        const char *name = tags_name(tags, i);
        if (!is_in_roster(name) && writing_copies_tag(writing, name)) {
            write_tag(writing, name, tags_value(tags, i));
        }
    }
    buffer_add_char(writing->out, '\n');
}
