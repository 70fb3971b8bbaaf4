/* rithmo print: a handout for the variant, design or game in a file, as a PDF. */

#include <glib/gi18n.h>

#include "cli/engine/rith-effort.h"
#include "cli/rith-command.h"
#include "draw/print/rith-print.h"
#include "model/learn/rith-set-exercises.h"
#include "model/learn/rith-solutions.h"
#include "model/session/rith-game-record.h"
#include "rules/rith-error.h"
#include "teach/rith-worksheet.h"

/* Leaves @index as it is if @word is NULL. */
static gboolean
choose (const char *what, const char *word, const char *const *keys, guint *index, GError **error)
{
  g_autofree char *known = g_strjoinv (", ", (char **) keys);
  g_autofree char *excerpt = NULL;

  if (word == NULL)
    return TRUE;
  for (*index = 0; keys[*index] != NULL; (*index)++)
    if (g_ascii_strcasecmp (keys[*index], word) == 0)
      return TRUE;

  excerpt = rith_excerpt (word);
  /* Translators: an option, what was typed for it, and the words that it takes. */
  return rith_fail (error, RITH_ERROR_INVALID, _ ("%s: “%s” is not one of: %s"), what, excerpt,
                    known);
}

/* So that operands in the wrong order cannot write over a game. */
static gboolean
check_name (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ".pdf") ||
         rith_fail (error, RITH_ERROR_INVALID,
                    _ ("The name of a handout must end in .pdf, and “%s” does not"), name);
}

static gboolean
read_options (RithPrintKind kind,
              const char *count,
              const char *grade,
              const char *seed,
              RithWorksheetOptions *options,
              GError **error)
{
  if (kind != RITH_PRINT_WORKSHEET && (count != NULL || grade != NULL || seed != NULL))
    /* Translators: the options and “worksheet” are typed as they are. */
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("--count, --grade and --seed are for a worksheet"));
  return rith_effort_parse_number ("--count", count, 1, RITH_MAX_EXERCISES, &options->count,
                                   error) &&
         rith_effort_parse_number ("--grade", grade, 1, RITH_MAX_WORKSHEET_GRADE, &options->grade,
                                   error) &&
         rith_effort_parse_number ("--seed", seed, 0, G_MAXINT, &options->seed, error);
}

static gboolean
print (RithGame *game,
       RithPrintKind kind,
       RithPaper paper,
       RithWorksheetOptions options,
       const char *path,
       GError **error)
{
  g_autoptr (RithRecord) record = rith_record_new (game);
  g_autoptr (RithPages) pages = rith_print_record (record, kind, paper, options, error);

  return pages != NULL && rith_pages_save_pdf (pages, path, error);
}

static gboolean
print_puzzles (GFile *file, RithPaper paper, const char *path, GError **error)
{
  g_autoptr (RithPuzzleSet) set = rith_puzzle_set_load (file, error);
  g_autoptr (GPtrArray) searches = NULL;
  g_autoptr (GPtrArray) exercises = NULL;
  g_autoptr (RithPages) pages = NULL;

  if (set == NULL)
    return FALSE;

  searches = rith_puzzle_set_list_searches (set);
  rith_solutions_find (searches, NULL);
  exercises = rith_puzzle_set_list_exercises (set, searches, error);
  if (exercises == NULL)
    return FALSE;
  pages = rith_print_exercises (rith_puzzle_set_get_title (set), exercises, paper);
  return rith_pages_save_pdf (pages, path, error);
}

gboolean
rith_command_print (char ***words, GError **error)
{
  static const char *const kinds[] = RITH_PRINT_KEYS;
  static const char *const papers[] = {
    [RITH_PAPER_A4] = "a4", [RITH_PAPER_LETTER] = "letter", NULL
  };
  g_autofree char *paper_name = NULL;
  g_autofree char *count = NULL;
  g_autofree char *grade = NULL;
  g_autofree char *seed = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (RithGame) game = NULL;
  RithWorksheetOptions options = RITH_WORKSHEET_DEFAULTS;
  guint paper = rith_paper_of_locale ();
  guint kind = 0;
  const GOptionEntry entries[] = {
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper_name, N_ ("Use this paper, and not the locale’s"),
      "a4|letter" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("Put N exercises on a worksheet"), "N" },
    { "grade", 0, 0, G_OPTION_ARG_STRING, &grade, N_ ("Make them easy, middling or hard"),
      "1|2|3" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Choose other exercises"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rith_command_parse (words, entries, 3, 3, error) ||
      !choose (_ ("KIND"), (*words)[1], kinds, &kind, error) ||
      !choose ("--paper", paper_name, papers, &paper, error) ||
      !read_options (kind, count, grade, seed, &options, error) || !check_name ((*words)[3], error))
    return FALSE;

  file = g_file_new_for_commandline_arg ((*words)[2]);
  if (kind == RITH_PRINT_WORKSHEET && rith_file_has_puzzles (file))
    return (count == NULL && grade == NULL && seed == NULL)
               ? print_puzzles (file, paper, (*words)[3], error)
               /* Translators: the options are typed as they are. */
               : rith_fail (error, RITH_ERROR_INVALID,
                            _ ("--count, --grade and --seed are not for a set of puzzles"));

  game = rith_command_load ((*words)[2], NULL, error);
  return game != NULL && print (game, kind, paper, options, (*words)[3], error);
}
