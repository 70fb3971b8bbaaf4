#include "app/rith-app-options.h"

#include "app/rith-app-settings.h"

RithNewGameOptions *
rith_app_options (void)
{
  static RithNewGameOptions *choices;

  if (choices == NULL)
    choices = rith_new_game_options_new (rith_app_settings (), rith_library_get_variants (),
                                         rith_library_get_layouts ());
  return choices;
}
