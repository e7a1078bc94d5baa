/* Which function answers a request, and who may make it. */
#pragma once

#include "server/exchange.h"

struct socket;

/* Fills `exchange->reply`, which starts as an empty JSON success. */
typedef dmk_status route_answer(struct exchange *exchange, struct fault *fault);

/* Serves a WebSocket until either side has had enough. */
typedef dmk_status route_service(struct exchange *exchange, struct socket *socket,
                                 struct fault *fault);

enum clearance {
    FOR_ANYONE,
    FOR_GUESTS, /* and the host: the route itself checks the key against its game */
    FOR_HOST
};

enum body_kind { BODY_NONE, BODY_JSON, BODY_FILE, BODY_LARGE_FILE };

#define METHOD_SOCKET "WebSocket"

struct api_route {
    const char *method;
    const char *path; /* after /api/v1; a # stands for a number */
    enum clearance clearance;
    enum body_kind body;
    route_answer *answer;
    route_service *serve; /* instead, for METHOD_SOCKET */
};

/* Ended by one with no method. */
extern const struct api_route api_routes[];

bool routes_is_api(const char *path);

/* Finds the route from the method and the path alone, and refuses those who may not use it. */
MUST_CHECK dmk_status routes_find(struct exchange *exchange, const struct api_route **route,
                                  struct fault *fault);

size_t routes_body_limit(const struct exchange *exchange, const struct api_route *route);
MUST_CHECK dmk_status routes_refuse_size(size_t limit, struct fault *fault);

/* Leaves a reply, be it a refusal. */
void routes_answer(struct exchange *exchange, const struct api_route *route);

/* Each group is defined in its own NAME_routes.c. */
route_answer page_answer_file, page_answer_pieces;
route_answer catalogue_answer;
route_answer words_answer;
route_answer game_answer_new, game_answer_list, game_answer_state, game_answer_action,
    game_answer_view, game_answer_next_level;
route_answer advice_answer_hint, advice_answer_threat, advice_answer_warning;
route_service game_serve_events;
route_answer link_answer_all;
route_answer position_answer_board, position_answer_setup, position_answer_diagram;
route_service analysis_serve;
route_answer import_answer_study, import_answer_games, import_answer_keep, import_answer_puzzles;
route_answer export_answer_study, export_answer_games;
route_answer library_answer_search, library_answer_study, library_answer_delete,
    library_answer_explorer;
route_service review_serve;
route_answer drill_answer_next, drill_answer_action;
route_answer progress_answer;
