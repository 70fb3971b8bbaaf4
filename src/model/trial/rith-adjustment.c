#include "model/trial/rith-adjustment.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-line.h"
#include "rules/rith-options.h"
#include "setup/rith-edit.h"

/* A sum changes by one part in each of these. */
static const guint sum_parts[] = { 8, 4 };

static void
offer (GArray *list, const RithAdjustment *adjustment)
{
  g_autoptr (RithLine) line = rith_line_new (&adjustment->rules, &adjustment->start);

  if (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING)
    g_array_append_vals (list, adjustment, 1);
}

static void
offer_turn (GArray *list, RithAdjustment adjustment)
{
  adjustment.kind = RITH_ADJUST_TURN;
  adjustment.start.turn = rith_side_other (adjustment.start.turn);
  offer (list, &adjustment);
}

static void
offer_shift (GArray *list, RithAdjustment adjustment, RithAdjustmentKind kind, RithSide side)
{
  RithPosition *start = &adjustment.start;
  RithSet army = start->occupied[side];
  gboolean north = (kind == RITH_ADJUST_FORWARD) == (side == RITH_WHITE);

  /* The leading pieces go first, to make room. */
  for (int i = 0; i < RITH_N_SQUARES; i++)
    {
      RithSquare from = (RithSquare) (north ? RITH_N_SQUARES - 1 - i : i);
      RithSquare to;

      if (!rith_set_has (army, from))
        continue;
      to = rith_size_step (start->size, from, north ? RITH_NORTH : RITH_SOUTH, 1);
      if (to == RITH_NO_SQUARE || rith_position_piece_at (start, to) != NULL)
        return;
      rith_edit_move (start, from, to);
    }
  adjustment.kind = kind;
  adjustment.side = side;
  if (!rith_set_is_empty (army))
    offer (list, &adjustment);
}

/* The option's own reader knows its range. */
static void
offer_target (GArray *list, RithAdjustment adjustment, const char *key, guint value)
{
  g_autofree char *text = g_strdup_printf ("%u", value);

  if (rith_option_read (rith_option_find (key), &adjustment.rules, text, NULL))
    offer (list, &adjustment);
}

static void
offer_sums (GArray *list, RithAdjustment adjustment, RithSide favoured)
{
  g_autofree char *key = NULL;
  guint sum = adjustment.rules.target_value[adjustment.side];
  guint last_step = 0;

  key = g_strconcat ("target-value-", rith_side_key (adjustment.side), NULL);
  adjustment.kind = RITH_ADJUST_SUM;
  for (guint i = 0; i < G_N_ELEMENTS (sum_parts); i++)
    {
      guint step = MAX (sum / sum_parts[i], last_step + 1);

      offer_target (list, adjustment, key, adjustment.side == favoured ? sum + step : sum - step);
      last_step = step;
    }
}

static void
offer_count (GArray *list, RithAdjustment adjustment, RithAdjustmentKind kind)
{
  gboolean is_pieces = kind == RITH_ADJUST_PIECES;
  const char *key = is_pieces ? "target-pieces" : "target-digits";
  guint count = is_pieces ? adjustment.rules.target_pieces : adjustment.rules.target_digits;

  adjustment.kind = kind;
  offer_target (list, adjustment, key, count + 1);
  offer_target (list, adjustment, key, count - 1);
}

static gboolean
lists_any (const RithRules *rules, gboolean (*goes_by) (RithReason))
{
  for (RithReason victory = RITH_REASON_LITEQUE; victory <= RITH_REASON_CORPORE; victory++)
    if (rith_rules_lists (rules, victory) && goes_by (victory))
      return TRUE;
  return FALSE;
}

GArray *
rith_adjustments_list (const RithRules *rules, const RithPosition *start, RithSide favoured)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (RithAdjustment));
  RithAdjustment same = { .rules = *rules, .start = *start };

  offer_turn (list, same);
  for (same.side = RITH_WHITE; same.side <= RITH_BLACK; same.side++)
    {
      offer_shift (list, same, RITH_ADJUST_FORWARD, same.side);
      offer_shift (list, same, RITH_ADJUST_BACK, same.side);
      if (lists_any (rules, rith_minor_counts_sum))
        offer_sums (list, same, favoured);
    }
  same.side = favoured;
  if (lists_any (rules, rith_minor_counts_pieces))
    offer_count (list, same, RITH_ADJUST_PIECES);
  if (lists_any (rules, rith_minor_counts_digits))
    offer_count (list, same, RITH_ADJUST_DIGITS);
  return list;
}

char *
rith_adjustment_describe (const RithAdjustment *adjustment)
{
  gboolean white = adjustment->side == RITH_WHITE;

  switch (adjustment->kind)
    {
    case RITH_ADJUST_TURN:
      return g_strdup (adjustment->start.turn == RITH_WHITE ? _ ("White moves first.")
                                                            : _ ("Black moves first."));
    case RITH_ADJUST_FORWARD:
      return g_strdup (white ? _ ("White’s army starts a rank further forward.")
                             : _ ("Black’s army starts a rank further forward."));
    case RITH_ADJUST_BACK:
      return g_strdup (white ? _ ("White’s army starts a rank further back.")
                             : _ ("Black’s army starts a rank further back."));
    case RITH_ADJUST_SUM:
      return g_strdup_printf (white ? _ ("White’s target sum becomes %u.")
                                    : _ ("Black’s target sum becomes %u."),
                              adjustment->rules.target_value[adjustment->side]);
    case RITH_ADJUST_PIECES:
      return g_strdup_printf (_ ("The target number of pieces becomes %u."),
                              adjustment->rules.target_pieces);
    default:
      return g_strdup_printf (_ ("The target number of digits becomes %u."),
                              adjustment->rules.target_digits);
    }
}
