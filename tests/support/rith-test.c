#include "support/rith-test.h"

#include <glib/gstdio.h>
#include <locale.h>

/* Only a hang should reach this, even under a sanitizer on a busy machine. */
#define CASE_TIMEOUT_SECONDS 240

static TCase *cases;
static char *scratch_root;
static char *scratch;

void
rith_test_register (const TTest *test, int count)
{
  if (cases == NULL)
    cases = tcase_create ("all");
  tcase_add_loop_test (cases, test, 0, count);
}

gboolean
rith_test_contains (const char *text, const char *part)
{
  return text != NULL && strstr (text, part) != NULL;
}

char *
rith_test_data_path (const char *name)
{
  return g_build_filename (TESTS_DIR, "data", name, NULL);
}

char *
rith_test_read_data (const char *name)
{
  g_autofree char *path = rith_test_data_path (name);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  rith_assert_no_error (error);
  return text;
}

char *
rith_test_scratch_path (const char *name)
{
  return g_build_filename (scratch, name, NULL);
}

void
rith_test_wait_for (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  const char *name;

  if (g_remove (path) == 0)
    return;

  g_chmod (path, 0700);
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_rmdir (path);
}

/* No case can read or change the user's files, or another case's. */
static void
isolate_case (void)
{
  static const char *const variables[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" };

  g_free (scratch);
  scratch = g_build_filename (scratch_root, "XXXXXX", NULL);
  ck_assert_ptr_nonnull (g_mkdtemp (scratch));
  g_setenv ("HOME", scratch, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *folder = rith_test_scratch_path (variables[i]);

      g_setenv (variables[i], folder, TRUE);
    }
}

int
rith_test_run (const char *program, SFun set_up)
{
  Suite *suite;
  SRunner *runner;
  gboolean passed;

  g_return_val_if_fail (cases != NULL, EXIT_FAILURE);

  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  scratch_root = g_dir_make_tmp ("rith-test-XXXXXX", NULL);
  g_return_val_if_fail (scratch_root != NULL, EXIT_FAILURE);

  tcase_set_timeout (cases, CASE_TIMEOUT_SECONDS);
  tcase_add_checked_fixture (cases, isolate_case, NULL);
  if (set_up != NULL)
    tcase_add_checked_fixture (cases, set_up, NULL);
  suite = suite_create (program);
  suite_add_tcase (suite, cases);
  runner = srunner_create (suite);
  srunner_run_all (runner, CK_ENV);
  passed = srunner_ntests_run (runner) > 0 && srunner_ntests_failed (runner) == 0;
  srunner_free (runner);

  remove_tree (scratch_root);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
