/* The computer as a player in a room. It is only ever the built-in engine, at one of its levels. */
#pragma once

#include "server/room.h"

/* 0 for a person, and for any player but a plain level. */
int computer_level(const struct seat *seat);

/* Refuses a stored game whose player would start a program, or read a file. */
MUST_CHECK dmk_status computer_check_seats(const struct live_game *live, int64_t id,
                                           struct fault *fault);

/* Its part of `room_settle`: it answers offers, thinks, and moves. */
int64_t computer_settle(struct room *room);
