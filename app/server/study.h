/* A whole record as JSON, with its tags, variations and notes: a study. */
#pragma once

#include "base/language.h"
#include "json/json.h"

/* It moves the record's cursor, and shows where any mines lie. NULL if memory runs out. */
json_t *study_of_record(struct record *record, const struct language *language);

/* Fills a zeroed or used record, with its cursor at the end of the main line. */
MUST_CHECK dmk_status study_read(const json_t *study, struct record *record, struct fault *fault);
