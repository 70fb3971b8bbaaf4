/* What the chapters of the reference are written with. */

#pragma once

#include <glib/gi18n-lib.h>

#include "teach/rith-reference.h"

G_BEGIN_DECLS

typedef struct
{
  const RithRules *rules;
  GPtrArray *articles;
  const char *chapter;
} RithPen;

G_GNUC_INTERNAL void rith_pen_open (RithPen *pen, const char *title);

/* These add to the article opened last: whole sentences, and an example unless it is NULL. */
G_GNUC_INTERNAL void rith_pen_say (RithPen *pen, const char *format, ...) G_GNUC_PRINTF (2, 3);
G_GNUC_INTERNAL void rith_pen_show (RithPen *pen, RithExample *example);

G_GNUC_INTERNAL void rith_write_captures (RithPen *pen);
G_GNUC_INTERNAL void rith_write_victories (RithPen *pen);

G_END_DECLS
