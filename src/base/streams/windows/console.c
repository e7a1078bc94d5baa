#include "streams/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static UINT former_page;

static void restore_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(former_page);
}

/* Ctrl-C ends the program without its exit handlers. */
static BOOL WINAPI restore_page_at_interrupt(DWORD event)
{
    (void)event;
    SetConsoleOutputCP(former_page);
    return FALSE;
}

static bool is_console(DWORD which)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(which), &mode);
}

/* The C library would pass on a byte at a time, and a console needs whole characters. */
static void keep_characters_whole(FILE *stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, 4096);
}

/* A console that a GUI shares with its engines is left alone. */
void console_use_utf8(void)
{
    former_page = GetConsoleOutputCP();
    if (!is_console(STD_OUTPUT_HANDLE) || atexit(restore_page) != 0) {
        return;
    }
    SetConsoleCtrlHandler(restore_page_at_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    keep_characters_whole(stdout);
    if (is_console(STD_ERROR_HANDLE)) {
        keep_characters_whole(stderr);
    }
}
