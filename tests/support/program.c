#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"

extern char **environ;

static char folder[256];
static pid_t folder_owner;
static struct buffer last_out;
static struct buffer last_err;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    enum { OPEN_FOLDERS = 16 };
    if (getpid() == folder_owner) {
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_folder(void)
{
    if (folder[0] == '\0') {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/damoku-test-XXXXXX", parent != NULL ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
        folder_owner = getpid();
        atexit(remove_folder);
        setenv("DAMOKU_HOME", scratch_path("home").text, 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        unsetenv("LANGUAGE");
    }
    return folder;
}

struct scratch_path scratch_path(const char *name)
{
    struct scratch_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch_folder(), name);
    return path;
}

static FILE *open_or_fail(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        fail_because("cannot open %s", path);
    }
    return file;
}

struct scratch_path scratch_write(const char *name, const char *contents)
{
    const struct scratch_path path = scratch_path(name);
    FILE *file = open_or_fail(path.text, "wb");
    assert_true(fputs(contents, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

void read_file(const char *path, struct buffer *contents)
{
    FILE *file = open_or_fail(path, "rb");
    char chunk[4096];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add_bytes(contents, chunk, length);
    }
    fclose(file);
    assert_false(contents->failed);
}

struct run run_program(const char *const *arguments, const char *input)
{
    const struct scratch_path in = scratch_write("run.in", input != NULL ? input : "");
    const struct scratch_path out = scratch_write("run.out", "");
    const struct scratch_path err = scratch_write("run.err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.text, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.text, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.text, O_WRONLY, 0);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        fail_because("cannot run %s: %s", arguments[0], strerror(error));
    }

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    buffer_clear(&last_out);
    buffer_clear(&last_err);
    read_file(out.text, &last_out);
    read_file(err.text, &last_err);
    return (struct run){.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                        .out = buffer_text(&last_out),
                        .err = buffer_text(&last_err)};
}

const char *output_of(struct run run)
{
    if (run.status != 0) {
        fail_because("the program exited with %d: %s", run.status, run.err);
    }
    return run.out;
}

void assert_run_fails(struct run run, int status, const char *part_of_error)
{
    assert_contains(run.err, part_of_error);
    assert_null(strstr(run.err, "Sanitizer"));
    assert_int_equal(run.status, status);
}

const char *last_line(const char *text)
{
    size_t start = strlen(text);
    start -= start > 0;
    while (start > 0 && text[start - 1] != '\n') {
        start--;
    }
    return text + start;
}
