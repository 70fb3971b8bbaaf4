/* Naming, saving, exporting, importing and deleting the chosen variant. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

/* Gives @widget the actions variant.save, .rename, .export, .import and .delete. */
void rith_variant_actions_add (GtkWidget *widget);

/* Puts a variant among the user's own and chooses it, and tells the user either way. */
void rith_keep_variant (GtkWidget *parent, RithVariant *variant);

G_END_DECLS
