#include "server/visit.h"

dmk_status visit_enter(const struct exchange *exchange, struct stay *stay, struct fault *fault)
{
    struct parameter key;
    TRY(exchange_parameter(exchange, "key", &key, fault));
    return lobby_enter(exchange->site->lobby, exchange->numbers[0],
                       exchange_is_host(exchange) ? NULL : key.text, stay, fault);
}

dmk_status visit_and_leave(struct exchange *exchange, struct stay *stay, room_user *use,
                           void *context, struct fault *fault)
{
    dmk_status status = stay_lock(stay, fault);
    if (status == DMK_OK) {
        status = use(exchange, stay, context, fault);
        stay_unlock(stay);
    }
    lobby_leave(stay);
    return status;
}

dmk_status visit_room(struct exchange *exchange, room_user *use, void *context, struct fault *fault)
{
    struct stay stay;
    TRY(visit_enter(exchange, &stay, fault));
    return visit_and_leave(exchange, &stay, use, context, fault);
}
