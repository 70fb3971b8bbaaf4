#include "setup/rith-layout-check.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"
#include "rules/rith-play.h"
#include "setup/rith-rules-check.h"
#include "text/rith-words.h"

/* More first captures or idle threats than this are only counted. */
#define MOST_NAMED 3U

static void
remark_clear (gpointer remark)
{
  g_free (((RithRemark *) remark)->text);
}

G_GNUC_PRINTF (4, 5)
static void
add_remark (GArray *remarks, RithRemarkKind kind, RithSet squares, const char *format, ...)
{
  RithRemark remark = { kind, NULL, squares };
  va_list arguments;

  va_start (arguments, format);
  remark.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (remarks, remark);
}

static RithSet
threat_squares (const RithThreat *threat)
{
  RithSet squares = rith_set_of (threat->victim);

  for (guint i = 0; i < threat->n_agents; i++)
    if (threat->agents[i] != RITH_NO_SQUARE)
      rith_set_add (&squares, threat->agents[i]);
  return squares;
}

/* Returns whether the side has a piece. */
static gboolean
review_side (GArray *remarks, const RithRules *rules, const RithPosition *start, RithSide side)
{
  RithPosition position = *start;
  gboolean white = side == RITH_WHITE;

  position.turn = side;
  if (rith_moves_exist (rules, &position))
    return TRUE;

  if (rith_set_is_empty (position.occupied[side]))
    {
      add_remark (remarks, RITH_REMARK_NO_PIECE, RITH_SET_EMPTY,
                  white ? _ ("White has no piece to play.") : _ ("Black has no piece to play."));
      return FALSE;
    }
  add_remark (remarks, RITH_REMARK_NO_MOVE, position.occupied[side],
              white ? _ ("None of White’s pieces can move.")
                    : _ ("None of Black’s pieces can move."));
  return TRUE;
}

static void
review_victory (GArray *remarks, const RithRules *rules, const RithPosition *start, RithSide side)
{
  RithOutcome outcome;
  g_autofree char *why = NULL;

  if (rith_victory_find (rules, start, side, &outcome) == RITH_REASON_NONE)
    return;

  why = rith_outcome_explain (&outcome, rules);
  add_remark (
      remarks, RITH_REMARK_VICTORY_HELD, rith_position_squares_of (start, outcome.tally.pieces),
      /* Translators: a victory, such as “De bonis”, and a sentence that explains it. */
      side == RITH_WHITE ? _ ("White already holds “%s”. %s") : _ ("Black already holds “%s”. %s"),
      rith_reason_title (outcome.reason), why);
}

static void
name_first_capture (GArray *remarks, const RithReport *report, RithSet squares)
{
  g_autofree char *move = rith_move_to_string (&report->move);
  g_autofree char *captures = rith_report_describe_captures (report, "; ");

  add_remark (remarks, RITH_REMARK_FIRST_CAPTURE, squares,
              /* Translators: a move, "c4-c5", and its capture, "Assault 4 × 3 = 12". */
              _ ("The first move can capture: %s (%s)."), move, captures);
}

static void
review_first_moves (GArray *remarks, const RithRules *rules, const RithPosition *start)
{
  RithSet unnamed = RITH_SET_EMPTY;
  RithMoveList list;
  guint count = 0;

  rith_moves_generate (rules, start, &list);
  for (guint i = 0; i < list.count; i++)
    {
      g_autoptr (RithReport) report = rith_preview (rules, start, &list.moves[i], NULL);
      RithSet squares = RITH_SET_EMPTY;

      for (guint n = 0; n < rith_report_get_n_captures (report); n++)
        squares =
            rith_set_union (squares, threat_squares (&rith_report_get_capture (report, n)->threat));
      if (rith_set_is_empty (squares))
        continue;

      if (!rith_move_is_entering (&report->move))
        rith_set_add (&squares, report->move.from);
      if (++count <= MOST_NAMED)
        name_first_capture (remarks, report, squares);
      else
        unnamed = rith_set_union (unnamed, squares);
    }

  if (count > MOST_NAMED)
    add_remark (remarks, RITH_REMARK_FIRST_CAPTURE, unnamed,
                g_dngettext (GETTEXT_PACKAGE, "%u more first move can capture.",
                             "%u more first moves can capture.", count - MOST_NAMED),
                count - MOST_NAMED);
}

