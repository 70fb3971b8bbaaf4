/* The command-line companion: finds the command, and gives it what all commands need. */

#include <glib/gi18n.h>
#include <glib/gprintf.h>
#include <stdlib.h>

#include "cli/rith-command.h"
#include "disk/rith-write.h"
#include "rules/rith-error.h"
#include "text/rith-i18n.h"

typedef struct
{
  const char *name;
  const char *operands;
  const char *summary;
  RithCommandFunc run;
} Command;

static const Command commands[] = {
  { "moves", N_ ("FILE"), N_ ("List the legal moves, with what each would capture"),
    rith_command_moves },
  { "show", N_ ("FILE"), N_ ("Print the position reached and how the game stands"),
    rith_command_show },
  { "perft", N_ ("FILE DEPTH"), N_ ("Count the move sequences of that length"),
    rith_command_perft },
  { "harmonies", N_ ("NUMBER…"), N_ ("List the harmonies among some numbers"),
    rith_command_harmonies },
  { "render", N_ ("FILE OUT"), N_ ("Draw the position as PNG, SVG or PDF"), rith_command_render },
  { "print", N_ ("KIND FILE OUT.pdf"), N_ ("Make a board, pieces or a handout to print"),
    rith_command_print },
  { "best", N_ ("FILE"), N_ ("Search for the best move"), rith_command_best },
  { "review", N_ ("FILE"), N_ ("Mark a game’s mistakes, with reasons and better lines"),
    rith_command_review },
  { "match", N_ ("[FILE]"), N_ ("Play the computer’s levels against each other"),
    rith_command_match },
  { "measure", N_ ("OUT [VARIANT…]"), N_ ("Measure each built-in variant by self-play"),
    rith_command_measure },
  { "bench", NULL, N_ ("Measure the speed of the search"), rith_command_bench },
  { "puzzles", NULL, N_ ("Generate puzzles"), rith_command_puzzles },
};

static const Command *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  return NULL;
}

static char *
write_usage (const Command *command)
{
  return g_strjoin (" ", command->name, command->operands != NULL ? _ (command->operands) : NULL,
                    NULL);
}

static void
print_help (void)
{
  g_printf ("%s\n\n", _ ("Usage: rithmo COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *usage = write_usage (&commands[i]);

      g_printf ("  %s%*s%s\n", usage, (int) MAX (1, 28 - g_utf8_strlen (usage, -1)), "",
                _ (commands[i].summary));
    }
  g_printf ("\n%s\n", _ ("A FILE of “-” is standard input."));
  g_printf ("%s\n", _ ("“rithmo COMMAND --help” lists a command’s options."));
}

gboolean
rith_command_parse (
    char ***words, const GOptionEntry *entries, guint least, guint most, GError **error)
{
  const Command *command = find_command ((*words)[0]);
  g_autofree char *usage = write_usage (command);
  g_autofree char *program = g_strconcat ("rithmo ", command->name, NULL);
  g_autoptr (GOptionContext) context =
      g_option_context_new (command->operands != NULL ? _ (command->operands) : NULL);
  guint count;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, words, error))
    return FALSE;

  count = g_strv_length (*words) - 1;
  if (count >= least && count <= most)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: rithmo %s"), usage);
  return FALSE;
}

static gboolean
refuse_command (const char *name, GError **error)
{
  g_autofree char *excerpt = rith_excerpt (name);

  if (name[0] == '\0')
    return rith_fail (error, RITH_ERROR_INVALID, _ ("Name a command; “rithmo --help” lists them"));
  return rith_fail (error, RITH_ERROR_INVALID,
                    _ ("There is no command “%s”; “rithmo --help” lists them"), excerpt);
}

static gboolean
run (char ***words, GError **error)
{
  const char *name = (*words)[0] != NULL ? (*words)[0] : "";
  const Command *command = find_command (name);

  if (command != NULL)
    return command->run (words, error);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_printf ("rithmo %s\n", VERSION);
  else
    return refuse_command (name, error);
  return TRUE;
}

static gboolean
finish_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("The output could not be written"));
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) words = g_strdupv (argv + MIN (argc, 1));
  g_autoptr (GError) error = NULL;

  rith_init_translations ();
  rith_write_report_size_limit ();

  if (run (&words, &error) && finish_output (&error))
    return EXIT_SUCCESS;

  g_fprintf (stderr, "rithmo: %s\n", error->message);
  return EXIT_FAILURE;
}
