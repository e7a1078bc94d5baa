/* write_manual FOLDER
 *
 * Writes the manual pages into FOLDER/man1 and the completion scripts into FOLDER, from the same
 * description of the commands as --help. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "manual/completion.h"
#include "manual/man_page.h"

/* Empties `text` for the next file. */
static bool save(struct buffer *text, const char *folder, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = text->failed ? NULL : fopen(path, "w");
    const bool is_written = file != NULL && fputs(buffer_text(text), file) >= 0;
    const bool is_closed = file != NULL && fclose(file) == 0;
    if (!is_written || !is_closed) {
        perror(path);
    }
    buffer_clear(text);
    return is_written && is_closed;
}

static bool save_all(const struct topics *topics, const char *folder, struct buffer *text)
{
    static const struct {
        const char *name;
        void (*write)(const struct topics *topics, struct buffer *out);
    } scripts[] = {{"damoku.bash", completion_write_bash},
                   {"_damoku", completion_write_zsh},
                   {"damoku.fish", completion_write_fish}};

    bool is_saved = true;
    for (int i = 0; i < topics->count && is_saved; i++) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, "man1/%s.1", man_page_name(topics->all[i].path).text);
        man_page_write(&topics->all[i], text);
        is_saved = save(text, folder, name);
    }
    for (int i = 0; i < COUNT_OF(scripts) && is_saved; i++) {
        scripts[i].write(topics, text);
        is_saved = save(text, folder, scripts[i].name);
    }
    return is_saved;
}

int main(int argc, char **argv)
{
    struct topics topics;
    if (argc != 2 || !topics_list(&topics)) {
        fputs(argc != 2 ? "usage: write_manual FOLDER\n" : "raise MAX_TOPICS\n", stderr);
        return EXIT_FAILURE;
    }
    struct buffer text = {0};
    const bool is_saved = save_all(&topics, argv[1], &text);
    buffer_free(&text);
    return is_saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
