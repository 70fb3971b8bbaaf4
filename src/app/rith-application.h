#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_APPLICATION (rith_application_get_type ())
G_DECLARE_FINAL_TYPE (RithApplication, rith_application, RITH, APPLICATION, AdwApplication)

RithApplication *rith_application_new (void);

G_END_DECLS
