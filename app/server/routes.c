#include "server/routes.h"

#include "server/limits.h"
#include "server/request.h"

#define API_ROOT "/api/v1"

const struct api_route api_routes[] = {
    {"GET", "/catalogue", FOR_ANYONE, BODY_NONE, .answer = catalogue_answer},
    {"GET", "/words", FOR_ANYONE, BODY_NONE, .answer = words_answer},
    {"GET", "/pieces.svg", FOR_ANYONE, BODY_NONE, .answer = page_answer_pieces},

    {"POST", "/games", FOR_HOST, BODY_JSON, .answer = game_answer_new},
    {"GET", "/games", FOR_HOST, BODY_NONE, .answer = game_answer_list},
    {"GET", "/games/#", FOR_GUESTS, BODY_NONE, .answer = game_answer_state},
    {METHOD_SOCKET, "/games/#/events", FOR_GUESTS, BODY_NONE, .serve = game_serve_events},
    {"POST", "/games/#/actions", FOR_GUESTS, BODY_JSON, .answer = game_answer_action},
    {"GET", "/games/#/views/#", FOR_GUESTS, BODY_NONE, .answer = game_answer_view},
    {"GET", "/games/#/next-level", FOR_HOST, BODY_NONE, .answer = game_answer_next_level},
    {"POST", "/games/#/hint", FOR_HOST, BODY_JSON, .answer = advice_answer_hint},
    {"POST", "/games/#/threat", FOR_HOST, BODY_JSON, .answer = advice_answer_threat},
    {"POST", "/games/#/warning", FOR_HOST, BODY_JSON, .answer = advice_answer_warning},
    {"GET", "/games/#/links", FOR_HOST, BODY_NONE, .answer = link_answer_all},

    {"POST", "/position", FOR_HOST, BODY_JSON, .answer = position_answer_board},
    {"POST", "/setup", FOR_HOST, BODY_JSON, .answer = position_answer_setup},
    {"POST", "/diagram", FOR_HOST, BODY_JSON, .answer = position_answer_diagram},
    {METHOD_SOCKET, "/analysis", FOR_HOST, BODY_NONE, .serve = analysis_serve},
    {"POST", "/study/read", FOR_HOST, BODY_FILE, .answer = import_answer_study},
    {"POST", "/study/write", FOR_HOST, BODY_JSON, .answer = export_answer_study},

    {"GET", "/library", FOR_HOST, BODY_NONE, .answer = library_answer_search},
    {"POST", "/library", FOR_HOST, BODY_JSON, .answer = import_answer_keep},
    {"GET", "/library/#", FOR_HOST, BODY_NONE, .answer = library_answer_study},
    {"DELETE", "/library/#", FOR_HOST, BODY_NONE, .answer = library_answer_delete},
    {"POST", "/library/import", FOR_HOST, BODY_LARGE_FILE, .answer = import_answer_games},
    {"GET", "/library/export", FOR_HOST, BODY_NONE, .answer = export_answer_games},
    {"POST", "/explorer", FOR_HOST, BODY_JSON, .answer = library_answer_explorer},

    {METHOD_SOCKET, "/library/#/review", FOR_HOST, BODY_NONE, .serve = review_serve},
    {"GET", "/drills/next", FOR_HOST, BODY_NONE, .answer = drill_answer_next},
    {"POST", "/drills/#", FOR_HOST, BODY_JSON, .answer = drill_answer_action},
    {"GET", "/drills/progress", FOR_HOST, BODY_NONE, .answer = progress_answer},
    {"POST", "/drills/import", FOR_HOST, BODY_LARGE_FILE, .answer = import_answer_puzzles},
    {0},
};

static const struct api_route file_route = {"GET", "", FOR_ANYONE, BODY_NONE,
                                            .answer = page_answer_file};

bool routes_is_api(const char *path)
{
    return span_starts_with(span_of(path), "/api/");
}

static bool matches(const char *pattern, struct exchange *exchange)
{
    struct span path = span_of(exchange->path);
    if (!span_starts_with(path, API_ROOT)) {
        return false;
    }
    path = span_after(path, strlen(API_ROOT));
    for (int found = 0; *pattern != '\0'; pattern++) {
        uint64_t number = 0;
        if (*pattern == '#' && span_take_number(&path, INT64_MAX, &number)) {
            exchange->numbers[found++] = (int64_t)number;
        } else if (*pattern != '#' && path.length > 0 && path.start[0] == *pattern) {
            path = span_after(path, 1);
        } else {
            return false;
        }
    }
    return path.length == 0;
}

static dmk_status check_clearance(const struct exchange *exchange, const struct api_route *route,
                                  struct fault *fault)
{
    if (route->clearance == FOR_HOST && !exchange_is_host(exchange)) {
        return FAIL(fault, STATUS_FORBIDDEN,
                    "only the host can do this, on the machine that runs Damoku");
    }
    return DMK_OK;
}

dmk_status routes_find(struct exchange *exchange, const struct api_route **route,
                       struct fault *fault)
{
    const bool reads =
        strcmp(exchange->method, "GET") == 0 || strcmp(exchange->method, "HEAD") == 0;
    const char *method = reads ? "GET" : exchange->method;
    bool is_known = !routes_is_api(exchange->path);
    if (is_known && reads) {
        *route = &file_route;
        return DMK_OK;
    }
    for (const struct api_route *next = api_routes; next->method != NULL; next++) {
        if (matches(next->path, exchange)) {
            is_known = true;
            if (strcmp(next->method, method) == 0) {
                *route = next;
                return check_clearance(exchange, next, fault);
            }
        }
    }
    if (is_known) {
        return FAIL(fault, STATUS_WRONG_METHOD, "{0} does not take {1}", as_text(exchange->path),
                    as_text(exchange->method));
    }
    return FAIL(fault, STATUS_NOT_FOUND, "there is nothing at {0}", as_text(exchange->path));
}

size_t routes_body_limit(const struct exchange *exchange, const struct api_route *route)
{
    if (!exchange_is_host(exchange)) {
        return MAX_GUEST_BODY_BYTES;
    }
    return route->body == BODY_LARGE_FILE ? MAX_IMPORT_BYTES : MAX_BODY_BYTES;
}

dmk_status routes_refuse_size(size_t limit, struct fault *fault)
{
    if (limit < MEGABYTE) {
        return FAIL(fault, DMK_TOO_LARGE, "the request may have at most {0} kB",
                    as_number((int64_t)limit / KILOBYTE));
    }
    return FAIL(fault, DMK_TOO_LARGE, "the request may have at most {0} MB",
                as_number((int64_t)limit / MEGABYTE));
}

static dmk_status answer(struct exchange *exchange, const struct api_route *route,
                         struct fault *fault)
{
    if (route->body == BODY_JSON) {
        const struct span body = exchange->body.length > 0 ? exchange->body : span_of("{}");
        TRY(request_parse(body, &exchange->json, fault));
    }
    TRY(route->answer(exchange, fault));
    return exchange->reply.body.failed ? fault_no_memory(fault) : DMK_OK;
}

void routes_answer(struct exchange *exchange, const struct api_route *route)
{
    struct fault fault;
    exchange->reply = (struct reply){.status = 200, .type = JSON_TYPE};
    const dmk_status status = answer(exchange, route, &fault);
    if (status != DMK_OK) {
        exchange_refuse(exchange, status, &fault);
    }
}
