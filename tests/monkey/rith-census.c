#include "monkey/rith-census.h"

#include <gtk/gtk.h>

#define FREEING_TIMEOUT_US (20 * G_TIME_SPAN_SECOND)

/* The application, what its windows share, and what the lessons and the library are made of. */
static const char *const lasting_types[] = {
  "RithApplication", "RithArchive", "RithBoardLook", "RithChoices",  "RithGame",    "RithLayout",
  "RithLesson",      "RithShelf",   "RithTray",      "RithTrayItem", "RithVariant", NULL,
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

static gboolean
is_lost_popover (gpointer object, gpointer unused, gpointer data)
{
  return GTK_IS_POPOVER (object) && gtk_widget_get_parent (object) == NULL;
}

/* GTK 4.8 never frees a popover that loses its parent while it has the focus. What such a one holds
 * must still be freed with it. */
static void
write_off_lost_popover (void)
{
  GObject *popover;

  G_LOCK (alive);
  popover = g_hash_table_find (alive, is_lost_popover, NULL);
  G_UNLOCK (alive);
  if (popover != NULL)
    g_object_run_dispose (popover);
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
      write_off_lost_popover ();
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  G_LOCK (alive);
  g_hash_table_foreach (alive, report_survivor, NULL);
  g_error ("Something outlives the last window");
}
