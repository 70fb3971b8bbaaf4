#include "text/rith-i18n.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
rith_init_translations (void)
{
  const char *folder = g_getenv ("RITH_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
