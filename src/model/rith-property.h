/* Shorthands for defining the model's and the application's properties. */

#pragma once

#include <glib-object.h>

#define RITH_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define RITH_READ_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)
#define RITH_CONSTRUCT_ONLY (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

/* Stores a copy of @text, with "" for NULL, and returns whether that is a change. */
static inline gboolean
rith_set_text (char **field, const char *text)
{
  char *copy;

  if (g_strcmp0 (*field, text != NULL ? text : "") == 0)
    return FALSE;

  copy = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_free (*field);
  *field = copy;
  return TRUE;
}
