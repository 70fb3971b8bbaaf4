#include "app/rith-app-settings.h"

GSettings *
rith_app_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APP_ID);
  return settings;
}
