/* How much time the players of a game have. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A day, in seconds. */
#define RITH_MAX_TIME 86400

/* All zero for a game without clocks. */
typedef struct
{
  guint seconds;   /* for each side */
  guint increment; /* the seconds added after each of its moves */
} RithTimeControl;

/* Reads "600+5", or "600" for no increment. NULL and "" are no clocks. */
gboolean rith_time_control_parse (const char *text, RithTimeControl *control, GError **error);

/* "600+5"; "" for no clocks. */
char *rith_time_control_write (RithTimeControl control);

/* "10 min + 5 s a move" */
char *rith_time_control_describe (RithTimeControl control);

/* "9:58" or "1:30:00". It reads 0:00 only when no time at all is left. */
char *rith_time_describe (gint64 milliseconds);

G_END_DECLS
