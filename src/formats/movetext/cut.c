/* Finds where games start and end, without the rules: at a result, or at the next game's tags. */
#include "formats/limits.h"
#include "formats/movetext/chunk.h"
#include "formats/movetext/movetext.h"

enum {
    TAGS_TO_COMPARE = 100,
    POINTS_IN_A_RUN = 3 /* two could be a chess move */
};

/* What the cutter knows of the game that it is in. */
struct extent {
    struct span text;
    const char *previous_end; /* of the token before */
    struct span first_word;
    struct span tag_names[TAGS_TO_COMPARE];
    int tags;
    int words;
    int depth;
    bool numbered;
    bool in_moves;
    bool set_up;
};

static int line_ends_before(const struct extent *extent, const struct token *token)
{
    int count = 0;
    for (const char *at = extent->previous_end; at < token->start && count < 2; at++) {
        count += *at == '\n';
    }
    return count;
}

static bool same_text(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

/* A game may lack moves and result alike. Then the next shows by a tag that comes again: the first
 * one, or after a blank line any. */
static bool tag_starts_game(struct extent *extent, const struct token *tag)
{
    if (extent->in_moves) {
        return true;
    }
    const int known = min_int(extent->tags, TAGS_TO_COMPARE);
    const int compared = line_ends_before(extent, tag) > 1 ? known : known > 1;
    for (int i = 0; i < compared; i++) {
        if (same_text(extent->tag_names[i], tag->name)) {
            return true;
        }
    }
    if (known < TAGS_TO_COMPARE) {
        extent->tag_names[extent->tags++] = tag->name;
    }
    return false;
}

static bool is_second_half(const struct extent *extent, const struct token *number)
{
    const size_t end = (size_t)(number->start - extent->text.start) + number->text.length;
    return span_starts_with(span_after(extent->text, end), ".");
}

static bool is_run_of_points(struct span word)
{
    int count = 0;
    for (size_t length = 0; (length = movetext_point_length(word)) > 0; count++) {
        word = span_after(word, length);
    }
    return word.length == 0 && count >= POINTS_IN_A_RUN;
}

/* Without tags or results, games still part where the numbers start again, at a blank line in a
 * list without numbers, and where each line of points is a game. */
static bool move_starts_game(const struct extent *extent, const struct token *token)
{
    const int line_ends = line_ends_before(extent, token);
    if (extent->words == 0 || extent->depth > 0 || line_ends == 0) {
        return false;
    }
    if (token->kind == TOKEN_NUMBER) {
        /* Some people number Black's half of a move "1." too. */
        const bool past_first_move = line_ends > 1 || extent->words > 1;
        return span_is(token->text, "1.") && past_first_move && !is_second_half(extent, token);
    }
    const bool restarts = span_is(token->text, "h8") && span_is(extent->first_word, "h8");
    return !extent->numbered && (line_ends > 1 || restarts || is_run_of_points(token->text));
}

/* A comment on the line of the result still belongs to the game. */
static const char *end_after_result(struct lexer lexer)
{
    const char *end = lexer.at;
    const char *next = end + (end < lexer.end && *end == ' ');
    if (next == lexer.end || *next != '{') {
        return end;
    }
    struct token token;
    lexer_next(&lexer, &token);
    return token.kind == TOKEN_COMMENT ? lexer.at : end;
}

static bool is_foreign_letter(char letter)
{
    static const bool foreign[128] = {['A'] = true, ['C'] = true, ['D'] = true, ['F'] = true,
                                      ['L'] = true, ['P'] = true, ['S'] = true, ['T'] = true};
    return letter > 0 && foreign[(int)letter];
}

/* The piece that moves comes first, and the one that a pawn becomes last: "Cf3", "b8=D+". */
static bool has_foreign_piece(struct span word)
{
    const char *last = word.start + word.length - 1;
    while (last > word.start && (*last == '+' || *last == '#')) {
        last--;
    }
    return word.length > 2 && (is_foreign_letter(word.start[0]) || is_foreign_letter(*last)) &&
           movetext_looks_like_move(word);
}

/* All but the spaces, the dots, and what the plainest English moves are made of. */
static ALWAYS_INLINE chunk may_matter(chunk bytes)
{
    const chunk plain = chunk_within(bytes, 'a', 'z') | chunk_within(bytes, '0', '9') |
                        (bytes == ' ') | (bytes == '\n') | (bytes == '.') | (bytes == '+') |
                        (bytes == '$') | chunk_within(bytes, 'M', 'O') |
                        chunk_within(bytes, 'Q', 'R') | (bytes == 'B') | (bytes == 'K');
    return ~plain;
}

/* Without a quote, a comment can hold no tag. */
static ALWAYS_INLINE chunk may_end_comment(chunk bytes)
{
    return (bytes == '}') | (bytes == '"') | (bytes < 0);
}

/* Under tags, plain moves and comments cannot end a game, so most of them need no lexing. */
static void leap_plain_moves(struct lexer *lexer)
{
    const char *at = chunk_skip(lexer->at, lexer->end, may_matter);
    while (at < lexer->end && *at == '{') {
        const char *close = chunk_skip(at, lexer->end, may_end_comment);
        if (close == lexer->end || *close != '}') {
            break;
        }
        lexer->at = close + 1;
        at = chunk_skip(lexer->at, lexer->end, may_matter);
    }
    if (at < lexer->end && (*at == '{' || *at == '(' || *at == ')')) {
        lexer->at = at;
        return;
    }
    /* Back to the start of the word, or of the one before where padding may join the two. */
    for (bool in_word = false; at > lexer->at && !(in_word && is_space(at[-1])); at--) {
        in_word |= !is_space(at[-1]);
    }
    lexer->at = at;
}

static const char *find_end(struct extent *extent, struct cut_memory *memory)
{
    struct lexer lexer = lexer_over(extent->text);
    for (struct token token;; extent->previous_end = lexer.at) {
        if (extent->in_moves && extent->tags > 0) {
            leap_plain_moves(&lexer);
        }
        lexer_next(&lexer, &token);
        switch (token.kind) {
        case TOKEN_END:
            return lexer.end;
        case TOKEN_TAG:
        case TOKEN_BROKEN_TAG:
            if (tag_starts_game(extent, &token)) {
                return token.start;
            }
            extent->set_up |= token.name.length == strlen("FEN") && span_is(token.name, "FEN");
            continue;
        case TOKEN_COMMENT:
            continue;
        case TOKEN_WORD:
        case TOKEN_NUMBER:
            if (extent->tags == 0 && move_starts_game(extent, &token)) {
                return token.start;
            }
            extent->numbered |= token.kind == TOKEN_NUMBER;
            if (token.kind == TOKEN_WORD) {
                memory->foreign_letters |= has_foreign_piece(token.text);
                extent->first_word = extent->words++ > 0 ? extent->first_word : token.text;
            }
            break;
        case TOKEN_RESULT:
            if (extent->depth == 0) {
                extent->in_moves = true;
                return end_after_result(lexer);
            }
            break;
        default:
            extent->depth += token.kind == TOKEN_OPEN;
            extent->depth -= token.kind == TOKEN_CLOSE && extent->depth > 0;
        }
        extent->in_moves = true;
    }
}

static struct cut cut_next(struct span text, struct cut_memory *memory, bool *set_up)
{
    size_t blank = 0;
    while (blank < text.length && is_space(text.start[blank])) {
        blank++;
    }
    if (blank > 0) {
        return (struct cut){.length = blank};
    }
    if (!movetext_starts(text)) {
        const size_t skippable = movetext_skippable_length(text, memory->seen_game);
        if (skippable > 0) {
            return (struct cut){.length = skippable};
        }
    }
    struct extent extent = {.text = text, .previous_end = text.start};
    const char *end = find_end(&extent, memory);
    *set_up = extent.set_up;
    return (struct cut){(size_t)(end - text.start), extent.tags > 0 || extent.in_moves};
}

/* From a set-up position, a whole game may replay with R as the rook and as the king. So the first
 * such game takes the games after it into account, as later ones do those before them. */
struct cut movetext_cut(struct span text, struct cut_memory *memory)
{
    bool set_up = false;
    const struct cut cut = cut_next(text, memory, &set_up);
    if (set_up && !memory->looked_ahead) {
        memory->looked_ahead = true;
        text.length = min_size(text.length, cut.length + LOOKAHEAD_BYTES);
        for (size_t at = cut.length; at < text.length && !memory->foreign_letters;) {
            at += cut_next(span_after(text, at), memory, &set_up).length;
        }
    }
    return cut;
}
