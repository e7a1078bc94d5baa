/* host ENGINE STEP...
 *
 * Runs an engine on Windows's own pipes, as a GUI does: those that Wine passes on from Linux behave
 * differently. A step is ">LINE" to send, "<TEXT" to wait for, "nothing" to write no bytes,
 * "memory" to print the peak so far, "close-input" or "close-output". Then the engine must end by
 * itself. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* It needs windows.h first. */
#include <psapi.h>

#include "base/text.h"

enum { PATIENCE_MS = 30000, HOST_FAILED = 100 };

struct engine {
    HANDLE process;
    HANDLE input;
    HANDLE output;
};

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "host: %s failed, with error %lu\n", what, GetLastError());
        exit(HOST_FAILED);
    }
}

static struct engine start(char *command)
{
    struct engine engine;
    STARTUPINFOA setup = {.cb = sizeof setup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION made;
    require(CreatePipe(&setup.hStdInput, &engine.input, NULL, 0) &&
                CreatePipe(&engine.output, &setup.hStdOutput, NULL, 0) &&
                SetHandleInformation(setup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
                SetHandleInformation(setup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
                CreateProcessA(NULL, command, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL,
                               &setup, &made),
            command);
    CloseHandle(setup.hStdInput);
    CloseHandle(setup.hStdOutput);
    engine.process = made.hProcess;
    return engine;
}

static void send_text(const struct engine *engine, const char *text)
{
    DWORD count = 0;
    require(WriteFile(engine->input, text, (DWORD)strlen(text), &count, NULL), text);
}

static void wait_for(const struct engine *engine, const char *text)
{
    struct buffer heard = {0};
    while (strstr(buffer_text(&heard), text) == NULL) {
        char byte = 0;
        DWORD count = 0;
        require(ReadFile(engine->output, &byte, 1, &count, NULL) && count == 1, text);
        buffer_add_char(&heard, byte);
    }
    buffer_free(&heard);
}

static void take_step(const struct engine *engine, const char *step)
{
    if (step[0] == '>') {
        send_text(engine, step + 1);
        send_text(engine, "\r\n");
    } else if (step[0] == '<') {
        wait_for(engine, step + 1);
    } else if (strcmp(step, "nothing") == 0) {
        send_text(engine, "");
    } else if (strcmp(step, "memory") == 0) {
        PROCESS_MEMORY_COUNTERS memory;
        require(GetProcessMemoryInfo(engine->process, &memory, sizeof memory), step);
        printf("%zu\n", memory.PeakWorkingSetSize);
    } else {
        CloseHandle(strcmp(step, "close-input") == 0 ? engine->input : engine->output);
    }
}

int main(int argc, char **argv)
{
    require(argc >= 2, "the call");
    const struct engine engine = start(argv[1]);
    for (int i = 2; i < argc; i++) {
        take_step(&engine, argv[i]);
    }
    DWORD status = 0;
    require(WaitForSingleObject(engine.process, PATIENCE_MS) == WAIT_OBJECT_0 &&
                GetExitCodeProcess(engine.process, &status),
            "the engine's end");
    return (int)status;
}
