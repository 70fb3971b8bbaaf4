#include "app/learn/rith-puzzle-dialog.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "app/board/rith-diagram.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-rows.h"
#include "model/learn/rith-puzzle-set.h"
#include "model/learn/rith-solutions.h"
#include "model/storage/rith-folders.h"
#include "text/rith-words.h"

struct _RithPuzzleDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *add_button;
  RithDiagram *picture;
  GtkListBox *task_list;
  AdwActionRow *verdict;
  GtkWidget *spinner;
  GtkImage *verdict_icon;
  GtkEditable *question;
  GtkEditable *hint;
  GtkListBox *words_list;

  AdwComboRow *task_row;
  AdwComboRow *set_row;

  RithVariant *variant;
  RithPosition position;
  char *plain_question; /* the task's own, which is not saved */
  RithMove solution;
  GCancellable *search;
  GFile *recent; /* the set that is offered, or NULL */
};

typedef enum
{
  PLACE_NEW,
  PLACE_OTHER,
  PLACE_RECENT,
} Place;

static const struct
{
  const char *title;
  RithTaskType type;
  guint capture;
  guint count;
} tasks[] = {
  { N_ ("Win in One"), RITH_TASK_WIN, RITH_ANY_CAPTURE, 1 },
  { N_ ("Win in Two"), RITH_TASK_WIN, RITH_ANY_CAPTURE, 2 },
  { N_ ("Win in Three"), RITH_TASK_WIN, RITH_ANY_CAPTURE, 3 },
  { N_ ("Any Capture"), RITH_TASK_CAPTURE, RITH_ANY_CAPTURE, 1 },
  { N_ ("Two Captures"), RITH_TASK_CAPTURE, RITH_ANY_CAPTURE, 2 },
  { N_ ("Encounter"), RITH_TASK_CAPTURE, RITH_CAPTURE_ENCOUNTER, 1 },
  { N_ ("Ambush"), RITH_TASK_CAPTURE, RITH_CAPTURE_AMBUSH, 1 },
  { N_ ("Assault"), RITH_TASK_CAPTURE, RITH_CAPTURE_ASSAULT, 1 },
  { N_ ("Siege"), RITH_TASK_CAPTURE, RITH_CAPTURE_SIEGE, 1 },
  { N_ ("Power"), RITH_TASK_CAPTURE, RITH_CAPTURE_POWER, 1 },
  { N_ ("Progression"), RITH_TASK_CAPTURE, RITH_CAPTURE_PROGRESSION, 1 },
};

enum
{
  WIN_IN_ONE = 0,
  ANY_CAPTURE = 3,
};

/* The set that was last added to, in any window. */
static GFile *recent_set;

G_DEFINE_FINAL_TYPE (RithPuzzleDialog, rith_puzzle_dialog, ADW_TYPE_WINDOW)

static RithTask
task_at (guint index)
{
  return (RithTask){ tasks[index].type, RITH_NO_SQUARE, tasks[index].capture, tasks[index].count };
}

/* The task and its solutions */

static void
stop_search (RithPuzzleDialog *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
show_verdict (RithPuzzleDialog *self, const char *heading, const char *text, gboolean is_solvable)
{
  g_object_set (self->verdict, "title", heading, "subtitle", text, NULL);
  gtk_widget_set_visible (self->spinner, self->search != NULL);
  gtk_image_set_from_icon_name (self->verdict_icon,
                                is_solvable ? "object-select-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict_icon),
                              (const char *[]){ is_solvable ? "success" : "warning", NULL });
  gtk_widget_set_sensitive (self->add_button, is_solvable);
}

static void
on_solutions_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) found = rith_solutions_find_finish (result);
  g_autoptr (RithMarks) marks = rith_marks_new ();
  g_autofree char *heading = NULL;
  g_autofree char *text = NULL;
  const RithSolutions *solutions;
  RithPuzzleDialog *self = data;

  /* The dialog may be gone. */
  if (found == NULL)
    return;

  solutions = found->pdata[0];
  heading = rith_solutions_count_in_words (solutions);
  text = rith_solutions_describe (solutions);
  self->solution = solutions->moves.moves[0];
  for (guint i = 0; i < solutions->moves.count; i++)
    rith_marks_add_arrow (marks, &solutions->moves.moves[i]);
  rith_diagram_set_marks (self->picture, marks);

  stop_search (self);
  show_verdict (self, heading, text, solutions->moves.count > 0);
  rith_announce (GTK_WIDGET (self), heading);
}

