/* The window in which a person runs a program. */
#pragma once

/* Makes it show UTF-8 until the program ends. */
void console_use_utf8(void);
