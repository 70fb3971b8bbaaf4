/* Usage: bench-stalls FILES
 *
 * The longest that the window is held up, with FILES layouts and as many variants: the processor
 * time of the main thread in one step, or in one turn of the main loop after it. */

#include <stdlib.h>
#include <time.h>

#include "analysis/rith-numbers.h"
#include "app/editor/rith-library-page.h"
#include "app/preferences/rith-variant-group.h"
#include "app/rith-application.h"
#include "app/study/rith-numbers-page.h"
#include "app/study/rith-timeline-view.h"
#include "app/widgets/rith-find-session.h"
#include "app/window/rith-window.h"
#include "model/storage/rith-folders.h"

#define QUIET_MS 1200
#define N_STEPS 3

static double
thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Runs the main loop until the workers are done, and returns its longest turn. */
static double
settle (void)
{
  double longest = 0;
  gint64 others;

  do
    {
      gboolean is_over = FALSE;

      others = clock () / (CLOCKS_PER_SEC / 1000) - (gint64) thread_ms ();
      g_timeout_add_once (QUIET_MS, set_flag, &is_over);
      while (!is_over || g_main_context_pending (NULL))
        {
          double begun = thread_ms ();

          g_main_context_iteration (NULL, TRUE);
          longest = MAX (longest, thread_ms () - begun);
        }
    }
  while (clock () / (CLOCKS_PER_SEC / 1000) - (gint64) thread_ms () > others + 5);
  return longest;
}

/* The step began at @begun. */
static void
report (const char *title, double begun)
{
  double step = thread_ms () - begun;
  double turn = settle ();

  g_print ("  %-32s %6.1f ms\n", title, MAX (step, turn));
}

/* NOLINTNEXTLINE(misc-no-recursion): widgets form a tree. */
static gpointer
find_widget (gpointer widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static void
fill_folder (const char *name, gpointer document, guint count)
{
  g_autoptr (GFile) folder = rith_folder_for (name);

  g_assert_true (rith_folder_ensure (folder, NULL));
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.rith", g_file_peek_path (folder), i);
      g_autofree char *text = rith_document_to_text (document);

      g_assert_true (
          g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

static void
act (gpointer window, const char *action, const char *title)
{
  double begun = thread_ms ();

  g_assert_true (g_action_group_has_action (window, action));
  g_action_group_activate_action (window, action, NULL);
  report (title, begun);
}

static void
measure_library (GtkWindow *window)
{
  GtkWidget *page;
  GtkAdjustment *place;
  double begun;

  act (window, "show-editor", "Open the editor");
  page = find_widget (window, RITH_TYPE_LIBRARY_PAGE);
  begun = thread_ms ();
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (page)), page);
  report ("Show its library", begun);

  g_assert_true (gtk_widget_get_mapped (page));
  place = gtk_scrollable_get_vadjustment (find_widget (page, GTK_TYPE_LIST_VIEW));
  begun = thread_ms ();
  gtk_adjustment_set_value (place, gtk_adjustment_get_upper (place) / 2);
  report ("Jump to the library's middle", begun);
}

static void
open_long_game (GtkWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RithVariant) endless =
      rith_variant_with_option (rith_variant_get_standard (), "victories", "none", NULL);
  g_autoptr (RithVariant) variant = rith_variant_with_option (endless, "quiet-limit", "0", NULL);
  g_autoptr (RithGame) game = rith_game_new (variant, NULL);

  while (rith_game_get_n_turns (game) < 500)
    {
      g_auto (GStrv) moves = rith_game_list_moves (game);

      g_assert_true (rith_game_play_notation (
          game, moves[g_rand_int_range (rand, 0, (int) g_strv_length (moves))], NULL));
    }
  rith_session_open (rith_find_session (window), game, NULL);
  settle ();
}

static void
measure_timeline (GtkWindow *window)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_runtime_dir (), "timeline.png", NULL);
  RithTimelineView *view;
  double begun;

  open_long_game (window);
  act (window, "show-study", "Open Study on 500 moves");
  act (window, "go-previous", "Step along its timeline");
  view = find_widget (window, RITH_TYPE_TIMELINE_VIEW);
  begun = thread_ms ();
  rith_timeline_view_set_max_tracks (view, RITH_MANY_TRACKS);
  report ("Show more harmonies", begun);
  begun = thread_ms ();
  rith_timeline_view_save (view, file);
  report ("Export them as PNG", begun);
}

static void
measure_study (GtkWindow *window)
{
  GtkEditable *field;
  GtkWidget *page;

  measure_timeline (window);
  page = find_widget (window, RITH_TYPE_NUMBERS_PAGE);
  gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (page)), page);
  settle ();
  field = find_widget (page, GTK_TYPE_ENTRY);
  for (guint step = 0; step < N_STEPS; step++)
    {
      guint values[RITH_MAX_STUDY_NUMBERS];
      g_autofree char *text = NULL;
      double begun = thread_ms ();

      for (guint i = 0; i < RITH_MAX_STUDY_NUMBERS; i++)
        values[i] = step + i + 1;
      text = rith_values_to_string (values, RITH_MAX_STUDY_NUMBERS);
      gtk_editable_set_text (field, text);
      report ("Change 128 numbers", begun);
    }
}

static GtkWindow *
find_dialog (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent)
      return link->data;
  g_error ("No dialog is open");
}

static void
measure_dialogs (GtkWindow *window)
{
  AdwExpanderRow *chooser;
  double begun;

  act (window, "preferences", "Open Preferences");
  chooser = find_widget (find_widget (find_dialog (window), RITH_TYPE_VARIANT_GROUP),
                         ADW_TYPE_EXPANDER_ROW);
  begun = thread_ms ();
  adw_expander_row_set_expanded (chooser, TRUE);
  report ("List its variants", begun);
  gtk_window_destroy (find_dialog (window));

  act (window, "new-game", "Open New Game");
  gtk_window_destroy (find_dialog (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (RithApplication) application = rith_application_new ();
  const RithPosition *start = rith_variant_get_start (rith_variant_get_standard ());
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, start, TRUE);
  g_autoptr (RithVariant) variant =
      rith_variant_with_option (rith_variant_get_standard (), "flights", "true", NULL);
  GtkWindow *window;
  guint64 count;

  g_setenv ("GTK_A11Y", "none", TRUE);
  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT, &count, NULL) ||
      g_getenv ("RITH_HEADLESS") == NULL ||
      !g_application_register (G_APPLICATION (application), NULL, NULL))
    g_error ("Usage: tests/support/headless bench-stalls FILES");

  fill_folder ("layouts", layout, (guint) count);
  fill_folder ("variants", variant, (guint) count);
  g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_active_window (GTK_APPLICATION (application));
  settle ();

  g_print ("%s layouts and as many variants, the longest stall\n", argv[1]);
  measure_dialogs (window);
  measure_library (window);
  measure_study (window);
  gtk_window_destroy (window);
  return EXIT_SUCCESS;
}