static void
name_idle_threat (GArray *remarks, const RithThreat *threat)
{
  g_autofree char *description = rith_threat_describe (threat);

  add_remark (remarks, RITH_REMARK_IDLE_THREAT, threat_squares (threat),
              /* Translators: a square, "c4", and a threat, "Assault 4 × 3 = 12". */
              _ ("The threat on %s (%s) will not capture until a move makes it anew."),
              rith_square_name (threat->victim), description);
}

static void
review_threats (GArray *remarks, const RithRules *rules, const RithPosition *start)
{
  RithSet unnamed = RITH_SET_EMPTY;
  guint count = 0;

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      RithThreatList list;

      rith_threats_against (rules, start, start->occupied[side], &list);
      for (guint i = 0; i < list.count; i++)
        if (++count <= MOST_NAMED)
          name_idle_threat (remarks, &list.threats[i]);
        else
          unnamed = rith_set_union (unnamed, threat_squares (&list.threats[i]));
    }

  if (count > MOST_NAMED)
    add_remark (remarks, RITH_REMARK_IDLE_THREAT, unnamed,
                g_dngettext (GETTEXT_PACKAGE, "%u more ready-made threat will not capture.",
                             "%u more ready-made threats will not capture.", count - MOST_NAMED),
                count - MOST_NAMED);
}

static void
review_numbers (GArray *remarks, const RithRules *rules, const RithPosition *start)
{
  g_autoptr (GPtrArray) notes = rith_rules_list_warnings (rules, start);

  for (guint i = 0; i < notes->len; i++)
    {
      const RithRulesWarning *note = notes->pdata[i];

      if (note->kind == RITH_RULES_WARNING_UNATTAINABLE)
        add_remark (remarks, RITH_REMARK_VICTORY_IMPOSSIBLE, RITH_SET_EMPTY, "%s", note->text);
    }
}

static void
review_prisoners (GArray *remarks, const RithPosition *layout, const RithPosition *start)
{
  RithSet changed = RITH_SET_EMPTY;

  for (guint id = 0; id < layout->n_pieces; id++)
    if (layout->pieces[id].prisoner != start->pieces[id].prisoner)
      rith_set_add (&changed, id);

  if (!rith_set_is_empty (changed))
    add_remark (remarks, RITH_REMARK_PRISONERS_CHANGED, rith_position_squares_of (layout, changed),
                _ ("Under these rules every piece in hand counts as a prisoner, and none on the "
                   "board does."));
}

GArray *
rith_layout_check (const RithRules *rules, const RithPosition *layout)
{
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (RithRemark));
  RithPosition start = *layout;
  gboolean white_is_there;
  gboolean black_is_there;

  g_array_set_clear_func (remarks, remark_clear);
  rith_rules_prepare (rules, &start);
  white_is_there = review_side (remarks, rules, &start, RITH_WHITE);
  black_is_there = review_side (remarks, rules, &start, RITH_BLACK);

  /* Half a layout is odd in every way, and saying so helps nobody. */
  if (!white_is_there || !black_is_there)
    return remarks;

  review_victory (remarks, rules, &start, RITH_WHITE);
  review_victory (remarks, rules, &start, RITH_BLACK);
  review_first_moves (remarks, rules, &start);
  if (rules->timing == RITH_TIMING_NEW)
    review_threats (remarks, rules, &start);
  review_numbers (remarks, rules, &start);
  review_prisoners (remarks, layout, &start);
  return remarks;
}
