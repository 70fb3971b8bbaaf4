#include "app/games/rith-archive-row.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/games/rith-game-title.h"
#include "app/widgets/rith-label-bin.h"
#include "app/widgets/rith-rows.h"
#include "model/rith-narration.h"

struct _RithArchiveRow
{
  GtkBox parent_instance;

  RithDiagram *picture;
  GtkLabel *title;
  GtkLabel *state;
  GtkLabel *time;
  GtkActionable *delete_button;

  GFile *file;
  GCancellable *reading; /* NULL until the file is asked for */
};

G_DEFINE_FINAL_TYPE (RithArchiveRow, rith_archive_row, GTK_TYPE_BOX)

static char *
describe_state (RithGame *game)
{
  guint moves = rith_game_get_n_turns (game);
  g_autofree char *standing = rith_narrate_standing (game, rith_game_get_outcome (game),
                                                     rith_game_get_position (game)->turn);

  /* Translators: %s is “White to move”, “Black wins” or the like. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s · %u move", "%s · %u moves", moves),
                          standing, moves);
}

static void
show (RithArchiveRow *self, const RithPosition *position, const char *title, const char *state)
{
  g_autofree char *label = g_strdup_printf (_ ("Delete “%s”"), title);
  g_autofree char *summary = g_strdup_printf ("%s. %s", title, state);
  GtkWidget *holder = gtk_widget_get_parent (GTK_WIDGET (self));

  rith_diagram_set_position (self->picture, position);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->state, state);
  rith_widget_set_accessible_label (self->delete_button, label);
  /* It is the list's own widget around the row that takes the focus. */
  if (holder != NULL)
    rith_widget_set_accessible_label (holder, summary);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  RithGame *game = rith_game_load (file, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithGame) game = g_task_propagate_pointer (G_TASK (result), &error);

  /* Once cancelled, the row may be gone. */
  if (game != NULL)
    {
      g_autofree char *title = rith_game_dup_title (game);
      g_autofree char *state = describe_state (game);

      show (self, rith_game_get_position (game), title, state);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show (self, NULL, _ ("Unreadable Game"), error->message);
}

static void
start_reading (RithArchiveRow *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->file == NULL || self->reading != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->reading = g_cancellable_new ();
  task = g_task_new (NULL, self->reading, on_read, self);
  g_task_set_task_data (task, g_object_ref (self->file), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
}

static void
forget_file (RithArchiveRow *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_object (&self->file);
}

static void
rith_archive_row_dispose (GObject *object)
{
  forget_file (RITH_ARCHIVE_ROW (object));

  G_OBJECT_CLASS (rith_archive_row_parent_class)->dispose (object);
}

static void
rith_archive_row_class_init (RithArchiveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_archive_row_dispose;

  g_type_ensure (RITH_TYPE_DIAGRAM);
  g_type_ensure (RITH_TYPE_LABEL_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/games/rith-archive-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithArchiveRow, picture);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveRow, title);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveRow, state);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveRow, time);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveRow, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
}

static void
rith_archive_row_init (RithArchiveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_archive_row_set_file (RithArchiveRow *self, GFile *file, GFileInfo *info)
{
  g_autoptr (GDateTime) changed = g_file_info_get_modification_date_time (info);
  g_autoptr (GDateTime) local = changed != NULL ? g_date_time_to_local (changed) : NULL;
  /* Translators: when a game was last played, for g_date_time_format(): “3 May 2025, 18:20”. */
  g_autofree char *time = local != NULL ? g_date_time_format (local, _ ("%-d %B %Y, %H:%M")) : NULL;

  forget_file (self);
  self->file = g_object_ref (file);
  show (self, NULL, "", "");
  gtk_label_set_text (self->time, time != NULL ? time : "");
  gtk_actionable_set_action_target (self->delete_button, "^ay", g_file_info_get_name (info));
  gtk_actionable_set_action_name (self->delete_button, "archive.delete");
  start_reading (self);
}
