#include "analysis/rith-best-capture.h"

#include "analysis/rith-survey.h"
#include "rules/rith-victory.h"

RithRules
rith_rules_for_study (const RithRules *rules)
{
  RithRules copy = *rules;

  copy.victories = 0;
  copy.pyramid_first = FALSE;
  return copy;
}

/* The greater victories come first among the reasons. */
static void
count_harmony (RithBestCapture *capture, const RithHarmony *harmony)
{
  if (capture->count++ == 0 ||
      rith_harmony_grade (harmony) < rith_harmony_grade (&capture->harmony))
    capture->harmony = *harmony;
}

static gboolean
is_better (const RithBestCapture *one, const RithBestCapture *other)
{
  if ((one->victory == RITH_REASON_NONE) != (other->victory == RITH_REASON_NONE))
    return one->victory != RITH_REASON_NONE;
  if (one->count > 0 && other->count > 0 &&
      rith_harmony_grade (&one->harmony) != rith_harmony_grade (&other->harmony))
    return rith_harmony_grade (&one->harmony) < rith_harmony_grade (&other->harmony);
  return one->count > other->count;
}

static RithBestCapture
try_capture (const RithRules *rules,
             const RithPosition *position,
             const GArray *near,
             RithSquare square)
{
  RithBestCapture capture = { *rith_position_piece_at (position, square), square };
  RithSide side = rith_side_other (capture.piece.side);
  RithPosition after = *position;
  RithPieceId terms[4];
  RithSet pool;

  rith_suppose_capture (rules, &after, square);
  pool = rith_victory_pool (rules, &after, side);
  capture.victory = rith_victory_find (rules, &after, side, NULL);
  for (guint i = 0; i < near->len; i++)
    {
      const RithFinding *finding = &g_array_index (near, RithFinding, i);

      if (finding->missing.value == capture.piece.value &&
          rith_victory_pick_terms (rules, &after, pool, &finding->series.harmony, terms))
        count_harmony (&capture, &finding->series.harmony);
    }
  return capture;
}

RithBestCapture
rith_best_capture_in_position (const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithRules study = rith_rules_for_study (rules);
  g_autoptr (RithSurvey) survey = rith_survey_new (&study, position, side, FALSE);
  RithBestCapture best = { .square = RITH_NO_SQUARE };

  RITH_SET_FOREACH (square, position->occupied[rith_side_other (side)])
    {
      RithBestCapture capture = try_capture (rules, position, survey->near, square);

      if (is_better (&capture, &best))
        best = capture;
    }
  return best;
}

RithBestCapture
rith_best_capture_for_numbers (const GArray *one_short,
                               const RithValueIndex *value_index,
                               RithSide side)
{
  const RithEntry *entries = (const RithEntry *) one_short->data;
  RithBestCapture best = { .square = RITH_NO_SQUARE };

  for (guint i = 0; i < one_short->len;)
    {
      guint value = entries[i].missing;
      const RithHolding *holding = rith_value_index_find (value_index, value);
      RithBestCapture capture = { .square = RITH_NO_SQUARE };

      for (; i < one_short->len && entries[i].missing == value; i++)
        count_harmony (&capture, &entries[i].series.harmony);
      if (holding != NULL)
        capture.piece = holding->pieces[rith_side_other (side)];
      if (capture.piece.value != 0 && is_better (&capture, &best))
        best = capture;
    }
  return best;
}
