#include "monkey/rith-census.h"

#include <gtk/gtk.h>

#define FREEING_TIMEOUT_US (60 * G_TIME_SPAN_SECOND)

/* The application, what its windows share, and what the lessons and the library are made of. */
static const char *const lasting_types[] = {
  "RithApplication",    "RithArchive", "RithBoardLook",
  "RithNewGameOptions", "RithGame",    "RithNode",
  "RithLayout",         "RithLesson",  "RithLibrary",
  "RithReadOnlyList",   "RithTray",    "RithTrayItem",
  "RithVariant",        NULL,
};

/* Workers make and free objects too. */
G_LOCK_DEFINE_STATIC (alive);
static GHashTable *alive;
static void (*finish_construction) (GObject *object);

static void
on_freed (gpointer data, GObject *object)
{
  G_LOCK (alive);
  g_hash_table_remove (alive, object);
  G_UNLOCK (alive);
}

void
rith_census_add (gpointer object)
{
  G_LOCK (alive);
  if (g_hash_table_add (alive, object))
    g_object_weak_ref (object, on_freed, NULL);
  G_UNLOCK (alive);
}

static void
on_constructed (GObject *object)
{
  const char *type = G_OBJECT_TYPE_NAME (object);

  if (g_str_has_prefix (type, "Rith") && !g_strv_contains (lasting_types, type))
    rith_census_add (object);
  finish_construction (object);
}

/* Every class that is set up later inherits this method, or chains up to it. */
void
rith_census_open (void)
{
  GObjectClass *root = g_type_class_ref (G_TYPE_OBJECT);

  alive = g_hash_table_new (NULL, NULL);
  finish_construction = root->constructed;
  root->constructed = on_constructed;
}

static GtkWidget *
popover_around (gpointer object)
{
  return GTK_IS_WIDGET (object) ? gtk_widget_get_ancestor (object, GTK_TYPE_POPOVER) : NULL;
}

static gboolean
is_in_lost_popover (gpointer object, gpointer unused, gpointer data)
{
  GtkWidget *popover = popover_around (object);

  return popover != NULL && gtk_widget_get_parent (popover) == NULL;
}

static gboolean
is_in_drag_icon (gpointer object, gpointer unused, gpointer data)
{
  return GTK_IS_WIDGET (object) && GTK_IS_DRAG_ICON (gtk_widget_get_root (object));
}

static gpointer
find_survivor (GHRFunc matches)
{
  gpointer survivor;

  G_LOCK (alive);
  survivor = g_hash_table_find (alive, matches, NULL);
  G_UNLOCK (alive);
  return survivor;
}

/* GTK 4.8 never frees a popover that loses its parent while it has the focus, nor the icon of a
 * window's last drop. What they hold must still be freed with them. */
static void
write_off_toolkit_losses (void)
{
  gpointer lost = find_survivor (is_in_lost_popover);

  if (lost != NULL)
    g_object_run_dispose (G_OBJECT (popover_around (lost)));
  else if ((lost = find_survivor (is_in_drag_icon)) != NULL)
    gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_widget_get_root (lost)), NULL);
}

static gboolean
is_empty (void)
{
  gboolean empty;

  G_LOCK (alive);
  empty = g_hash_table_size (alive) == 0;
  G_UNLOCK (alive);
  return empty;
}

static void
report_survivor (gpointer object, gpointer unused, gpointer data)
{
  g_printerr ("A %s still has %u references\n", G_OBJECT_TYPE_NAME (object),
              G_OBJECT (object)->ref_count);
}

void
rith_census_wait_until_empty (void)
{
  gint64 deadline = g_get_monotonic_time () + FREEING_TIMEOUT_US;

  while (g_get_monotonic_time () < deadline)
    {
      if (is_empty ())
        return;
      write_off_toolkit_losses ();
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  G_LOCK (alive);
  g_hash_table_foreach (alive, report_survivor, NULL);
  g_error ("Something outlives the last window");
}
