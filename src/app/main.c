#include "app/rith-application.h"
#include "core/rith-i18n.h"

/* In the build folder, the schema and the translations lie beside the program's own folder. */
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

  g_setenv ("GSETTINGS_SCHEMA_DIR", data, FALSE);
  g_setenv ("RITH_LOCALE_DIR", translations, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (RithApplication) application = NULL;

  use_uninstalled_data ();
  rith_init_translations ();

  application = rith_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
