/* Each variant's rules, in words. */
#pragma once

extern const char *const draughts_help_international[];
extern const char *const draughts_help_english[];
extern const char *const draughts_help_brazilian[];
extern const char *const draughts_help_russian[];
extern const char *const draughts_help_pool[];
extern const char *const draughts_help_italian[];
extern const char *const draughts_help_spanish[];
extern const char *const draughts_help_czech[];
extern const char *const draughts_help_canadian[];
extern const char *const draughts_help_turkish[];
extern const char *const draughts_help_frisian[];
extern const char *const draughts_help_antidraughts[];
extern const char *const draughts_help_breakthrough[];
