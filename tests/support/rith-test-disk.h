/* A disk that is full, and what is left on it. */

#pragma once

#include "support/rith-test.h"

#include <sys/resource.h>

#include "disk/rith-write.h"

G_BEGIN_DECLS

/* Makes writes fail past @bytes. Check writes too, so assert nothing until it is RLIM_INFINITY. */
static inline void
rith_test_set_room (rlim_t bytes)
{
  struct rlimit limit;

  rith_write_report_size_limit ();
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN (bytes, limit.rlim_max);
  setrlimit (RLIMIT_FSIZE, &limit);
}

/* How many files a scratch folder holds, other than hidden ones. */
static inline guint
rith_test_count_files (const char *name)
{
  g_autofree char *path = rith_test_scratch_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *entry;
  guint count = 0;

  while (folder != NULL && (entry = g_dir_read_name (folder)) != NULL)
    count += entry[0] != '.';
  return count;
}

G_END_DECLS
