/* The Smart Game Format, for the gomoku family. What it has no property for goes into private ones,
 * which other programs ignore: POSITION, MOVE, NAG, BEFORE and TAG. */
#pragma once

#include "formats/reading.h"
#include "formats/writing.h"

bool sgf_starts(struct span text);
struct cut sgf_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status sgf_read(struct reading *reading, struct fault *fault);
MUST_CHECK dmk_status sgf_write(struct writing *writing, struct fault *fault);

/* Syntax */

struct sgf_property {
    char name[12];      /* without the small letters that old files mix in */
    struct span values; /* with their brackets */
};

/* Each takes something off the front of the text. False where none stands there. */
bool sgf_take_property(struct span *text, struct sgf_property *property);
bool sgf_take_value(struct span *values, struct span *value);

/* Finds a property among those at the front of `node`, and gives its first value. */
bool sgf_find(struct span node, const char *name, struct span *value);

void sgf_add_unescaped(struct buffer *out, struct span value, bool keep_lines);
void sgf_add_escaped(struct buffer *out, struct span text);

/* The properties of the game as a whole */

/* Reads those at the front of `node` into the tags. */
MUST_CHECK dmk_status sgf_read_tags(struct reading *reading, struct span node, struct fault *fault);
MUST_CHECK dmk_status sgf_read_result(struct reading *reading, struct span root,
                                      struct fault *fault);
void sgf_write_tags(struct writing *writing);

/* The standard's own annotations of a move, for the NAGs from 1. */
extern const struct sgf_annotation {
    const char *name;
    const char *value;
} sgf_annotations[6];
