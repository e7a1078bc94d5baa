#pragma once

/* Finds the command that the arguments name, runs it, and returns the exit status. */
int dispatch(int argc, const char **argv);