static void
on_task_chosen (RithPuzzleDialog *self)
{
  RithTask task = task_at (adw_combo_row_get_selected (self->task_row));
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *before = g_steal_pointer (&self->plain_question);

  self->plain_question = rith_task_ask (&task);
  if (before == NULL || g_str_equal (gtk_editable_get_text (self->question), before))
    gtk_editable_set_text (self->question, self->plain_question);

  stop_search (self);
  self->search = g_cancellable_new ();
  rith_diagram_set_marks (self->picture, NULL);
  show_verdict (self, _ ("Looking for solutions…"), "", FALSE);
  g_ptr_array_add (
      list, rith_solutions_new (rith_variant_get_rules (self->variant), &self->position, &task));
  rith_solutions_find_async (list, self->search, on_solutions_found, self);
}

static guint
suggest_task (RithPuzzleDialog *self)
{
  RithTask win = task_at (WIN_IN_ONE);
  RithMoveList list;

  rith_task_find_moves (&win, rith_variant_get_rules (self->variant), &self->position, &list);
  return list.count > 0 ? WIN_IN_ONE : ANY_CAPTURE;
}

/* Adding it to a set */

static RithLesson *
make_puzzle (RithPuzzleDialog *self)
{
  RithTask task = task_at (adw_combo_row_get_selected (self->task_row));
  RithLesson *puzzle = rith_lesson_new (self->variant, &self->position, &task, &self->solution);

  /* Left out, it is asked in each pupil's own language. */
  if (!g_str_equal (gtk_editable_get_text (self->question), self->plain_question))
    rith_lesson_set_text (puzzle, RITH_LESSON_TEXT_TASK, gtk_editable_get_text (self->question));
  rith_lesson_set_text (puzzle, RITH_LESSON_TEXT_HINT, gtk_editable_get_text (self->hint));
  return puzzle;
}

static void
tell_of_set (GtkWidget *window, RithPuzzleSet *set, GFile *file)
{
  guint count = g_list_model_get_n_items (rith_puzzle_set_get_puzzles (set));
  g_autofree char *name = rith_file_dup_display_name (file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *news = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "“%s” has %u puzzle", "“%s” has %u puzzles", count), name,
      count);
  AdwToast *toast = rith_show_offer (window, news, _ ("_Open"));

  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.show-puzzle-set");
}

/* The dialog stays, with what was typed. */
static void
refuse (RithPuzzleDialog *self, const GError *error)
{
  rith_show_error (GTK_WIDGET (self), _ ("Could Not Add the Puzzle"), error->message);
}

static void
add_to (RithPuzzleDialog *self, RithPuzzleSet *set, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithLesson) puzzle = make_puzzle (self);

  if (!rith_puzzle_set_add (set, puzzle, &error) || !rith_puzzle_set_save (set, file, &error))
    {
      refuse (self, error);
      return;
    }
  g_set_object (&recent_set, file);
  tell_of_set (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), set, file);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_to_old_set (GtkWidget *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithPuzzleSet) set = rith_puzzle_set_load (file, &error);

  if (set != NULL)
    add_to (RITH_PUZZLE_DIALOG (self), set, file);
  else
    refuse (RITH_PUZZLE_DIALOG (self), error);
}

