/* The server's limits. docs/api.md states each of them. */
#pragma once

enum {
    KILOBYTE = 1 << 10,
    MEGABYTE = 1 << 20,

    MAX_HEAD_BYTES = 32 * KILOBYTE,
    MAX_BODY_BYTES = MEGABYTE,
    MAX_GUEST_BODY_BYTES = 4 * KILOBYTE,
    MAX_IMPORT_BYTES = 64 * MEGABYTE,
    MAX_EXPORT_MEGABYTES = 256,

    MAX_CONNECTIONS = 300,
    MAX_CONNECTIONS_FROM_ONE_ADDRESS = 64,
    MAX_SILENT_CONNECTIONS = 200,
    MAX_SOCKETS = 160,
    MAX_SOCKETS_FOR_ONE_KEY = 40,
    PATIENCE_MS = 10 * 1000, /* with a client that neither sends nor reads */

    MAX_ROOMS = 64,
    MAX_SEARCHES = 4,
    MAX_REVIEW_THREADS = 4,
    MAX_THINKING = 4,
    MAX_ANALYSIS_MS = 5 * 60 * 1000,
};
