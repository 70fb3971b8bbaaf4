/* Sound, through GTK's media backend. Without one there is silence, and no error. */

#pragma once

#include <gtk/gtk.h>

#include "model/rith-tones.h"

G_BEGIN_DECLS

/* Plays the tones in place of any that @owner is still playing. */
void rith_play_tones (GtkWidget *owner, const RithTone *tones, guint n_tones);

/* The same for the notes and the chord of a harmony or run. */
void rith_play_harmony (GtkWidget *owner, const guint *values, guint count);

G_END_DECLS
