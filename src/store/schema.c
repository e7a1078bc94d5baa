#include "store/schema.h"

/* Users' files were built by these steps, so none may ever change: add another. A later table about
 * a game should refer to it with ON DELETE CASCADE. */
static const char *const steps[] = {
    "CREATE TABLE games (\n"
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "    game TEXT NOT NULL,\n"
    "    fingerprint INTEGER NOT NULL, -- equal for copies of a game\n"
    "    plies INTEGER NOT NULL,       -- of the main line\n"
    "    result TEXT NOT NULL,         -- white, black, draw or unfinished\n"
    "    ending TEXT,                  -- checkmate, resignation and so on\n"
    "    declared TEXT,                -- the ending as the players or a file gave it\n"
    "    tags TEXT NOT NULL,\n"
    "    start TEXT NOT NULL,\n"
    "    moves TEXT NOT NULL\n"
    ");\n"
    "CREATE INDEX games_by_fingerprint ON games (fingerprint);\n"

    "CREATE TABLE sittings ( -- what a game that was played here has besides\n"
    "    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,\n"
    "    saved_ms INTEGER NOT NULL,    -- since 1970\n"
    "    finished INTEGER NOT NULL,\n"
    "    winning_seat INTEGER,\n"
    "    settings TEXT NOT NULL,\n"
    "    cursor INTEGER NOT NULL,      -- a move, counted as written; 0 is the start\n"
    "    draw_offer INTEGER,           -- a seat\n"
    "    base_ms INTEGER NOT NULL,     -- 0 for no limit\n"
    "    increment_ms INTEGER NOT NULL,\n"
    "    name_0 TEXT NOT NULL,\n"
    "    player_0 TEXT NOT NULL,       -- empty for a person\n"
    "    clock_0_ms INTEGER NOT NULL,  -- the time left or, with no limit, used\n"
    "    name_1 TEXT NOT NULL,\n"
    "    player_1 TEXT NOT NULL,\n"
    "    clock_1_ms INTEGER NOT NULL\n"
    ");\n"
    "CREATE INDEX sittings_by_time ON sittings (finished, saved_ms);\n"

    "CREATE TABLE visits ( -- the index of positions, which follows from the games\n"
    "    bucket INTEGER NOT NULL,\n"
    "    segment INTEGER NOT NULL,\n"
    "    entries BLOB NOT NULL,\n"
    "    UNIQUE (bucket, segment)\n"
    ");\n",

    "CREATE TABLE guest_keys ( -- what lets guests into a game in the browser\n"
    "    id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,\n"
    "    holder INTEGER NOT NULL,      -- a seat, or 2 for the spectators\n"
    "    key TEXT NOT NULL,\n"
    "    PRIMARY KEY (id, holder)\n"
    ") WITHOUT ROWID;\n",

    "CREATE TABLE reviews (\n"
    "    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,\n"
    "    lines TEXT NOT NULL           -- each move's score and line, and the best ones\n"
    ");\n",

    "CREATE TABLE puzzles (\n"
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "    game TEXT NOT NULL,\n"
    "    position INTEGER NOT NULL,    -- the key of its start\n"
    "    origin TEXT NOT NULL,         -- own, shipped or imported\n"
    "    game_id INTEGER REFERENCES games ON DELETE CASCADE, -- an own one's game\n"
    "    ply INTEGER NOT NULL,\n"
    "    motif TEXT NOT NULL,\n"
    "    rating INTEGER NOT NULL,\n"
    "    rung INTEGER NOT NULL DEFAULT 0,\n"
    "    due INTEGER NOT NULL DEFAULT 0, -- seconds since 1970; 0 until it is tried\n"
    "    puzzle TEXT NOT NULL,\n"
    "    UNIQUE (game, position)\n"
    ");\n"
    "CREATE INDEX puzzles_by_due ON puzzles (due) WHERE due > 0;\n"
    "CREATE INDEX puzzles_by_rating ON puzzles (game, rating) WHERE due = 0;\n"
    "CREATE INDEX puzzles_by_game ON puzzles (game_id) WHERE game_id IS NOT NULL;\n"

    "CREATE TABLE attempts (\n"
    "    id INTEGER PRIMARY KEY,\n"
    "    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,\n"
    "    time INTEGER NOT NULL,\n"
    "    result TEXT NOT NULL,         -- solved, helped, failed or skipped\n"
    "    is_first INTEGER NOT NULL\n"
    ");\n"
    "CREATE INDEX attempts_by_puzzle ON attempts (puzzle_id, time);\n"

    "CREATE TABLE mistakes ( -- the player's, whether or not they made a puzzle\n"
    "    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,\n"
    "    position INTEGER NOT NULL,\n"
    "    motif TEXT NOT NULL,\n"
    "    PRIMARY KEY (game_id, position)\n"
    ") WITHOUT ROWID;\n"

    "CREATE TABLE puzzle_editions (edition INTEGER PRIMARY KEY); -- the shipped sets seen\n",

    "CREATE INDEX puzzles_by_motif ON puzzles (game, motif, rating, due) WHERE due = 0;\n",

    /* played/played_game.h explains these. */
    "ALTER TABLE sittings ADD COLUMN writer INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE sittings ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE sittings ADD COLUMN is_blank INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE sittings ADD COLUMN rematch_id INTEGER REFERENCES games ON DELETE SET NULL;\n"
    "ALTER TABLE sittings ADD COLUMN all_moves TEXT;\n"
    "CREATE INDEX sittings_by_writer ON sittings (writer);\n"
    "CREATE INDEX sittings_by_rematch ON sittings (rematch_id) WHERE rematch_id IS NOT NULL;\n",
};

const struct schema store_schema = {steps, COUNT_OF(steps)};
