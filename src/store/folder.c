/* Where the user's data lives. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "store/store.h"

static dmk_status find_folder(struct buffer *path, struct fault *fault)
{
    const char *own = getenv("DAMOKU_HOME");
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (own != NULL && own[0] != '\0') {
        buffer_add(path, own);
    } else if (data != NULL && data[0] == '/') { /* XDG says to ignore a relative path */
        buffer_printf(path, "%s/damoku", data);
    } else if (home != NULL && home[0] != '\0') {
        buffer_printf(path, "%s/.local/share/damoku", home);
    } else {
        return FAIL(fault, DMK_SYSTEM, "there is no home folder for your games: set DAMOKU_HOME");
    }
    return path->failed ? fault_no_memory(fault) : DMK_OK;
}

/* Returns 0 or a value of errno. */
static int make_one(const char *path)
{
    struct stat status;
    const int error = mkdir(path, S_IRWXU) == 0 ? 0 : errno;
    if (error != 0 && stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    }
    return error;
}

static int make_with_parents(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int error = make_one(path);
        *slash = '/';
        if (error != 0) {
            return error;
        }
    }
    return make_one(path);
}

/* Makes the folder whose path begins at `start`. */
static dmk_status make_folder(struct buffer *path, size_t start, struct fault *fault)
{
    const int error = make_with_parents(path->bytes + start);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM,
                    "cannot make the data folder {0}: {1}; DAMOKU_HOME can name another",
                    as_text(path->bytes + start), as_system_error(error));
    }
    return DMK_OK;
}

dmk_status store_make_folder(struct buffer *path, struct fault *fault)
{
    const size_t start = path->length;
    TRY(find_folder(path, fault));
    return make_folder(path, start, fault);
}

dmk_status store_file_path(const char *path, struct buffer *file, struct fault *fault)
{
    if (path == NULL) {
        TRY(store_make_folder(file, fault));
    }
    buffer_add(file, path != NULL ? path : "/library.sqlite");
    return file->failed ? fault_no_memory(fault) : DMK_OK;
}

dmk_status store_endgames_path(const char *game, bool to_write, struct buffer *path,
                               struct fault *fault)
{
    const size_t start = path->length;
    TRY(find_folder(path, fault));
    buffer_add(path, "/cache");
    if (to_write) {
        TRY(make_folder(path, start, fault));
    }
    buffer_printf(path, "/%s.endgames", game);
    return path->failed ? fault_no_memory(fault) : DMK_OK;
}
