#include "teach/rith-guide-words.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

static char *
explain_step (const RithGuide *guide)
{
  const RithThreat *threat = &guide->errand.threat;
  guint value = guide->position.pieces[guide->term].value;

  if (guide->errand.length == 0)
    return g_strdup_printf (
        _ ("You need the %u, but there is no straight way to it now. Another move comes first."),
        value);
  if (!guide->errand.captures)
    return g_strdup_printf (_ ("Your own %u counts once it stands in Black’s half of the board."),
                            value);
  if (threat->kind == RITH_CAPTURE_ENCOUNTER)
    return g_strdup_printf (
        _ ("The %u is Black’s. Land on it to capture it, and it counts for you."), value);
  if (threat->kind == RITH_CAPTURE_ASSAULT)
    return g_strdup_printf (_ ("Numbers capture from afar too. Multiply yours by the empty squares "
                               "between it and the enemy: %u × %u = %u."),
                            threat->operands[0], threat->operands[1], value);
  return g_strdup_printf (
      _ ("The %u is Black’s. Close in on it to capture it, and it counts for you."), value);
}

/* It stays as it was while Black replies. */
static char *
set_task (const RithGuide *guide)
{
  const RithMove *move = &guide->errand.first;
  const RithPiece *piece = rith_position_piece_at (
      guide->state == RITH_GUIDE_TO_REPLY ? guide->own->before : &guide->position, move->from);

  return g_strdup_printf (piece->shape == RITH_CIRCLE
                              ? _ ("A circle takes one step. Move your %u from %s to %s.")
                          : piece->shape == RITH_TRIANGLE
                              ? _ ("A triangle takes three steps. Move your %u from %s to %s.")
                              : _ ("A square takes four steps. Move your %u from %s to %s."),
                          piece->value, rith_square_name (move->from), rith_square_name (move->to));
}

static char *
remark_on_move (const RithGuide *guide)
{
  const RithTry *own = guide->own;
  RithSet before = rith_victory_pool (&guide->rules, own->before, RITH_WHITE);
  RithSet after = rith_victory_pool (&guide->rules, &own->after, RITH_WHITE);

  for (RithPieceId term = 0; term < RITH_GUIDE_N_TERMS; term++)
    if (rith_set_has (before, term) != rith_set_has (after, term))
      return g_strdup_printf (rith_set_has (after, term)
                                  ? _ ("The %u now counts for you.")
                                  : _ ("The %u has left Black’s half, so it no longer counts."),
                              own->after.pieces[term].value);
  return g_strdup (guide->strayed ? _ ("That brings the goal no nearer, but no harm is done. The "
                                       "arrow shows the way from here.")
                                  : "");
}

static char *
write_remark (const RithGuide *guide)
{
  g_autofree char *captures = rith_report_describe_captures (guide->own->report, "\n");
  g_autofree char *result = guide->state == RITH_GUIDE_WON
                                ? rith_outcome_explain (&guide->own->outcome, &guide->rules)
                                : remark_on_move (guide);

  return g_strstrip (g_strjoin ("\n", captures, result, NULL));
}

RithGuideWords *
rith_guide_words_new (const RithGuide *guide)
{
  static const char *const steps[RITH_GUIDE_N_TERMS] = { N_ ("Advance the 6"), N_ ("Capture the 9"),
                                                         N_ ("Capture the 12") };
  RithGuideWords *words = g_new (RithGuideWords, 1);

  if (guide->state == RITH_GUIDE_TO_BEGIN)
    *words = (RithGuideWords){
      _ ("The Goal"),
      g_strdup (_ ("You win by gathering three numbers in a progression, such as 6, 9, 12, which "
                   "goes +3, +3.")),
      g_strdup (_ ("You lead White. Advance your own 6, and capture Black’s 9 and 12. Black will "
                   "go easy on you.")),
      g_strdup (""),
    };
  else if (guide->state == RITH_GUIDE_WON)
    *words = (RithGuideWords){
      _ ("You Win"),
      g_strdup (_ ("In a real game any progression will do, but Black fights back. Try Duel next: "
                   "it is short, and its pieces capture by arithmetic.")),
      g_strdup (""),
      write_remark (guide),
    };
  else if (guide->state == RITH_GUIDE_LOST)
    *words = (RithGuideWords){
      _ ("Out of Reach"),
      g_strdup (""),
      g_strdup (""),
      g_strdup (_ ("Nobody may pass, and Black’s only moves put an end to your plan.")),
    };
  else
    *words = (RithGuideWords){
      _ (steps[guide->term]),
      explain_step (guide),
      set_task (guide),
      guide->own != NULL ? write_remark (guide) : g_strdup (""),
    };
  return words;
}

void
rith_guide_words_free (RithGuideWords *words)
{
  g_free (words->idea);
  g_free (words->task);
  g_free (words->remark);
  g_free (words);
}
