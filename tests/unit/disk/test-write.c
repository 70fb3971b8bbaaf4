#include "support/rith-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "disk/rith-write.h"
#include "support/rith-test-disk.h"

static char *
plant (mode_t mode)
{
  char *path = rith_test_scratch_path ("file");

  ck_assert (g_file_set_contents (path, "old", -1, NULL));
  ck_assert_int_eq (g_chmod (path, mode), 0);
  return path;
}

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

RITH_TEST (a_failed_write_leaves_the_earlier_file_and_no_other)
{
  g_autofree char *path = plant (0644);
  g_autofree char *text = g_strnfill (5000, 'x');
  g_autoptr (GError) error = NULL;

  rith_test_set_room (100);
  rith_write_file (path, text, -1, &error);
  rith_test_set_room (RLIM_INFINITY);
  ck_assert_ptr_nonnull (error);
  rith_assert_takes (read_text (path), "old");
  ck_assert_uint_eq (rith_test_count_files ("."), 1);
}

static const mode_t modes[] = { 0600, 0664, 0755 };

RITH_TEST_EACH (permissions_are_kept, modes)
{
  g_autofree char *path = plant (modes[_i]);
  GStatBuf info;

  umask (022);
  ck_assert (rith_write_file (path, "new", -1, NULL));
  rith_assert_takes (read_text (path), "new");
  ck_assert_int_eq (g_stat (path, &info), 0);
  ck_assert_uint_eq (info.st_mode & ACCESSPERMS, modes[_i]);
}

RITH_TEST (a_read_only_file_is_refused)
{
  g_autofree char *path = plant (0444);
  g_autoptr (GError) error = NULL;

  ck_assert (!rith_write_file (path, "new", -1, &error));
  rith_assert_contains (error->message, "read-only");
  rith_assert_takes (read_text (path), "old");
}

RITH_TEST (links_stay_links_whether_or_not_their_file_exists)
{
  g_autofree char *path = rith_test_scratch_path ("file");
  g_autofree char *near = rith_test_scratch_path ("near");
  g_autofree char *far = rith_test_scratch_path ("far");

  ck_assert (symlink ("file", near) == 0 && symlink (near, far) == 0);
  ck_assert (rith_write_file (far, "first", -1, NULL));
  ck_assert (rith_write_file (far, "second", -1, NULL));
  rith_assert_takes (read_text (path), "second");
  ck_assert (g_file_test (far, G_FILE_TEST_IS_SYMLINK));
}

RITH_TEST (what_is_no_local_file_is_refused)
{
  g_autofree char *loop = rith_test_scratch_path ("loop");
  g_autofree char *fifo = rith_test_scratch_path ("fifo");

  ck_assert (symlink ("loop", loop) == 0 && mkfifo (fifo, 0600) == 0);
  ck_assert (!rith_write_file (loop, "new", -1, NULL));
  ck_assert (!rith_write_file (fifo, "new", -1, NULL));
  ck_assert (!rith_write_file (NULL, "new", -1, NULL));
}
