#include "terminal/terminal.h"

#include <stdio.h>

#include "terminal/display.h"
#include "terminal/events.h"
#include "terminal/plain.h"
#include "terminal/screen.h"

dmk_status terminal_run(const struct launch *launch, struct fault *fault)
{
    display_adopt_locale(launch->language);
    TRY(events_open(fault));
    dmk_status status = DMK_OK;
    if (!launch->plain && display_open()) {
        struct words farewell = {0};
        status = screens_run(launch, &farewell, fault);
        display_close();
        if (farewell.text[0] != '\0') {
            puts(farewell.text);
        }
    } else {
        status = plain_run(launch, fault);
    }
    events_close();
    return status;
}
