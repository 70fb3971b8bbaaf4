/* What a frame of the board costs at 1920×1080 in GTK's software renderer: all that the main thread
 * does from the frame clock's "before-paint" to its "after-paint". */

#include <glib/gprintf.h>
#include <time.h>

#include "app/board/rith-move-input.h"
#include "model/rith-game.h"
#include "rules/rith-notation.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAMES 300

typedef struct
{
  RithGame *game;
  RithBoardView *view;
  RithMoveInput *input;
  double start;
  GArray *times;
} Bench;

/* Processor time, so that a busy machine changes the figures little. */
static double
milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
begin_frame (Bench *bench)
{
  bench->start = milliseconds ();
}

static void
end_frame (Bench *bench)
{
  double time = milliseconds () - bench->start;

  g_array_append_val (bench->times, time);
}

static void
wait_for_frame (Bench *bench)
{
  guint count = bench->times->len;

  gtk_widget_queue_draw (GTK_WIDGET (bench->view));
  while (bench->times->len == count)
    g_main_context_iteration (NULL, TRUE);
}

static void
show_move (Bench *bench, gboolean animate)
{
  rith_board_view_show_move (bench->view, rith_game_get_rules (bench->game),
                             rith_game_get_position (bench->game),
                             rith_turn_get_report (rith_game_get_turn (bench->game, 1)), animate);
}

/* A slide lasts a little longer than this, and is then started anew. */
static void
slide (Bench *bench, guint frame)
{
  static gint64 end;

  if (g_get_monotonic_time () > end)
    {
      end = g_get_monotonic_time () + 220 * G_TIME_SPAN_MILLISECOND;
      show_move (bench, TRUE);
    }
}

static void
point (Bench *bench, guint frame)
{
  if (frame == 0)
    {
      show_move (bench, FALSE);
      g_signal_emit_by_name (bench->view, "activated", (guint) rith_square_parse ("c13"));
    }
  g_signal_emit_by_name (bench->view, "pointed",
                         (guint) rith_square_parse (frame % 2 == 0 ? "c12" : "b13"));
}

static void
flip (Bench *bench, guint frame)
{
  rith_board_view_set_flipped (bench->view, frame % 2 == 0);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (Bench *bench, const char *title, void (*change) (Bench *bench, guint frame))
{
  GArray *times = bench->times;

  g_array_set_size (times, 0);
  for (guint frame = 0; frame < FRAMES; frame++)
    {
      change (bench, frame);
      wait_for_frame (bench);
    }
  g_array_sort (times, compare_times);
  g_printf ("%-24s median %5.2f ms, 95th percentile %5.2f ms\n", title,
            g_array_index (times, double, times->len / 2),
            g_array_index (times, double, times->len * 95 / 100));
}

int
main (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);
  Bench bench = { game, .times = times };
  GdkFrameClock *clock;
  GtkWindow *window;

  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  if (!rith_game_play_notation (game, "a3-a6", NULL))
    return 1;

  bench.view = RITH_BOARD_VIEW (rith_board_view_new ());
  bench.input = rith_move_input_new (bench.view);
  window = g_object_new (GTK_TYPE_WINDOW, "child", bench.view, "decorated", FALSE, "default-width",
                         WIDTH, "default-height", HEIGHT, NULL);
  gtk_window_present (window);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (begin_frame), &bench);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (end_frame), &bench);
  wait_for_frame (&bench);

  measure (&bench, "A piece moving", slide);
  measure (&bench, "Pointing at a move", point);
  measure (&bench, "Drawing the board anew", flip);

  g_object_unref (bench.input);
  gtk_window_destroy (window);
  return 0;
}
