/* The library as a file: its folder, upgrades, refusals and a full disk. */
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"
#include "samples.h"
#include "store/database.h"
#include "store/schema.h"

enum { MOST_STEPS = 64, RACERS = 6 };

static struct fault fault;
static const char *later_steps[MOST_STEPS];

/* The schema of a later program, which has one more step. */
static struct schema later_schema(const char *step)
{
    memcpy(later_steps, store_schema.steps, store_schema.version * sizeof *later_steps);
    later_steps[store_schema.version] = step;
    return (struct schema){later_steps, store_schema.version + 1};
}

static void make_with_one_game(const char *name)
{
    struct store *store = sample_store(name);
    struct record record = {0};
    sample_start(&record, "chess", "e4");
    assert_true(sample_import(store, &record));
    record_free(&record);
    store_close(store);
}

static void assert_refused_untouched(const char *name, const char *part_of_cause)
{
    struct buffer before = {0};
    struct buffer after = {0};
    struct store *store = NULL;
    read_file(scratch_path(name).text, &before);
    assert_int_equal(store_open(&store, scratch_path(name).text, &fault), DMK_BAD_FILE);
    assert_message_contains(&fault.cause, part_of_cause);
    read_file(scratch_path(name).text, &after);
    assert_int_equal(after.length, before.length);
    assert_memory_equal(after.bytes, before.bytes, before.length);
    buffer_free(&before);
    buffer_free(&after);
}

static void strange_files_are_refused_and_left_alone(void **state)
{
    (void)state;
    scratch_write("text", "These are my notes, which are long enough to pass for a header.\n");
    assert_refused_untouched("text", "not a library");
    run_sql(scratch_path("foreign").text, "CREATE TABLE recipes (name)");
    assert_refused_untouched("foreign", "another program");
    make_with_one_game("cut");
    assert_int_equal(truncate(scratch_path("cut").text, 8192), 0);
    assert_refused_untouched("cut", "damaged");

    /* The newer program leaves its log behind, as if it had been killed. */
    struct store *newer = sample_store("newer");
    assert_ok(database_run(newer, "PRAGMA user_version = 1000", &fault), &fault);
    sqlite3_db_config(newer->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store_close(newer);
    assert_refused_untouched("newer", "newer Damoku");
}

static void *open_as_later(void *schema)
{
    struct store *store = NULL;
    const dmk_status status = store_open_as(&store, scratch_path("race").text, schema, NULL);
    store_close(store);
    return status == DMK_OK ? schema : NULL;
}

static void race_to_open(struct schema schema)
{
    pthread_t threads[RACERS];
    for (int i = 0; i < RACERS; i++) {
        assert_ok(thread_start(&threads[i], open_as_later, &schema, &fault), &fault);
    }
    for (int i = 0; i < RACERS; i++) {
        void *opened = NULL;
        pthread_join(threads[i], &opened);
        assert_non_null(opened);
    }
}

static void copies_that_start_together_upgrade_once(void **state)
{
    (void)state;
    scratch_folder();
    race_to_open(store_schema);
    make_with_one_game("race");
    struct store *older = sample_store("race");
    race_to_open(later_schema("CREATE TABLE notes AS SELECT id FROM games"));
    assert_string_equal(run_sql(scratch_path("race").text, "SELECT count(*) FROM notes").text, "1");

    assert_int_equal(store_delete(older, (const int64_t[]){1}, 1, &fault), DMK_BAD_FILE);
    assert_message_contains(&fault.cause, "newer Damoku");
    store_close(older);
}

static void a_failed_upgrade_changes_nothing(void **state)
{
    (void)state;
    struct store *store = NULL;
    const struct schema broken = later_schema("DELETE FROM games; DROP TABLE missing");
    make_with_one_game("failed");
    assert_int_equal(store_open_as(&store, scratch_path("failed").text, &broken, &fault),
                     DMK_SYSTEM);
    store = sample_store("failed");
    assert_string_equal(listed_ids(store, (struct filter){0}), "1");
    store_close(store);
}

static void a_full_disk_loses_nothing(void **state)
{
    (void)state;
    struct store *store = sample_store("full");
    struct played_game played = {0};
    struct record saved = {0};
    sample_live(&played, "chess");
    sample_play_saved(store, &played, "e4 e5");

    assert_ok(database_run(store, "PRAGMA max_page_count = 1", &fault), &fault);
    for (int i = 0; i < 2000; i++) {
        assert_ok(
            tree_add_comment(&played.live.record.tree, 1, COMMENT_AFTER, span_of("long"), &fault),
            &fault);
    }
    scratch_write("full-moves", "a file, so that there can be no journal either");
    assert_int_equal(store_save(store, &played, 0, &fault), DMK_SYSTEM);
    assert_message_contains(&fault.cause, "the disk is full");
    assert_ok(store_load(store, 1, &saved, &fault), &fault);
    assert_int_equal(saved.ply, 2);

    assert_ok(database_run(store, "PRAGMA max_page_count = 1000", &fault), &fault);
    sample_play_saved(store, &played, "Nf3");
    assert_ok(store_load(store, 1, &saved, &fault), &fault);
    assert_same_record(&saved, &played.live.record);
    record_free(&saved);
    live_free(&played.live);
    store_close(store);
}

static void assert_library_is_made_at(const char *name)
{
    struct store *store = NULL;
    assert_ok(store_open(&store, NULL, &fault), &fault);
    store_close(store);
    assert_int_equal(access(scratch_path(name).text, F_OK), 0);
}

static void the_folder_follows_the_environment(void **state)
{
    (void)state;
    struct store *store = NULL;
    setenv("DAMOKU_HOME", scratch_write("file", "").text, 1);
    assert_int_equal(store_open(&store, NULL, &fault), DMK_SYSTEM);
    assert_message_contains(&fault.cause, "cannot make the data folder");

    setenv("HOME", scratch_path("user").text, 1);
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    setenv("DAMOKU_HOME", scratch_path("own/deep/").text, 1);
    assert_library_is_made_at("own/deep/library.sqlite");
    unsetenv("DAMOKU_HOME");
    assert_library_is_made_at("data/damoku/library.sqlite");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_library_is_made_at("user/.local/share/damoku/library.sqlite");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strange_files_are_refused_and_left_alone),
        cmocka_unit_test(copies_that_start_together_upgrade_once),
        cmocka_unit_test(a_failed_upgrade_changes_nothing),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(the_folder_follows_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
