#include "app/rith-app-options.h"

#include "app/rith-app-settings.h"

RithChoices *
rith_app_choices (void)
{
  static RithChoices *choices;

  if (choices == NULL)
    choices = rith_choices_new (rith_app_settings (), rith_shelf_get_variants (),
                                rith_shelf_get_layouts ());
  return choices;
}
