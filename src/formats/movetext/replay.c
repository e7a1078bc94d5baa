/* Builds a game's tree from its tokens, under rules and piece letters that are already chosen. */
#include "formats/limits.h"
#include "formats/movetext/comment.h"
#include "formats/movetext/glyph.h"
#include "formats/movetext/movetext.h"
#include "formats/movetext/result.h"

/* The move that a variation stands in for. */
struct branch {
    int node;
    int ply;
    const char *opened_at;
};

struct replay {
    struct reading *reading;
    struct record *record;
    const char *letters;
    struct token bare_number; /* TOKEN_END unless one still waits for its move */
    enum result_kind result;

    /* At the start of a variation and after one, notes wait for the move that they introduce.
     * The comment does so in the reading's scratch. */
    bool notes_wait;
    int waiting_nag_count;
    uint8_t waiting_nags[MAX_NAGS];

    int depth;
    struct branch *branches;
};

static bool variation_is_empty(const struct replay *replay)
{
    return replay->depth > 0 && replay->record->ply < replay->branches[replay->depth - 1].ply;
}

static dmk_status place_waiting_notes(struct replay *replay, enum comment_place place,
                                      struct fault *fault)
{
    struct record *record = replay->record;
    for (int i = 0; i < replay->waiting_nag_count; i++) {
        TRY(tree_add_nag(&record->tree, record_node(record), replay->waiting_nags[i], fault));
    }
    replay->waiting_nag_count = 0;
    replay->notes_wait = false;
    return reading_keep_comment(replay->reading, place, fault);
}

static dmk_status add_nag(struct replay *replay, int nag, struct fault *fault)
{
    if (variation_is_empty(replay) && replay->waiting_nag_count < MAX_NAGS) {
        replay->waiting_nags[replay->waiting_nag_count++] = (uint8_t)nag;
        return DMK_OK;
    }
    return tree_add_nag(&replay->record->tree, record_node(replay->record), (uint8_t)nag, fault);
}

static void add_words(struct buffer *comment, struct span text)
{
    if (span_trim(text).length > 0) {
        buffer_add(comment, comment->length > 0 ? " " : "");
        comment_add_unwrapped(comment, text);
    }
}

static dmk_status add_comment(struct replay *replay, struct span text, struct fault *fault)
{
    struct record *record = replay->record;
    struct buffer *comment = &replay->reading->scratch;
    struct node *node = &record->tree.nodes[record_node(record)];
    struct span command;
    int64_t clock_ms = 0;
    const bool takes_clock =
        !variation_is_empty(replay) && record->ply > 0 && node->clock_ms == NO_CLOCK;
    if (takes_clock && comment_is_usual_clock(text, &clock_ms)) {
        node->clock_ms = clock_ms;
        return DMK_OK;
    }
    if (takes_clock && comment_find_time(text, "clk", &command, &clock_ms)) {
        node->clock_ms = clock_ms;
        const size_t before = (size_t)(command.start - text.start);
        add_words(comment, (struct span){text.start, before});
        text = span_after(text, before + command.length);
    }
    add_words(comment, text);
    return replay->notes_wait ? DMK_OK
                              : reading_keep_comment(replay->reading, COMMENT_AFTER, fault);
}

static dmk_status open_variation(struct replay *replay, const char *at, struct fault *fault)
{
    struct record *record = replay->record;
    if (record->ply == 0 || variation_is_empty(replay)) {
        return FAIL(fault, DMK_BAD_FILE, "a variation must follow the move that it replaces");
    }
    const struct branch branch = {record_node(record), record->ply, at};
    record_rewind(record, branch.ply - 1);
    TRY(reading_check_branch(replay->reading, replay->depth, fault));
    replay->branches[replay->depth++] = branch;
    replay->notes_wait = true;
    return DMK_OK;
}

static dmk_status close_variation(struct replay *replay, struct fault *fault)
{
    if (replay->depth == 0) {
        return FAIL(fault, DMK_BAD_FILE, "this \")\" closes no variation");
    }
    if (replay->notes_wait && !variation_is_empty(replay)) {
        TRY(place_waiting_notes(replay, COMMENT_AFTER, fault));
    }
    const struct branch branch = replay->branches[--replay->depth];
    replay->notes_wait = true;
    record_rewind(replay->record, branch.ply - 1);
    return record_enter(replay->record, branch.node, fault);
}

