/* What the two table generators share: the list of classes, and writing an array as C. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <damoku/basics.h>

#include "games/gomoku/patterns.h"

/* Steps to the next class. Its shapes are in descending order, and the first class is all dead. */
static inline void next_class(int shapes[DIRECTIONS])
{
    int i = DIRECTIONS - 1;
    for (; i > 0 && shapes[i] == shapes[i - 1]; i--) {
        shapes[i] = SHAPE_DEAD;
    }
    shapes[i]++;
}

/* `shapes` are in descending order. */
static inline enum threat threat_of(const int shapes[DIRECTIONS], bool fouls_apply)
{
    int fours = 0;
    int threes = 0;
    bool foul = false;
    for (int i = 0; i < DIRECTIONS; i++) {
        fours += shapes[i] == SHAPE_CLOSED_FOUR || shapes[i] == SHAPE_OPEN_FOUR;
        threes += shapes[i] == SHAPE_OPEN_THREE || shapes[i] == SHAPE_WIDE_THREE;
        foul |= shapes[i] == SHAPE_FOUL;
    }
    if (shapes[0] == SHAPE_FIVE) {
        return THREAT_FIVE;
    }
    if (fouls_apply && (foul || fours >= 2 || threes >= 2)) {
        return THREAT_SUSPECT;
    }
    if (shapes[0] == SHAPE_OPEN_FOUR || fours >= 2) {
        return THREAT_OPEN_FOUR;
    }
    if (fours == 1) {
        return threes > 0 ? THREAT_FOUR_THREE : THREAT_FOUR;
    }
    if (threes > 0) {
        return threes > 1 ? THREAT_DOUBLE_THREE : THREAT_THREE;
    }
    return THREAT_NONE;
}

/* Writes the initialiser of an array whose `extents` end with 0. Returns the values left over. */
static inline const int *write_array(FILE *out, const int *values, const int *extents)
{
    if (extents[0] == 0) {
        fprintf(out, "%d", *values);
        return values + 1;
    }
    fputc('{', out);
    for (int i = 0; i < extents[0]; i++) {
        values = write_array(out, values, extents + 1);
        fputs(i % 32 == 31 ? ",\n" : ",", out);
    }
    fputs("}\n", out);
    return values;
}

/* Returns the program's exit status. */
static inline int write_file(const char *path, void (*write)(FILE *out))
{
    FILE *out = fopen(path, "w");
    if (out == NULL) {
        perror(path);
        return EXIT_FAILURE;
    }
    write(out);
    const bool failed = ferror(out);
    return fclose(out) != 0 || failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
