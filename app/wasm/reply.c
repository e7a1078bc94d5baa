#include "reply.h"

#include "wasm/export.h"

// clang-format off
EM_JS_DEPS(reply, "$UTF8ToString")

EM_JS(void, call_on_reply,
      (int id, int status, const char *type, const char *name, const char *body, size_t length), {
    Module['onReply'](id, status, UTF8ToString(type), UTF8ToString(name),
                      HEAPU8.slice(body, body + length));
})
// clang-format on

void reply_send(int id, const struct reply *reply)
{
    call_on_reply(id, reply->status, reply->type, reply->file_name, reply->body.bytes,
                  reply->body.length);
}
