#include "terminal/terminal.h"

#include <stdio.h>

#include "base/cpu.h"
#include "protocols/outside_players.h"
#include "terminal/draw/display.h"
#include "terminal/events.h"
#include "terminal/plain/plain.h"
#include "terminal/screens/screen.h"

dmk_status terminal_open_host(struct host **host, struct fault *fault)
{
    const struct thread_host_options options = {.outside_players = outside_players,
                                                .review_threads = cpu_core_count()};
    return thread_host_open(host, options, fault);
}

dmk_status terminal_run(const struct launch *launch, struct fault *fault)
{
    display_adopt_locale(launch->language);
    TRY(events_open(launch->host, fault));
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
