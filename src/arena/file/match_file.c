#include "arena/file/match_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/format.h"
#include "media/output.h"

static dmk_status refuse_write(const struct match_file *match_file, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "cannot write to {0}: {1}", as_text(match_file->path),
                as_system_error(errno));
}

static bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && span_is(span_of(dot + 1), ending);
}

dmk_status match_file_check_name(const char *path, const struct game *game, struct fault *fault)
{
    const enum format own = format_of_game(game);
    const enum format named = format_of_path(path);
    /* Every format is text. */
    const bool is_other = named != own && named != FORMAT_UNKNOWN && !has_ending(path, "txt");
    if (is_other || path_says_packed(path) || has_ending(path, "json") || has_ending(path, "csv")) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "a match of {0} is written as a plain .{1} file, which {2} is not: \"damoku "
                    "convert\" makes other formats from it",
                    as_text(game->name), as_text(format_extension(own)), as_text(path));
    }
    return DMK_OK;
}

static void let_go_of_held(struct match_file *match_file)
{
    if (match_file->held.length > 0) {
        munmap((void *)match_file->held.start, match_file->held.length);
    }
    match_file->held = span_of("");
}

/* A lock is worth nothing on a file that another match has replaced since it was opened. */
static dmk_status lock(const struct match_file *match_file, const struct stat *opened,
                       struct fault *fault)
{
    struct stat named;
    if ((flock(match_file->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
        stat(match_file->path, &named) != 0 || named.st_ino != opened->st_ino) {
        return FAIL(fault, DMK_REFUSED, "another match is writing to {0}",
                    as_text(match_file->path));
    }
    return DMK_OK;
}

dmk_status match_file_open(struct match_file *match_file, const char *path, bool starts_anew,
                           struct fault *fault)
{
    const bool is_standard_output = strcmp(path, "-") == 0;
    *match_file = (struct match_file){.path = path, .held = span_of("")};
    match_file->descriptor = is_standard_output
                                 ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    match_file->is_open = match_file->descriptor >= 0;
    struct stat file;
    if (!match_file->is_open || fstat(match_file->descriptor, &file) != 0) {
        return refuse_write(match_file, fault);
    }
    if (is_standard_output || !S_ISREG(file.st_mode)) {
        return DMK_OK;
    }
    TRY(lock(match_file, &file, fault));
    if ((starts_anew && ftruncate(match_file->descriptor, 0) != 0) ||
        fstat(match_file->descriptor, &file) != 0) {
        return refuse_write(match_file, fault);
    }
    if (file.st_size == 0) {
        return DMK_OK;
    }
    const size_t size = (size_t)file.st_size;
    const void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, match_file->descriptor, 0);
    if (bytes == MAP_FAILED) {
        return FAIL(fault, DMK_SYSTEM, "cannot read {0}: {1}", as_text(path),
                    as_system_error(errno));
    }
    match_file->held = (struct span){bytes, size};
    return DMK_OK;
}

dmk_status match_file_cut(struct match_file *match_file, size_t length, struct fault *fault)
{
    const bool is_shorter = length < match_file->held.length;
    let_go_of_held(match_file);
    return is_shorter && ftruncate(match_file->descriptor, (off_t)length) != 0
               ? refuse_write(match_file, fault)
               : DMK_OK;
}

dmk_status match_file_replace(struct match_file *match_file, struct span games, struct fault *fault)
{
    const char *path = match_file->path;
    TRY(output_save(path, games.start, games.length, IF_EXISTS_REPLACE, fault));
    TRY(match_file_close(match_file, fault));
    TRY(match_file_open(match_file, path, false, fault));
    let_go_of_held(match_file);
    return DMK_OK;
}

dmk_status match_file_add(struct match_file *match_file, struct span game, struct fault *fault)
{
    while (match_file->is_open && game.length > 0) {
        const ssize_t count = write(match_file->descriptor, game.start, game.length);
        if (count < 0 && errno != EINTR) {
            return refuse_write(match_file, fault);
        }
        game = span_after(game, (size_t)max_int64(count, 0));
    }
    return DMK_OK;
}

dmk_status match_file_close(struct match_file *match_file, struct fault *fault)
{
    const bool was_open = match_file->is_open;
    match_file->is_open = false;
    let_go_of_held(match_file);
    return was_open && close(match_file->descriptor) != 0 ? refuse_write(match_file, fault)
                                                          : DMK_OK;
}
