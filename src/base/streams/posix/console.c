#include "streams/console.h"

/* A terminal has its own setting, which is not ours to change. */
void console_use_utf8(void)
{
}
