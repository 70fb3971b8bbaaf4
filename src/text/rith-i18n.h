#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adopts the user's locale and finds the translations. A program calls it first of all. */
void rith_init_translations (void);

G_END_DECLS
