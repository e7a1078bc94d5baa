/* A caller may pass any number as a node. */
#pragma once

#include "api/handles.h"

/* One that has nothing, for a number that is no node. */
const struct node *api_node(const dmk_game *game, int node);

MUST_CHECK dmk_status api_check_node(const dmk_game *game, int node, struct fault *fault);

/* The same, but the root will not do. */
MUST_CHECK dmk_status api_check_move_node(const dmk_game *game, int node, struct fault *fault);
