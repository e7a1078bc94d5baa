#include "terminal/terminal.h"

#include <locale.h>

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
        status = screens_run(launch, fault);
        display_close();
    } else {
        status = plain_run(launch, fault);
    }
    events_close();
    return status;
}
