#include "coach/review/annotate.h"

#include "coach/chances.h"
#include "coach/explanation.h"

enum { NAG_MISTAKE = 2, NAG_BLUNDER = 4, NAG_DUBIOUS = 6, LAST_NAG_OF_A_MOVE = 6 };

struct message review_describe_accuracy(const struct review *review)
{
    const int white = review->sides[DMK_WHITE].accuracy;
    const int black = review->sides[DMK_BLACK].accuracy;
    if (white == NO_ACCURACY || black == NO_ACCURACY) {
        return (struct message){0};
    }
    const struct game *game = position_game(&review->moves[0].judgement.before);
    return MESSAGE("Accuracy: {0} {1}%, {2} {3}%.", as_phrase(side_name(game, DMK_WHITE)),
                   as_number(whole_percent(white)), as_phrase(side_name(game, DMK_BLACK)),
                   as_number(whole_percent(black)));
}

static dmk_status add_comment(struct tree *tree, int node, struct message message,
                              const struct language *language, struct fault *fault)
{
    const struct words words = message_words(&message, language);
    if (strstr(tree_comment(tree, node, COMMENT_AFTER), words.text) != NULL) {
        return DMK_OK;
    }
    return tree_add_comment(tree, node, COMMENT_AFTER, span_of(words.text), fault);
}

/* A move can have only one such glyph, and an earlier annotator's stays. */
static dmk_status add_glyph(struct tree *tree, int node, enum label label, struct fault *fault)
{
    const struct node *move = &tree->nodes[node];
    bool has_room = move->nag_count < MAX_NAGS;
    for (int i = 0; i < move->nag_count; i++) {
        has_room &= move->nags[i] > LAST_NAG_OF_A_MOVE;
    }
    const uint8_t nag = label == LABEL_BLUNDER   ? NAG_BLUNDER
                        : label == LABEL_MISTAKE ? NAG_MISTAKE
                                                 : NAG_DUBIOUS;
    return has_room ? tree_add_nag(tree, node, nag, fault) : DMK_OK;
}

/* It follows the tree as far as that already holds the line, but never lengthens the game. */
static dmk_status add_line(struct record *record, int from, const struct line *line, int last_node,
                           struct fault *fault)
{
    TRY(record_go_to(record, from, fault));
    for (int i = 0; i < line->length && record_node(record) != last_node; i++) {
        TRY(record_play(record, line->moves[i], fault));
    }
    return DMK_OK;
}

struct annotation {
    const struct language *language;
    struct record *record;
    int last_node;
};

static dmk_status annotate_fault(const struct annotation *annotation, int node,
                                 const struct judgement *judgement, bool is_turning_point,
                                 struct fault *fault)
{
    struct record *record = annotation->record;
    struct tree *tree = &record->tree;
    struct explanation explanation;
    TRY(explain_move(judgement, &explanation, fault));
    TRY(add_glyph(tree, node, judgement->label, fault));
    if (is_turning_point) {
        TRY(add_comment(tree, node, MESSAGE("This is the turning point."), annotation->language,
                        fault));
    }
    TRY(add_comment(tree, node, explanation.text, annotation->language, fault));
    TRY(add_line(record, tree->nodes[node].parent, &explanation.better, annotation->last_node,
                 fault));
    const bool is_proof = explanation.question == QUESTION_ALLOWED &&
                          (explanation.reason.wins || explanation.reason.gain > 0);
    return is_proof ? add_line(record, node, &explanation.refutation, annotation->last_node, fault)
                    : DMK_OK;
}

dmk_status review_annotate(const struct review *review, const struct language *language,
                           struct record *record, struct fault *fault)
{
    TRY(record_go_to_end(record, fault));
    if (record->ply != review->count) {
        return FAIL(fault, DMK_REFUSED, "the review is of other moves");
    }
    const struct annotation annotation = {language, record, record_node(record)};
    TRY(add_comment(&record->tree, ROOT_NODE, review_describe_accuracy(review), language, fault));
    int node = ROOT_NODE;
    for (int i = 0; i < review->count; i++) {
        const struct judgement *judgement = &review->moves[i].judgement;
        node = record->tree.nodes[node].first_child;
        if (label_is_fault(judgement->label)) {
            TRY(annotate_fault(&annotation, node, judgement, i + 1 == review->turning_point,
                               fault));
        }
    }
    return record_go_to_end(record, fault);
}
