#include "coaching.h"

#include <unistd.h>

json_t *first_message(const char *path)
{
    const int socket = open_socket(path);
    json_t *message = receive(socket);
    close(socket);
    return message;
}

static json_t *receive_ending(int socket)
{
    json_t *message = receive(socket);
    for (json_int_t percent = -1; at(message, "progress") != NULL; message = receive(socket)) {
        assert_in_range(json_integer_value(at(message, "progress")), percent + 1, 100);
        percent = json_integer_value(at(message, "progress"));
    }
    close(socket);
    return message;
}

json_t *review_ending(const char *path)
{
    return receive_ending(open_socket(path));
}

json_t *receive_review(int socket)
{
    json_t *ending = receive_ending(socket);
    text_at(ending, "review.game");
    return at(ending, "review");
}

json_t *review_of(int id)
{
    return receive_review(open_socket(text_of("/library/%d/review", id)));
}
