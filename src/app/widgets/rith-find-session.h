#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

/* The session of the main window that @widget is in, for callbacks that are given only a widget. */
static inline RithSession *
rith_find_session (gpointer widget)
{
  g_autoptr (RithSession) session = NULL;

  g_object_get (gtk_widget_get_root (widget), "session", &session, NULL);
  /* The window keeps it alive. */
  return session;
}

G_END_DECLS
