#include "app/learn/rith-set-page.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-lesson-list.h"
#include "app/print/rith-printer.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-frame.h"
#include "draw/print/rith-print.h"
#include "model/learn/rith-set-exercises.h"
#include "model/learn/rith-solutions.h"

struct _RithSetPage
{
  AdwBin parent_instance;

  AdwWindowTitle *heading;
  GtkSpinner *spinner;
  AdwBin *holder;

  RithPuzzleSet *set;
  GFile *file;
  RithLesson *to_remove;  /* while the user is asked */
  GCancellable *printing; /* while the answers are sought */
};

G_DEFINE_FINAL_TYPE (RithSetPage, rith_set_page, ADW_TYPE_BIN)

static void
stop_printing (RithSetPage *self)
{
  g_cancellable_cancel (self->printing);
  g_clear_object (&self->printing);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), FALSE);
}

static void
on_answers_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) searches = rith_solutions_find_finish (result);
  g_autoptr (GPtrArray) exercises = NULL;
  g_autoptr (RithPages) pages = NULL;
  g_autoptr (GError) error = NULL;
  RithSetPage *self = data;

  /* The page may be gone. */
  if (searches == NULL)
    return;

  stop_printing (self);
  exercises = rith_puzzle_set_list_exercises (self->set, searches, &error);
  if (exercises == NULL)
    {
      rith_show_error (GTK_WIDGET (self), _ ("Could Not Make the Worksheet"), error->message);
      return;
    }
  pages = rith_print_exercises (rith_puzzle_set_get_title (self->set), exercises,
                                rith_paper_of_locale ());
  rith_printer_run (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), pages);
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithSetPage *self = RITH_SET_PAGE (widget);
  g_autoptr (GPtrArray) searches = rith_puzzle_set_list_searches (self->set);

  if (self->printing != NULL)
    return;
  self->printing = g_cancellable_new ();
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), TRUE);
  rith_solutions_find_async (searches, self->printing, on_answers_found, self);
}

/* The file is read again, so that what has been added to it since is kept. */
static void
on_remove_answer (GtkWidget *widget, const char *answer)
{
  RithSetPage *self = RITH_SET_PAGE (widget);
  g_autoptr (RithLesson) puzzle = g_steal_pointer (&self->to_remove);
  g_autoptr (RithPuzzleSet) set = NULL;
  g_autoptr (GError) error = NULL;

  if (puzzle == NULL || !g_str_equal (answer, "remove"))
    return;

  set = rith_puzzle_set_load (self->file, &error);
  if (set != NULL)
    rith_puzzle_set_remove (set, puzzle);
  if (set == NULL || !rith_puzzle_set_save (set, self->file, &error))
    {
      rith_show_error (widget, _ ("Could Not Remove the Puzzle"), error->message);
      return;
    }
  rith_set_page_show (self, set, self->file);
  gtk_widget_grab_focus (widget);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "remove", _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };
  RithSetPage *self = RITH_SET_PAGE (widget);
  guint index = g_variant_get_uint32 (parameter);
  g_autofree char *file_name = rith_file_dup_display_name (self->file);
  g_autofree char *heading = g_strdup_printf (_ ("Remove Puzzle %u?"), index + 1);
  g_autofree char *body = g_strdup_printf (_ ("It will be deleted from “%s”."), file_name);

  g_set_object (&self->to_remove, rith_course_get_lesson (rith_course_of_set (self->set), index));
  rith_ask (widget, heading, body, answers, on_remove_answer);
}

void
rith_set_page_show (RithSetPage *self, RithPuzzleSet *set, GFile *file)
{
  g_autofree char *file_name = rith_file_dup_display_name (file);

  stop_printing (self);
  g_clear_object (&self->to_remove);
  g_set_object (&self->set, set);
  g_set_object (&self->file, file);
  adw_window_title_set_title (self->heading, file_name);
  adw_bin_set_child (self->holder, rith_lesson_list_new_for_set (set));
}

RithPuzzleSet *
rith_set_page_get_set (RithSetPage *self)
{
  return self->set;
}

static gboolean
rith_set_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (RITH_SET_PAGE (widget)->holder), GTK_DIR_TAB_FORWARD);
}

static void
rith_set_page_finalize (GObject *object)
{
  RithSetPage *self = RITH_SET_PAGE (object);

  g_clear_object (&self->set);
  g_clear_object (&self->file);
  g_clear_object (&self->to_remove);

  G_OBJECT_CLASS (rith_set_page_parent_class)->finalize (object);
}

static void
rith_set_page_class_init (RithSetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_set_page_finalize;
  widget_class->grab_focus = rith_set_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "set.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "set.remove", "u", remove_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "set.print", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.show-puzzles",
                                       NULL);

  g_type_ensure (RITH_TYPE_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/rith-set-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithSetPage, heading);
  gtk_widget_class_bind_template_child (widget_class, RithSetPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, RithSetPage, holder);
  gtk_widget_class_bind_template_callback (widget_class, stop_printing);
}

static void
rith_set_page_init (RithSetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
