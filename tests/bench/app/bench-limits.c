/* Usage: bench-limits RITHMO
 *
 * The time and memory that it takes to refuse files that are as far past a limit as can be. */

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench/app/rith-bench.h"
#include "model/rith-game.h"

/* Each file is a start, and then an item for as long as the limit on size allows. */
static const struct
{
  const char *title;
  const char *start; /* NULL for the longest game */
  const char *item;
} files[] = {
  { "Digits of a value", "[Position]\nwhite-hand=C", "9" },
  { "Faces of a pyramid", "[Position]\nwhite-hand=P(C1", "+T2" },
  { "Pieces in a hand", "[Position]\nwhite-hand=", "C1 " },
  { "Cells in a rank", "[Position]\n1=", ". " },
  { "Victories", "[Rules]\nvictories=", "x;" },
  { "Repeated keys", "[Game]\n", "white=\n" },
  { "Moves", NULL, " a1-a2" },
};

static void
refuse (const char *rithmo, const char *title, const char *path)
{
  const char *argv[] = { rithmo, "show", path, NULL };
  g_autoptr (GError) error = NULL;
  double begun = rith_bench_wall_ms ();
  struct rusage usage;
  GPid pid;
  int status;

  g_spawn_async (NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &pid, &error);
  g_assert_no_error (error);
  if (wait4 (pid, &status, 0, &usage) != pid || !WIFEXITED (status) || WEXITSTATUS (status) != 1)
    g_error ("“%s” is not refused", title);

  g_print ("%-20s %5.0f ms of processor, %5.0f ms by the clock, %4ld MiB at most\n", title,
           (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
               (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
           rith_bench_wall_ms () - begun, usage.ru_maxrss / 1024);
}

static void
write_file (const char *path, const char *start, const char *item)
{
  g_autofree char *game = start == NULL ? rith_bench_long_game (RITH_MAX_GAME_MOVES) : NULL;
  g_autoptr (GString) text = g_string_new (start != NULL ? start : g_strchomp (game));

  while (text->len + strlen (item) < RITH_MAX_FILE_SIZE)
    g_string_append (text, item);
  if (strchr (text->str, '(') != NULL && start != NULL)
    g_string_append_c (text, ')');
  if (!g_file_set_contents (path, text->str, -1, NULL))
    g_error ("%s cannot be written", path);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  if (argc != 2 || !g_close (g_file_open_tmp ("rith-limit-XXXXXX", &path, NULL), NULL))
    g_error ("Usage: bench-limits RITHMO");

  refuse (argv[1], "A file without end", "/dev/zero");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      write_file (path, files[i].start, files[i].item);
      refuse (argv[1], files[i].title, path);
    }
  g_remove (path);
  return EXIT_SUCCESS;
}
