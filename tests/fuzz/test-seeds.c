/* Replays the fuzzers' seeds, and all that they have found, without libFuzzer. */

#include "fuzz/rith-fuzz.h"
#include "support/rith-test.h"

/* Folders are relative to tests/data. A file whose name starts with "bad-" must be refused. */
static const struct
{
  RithFuzzFunc function;
  const char *folder;
} corpora[] = {
  { rith_fuzz_document, "../fuzz/seeds/document" },
  { rith_fuzz_document, "typed" },
  { rith_fuzz_document, "version-1" },
  { rith_fuzz_document, "version-2" },
  { rith_fuzz_document, "whole-games" },
  { rith_fuzz_document, "../../data/variants" },
  { rith_fuzz_position, "../fuzz/seeds/position" },
  { rith_fuzz_position, "../../data/layouts" },
  { rith_fuzz_moves, "../fuzz/seeds/moves" },
};

RITH_TEST_EACH (replays_corpus, corpora)
{
  g_autofree char *folder = rith_test_data_path (corpora[_i].folder);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *data = NULL;
      gboolean is_bad = g_str_has_prefix (name, "bad-");
      gsize length;

      if (g_str_equal (name, "meson.build") || g_str_has_suffix (name, ".xml"))
        continue;
      ck_assert (g_file_get_contents (path, &data, &length, NULL));
      ck_assert_msg (corpora[_i].function (data, length) != is_bad, "%s is %s", path,
                     is_bad ? "accepted" : "refused");
      count++;
    }
  ck_assert_uint_gt (count, 0);
}
