/* Sentences in labels that wrap. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows plain @text, whose lines may break around an equation or a move but not inside one. */
void rith_label_set_sentence (GtkLabel *label, const char *text);

G_END_DECLS
