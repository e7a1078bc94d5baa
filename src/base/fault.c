#include "base/fault.h"

void fault_record(struct fault *fault, dmk_status status, const char *id,
                  const struct argument *arguments)
{
    if (fault != NULL) {
        const struct message cause = message_make(id, arguments);
        *fault = (struct fault){.status = status, .cause = cause};
    }
}
