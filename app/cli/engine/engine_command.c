#include <signal.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "protocols/dxp/text.h"
#include "protocols/io/listener.h"

static dmk_status read_setup(const struct call *call, const struct engine_protocol *protocol,
                             struct engine_loop_setup *setup, struct fault *fault)
{
    *setup = (struct engine_loop_setup){protocol, engine_options_default(), call->seed};
    for (enum engine_option option = 0; option < ENGINE_OPTION_LINES; option++) {
        const struct engine_option_range *range = &engine_option_ranges[option];
        TRY(call_int(call, range->name, range->least, range->most,
                     &setup->engine_options.values[option], fault));
    }
    /* The other side may leave at any time, which a failed write then shows. */
    signal(SIGPIPE, SIG_IGN);
    return DMK_OK;
}

static dmk_status speak(const struct call *call, const struct engine_protocol *protocol,
                        struct fault *fault)
{
    struct engine_loop_setup setup;
    TRY(read_setup(call, protocol, &setup, fault));
    return engine_loop_run(&setup, STDIN_FILENO, stdout, fault);
}

static dmk_status run_uci(const struct call *call, struct fault *fault)
{
    return speak(call, &uci_engine, fault);
}

static dmk_status run_hub(const struct call *call, struct fault *fault)
{
    return speak(call, &hub_engine, fault);
}

static dmk_status run_gomocup(const struct call *call, struct fault *fault)
{
    return speak(call, &gomocup_engine, fault);
}

static dmk_status run_dxp(const struct call *call, struct fault *fault)
{
    const char *host = call_has(call, "host") ? call_text(call, "host") : "127.0.0.1";
    int port = DXP_PORT;
    struct engine_loop_setup setup;
    struct listener listener;
    TRY(call_int(call, "port", 0, UINT16_MAX, &port, fault));
    TRY(read_setup(call, &dxp_engine, &setup, fault));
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

// clang-format off
#define ENGINE_OPTION_FLAGS                                                                                 \
    {"level", "N", PHRASE("Play at this level, from 1 to 12"), 0},                                 \
    {"threads", "N", PHRASE("Search on this many threads"), 0},                                    \
    {"hash", "MB", PHRASE("Use a hash table of this size"), 0},                                    \
    {"move-overhead", "MS", PHRASE("Allow for this much delay on each move"), 0}
// clang-format on

static const struct flag engine_option_flags[] = {ENGINE_OPTION_FLAGS, {0}};

const struct command engine_uci_command = {
    .name = "uci",
    .summary = PHRASE("Speak UCI, for chess or any other game of two players"),
    .flags = engine_option_flags,
    .run = run_uci,
};

const struct command engine_hub_command = {
    .name = "hub",
    .summary = PHRASE("Speak Hub 2, for every variant of draughts"),
    .flags = engine_option_flags,
    .run = run_hub,
};

const struct command engine_gomocup_command = {
    .name = "gomocup",
    .summary = PHRASE("Speak the Gomocup protocol, for gomoku, renju and caro"),
    .flags = engine_option_flags,
    .run = run_gomocup,
};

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
