#include "cli/output_file.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static char unfinished_path[4096];

static void remove_unfinished(int signal_number)
{
    unlink(unfinished_path);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void remove_if_interrupted(const char *path)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    snprintf(unfinished_path, sizeof unfinished_path, "%s", path);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        if (signal(signals[i], remove_unfinished) == SIG_IGN) {
            signal(signals[i], SIG_IGN);
        }
    }
}

dmk_status output_file_open(struct output **output, const struct call *call, const char *path,
                            struct fault *fault)
{
    const enum if_exists if_exists = call_has(call, "force") ? IF_EXISTS_REPLACE : IF_EXISTS_REFUSE;
    const dmk_status status = output_open(output, path, if_exists, fault);
    if (status == DMK_REFUSED) {
        return FAIL(fault, status, "{0} already exists: --force replaces it", as_text(path));
    }
    TRY(status);
    remove_if_interrupted(output_temporary_path(*output));
    return DMK_OK;
}
