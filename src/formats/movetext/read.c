/* Reads a game's tags, and works out from them and from its first move what game it is. */
#include "formats/infer.h"
#include "formats/limits.h"
#include "formats/movetext/movetext.h"
#include "formats/variants.h"

enum { LONGEST_OPEN_POSITION = 250 }; /* what a plain word holds */

/* The tags that say what is played, each with its place, or a NULL place. */
struct clue {
    struct span value;
    const char *place;
};

struct head {
    struct lexer moves;
    struct clue fen;
    struct clue variant;
    struct clue game_type;
    struct span first_move;
    bool white_begins; /* against the game's custom */
};

static dmk_status read_tag(struct reading *reading, const struct token *tag, struct head *head,
                           struct fault *fault)
{
    const struct clue clue = {tag->text, tag->start};
    const char initial = to_upper(tag->name.start[0]);
    if (initial == 'F' && span_is(tag->name, "FEN") && span_trim(tag->text).length > 0) {
        head->fen = clue;
    } else if (initial == 'V' && span_is(tag->name, "Variant")) {
        head->variant = clue;
    } else if (initial == 'G' && span_is(tag->name, "GameType") &&
               span_trim(tag->text).length > 0) {
        head->game_type = clue;
    }
    if (memchr(tag->text.start, '\\', tag->text.length) == NULL) {
        return tags_set(&reading->record->tags, tag->name, tag->text, fault);
    }
    lexer_add_unescaped(&reading->scratch, tag->text);
    return reading_keep_tag(reading, tag->name, fault);
}

/* A game without tags that starts past its first move is the remains of another. */
static dmk_status check_first_number(const struct token *number, struct fault *fault)
{
    struct span digits = number->text;
    uint64_t value = 0;
    if (span_take_number(&digits, 1, &value)) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_BAD_FILE, "these moves start at \"{0}\", with no game before them",
                as_span(number->text));
}

static dmk_status read_head(struct reading *reading, struct head *head, struct fault *fault)
{
    struct lexer lexer = lexer_over(reading->game.text);
    head->moves = lexer;
    bool only_tags = true;
    int tags = 0;
    for (struct token token;;) {
        lexer_next(&lexer, &token);
        reading->place = token.start;
        only_tags &= token.kind == TOKEN_TAG;
        head->moves = only_tags ? lexer : head->moves;
        switch (token.kind) {
        case TOKEN_TAG:
            TRY(limit_tag_count(++tags, fault));
            TRY(read_tag(reading, &token, head, fault));
            break;
        case TOKEN_BROKEN_TAG:
            TRY(limit_tag_bytes(token.text.length, fault));
            return FAIL(fault, DMK_BAD_FILE, "a tag has the form [Name \"value\"], unlike {0}",
                        as_span(token.text));
        case TOKEN_SETUP:
            head->fen =
                head->fen.place != NULL ? head->fen : (struct clue){token.text, token.start};
            break;
        case TOKEN_NUMBER:
            TRY(tags == 0 ? check_first_number(&token, fault) : DMK_OK);
            break;
        case TOKEN_WORD:
            head->first_move = token.text;
            return DMK_OK;
        case TOKEN_END:
            return DMK_OK;
        default:
            break;
        }
    }
}

/* Sets `game` to the one that the user or the tags name, or to NULL. */
static dmk_status find_named_game(struct reading *reading, const struct head *head,
                                  const struct game **game, struct fault *fault)
{
    const struct game *chosen = reading->options->settings.game;
    *game = chosen;
    if (chosen != NULL && !game_is_of(chosen, "chess")) {
        return DMK_OK;
    }
    if (chosen == NULL && head->game_type.place != NULL) {
        reading->place = head->game_type.place;
        const dmk_status status = game_type_find(head->game_type.value, game, fault);
        /* Chess programs have a GameType tag of their own, which holds words. */
        if (status == DMK_OK || is_digit(span_trim(head->game_type.value).start[0])) {
            return status;
        }
    }
    const struct game *variant = NULL;
    if (head->variant.place != NULL) {
        reading->place = head->variant.place;
        TRY(variant_find(head->variant.value, &variant, fault));
    }
    const bool refines = chosen == NULL || variant == game_named("chess960");
    *game = refines ? variant : chosen;
    return DMK_OK;
}

/* A first move in draughts is numbered, or goes from the third rank to the fourth: "cd4". */
static bool begins_draughts(const struct plain_word *move)
{
    const char *text = move->text;
    if (is_digit(text[0])) {
        return strpbrk(text, "-x:") != NULL && strcmp(text, "0-0") != 0;
    }
    if (to_lower(text[0]) < 'a' || to_lower(text[0]) > 'h') {
        return false;
    }
    return (move->length == 3 && is_lower(text[0]) && is_lower(text[1]) && text[2] == '4') ||
           (move->length > 3 && text[1] == '3' && text[move->length - 1] == '4');
}

/* A point that no first move in chess comes near. */
static bool begins_gomoku(const struct plain_word *move)
{
    const char *text = move->text;
    const size_t point = movetext_point_length((struct span){text, move->length});
    const bool is_point = point > 0 && (point == move->length || is_letter(text[point]));
    return is_point && text[1] != '0' && (point > 2 || text[1] > '5' || to_lower(text[0]) > 'h');
}