static void
add_to_new_set (GtkWidget *self, GFile *file)
{
  g_autofree char *name = rith_file_dup_display_name (file);
  g_autoptr (RithPuzzleSet) set = NULL;

  if (g_str_has_suffix (name, RITH_FILE_SUFFIX))
    *strrchr (name, '.') = '\0';
  set = rith_puzzle_set_new (name);
  add_to (RITH_PUZZLE_DIALOG (self), set, file);
}

static void
add (RithPuzzleDialog *self)
{
  g_autofree char *name = g_strconcat (_ ("Puzzles"), RITH_FILE_SUFFIX, NULL);
  Place place = adw_combo_row_get_selected (self->set_row);

  if (place == PLACE_NEW)
    rith_choose_file_to_save (GTK_WIDGET (self), _ ("Save a New Set of Puzzles"), RITH_FILES_RITH,
                              name, add_to_new_set);
  else if (place == PLACE_OTHER)
    rith_choose_file_to_open (GTK_WIDGET (self), _ ("Add to a Set of Puzzles"), add_to_old_set);
  else
    add_to_old_set (GTK_WIDGET (self), self->recent);
}

/* The window */

static void
rith_puzzle_dialog_finalize (GObject *object)
{
  RithPuzzleDialog *self = RITH_PUZZLE_DIALOG (object);

  g_clear_object (&self->variant);
  g_clear_object (&self->recent);
  g_free (self->plain_question);

  G_OBJECT_CLASS (rith_puzzle_dialog_parent_class)->finalize (object);
}

static void
rith_puzzle_dialog_class_init (RithPuzzleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_puzzle_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (RITH_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/learn/rith-puzzle-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, task_list);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, question);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, hint);
  gtk_widget_class_bind_template_child (widget_class, RithPuzzleDialog, words_list);
  gtk_widget_class_bind_template_callback (widget_class, add);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void
add_set_row (RithPuzzleDialog *self)
{
  self->set_row = ADW_COMBO_ROW (rith_combo_row_new (_ ("Add To"), ""));
  rith_combo_row_append (self->set_row, _ ("A New Set"));
  rith_combo_row_append (self->set_row, _ ("An Existing Set"));
  if (recent_set != NULL)
    {
      g_autofree char *name = rith_file_dup_display_name (recent_set);

      self->recent = g_object_ref (recent_set);
      rith_combo_row_append (self->set_row, name);
      adw_combo_row_set_selected (self->set_row, PLACE_RECENT);
    }
  gtk_list_box_append (self->words_list, GTK_WIDGET (self->set_row));
}

static void
rith_puzzle_dialog_init (RithPuzzleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->question)),
                           RITH_MAX_LESSON_TEXT);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->hint)), RITH_MAX_LESSON_TEXT);

  self->task_row = ADW_COMBO_ROW (rith_combo_row_new (_ ("Task"), ""));
  for (guint i = 0; i < G_N_ELEMENTS (tasks); i++)
    rith_combo_row_append (self->task_row, _ (tasks[i].title));
  gtk_list_box_prepend (self->task_list, GTK_WIDGET (self->task_row));
  add_set_row (self);
}

void
rith_puzzle_dialog_present (GtkWidget *parent, RithVariant *variant, const RithPosition *position)
{
  RithPuzzleDialog *self =
      g_object_new (RITH_TYPE_PUZZLE_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);

  self->variant = g_object_ref (variant);
  self->position = *position;
  rith_rules_prepare (rith_variant_get_rules (variant), &self->position);
  rith_diagram_set_position (self->picture, position);
  adw_window_title_set_subtitle (self->heading, rith_side_to_move_title (position->turn));

  adw_combo_row_set_selected (self->task_row, suggest_task (self));
  g_signal_connect_swapped (self->task_row, "notify::selected", G_CALLBACK (on_task_chosen), self);
  on_task_chosen (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->task_row));
  rith_present_dialog (GTK_WINDOW (self));
}
