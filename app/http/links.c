#include "http/links.h"

#include <qrencode.h>

#include "http/address.h"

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

json_t *link_describe(bool lan, int port, int64_t id, const char *key)
{
    const struct address address = lan ? address_on_network() : address_loopback();
    char url[128];
    struct buffer out = buffer_over(url, sizeof url);
    buffer_printf(&out, "http://%s:%d/#/game/%lld?key=%s", address.text, port, (long long)id, key);
    return OBJECT({"url", json_string(url)}, {"qr", describe_qr(url)});
}