/* The first game of the family. */
static const struct game *game_of_first_move(struct span move, enum format hint)
{
    const struct plain_word plain = lexer_plain_word(move);
    if (begins_draughts(&plain)) {
        return game_named("international");
    }
    const bool named_otherwise = hint == FORMAT_PGN || hint == FORMAT_PDN;
    if (begins_gomoku(&plain) && (!named_otherwise || span_starts_with(move, "h8"))) {
        return game_named("gomoku");
    }
    const bool chess_move =
        is_upper(plain.text[0]) || plain.length == 2 || (plain.length > 2 && plain.text[1] < '3');
    return game_named(hint == FORMAT_PDN && !chess_move ? "international" : "chess");
}

static dmk_status find_start(struct reading *reading, const struct head *head,
                             const struct game *game, struct position *start, struct fault *fault)
{
    if (head->fen.place != NULL) {
        const struct settings presets = settings_preset(game, 0);
        reading->place = head->fen.place;
        return position_read(start, &presets, head->fen.value, fault);
    }
    const struct settings settings = reading_settings(reading, game);
    if (strcmp(game->name, "chess960") == 0) {
        const char *usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        return position_read(start, &settings, span_of(usual), fault);
    }
    TRY(position_start(start, &settings, fault));
    return head->white_begins ? setup_set_turn(&start->setup, DMK_WHITE, fault) : DMK_OK;
}

/* A PDN position may leave the side to move open, as "?". Then the moves tell. */
static dmk_status replay_from_either_side(struct reading *reading, const struct head *head,
                                          const struct game *game, struct fault *fault)
{
    const struct settings presets = settings_preset(game, 0);
    struct plain_word text = lexer_plain_word(head->fen.value);
    dmk_status status = DMK_BAD_POSITION;
    for (int i = 0; i < 2 && status != DMK_OK; i++) {
        struct position start;
        text.text[0] = (game->first == DMK_WHITE) == (i == 0) ? 'W' : 'B';
        reading->place = head->fen.place;
        TRY(position_read(&start, &presets, span_of(text.text), fault));
        status = movetext_replay(reading, head->moves, &start, NULL, fault);
    }
    return status;
}

static dmk_status replay(struct reading *reading, const struct candidate *candidate, void *context,
                         struct fault *fault)
{
    const struct head *head = context;
    if (span_starts_with(head->fen.value, "?:") && head->fen.value.length < LONGEST_OPEN_POSITION) {
        return replay_from_either_side(reading, head, candidate->game, fault);
    }
    struct position start;
    TRY(find_start(reading, head, candidate->game, &start, fault));
    return movetext_replay(reading, head->moves, &start, candidate->letters, fault);
}

static dmk_status replay_in_any_language(struct reading *reading, const struct candidate *candidate,
                                         void *context, struct fault *fault)
{
    const char *letters = reading->options->letters;
    if (letters == NULL && game_is_of(candidate->game, "chess")) {
        return infer_letters(reading, candidate->game, (struct attempt){replay, context}, fault);
    }
    const struct candidate known = {.game = candidate->game, .letters = letters};
    return replay(reading, &known, context, fault);
}

/* Pool checkers may be written with White to begin, and so with White's score first. The record
 * is put into the usual terms: a set-up, and Black's score first. */
static dmk_status replay_with_white_first(struct reading *reading, struct head *head,
                                          const struct game *game, struct fault *fault)
{
    struct record *record = reading->record;
    head->white_begins = true;
    TRY(replay(reading, &(struct candidate){.game = game}, head, fault));
    tags_remove(&record->tags, "GameType");
    reading->warning = NULL; /* the result was judged the wrong way round */
    if (record->declared.winner != DMK_NOBODY) {
        record->declared.winner = opposite(record->declared.winner);
        tags_remove(&record->tags, "Result");
    }
    return DMK_OK;
}

dmk_status movetext_read(struct reading *reading, struct fault *fault)
{
    struct head head = {.first_move = span_of("")};
    const struct attempt attempt = {replay_in_any_language, &head};
    const struct game *game = NULL;
    TRY(read_head(reading, &head, fault));
    TRY(find_named_game(reading, &head, &game, fault));
    if (game != NULL && head.game_type.place != NULL &&
        game_type_swaps_start(head.game_type.value, game)) {
        return replay_with_white_first(reading, &head, game, fault);
    }
    if (game == NULL) {
        const bool set_up = head.fen.place != NULL;
        game = set_up ? game_of_position_text(head.fen.value)
                      : game_of_first_move(head.first_move, reading->options->hint);
        if (game_is_of(game, "draughts")) {
            const struct span sample =
                head.first_move.length > 0 ? head.first_move : head.fen.value;
            return infer_draughts(reading, sample, attempt, fault);
        }
        if (game_is_of(game, "gomoku")) {
            return infer_or_else(reading, "gomoku", "gomoku-standard", attempt, fault);
        }
        if (game_is_of(game, "chess") && set_up) {
            return infer_or_else(reading, "chess", "chess960", attempt, fault);
        }
    }
    return replay_in_any_language(reading, &(struct candidate){.game = game}, &head, fault);
}
