// Asyncify replaces these imports of fiber.c after the link, which must not miss them.
addToLibrary({ start_unwind() {}, stop_unwind() {}, start_rewind() {}, stop_rewind() {} });
