/* Usage: bench-start PROGRAM
 *
 * Starts the program and GNOME Chess in turn, and times each until its first window is mapped. */

#include <X11/Xlib.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/app/rith-bench.h"

#define CHESS "/usr/games/gnome-chess"
#define STARTS 21

typedef struct
{
  const char *path;
  double wall[STARTS];
  double processor[STARTS];
} Contender;

static double
processor_ms (pid_t pid)
{
  struct timespec used;
  clockid_t clock;

  if (clock_getcpuclockid (pid, &clock) != 0 || clock_gettime (clock, &used) != 0)
    g_error ("The program has ended");
  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static void
start (Display *display, Contender *contender, guint round)
{
  double begun = rith_bench_wall_ms ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, contender->path, NULL);
  XEvent event = { 0 };
  pid_t pid;

  g_assert_no_error (error);
  pid = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
  while (event.type != MapNotify)
    XNextEvent (display, &event);
  contender->wall[round] = rith_bench_wall_ms () - begun;
  contender->processor[round] = processor_ms (pid);

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  XSync (display, True);
}

static void
report (Contender *contender)
{
  g_autofree char *name = g_path_get_basename (contender->path);

  g_print ("%-14s %5.0f ms of processor, %5.0f ms by the clock, medians of %d starts\n", name,
           rith_bench_median (contender->processor, STARTS),
           rith_bench_median (contender->wall, STARTS), STARTS);
}

int
main (int argc, char **argv)
{
  Contender contenders[] = { { argv[1] }, { CHESS } };
  guint count = g_file_test (CHESS, G_FILE_TEST_IS_EXECUTABLE) ? 2 : 1;
  Display *display = XOpenDisplay (NULL);

  if (argc != 2 || display == NULL || g_getenv ("RITH_HEADLESS") == NULL)
    g_error ("Usage: tests/support/headless bench-start PROGRAM");
  XSelectInput (display, XDefaultRootWindow (display), SubstructureNotifyMask);
  XSync (display, True);

  for (guint round = 0; round < STARTS; round++)
    for (guint i = 0; i < count; i++)
      start (display, &contenders[i], round);
  for (guint i = 0; i < count; i++)
    report (&contenders[i]);
  if (count == 1)
    g_print ("%s is not installed\n", CHESS);
  XCloseDisplay (display);
  return EXIT_SUCCESS;
}
