#include "text/rith-goal.h"

#include <glib/gi18n-lib.h>

/* The least of the listed harmonies, which the greater ones contain; or RITH_REASON_NONE. */
static RithReason
least_harmony (const RithRules *rules)
{
  for (RithReason victory = RITH_REASON_MAGNA; rith_reason_is_harmony (victory); victory--)
    if (rith_rules_lists (rules, victory))
      return victory;
  return RITH_REASON_NONE;
}

static const char *
describe_numbers (RithReason victory)
{
  if (victory == RITH_REASON_MAGNA)
    /* Translators: this and the next two follow "Win with a harmony:". */
    return _ ("three numbers in progression");
  return victory == RITH_REASON_MAJOR ? _ ("four numbers that show two kinds of progression")
                                      : _ ("four numbers that show all three kinds of progression");
}

static const char *
describe_pool (const RithRules *rules)
{
  gboolean needs_prisoner = rules->harmony_needs_prisoner;

  switch (rules->harmony)
    {
    case RITH_POOL_PRISONERS:
      /* Translators: this and the next six follow "three numbers in progression,". */
      return _ ("made of captured pieces");
    case RITH_POOL_BOARD:
      return needs_prisoner
                 ? _ ("standing in a figure in the enemy half with a captured piece among them")
                 : _ ("standing in a figure in the enemy half");
    case RITH_POOL_ARMY:
      return needs_prisoner
                 ? _ ("made of at least one captured piece and any of yours on the board")
                 : _ ("made of captured pieces or your own on the board");
    case RITH_POOL_ADVANCED:
    default:
      return needs_prisoner
                 ? _ ("made of at least one captured piece and any of yours in the enemy half")
                 : _ ("made of captured pieces or your own in the enemy half");
    }
}

static char *
describe_harmony (const RithRules *rules)
{
  const char *numbers = describe_numbers (least_harmony (rules));

  if (rules->pyramid_first)
    /* Translators: here and below, "three numbers in progression", "made of captured pieces". */
    return g_strdup_printf (_ ("Take the enemy pyramid, then win with a harmony: %s, %s"), numbers,
                            describe_pool (rules));
  return g_strdup_printf (_ ("Win with a harmony: %s, %s"), numbers, describe_pool (rules));
}

static char *
describe_sum (const RithRules *rules)
{
  const guint *sums = rules->target_value;

  if (sums[RITH_WHITE] == sums[RITH_BLACK])
    return g_strdup_printf ("%u", sums[RITH_WHITE]);
  /* Translators: the sums that White and Black must capture. */
  return g_strdup_printf (_ ("%u (%u for Black)"), sums[RITH_WHITE], sums[RITH_BLACK]);
}

static char *
describe_minor (const RithRules *rules, RithReason victory)
{
  g_autofree char *sum = describe_sum (rules);
  guint count = rules->target_pieces;
  g_autofree char *pieces = NULL;

  if (victory == RITH_REASON_CORPORE)
    /* Translators: this and the next three follow "Win by capturing". */
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u piece", "%u pieces", count), count);

  if (victory == RITH_REASON_HONORE || victory == RITH_REASON_LITEQUE)
    pieces = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u piece worth %s", "%u pieces worth %s", count), count,
        sum);
  else
    pieces = g_strdup_printf (_ ("pieces worth %s"), sum);
  if (victory == RITH_REASON_BONIS || victory == RITH_REASON_HONORE)
    return g_steal_pointer (&pieces);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s in at most %u digit",
                                       "%s in at most %u digits", rules->target_digits),
                          pieces, rules->target_digits);
}

/* NULL if none is listed. */
static char *
describe_minors (const RithRules *rules)
{
  char *all = NULL;

  for (RithReason victory = RITH_REASON_CORPORE; rith_reason_is_minor (victory); victory--)
    if (rith_rules_lists (rules, victory))
      {
        g_autofree char *earlier = all;
        g_autofree char *one = describe_minor (rules, victory);

        /* Translators: "6 pieces, or pieces worth 400". */
        all = earlier == NULL ? g_strdup (one) : g_strdup_printf (_ ("%s, or %s"), earlier, one);
      }
  return all;
}

char *
rith_goal_describe (const RithRules *rules)
{
  g_autofree char *harmony = rith_rules_lists_harmony (rules) ? describe_harmony (rules) : NULL;
  g_autofree char *minors = describe_minors (rules);

  if (harmony != NULL && minors != NULL)
    /* Translators: "Win with a harmony: …; or capture 6 pieces." */
    return g_strdup_printf (_ ("%s; or capture %s."), harmony, minors);
  if (harmony != NULL)
    return g_strconcat (harmony, ".", NULL);
  if (minors != NULL)
    return g_strdup_printf (_ ("Win by capturing %s."), minors);
  return g_strdup (_ ("No victory is played for: move and capture freely."));
}

guint
rith_goal_list_example (const RithRules *rules, RithTerm *terms, RithHarmony *harmony)
{
  static const guint examples[][RITH_MAX_GOAL_TERMS] = {
    [RITH_REASON_NONE] = { 5, 7, 9 },
    [RITH_REASON_GRAND] = { 4, 6, 9, 12 },
    [RITH_REASON_MAJOR] = { 2, 3, 4, 8 },
    [RITH_REASON_MAGNA] = { 4, 8, 12 },
  };
  RithReason victory = least_harmony (rules);
  gboolean all_captured = victory == RITH_REASON_NONE || rules->harmony == RITH_POOL_PRISONERS;
  gboolean none_captured =
      rules->harmony == RITH_POOL_BOARD && rules->prisoners == RITH_PRISONERS_REMOVED;
  const guint *values = examples[all_captured && victory == RITH_REASON_MAGNA ? 0 : victory];
  guint count = rules->victories == 0 ? 0 : 3U + (values[3] != 0);

  *harmony = (RithHarmony){ 0 };
  if (victory != RITH_REASON_NONE)
    rith_harmony_init (harmony, values, count, FALSE);

  /* As in the standard armies, the odd numbers and the 12 are Black's. */
  for (guint i = 0; i < count; i++)
    {
      gboolean captured =
          all_captured || (!none_captured && (values[i] % 2 == 1 || values[i] == 12));
      RithPiece piece = rith_piece_plain (captured ? RITH_BLACK : RITH_WHITE,
                                          values[i] < 10 ? RITH_CIRCLE : RITH_TRIANGLE, values[i]);

      if (captured)
        piece = rith_piece_captured (&piece);
      terms[i] = (RithTerm){ values[i], rith_rules_piece_as_shown (rules, &piece) };
    }
  return count;
}
