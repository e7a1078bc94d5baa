/* The links that let guests into a game, each with its QR code. */
#include <qrencode.h>

#include "server/address.h"
#include "server/room_saving.h"
#include "server/routes.h"
#include "server/visit.h"
#include "session/secret.h"
#include "json/board.h"

enum { QUIET_MODULES = 4 }; /* the margin that the standard asks for */

/* The SVG is escaped as far as a URL needs. */
static void write_qr(const QRcode *code, struct buffer *out)
{
    const int side = code->width + 2 * QUIET_MODULES;
    buffer_printf(out,
                  "data:image/svg+xml,%%3Csvg xmlns='http://www.w3.org/2000/svg' "
                  "viewBox='0 0 %d %d' shape-rendering='crispEdges'%%3E"
                  "%%3Cpath fill='white' d='M0 0h%dv%dH0z'/%%3E%%3Cpath d='",
                  side, side, side, side);
    for (int i = 0; i < code->width * code->width; i++) {
        if (code->data[i] & 1) {
            buffer_printf(out, "M%d %dh1v1h-1z", QUIET_MODULES + i % code->width,
                          QUIET_MODULES + i / code->width);
        }
    }
    buffer_add(out, "'/%3E%3C/svg%3E");
}

static json_t *describe_qr(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (code == NULL) {
        return NULL;
    }
    struct buffer url = {0};
    write_qr(code, &url);
    json_t *string = url.failed ? NULL : json_string(buffer_text(&url));
    buffer_free(&url);
    QRcode_free(code);
    return string;
}

struct invitation {
    int64_t id;
    struct guest_keys keys;
};

/* The spectators' key is made when it is first wanted. */
static dmk_status copy_keys(struct exchange *exchange, const struct stay *stay, void *context,
                            struct fault *fault)
{
    (void)exchange;
    struct room *room = stay->room;
    struct guest_key *key = &room->keys.of[SPECTATORS_KEY];
    if (!guest_key_exists(key)) {
        TRY(secret_make_key(key, fault));
        room_save(room);
        room_await_safety(room);
    }
    *(struct invitation *)context = (struct invitation){room->id, room->keys};
    return DMK_OK;
}

dmk_status link_answer_all(struct exchange *exchange, struct fault *fault)
{
    const struct site *site = exchange->site;
    struct invitation invitation;
    TRY(visit_room(exchange, copy_keys, &invitation, fault));
    const struct address address = site->options.lan ? address_on_network() : address_loopback();

    json_t *links = json_array();
    for (int i = 0; i < GUEST_KEYS; i++) {
        const struct guest_key *key = &invitation.keys.of[i];
        char url[128];
        struct buffer out = buffer_over(url, sizeof url);
        buffer_printf(&out, "http://%s:%d/#/game/%lld?key=%s", address.text, site->port,
                      (long long)invitation.id, key->text);
        if (guest_key_exists(key)) {
            json_t *link = OBJECT({"seat", json_of_index(i != SPECTATORS_KEY ? i : NO_SEAT)},
                                  {"key", json_string(key->text)}, {"url", json_string(url)},
                                  {"qr", describe_qr(url)});
            links = json_with_item(links, link);
        }
    }
    return exchange_reply(exchange, OBJECT({"links", links}), fault);
}
