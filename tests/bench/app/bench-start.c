/* Usage: bench-start PROGRAM
 *
 * Starts the program and GNOME Chess in turn, and compares the time to the first window, the memory
 * once that is drawn, and the processor time that an idle window uses. */

#include <X11/Xlib.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/app/rith-bench.h"

#define CHESS "/usr/games/gnome-chess"
#define STARTS 21
#define QUIET_MS 1000
#define IDLE_SECONDS 10

typedef struct
{
  const char *path;
  double wall[STARTS];      /* until the window is mapped */
  double processor[STARTS]; /* the same */
  double settled[STARTS];   /* processor time until it has nothing more to do */
  double memory[STARTS];
  double idle;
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

static double
resident_mib (pid_t pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", pid);
  g_autofree char *status = NULL;

  if (!g_file_get_contents (path, &status, NULL, NULL))
    g_error ("The program has ended");
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static double
wait_until_quiet (pid_t pid)
{
  double before = -1;

  while (processor_ms (pid) - before > 0.5)
    {
      before = processor_ms (pid);
      g_usleep (QUIET_MS * G_TIME_SPAN_MILLISECOND);
    }
  return before;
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
  contender->settled[round] = wait_until_quiet (pid);
  contender->memory[round] = resident_mib (pid);

  if (round == STARTS - 1)
    {
      /* GTK hides the scroll bars and the focus ring some seconds after they show. */
      g_usleep ((gulong) IDLE_SECONDS * G_USEC_PER_SEC);
      contender->idle = -processor_ms (pid);
      g_usleep ((gulong) IDLE_SECONDS * G_USEC_PER_SEC);
      contender->idle += processor_ms (pid);
    }
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  XSync (display, True);
}

static void
report (Contender *contender)
{
  g_autofree char *name = g_path_get_basename (contender->path);

  g_print ("%s, medians of %d starts\n", name, STARTS);
  g_print ("  First window  %6.0f ms of processor, %.0f ms by the clock\n",
           rith_bench_median (contender->processor, STARTS),
           rith_bench_median (contender->wall, STARTS));
  g_print ("  Drawn         %6.0f ms of processor\n",
           rith_bench_median (contender->settled, STARTS));
  g_print ("  Resident      %6.1f MiB\n", rith_bench_median (contender->memory, STARTS));
  g_print ("  Idle for %d s %6.1f ms of processor\n", IDLE_SECONDS, contender->idle);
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
