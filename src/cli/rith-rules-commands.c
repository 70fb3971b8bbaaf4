/* The commands that answer straight from the rules. */

#include <glib/gi18n.h>

#include "analysis/rith-entry.h"
#include "cli/rith-command.h"
#include "rules/rith-notation.h"
#include "rules/rith-perft.h"
#include "text/rith-ratio-words.h"
#include "text/rith-study-words.h"
#include "text/rith-words.h"

static RithGame *
load_operand (char ***words, guint n_operands, GError **error)
{
  g_autofree char *at = NULL;
  const GOptionEntry entries[] = { rith_command_at_option (&at), { NULL } };

  return rith_command_parse (words, entries, n_operands, n_operands, error)
             ? rith_command_load ((*words)[1], at, error)
             : NULL;
}

static void
print_move (RithGame *game, const RithMove *move)
{
  g_autoptr (RithReport) report =
      rith_preview (rith_game_get_rules (game), rith_game_get_position (game), move, NULL);
  g_autofree char *notation = rith_move_to_string (move);

  g_printf ("%s", notation);
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);
      g_autofree char *piece = rith_piece_to_string (&capture->taken);
      g_autofree char *reason = rith_capture_describe (capture);

      g_printf ("%s", i == 0 ? "  " : "; ");
      /* Translators: a piece, its square, and a capture such as "Assault 4 × 3 = 12". */
      g_printf (_ ("captures %s on %s: %s"), piece, rith_square_name (capture->taken_from), reason);
    }
  g_printf ("\n");
}

gboolean
rith_command_moves (char ***words, GError **error)
{
  g_autoptr (RithGame) game = load_operand (words, 1, error);
  RithMoveList list = { 0 };

  if (game == NULL)
    return FALSE;

  if (!rith_game_is_over (game))
    rith_moves_generate (rith_game_get_rules (game), rith_game_get_position (game), &list);
  for (guint i = 0; i < list.count; i++)
    print_move (game, &list.moves[i]);
  return TRUE;
}

gboolean
rith_command_show (char ***words, GError **error)
{
  g_autoptr (RithGame) game = load_operand (words, 1, error);
  g_autoptr (RithLayout) reached = NULL;
  g_autofree char *position = NULL;

  if (game == NULL)
    return FALSE;

  reached = rith_layout_new (NULL, rith_game_get_position (game), TRUE);
  position = rith_layout_to_position_text (reached);
  g_printf ("%s\n[Status]\nresult=%s\n", position,
            rith_result_key (rith_game_get_outcome (game)->result));
  if (rith_game_is_over (game))
    g_printf ("reason=%s\n", rith_reason_key (rith_game_get_outcome (game)->reason));
  return TRUE;
}

gboolean
rith_command_perft (char ***words, GError **error)
{
  g_autoptr (RithGame) game = load_operand (words, 2, error);
  int depth;

  if (game == NULL || !rith_number_parse ((*words)[2], 0, RITH_MAX_PERFT_DEPTH, &depth, error))
    return FALSE;

  g_printf ("%" G_GUINT64_FORMAT "\n",
            rith_game_is_over (game) ? 0
                                     : rith_perft (rith_game_get_rules (game),
                                                   rith_game_get_position (game), (guint) depth));
  return TRUE;
}

/* Prints each line of @text, if there is any, under its harmony, and frees it. */
static void
print_indented (char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_printf ("  %s\n", *line);
  g_free (text);
}

static void
explain_series (const RithSeries *series)
{
  print_indented (rith_series_describe_ratio (series));
  print_indented (rith_series_prove (series));
  print_indented (rith_series_prove_by_reciprocals (series));
  print_indented (rith_series_note_proportion (series));
  print_indented (rith_series_describe_intervals (series));
}

static void
explain_runs (const RithNumbers *numbers)
{
  g_autoptr (GArray) chains = rith_chains_list (numbers->values, numbers->count);

  for (guint i = 0; i < chains->len; i++)
    {
      const RithSeries *chain = &g_array_index (chains, RithSeries, i);
      g_autofree char *kinds = rith_kinds_to_string (chain->harmony.kinds);
      g_autofree char *terms = NULL;
      guint values[RITH_MAX_STUDY_NUMBERS];

      if (!rith_series_is_run (chain))
        continue;

      rith_series_get_values (chain, values);
      terms = rith_values_to_string (values, chain->length);
      g_printf ("%s: %s run\n", terms, kinds);
      explain_series (chain);
    }
}

gboolean
rith_command_harmonies (char ***words, GError **error)
{
  gboolean four_term_proportion = FALSE;
  gboolean explain = FALSE;
  const GOptionEntry entries[] = {
    { "four-term-proportion", 0, 0, G_OPTION_ARG_NONE, &four_term_proportion,
      N_ ("Count four values with a·d = b·c as geometric") },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain,
      N_ ("Add each one’s difference or ratio and its proof, and list runs") },
    { NULL },
  };
  g_autoptr (GArray) harmonies = NULL;
  g_autofree char *text = NULL;
  RithNumbers numbers;

  if (!rith_command_parse (words, entries, 1, G_MAXUINT, error))
    return FALSE;
  text = g_strjoinv (" ", *words + 1);
  if (!rith_numbers_parse (&numbers, text, error))
    return FALSE;

  harmonies = rith_harmonies_list (numbers.values, numbers.count, four_term_proportion);
  for (guint i = 0; i < harmonies->len; i++)
    {
      RithSeries series = rith_series_of (&g_array_index (harmonies, RithHarmony, i));
      g_autofree char *line = rith_harmony_to_string (&series.harmony);

      g_printf ("%s\n", line);
      if (explain)
        explain_series (&series);
    }
  if (explain)
    explain_runs (&numbers);
  return TRUE;
}
