#include "terminal/terminal.h"

#include <locale.h>
#include <stdio.h>

#include "terminal/display.h"
#include "terminal/events.h"
#include "terminal/plain.h"
#include "terminal/screen.h"

dmk_status terminal_run(const struct launch *launch, struct fault *fault)
{
    setlocale(LC_CTYPE, "");
    TRY(events_open(fault));
    dmk_status status = DMK_OK;
    if (!launch->plain && display_open()) {
        struct message farewell = {0};
        status = screens_run(launch, &farewell, fault);
        display_close();
        if (!message_is_empty(&farewell)) {
            puts(message_words(&farewell, launch->language).text);
        }
    } else {
        status = plain_run(launch, fault);
    }
    events_close();
    return status;
}
