#include "cli/output_json.h"

#include <stdio.h>
#include <stdlib.h>

dmk_status output_json(json_t *object, struct fault *fault)
{
    char *line = object != NULL ? json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(6)) : NULL;
    json_decref(object);
    if (line == NULL) {
        return fault_no_memory(fault);
    }
    puts(line);
    free(line);
    return DMK_OK;
}
