#include "model/storage/rith-folders.h"

/* At four bytes a letter, a name stays well within the usual limit of 255. */
#define MAX_STEM_LETTERS 48

GFile *
rith_folder_for (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, name, NULL);
}

gboolean
rith_folder_ensure (GFile *folder, GError **error)
{
  return g_file_query_exists (folder, NULL) ||
         g_file_make_directory_with_parents (folder, NULL, error);
}

GPtrArray *
rith_folder_list (GFile *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,standard::type,standard::size,time::modified,time::modified-usec",
      G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, NULL) &&
         info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR &&
        g_str_has_suffix (g_file_info_get_name (info), RITH_FILE_SUFFIX))
      g_ptr_array_add (files, g_object_ref (info));
  return files;
}

gboolean
rith_file_trash (GFile *file, GError **error)
{
  return !g_file_query_exists (file, NULL) || g_file_trash (file, NULL, error);
}

char *
rith_file_stem_for (const char *title)
{
  GString *stem = g_string_new (NULL);
  gboolean after_gap = FALSE;
  guint letters = 0;

  for (const char *at = title; *at != '\0' && letters < MAX_STEM_LETTERS;
       at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean is_kept = g_unichar_isalnum (letter) || g_unichar_ismark (letter);

      if (is_kept)
        {
          if (after_gap && letters > 0)
            g_string_append_c (stem, '-');
          g_string_append_unichar (stem, g_unichar_tolower (letter));
          letters++;
        }
      after_gap = !is_kept;
    }

  if (letters == 0)
    g_string_append (stem, GETTEXT_PACKAGE);
  return g_string_free (stem, FALSE);
}

GFile *
rith_file_with_suffix (GFile *file, const char *suffixes)
{
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *last =
      g_ascii_strdown (strrchr (uri, '.') != NULL ? strrchr (uri, '.') + 1 : "", -1);
  g_autofree char *longer = g_strconcat (uri, ".", list[0], NULL);

  return g_strv_contains ((const char *const *) list, last) ? g_object_ref (file)
                                                            : g_file_new_for_uri (longer);
}

GFile *
rith_folder_find_unused (GFile *folder, const char *title)
{
  g_autofree char *stem = rith_file_stem_for (title);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = number == 1
                                  ? g_strconcat (stem, RITH_FILE_SUFFIX, NULL)
                                  : g_strdup_printf ("%s-%u" RITH_FILE_SUFFIX, stem, number);
      g_autoptr (GFile) file = g_file_get_child (folder, name);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}
