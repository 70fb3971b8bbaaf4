/* What a long game costs in the real window, with the autosave: each step is timed until the end of
 * the frame that shows it. */

#include <time.h>

#include "app/play/rith-turn-list.h"
#include "app/rith-application.h"
#include "app/window/rith-window.h"
#include "bench/app/rith-bench.h"

#define MOST_REPEATS 60
#define SCROLL_PIXELS 60
#define MOVES_PAGE 1

typedef struct
{
  RithWindow *window;
  GFile *file;
} Bench;

static double
processor_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
wait_for_frame (RithWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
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
open_game (Bench *bench)
{
  rith_window_start (bench->window, bench->file);
}

static void
scroll (Bench *bench)
{
  GtkScrollable *list =
      find_widget (find_widget (bench->window, RITH_TYPE_TURN_LIST), GTK_TYPE_LIST_VIEW);
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (list);

  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (list)));
  g_assert_cmpfloat (gtk_adjustment_get_value (place), >, SCROLL_PIXELS);
  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) - SCROLL_PIXELS);
}

static void
undo (Bench *bench)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), "undo", NULL);
}

static void
play (Bench *bench)
{
  RithGame *game = rith_window_get_game (bench->window);
  g_auto (GStrv) moves = rith_game_list_moves (game);

  rith_game_play_notation (game, moves[0], NULL);
}

static void
go_there_and_back (Bench *bench)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), "go-first", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), "go-last", NULL);
}

static void
measure (Bench *bench, const char *title, guint repeats, void (*step) (Bench *bench))
{
  double processor[MOST_REPEATS];
  double wall[MOST_REPEATS];

  for (guint i = 0; i < repeats; i++)
    {
      processor[i] = -processor_ms ();
      wall[i] = -rith_bench_wall_ms ();
      step (bench);
      wait_for_frame (bench->window);
      processor[i] += processor_ms ();
      wall[i] += rith_bench_wall_ms ();
    }
  g_print ("  %-26s %7.1f ms of processor, %7.1f ms by the clock\n", title,
           rith_bench_median (processor, repeats), rith_bench_median (wall, repeats));
}

static void
measure_game (Bench *bench, guint n_moves)
{
  g_autofree char *text = rith_bench_long_game (n_moves);

  if (!g_file_set_contents (g_file_peek_path (bench->file), text, -1, NULL))
    g_error ("The game cannot be written");

  g_print ("%u moves, medians\n", n_moves);
  measure (bench, "Open", 5, open_game);
  g_assert_cmpuint (rith_game_get_current (rith_window_get_game (bench->window)), ==, n_moves);
  measure (bench, "Scroll the moves", MOST_REPEATS, scroll);
  measure (bench, "Undo", 15, undo);
  measure (bench, "Move", 15, play);
  measure (bench, "To the start and back", 5, go_there_and_back);
}

int
main (void)
{
  g_autoptr (RithApplication) application = rith_application_new ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "long.rith", NULL);
  Bench bench = { .file = file };
  GtkStackSwitcher *switcher;

  g_setenv ("GTK_A11Y", "none", TRUE);
  if (g_getenv ("RITH_HEADLESS") == NULL ||
      !g_application_register (G_APPLICATION (application), NULL, NULL))
    g_error ("Run this with tests/support/headless");
  g_application_activate (G_APPLICATION (application));
  bench.window = RITH_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  switcher = find_widget (bench.window, GTK_TYPE_STACK_SWITCHER);
  gtk_selection_model_select_item (gtk_stack_get_pages (gtk_stack_switcher_get_stack (switcher)),
                                   MOVES_PAGE, TRUE);
  wait_for_frame (bench.window);

  measure_game (&bench, RITH_MAX_GAME_MOVES / 10);
  measure_game (&bench, RITH_MAX_GAME_MOVES);
  gtk_window_destroy (GTK_WINDOW (bench.window));
  return EXIT_SUCCESS;
}
