#include "app/rith-application.h"
#include "disk/rith-write.h"
#include "text/rith-i18n.h"

static void
add_data_folder (const char *folder)
{
  const char *others = g_getenv ("XDG_DATA_DIRS");
  g_autofree char *all = g_strjoin (
      ":", folder, others != NULL && others[0] != '\0' ? others : "/usr/local/share:/usr/share",
      NULL);

  g_setenv ("XDG_DATA_DIRS", all, TRUE);
}

/* In the build folder, the schema, the icon and the translations lie near the program. */
static void
use_uninstalled_data (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *build = program != NULL ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *schemas =
      g_build_filename (build != NULL ? build : "/", "data", "gschemas.compiled", NULL);
  g_autofree char *data = g_path_get_dirname (schemas);
  g_autofree char *translations = g_canonicalize_filename ("../po", data);

  if (!g_file_test (schemas, G_FILE_TEST_EXISTS))
    return;

  add_data_folder (data);
  g_setenv ("GSETTINGS_SCHEMA_DIR", data, FALSE);
  g_setenv ("RITH_LOCALE_DIR", translations, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (RithApplication) application = NULL;

  use_uninstalled_data ();
  rith_init_translations ();
  rith_write_report_size_limit ();

  application = rith_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