static dmk_status name_move(const struct replay *replay, struct span move, struct fault *fault)
{
    const struct record *record = replay->record;
    if (fault->status == DMK_NO_MEMORY || fault->status == DMK_TOO_LARGE) {
        return fault->status;
    }
    const struct argument number = as_number(record_move_number(record, record->ply));
    const struct argument cause = as_message(&fault->cause);
    if (position_turn(record_position(record)).colour == record_game(record)->first) {
        return FAIL(fault, fault->status, "{0}. {1}: {2}", number, as_span(move), cause);
    }
    return FAIL(fault, fault->status, "{0}... {1}: {2}", number, as_span(move), cause);
}

static dmk_status after_move(struct replay *replay, struct fault *fault)
{
    replay->bare_number.kind = TOKEN_END;
    return UNLIKELY(replay->notes_wait) ? place_waiting_notes(replay, COMMENT_BEFORE, fault)
                                        : DMK_OK;
}

static dmk_status play(struct replay *replay, struct span move, struct fault *fault)
{
    const bool is_null = span_is(move, "--") || span_is(move, "Z0") || span_is(move, "0000");
    const dmk_status status = is_null ? record_append(replay->record, NULL_MOVE, fault)
                                      : reading_play(replay->reading, move, replay->letters, fault);
    return status == DMK_OK ? after_move(replay, fault) : name_move(replay, move, fault);
}

/* Gomoku players run their points together: "h8i9j10". */
static dmk_status play_points(struct replay *replay, struct span word, struct fault *fault)
{
    while (word.length > 0) {
        const size_t length = movetext_point_length(word);
        const struct span move = {word.start, length > 0 ? length : word.length};
        TRY(play(replay, move, fault));
        word = span_after(word, move.length);
    }
    return DMK_OK;
}

/* A last word that repeats the Result tag is no move, though "0-0", a loss for both, may look it.
 */
static bool repeats_result_tag(const struct replay *replay, struct span word)
{
    const struct span text = replay->reading->game.text;
    const struct span rest = span_after(text, (size_t)(word.start - text.start) + word.length);
    if (span_trim(rest).length > 0) {
        return false;
    }
    const char *tag = tags_get(&replay->record->tags, "Result");
    return tag != NULL &&
           strcmp(lexer_plain_word(word).text, lexer_plain_word(span_of(tag)).text) == 0;
}

/* Whatever a word may be besides a plain move. */
static NEVER_INLINE dmk_status read_odd_word(struct replay *replay, struct span word,
                                             struct fault *fault)
{
    if (!is_letter(word.start[0]) && repeats_result_tag(replay, word)) {
        return DMK_OK;
    }
    if (reading_play(replay->reading, word, replay->letters, NULL) == DMK_OK) {
        return after_move(replay, fault);
    }
    const struct game *game = record_game(replay->record);
    const struct plain_word plain = lexer_plain_word(word);
    const int nag = glyph_nag(plain.text);
    if (nag != NOT_A_GLYPH) {
        return nag == SILENT_GLYPH ? DMK_OK : add_nag(replay, nag, fault);
    }
    if (game_is_of(game, "draughts") && strcmp(plain.text, "0-0") == 0) {
        return DMK_OK; /* a result: both sides lost */
    }
    if (game->surface == SURFACE_POINTS && movetext_point_length(word) > 0) {
        return play_points(replay, word, fault);
    }
    const size_t length = glyph_start(&plain);
    TRY(play(replay, (struct span){plain.text, length}, fault));
    return length < plain.length ? add_nag(replay, glyph_nag(plain.text + length), fault) : DMK_OK;
}

static dmk_status read_word(struct replay *replay, const struct token *word, struct fault *fault)
{
    const struct position *position = record_position(replay->record);
    const struct rules *rules = position_game(position)->rules;
    struct move move;
    if (UNLIKELY(!word->plain ||
                 rules->read_move(position, word->text, replay->letters, &move, NULL) != DMK_OK)) {
        return read_odd_word(replay, word->text, fault);
    }
    TRY(record_append(replay->record, move, fault));
    return after_move(replay, fault);
}

static dmk_status read_setup(struct replay *replay, const struct token *token, struct fault *fault)
{
    if (!span_is(token->name, "FEN")) {
        return FAIL(fault, DMK_UNSUPPORTED, "the command /{0}/ is not known", as_span(token->name));
    }
    const struct settings settings = settings_preset(record_game(replay->record), 0);
    struct position position;
    TRY(position_read(&position, &settings, token->text, fault));
    TRY(reading_set_up(replay->reading, &position, fault));
    return after_move(replay, fault);
}

/* A number without its dot must lead to a move. Otherwise it may be a piece of one. */
static dmk_status check_no_bare_number(const struct replay *replay, struct fault *fault)
{
    const struct token *number = &replay->bare_number;
    if (LIKELY(number->kind == TOKEN_END)) {
        return DMK_OK;
    }
    replay->reading->place = number->start;
    return FAIL(fault, DMK_BAD_NOTATION, "\"{0}\" is neither a move nor the number of one",
                as_span(number->text));
}

