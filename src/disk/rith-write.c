#include "disk/rith-write.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666

static gboolean
refuse (GError **error, GFileError code, const char *message)
{
  g_set_error_literal (error, G_FILE_ERROR, code, message);
  return FALSE;
}

/* Not realpath(), which fails on a link to a file that is yet to be made. NULL for a loop. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        return g_steal_pointer (&current);
      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return NULL;
}

/* Not g_file_replace_contents(), which writes in place where it cannot make a temporary file. */
static gboolean
replace (const char *path, const void *data, gssize length, mode_t mode, GError **error)
{
  return g_file_set_contents_full (path, data, length, G_FILE_SET_CONTENTS_CONSISTENT, (int) mode,
                                   error);
}

gboolean
rith_write_file (const char *path, const void *data, gssize length, GError **error)
{
  g_autofree char *target = NULL;
  GStatBuf old;

  if (path == NULL)
    return refuse (error, G_FILE_ERROR_NOSYS,
                   _ ("Files can only be saved in a folder of this computer"));

  target = follow_links (path);
  if (target == NULL)
    return refuse (error, G_FILE_ERROR_LOOP, g_strerror (ELOOP));
  if (g_stat (target, &old) != 0)
    return replace (target, data, length, NEW_FILE_MODE, error);

  if (!S_ISREG (old.st_mode))
    return refuse (error, G_FILE_ERROR_INVAL, _ ("Something that is not a file has that name"));
  if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || g_access (target, W_OK) != 0)
    return refuse (error, G_FILE_ERROR_ACCES, _ ("The file is read-only"));
  if (!replace (target, data, length, old.st_mode & ACCESSPERMS, error))
    return FALSE;

  /* The new file has the writer's group and umask. Not every file system lets those be changed. */
  if (chown (target, geteuid () == 0 ? old.st_uid : (uid_t) -1, old.st_gid) != 0 ||
      g_chmod (target, old.st_mode & ACCESSPERMS) != 0)
    g_debug ("%s does not keep its group and permissions: %s", target, g_strerror (errno));
  return TRUE;
}

void
rith_write_report_size_limit (void)
{
  signal (SIGXFSZ, SIG_IGN);
}
