#include "streams/console.h"

#include <stdlib.h>
#include <windows.h>

static UINT former_page;

static void restore_page(void)
{
    SetConsoleOutputCP(former_page);
}

/* A console that a GUI shares with its engines is left alone. */
void console_use_utf8(void)
{
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode)) {
        former_page = GetConsoleOutputCP();
        if (atexit(restore_page) == 0) {
            SetConsoleOutputCP(CP_UTF8);
        }
    }
}
