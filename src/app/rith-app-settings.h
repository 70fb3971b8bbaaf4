#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The application's settings; not a new reference. */
GSettings *rith_app_settings (void);

G_END_DECLS
