#include "teach/rith-victims.h"

#include <glib/gi18n-lib.h>

#define N_DECOYS 3

static guint
count_threats (const RithReport *report)
{
  if (rith_move_is_payment (&report->move))
    return 0;
  return rith_report_get_n_captures (report) + rith_report_get_n_demands (report);
}

static const RithThreat *
threat_at (const RithReport *report, guint index)
{
  guint n_captures = rith_report_get_n_captures (report);

  return index < n_captures ? &rith_report_get_capture (report, index)->threat
                            : rith_report_get_demand (report, index - n_captures);
}

RithSet
rith_victims_list (const RithTry *trial)
{
  RithSet squares = RITH_SET_EMPTY;

  for (guint i = 0; i < count_threats (trial->report); i++)
    rith_set_add (&squares, threat_at (trial->report, i)->victim);
  rith_set_remove (&squares, trial->report->move.to);
  return squares;
}

static RithSet
find_enemies (const RithTry *trial)
{
  RithSet squares = trial->before->occupied[rith_side_other (trial->before->turn)];

  rith_set_remove (&squares, trial->report->move.to);
  return squares;
}

static int
distance (RithSquare a, RithSquare b)
{
  return ABS (rith_square_file (a) - rith_square_file (b)) +
         ABS (rith_square_rank (a) - rith_square_rank (b));
}

RithSet
rith_victims_frame (const RithTry *trial)
{
  RithSquare to = trial->report->move.to;
  RithSet squares = rith_victims_list (trial);

  rith_set_add (&squares, to);
  for (guint i = 0; i < count_threats (trial->report); i++)
    for (guint j = 0; j < threat_at (trial->report, i)->n_agents; j++)
      rith_set_add (&squares, threat_at (trial->report, i)->agents[j]);

  for (guint i = 0; i < N_DECOYS; i++)
    {
      RithSquare nearest = to;

      RITH_SET_FOREACH (square, rith_set_difference (find_enemies (trial), squares))
        if (nearest == to || distance (square, to) < distance (nearest, to))
          nearest = square;
      rith_set_add (&squares, nearest);
    }
  return squares;
}

char *
rith_victims_ask (const RithTry *trial, RithSet found)
{
  guint left = rith_set_size (rith_set_difference (rith_victims_list (trial), found));

  if (!rith_set_is_empty (found))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Right. Find %u more.", "Right. Find %u more.", left), left);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "This move strikes %u piece. Find it on the board.",
                   "This move strikes %u pieces. Find them on the board.", left),
      left);
}

char *
rith_victims_refute (const RithTry *trial, RithSet found, RithSquare square)
{
  if (rith_set_has (found, square))
    return g_strdup (_ ("You have found that one already."));
  if (!rith_set_has (find_enemies (trial), square))
    return g_strdup (_ ("Choose an enemy piece."));
  return g_strdup_printf (_ ("The %u on %s is not struck. Look at what your move has changed."),
                          rith_position_piece_at (trial->before, square)->value,
                          rith_square_name (square));
}
