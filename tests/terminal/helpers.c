#include "helpers.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

int start_afresh(void **state)
{
    (void)state;
    static int starts;
    char name[32];
    pty_stop(NULL);
    snprintf(name, sizeof name, "start-%d", ++starts);
    const struct scratch_path folder = scratch_path(name);
    return mkdir(folder.text, S_IRWXU) != 0 || chdir(folder.text) != 0 ||
           setenv("DAMOKU_HOME", folder.text, 1) != 0;
}

const char *exported_games(void)
{
    return output_of(DAMOKU("library", "export"));
}
