#include "cli/commands.h"
#include "command/output.h"
#include "engines/dxp/text.h"
#include "protocols/io/listener.h"

static dmk_status run_dxp(const struct call *call, struct fault *fault)
{
    const char *host = call_has(call, "host") ? call_text(call, "host") : "127.0.0.1";
    int port = DXP_PORT;
    struct engine_loop_setup setup;
    struct listener listener;
    TRY(call_int(call, "port", 0, UINT16_MAX, &port, fault));
    TRY(engine_flags_read(call, &dxp_engine, &setup, fault));
    TRY(listener_open(&listener, host, port, fault));
    printf(strchr(host, ':') != NULL ? "[%s]:%d\n" : "%s:%d\n", host, listener.port);
    dmk_status status = output_finish(fault);
    while (status == DMK_OK) {
        status = listener_serve(&listener, &setup, fault);
        setup.seed++;
    }
    listener_close(&listener);
    return status;
}

static const struct command engine_dxp_command = {
    .name = "dxp",
    .summary = PHRASE("Wait for DXP opponents, for international draughts"),
    .description = PHRASE("It prints its address, then serves one connection after another until "
                          "it is interrupted."),
    .flags =
        (const struct flag[]){
            {"port", "N", PHRASE("Listen on this port instead of 27531; 0 picks a free one"), 0},
            {"host", "ADDRESS", PHRASE("Listen on this address instead of 127.0.0.1"), 0},
            ENGINE_OPTION_FLAGS,
            {0}},
    .run = run_dxp,
};

const struct command engine_command = {
    .name = "engine",
    .summary = PHRASE("Be the engine of another program"),
    .description = PHRASE("For programs that cannot pass arguments, the same engines are "
                          "damoku-uci, damoku-hub and pbrain-damoku."),
    .examples = (const char *const[]){"damoku engine uci", "damoku engine gomocup --level 4",
                                      "damoku engine dxp --port 0", NULL},
    .subcommands =
        (const struct command *const[]){&engine_uci_command, &engine_hub_command,
                                        &engine_dxp_command, &engine_gomocup_command, NULL},
};