/* Where a game lacks its result and the next its tags, the moves of both may replay as one. */
static dmk_status check_no_fresh_start(const struct replay *replay, const struct token *number,
                                       struct fault *fault)
{
    const struct record *record = replay->record;
    if (LIKELY(number->text.start[1] != '.') || number->text.start[0] != '1' || record->ply < 2 ||
        replay->depth > 0 || number->start[-1] != '\n' ||
        move_is_null(record_move(record, record->ply - 1))) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_BAD_FILE,
                "the moves start again at 1: if this is another game, end the one before with a "
                "result or *");
}

static dmk_status read_token(struct replay *replay, const struct token *token, struct fault *fault)
{
    switch (token->kind) {
    case TOKEN_WORD:
        return read_word(replay, token, fault);
    case TOKEN_NUMBER:
        TRY(check_no_bare_number(replay, fault));
        return check_no_fresh_start(replay, token, fault);
    case TOKEN_BARE_NUMBER:
        TRY(check_no_bare_number(replay, fault));
        replay->bare_number = *token;
        return DMK_OK;
    case TOKEN_COMMENT:
        return add_comment(replay, token->text, fault);
    case TOKEN_NAG:
        /* Some programs have glyphs of their own, past the standard's. They are kept as text. */
        return token->number <= UINT8_MAX ? add_nag(replay, token->number, fault)
                                          : add_comment(replay, token->text, fault);
    case TOKEN_OPEN:
        return open_variation(replay, token->start, fault);
    case TOKEN_CLOSE:
        return close_variation(replay, fault);
    case TOKEN_RESULT:
        replay->result = replay->depth == 0 ? result_read(token->text) : replay->result;
        return DMK_OK;
    case TOKEN_SETUP:
        return read_setup(replay, token, fault);
    case TOKEN_BROKEN_COMMENT:
        return FAIL(fault, DMK_BAD_FILE, "the comment that starts here is never closed with \"}\"");
    case TOKEN_STRAY:
        return FAIL(fault, DMK_BAD_FILE, "\"{0}\" does not belong here", as_span(token->text));
    default:
        return DMK_OK; /* the tags are already read */
    }
}

static void warn_of_doubtful_result(const struct replay *replay, enum result_kind tagged)
{
    const struct record *record = replay->record;
    if (tagged != RESULT_NONE && replay->result != RESULT_NONE && tagged != replay->result) {
        reading_warn(replay->reading,
                     PHRASE("this result differs from the Result tag, which is kept"));
    }
    /* Most winners have moved last, which spares a look at the board. */
    const dmk_colour to_move = position_turn(record_position(record)).colour;
    if (record->declared.ending != NULL && record->declared.winner == to_move &&
        record_board_outcome(record).winner == opposite(to_move)) {
        reading_warn(replay->reading,
                     PHRASE("the result is kept, but on the board the other side has won"));
    }
}

/* Where two results differ, it is the tag that an arbiter has corrected. */
static dmk_status declare_result(const struct replay *replay, struct fault *fault)
{
    struct record *record = replay->record;
    const char *tag = tags_get(&record->tags, "Result");
    const enum result_kind tagged = tag != NULL ? result_read(span_of(tag)) : RESULT_NONE;
    result_declare(record, tagged != RESULT_NONE ? tagged : replay->result);
    warn_of_doubtful_result(replay, tagged);
    if (tag == NULL || tagged != RESULT_NONE || replay->result == RESULT_NONE) {
        return DMK_OK;
    }
    return tags_set(&record->tags, span_of("Result"), span_of(result_text(replay->result, false)),
                    fault);
}

dmk_status movetext_replay(struct reading *reading, struct lexer lexer,
                           const struct position *start, const char *letters, struct fault *fault)
{
    struct record *record = reading->record;
    struct branch branches[MAX_NESTING];
    struct replay replay = {
        .reading = reading, .record = record, .letters = letters, .branches = branches};
    buffer_clear(&reading->scratch);
    TRY(reading_start(reading, start, fault));
    struct token token;
    for (lexer_next(&lexer, &token); token.kind != TOKEN_END; lexer_next(&lexer, &token)) {
        reading->place = token.start;
        TRY(read_token(&replay, &token, fault));
    }
    TRY(check_no_bare_number(&replay, fault));
    if (replay.depth > 0) {
        reading->place = branches[replay.depth - 1].opened_at;
        return FAIL(fault, DMK_BAD_FILE, "the variation that starts here is never closed");
    }
    TRY(place_waiting_notes(&replay, COMMENT_AFTER, fault));
    return declare_result(&replay, fault);
}
