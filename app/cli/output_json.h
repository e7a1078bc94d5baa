/* What commands print with --json. */
#pragma once

#include <jansson.h>

#include "base/fault.h"

/* Prints a line and releases `object`. NULL stands for memory that ran out. */
MUST_CHECK dmk_status output_json(json_t *object, struct fault *fault);
