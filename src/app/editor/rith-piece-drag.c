#include "app/editor/rith-piece-drag.h"

/* It has no meaning outside the process, so other programs neither offer nor take it. */
#define TOKEN_TYPE G_TYPE_POINTER

GdkContentProvider *
rith_piece_drag_token_new (void)
{
  return gdk_content_provider_new_typed (TOKEN_TYPE, NULL);
}

static gboolean
is_carried_by (GdkContentProvider *token, GdkDrop *drop)
{
  GdkDrag *drag = gdk_drop_get_drag (drop);

  return drag != NULL && gdk_drag_get_content (drag) == token;
}

GtkDropTarget *
rith_piece_drag_target_new (GdkContentProvider *token)
{
  GtkDropTarget *target = gtk_drop_target_new (TOKEN_TYPE, GDK_ACTION_COPY);

  g_signal_connect_object (target, "accept", G_CALLBACK (is_carried_by), token, G_CONNECT_SWAPPED);
  return target;
}

static gboolean
refuse_drop (GtkEventController *catcher, GdkEvent *event)
{
  GdkDrop *drop =
      gdk_event_get_event_type (event) == GDK_DROP_START ? gdk_dnd_event_get_drop (event) : NULL;

  if (drop == NULL || !gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), TOKEN_TYPE))
    return GDK_EVENT_PROPAGATE;

  gdk_drop_finish (drop, 0);
  return GDK_EVENT_STOP;
}

GtkEventController *
rith_piece_drag_catcher_new (void)
{
  GtkEventController *catcher = gtk_event_controller_legacy_new ();

  g_signal_connect (catcher, "event", G_CALLBACK (refuse_drop), NULL);
  return catcher;
}
