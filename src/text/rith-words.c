#include "text/rith-words.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-ransom.h"
#include "rules/rith-strike.h"

const char *
rith_side_title (RithSide side)
{
  return side == RITH_WHITE ? _ ("White") : _ ("Black");
}

const char *
rith_side_to_move_title (RithSide side)
{
  return side == RITH_WHITE ? _ ("White to move") : _ ("Black to move");
}

/* Whole phrases, since colours agree with shapes in other languages. */
static char *
name_piece (const RithPiece *piece)
{
  gboolean white = piece->side == RITH_WHITE;

  switch (piece->shape)
    {
    case RITH_CIRCLE:
      return g_strdup_printf (white ? _ ("white circle %u") : _ ("black circle %u"), piece->value);
    case RITH_TRIANGLE:
      return g_strdup_printf (white ? _ ("white triangle %u") : _ ("black triangle %u"),
                              piece->value);
    case RITH_SQUARE:
      return g_strdup_printf (white ? _ ("white square %u") : _ ("black square %u"), piece->value);
    default:
      return g_strdup_printf (white ? _ ("white pyramid %u") : _ ("black pyramid %u"),
                              piece->value);
    }
}

char *
rith_piece_describe (const RithPiece *piece)
{
  g_autofree char *name = name_piece (piece);

  if (piece->in_use != 0)
    /* Translators: %s is a pyramid, such as "white pyramid 91". */
    return g_strdup_printf (_ ("%s, face %u in use"), name, piece->in_use);
  if (piece->prisoner && rith_piece_is_pyramid (piece))
    return g_strdup_printf (C_ ("pyramid", "%s, prisoner"), name);
  if (piece->prisoner)
    return g_strdup_printf (C_ ("plain piece", "%s, prisoner"), name);
  return g_steal_pointer (&name);
}

char *
rith_face_describe (const RithFace *face)
{
  if (face->shape == RITH_CIRCLE)
    return g_strdup_printf (_ ("circle %u"), face->value);
  return g_strdup_printf (face->shape == RITH_TRIANGLE ? _ ("triangle %u") : _ ("square %u"),
                          face->value);
}

static char *
write_operation (const RithThreat *threat)
{
  const RithOperator *op = &rith_operators[threat->operation];
  gboolean larger_first = !op->commutes;
  guint first = threat->operands[0];
  guint second = threat->operands[1];

  if (threat->kind == RITH_CAPTURE_AMBUSH && larger_first != (first > second))
    {
      first = threat->operands[1];
      second = threat->operands[0];
    }
  return g_strdup_printf ("%u %s %u = %u", first, op->sign, second, threat->struck);
}

static char *
write_power (const RithThreat *threat)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  guint exponent = threat->operands[1];

  return g_strdup_printf ("%u%s%s = %u", MIN (threat->operands[0], threat->struck),
                          exponent >= 10 ? raised[exponent / 10] : "", raised[exponent % 10],
                          MAX (threat->operands[0], threat->struck));
}

static char *
write_progression (const RithThreat *threat)
{
  guint v[] = { threat->operands[0], threat->operands[1], threat->struck };
  RithKinds kind = rith_progression_among (v[0], v[1], v[2]);

  rith_values_sort_unique (v, G_N_ELEMENTS (v));
  if (kind == RITH_KIND_ARITHMETIC)
    /* Translators: here and below, three numbers and the kind of progression that they are in. */
    return g_strdup_printf (_ ("%u %u %u arithmetic"), v[0], v[1], v[2]);
  return g_strdup_printf (kind == RITH_KIND_GEOMETRIC ? _ ("%u %u %u geometric")
                                                      : _ ("%u %u %u harmonic"),
                          v[0], v[1], v[2]);
}

char *
rith_threat_write_arithmetic (const RithThreat *threat)
{
  if (threat->operands[0] == 0)
    return NULL;
  if (threat->kind == RITH_CAPTURE_ENCOUNTER)
    return g_strdup_printf ("%u = %u", threat->operands[0], threat->struck);
  if (threat->kind == RITH_CAPTURE_POWER)
    return write_power (threat);
  return threat->kind == RITH_CAPTURE_PROGRESSION ? write_progression (threat)
                                                  : write_operation (threat);
}

char *
rith_threat_describe (const RithThreat *threat)
{
  g_autofree char *arithmetic = rith_threat_write_arithmetic (threat);

  if (threat->kind == RITH_CAPTURE_SIEGE)
    return g_strdup_printf (_ ("Siege of %u"), threat->struck);
  if (threat->kind == RITH_CAPTURE_ENCOUNTER && threat->operands[0] == 0)
    return g_strdup_printf (_ ("Encounter with %u"), threat->struck);
  if (threat->kind == RITH_CAPTURE_ENCOUNTER)
    return g_strdup_printf (_ ("Encounter %u = %u"), threat->operands[0], threat->struck);
  if (threat->kind == RITH_CAPTURE_POWER)
    /* Translators: a capture; %s is like "3⁴ = 81". */
    return g_strdup_printf (_ ("Power %s"), arithmetic);
  if (threat->kind == RITH_CAPTURE_PROGRESSION)
    /* Translators: a capture; %s is like "4 6 12 harmonic". */
    return g_strdup_printf (_ ("Progression %s"), arithmetic);

  /* Translators: %s is a sum, such as "4 × 3 = 12". */
  return g_strdup_printf (threat->kind == RITH_CAPTURE_AMBUSH ? _ ("Ambush %s") : _ ("Assault %s"),
                          arithmetic);
}

char *
rith_ransom_describe (const RithRules *rules, const RithPosition *position)
{
  RithSet choices = rith_ransom_choices (rules, position);
  g_autofree char *cause = NULL;
  RithThreat threat;
  RithSquare choice;
  guint value;

  if (!rith_set_pop (&choices, &choice))
    return NULL;

  threat = rith_ransom_find_threat (rules, position);
  cause = rith_threat_describe (&threat);
  value = position->pieces[position->ids[choice]].value;
  if (value == threat.struck)
    /* Translators: here and below, %s is a capture, such as "Assault 4 × 9 = 36". */
    return g_strdup_printf (_ ("%s struck a face of the pyramid. Give a piece worth %u."), cause,
                            threat.struck);
  return g_strdup_printf (
      value < threat.struck
          ? _ ("%s struck a face of the pyramid. Give a piece worth less than %u.")
          : _ ("%s struck a face of the pyramid. Give a piece worth more than %u."),
      cause, threat.struck);
}

char *
rith_capture_describe (const RithCapture *capture)
{
  g_autofree char *threat = rith_threat_describe (&capture->threat);

  switch (capture->fate)
    {
    case RITH_FATE_TURNED:
      /* Translators: here and below, the first %s is a capture, such as "Assault 4 × 3 = 12". */
      return g_strdup_printf (_ ("%s, turned over"), threat);
    case RITH_FATE_FACE_LOST:
      return g_strdup_printf (_ ("%s, a face of the pyramid"), threat);
    case RITH_FATE_RANSOMED:
      return g_strdup_printf (_ ("%s, ransom %u from %s"), threat, capture->taken.value,
                              rith_square_name (capture->taken_from));
    case RITH_FATE_UNRANSOMED:
      return g_strdup_printf (_ ("%s, and with no ransom left the pyramid falls"), threat);
    case RITH_FATE_LAST_FACES:
      return g_strdup_printf (_ ("%s, and with no face left the pyramid falls"), threat);
    case RITH_FATE_TAKEN:
    default:
      return g_steal_pointer (&threat);
    }
}

char *
rith_report_describe_captures (const RithReport *report, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      g_autofree char *capture = rith_capture_describe (rith_report_get_capture (report, i));

      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", capture);
    }
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    {
      g_autofree char *threat = rith_threat_describe (rith_report_get_demand (report, i));

      g_string_append (text, text->len > 0 ? separator : "");
      /* Translators: %s is a capture, such as "Assault 4 × 9 = 36". */
      g_string_append_printf (text, _ ("%s, a ransom is owed"), threat);
    }
  return g_string_free (text, FALSE);
}

char *
rith_report_describe_escape (const RithReport *report)
{
  g_autofree char *threat = NULL;

  if (rith_report_get_n_escapes (report) == 0)
    return NULL;

  threat = rith_threat_describe (rith_report_get_escape (report, 0));
  /* Translators: %s is a capture, such as "Ambush 4 + 8 = 12". */
  return g_strdup_printf (_ ("%s does not capture: the piece walked into it, and is safe until the "
                             "enemy makes the threat anew."),
                          threat);
}

static char *
name_own_piece (const RithPiece *piece)
{
  switch (piece->shape)
    {
    case RITH_CIRCLE:
      return g_strdup_printf (_ ("the circle %u"), piece->value);
    case RITH_TRIANGLE:
      return g_strdup_printf (_ ("the triangle %u"), piece->value);
    case RITH_SQUARE:
      return g_strdup_printf (_ ("the square %u"), piece->value);
    default:
      return g_strdup_printf (_ ("the pyramid %u"), piece->value);
    }
}

/* A colour is a plural in some languages, so a name needs sentences of its own. */
static char *
describe_step (const RithReport *report, const char *player)
{
  /* Translators: the subject of a sentence. */
  const char *side =
      report->mover.side == RITH_WHITE ? C_ ("subject", "White") : C_ ("subject", "Black");
  gboolean named = player != NULL;
  const char *who = named ? player : side;
  g_autofree char *mover = name_own_piece (&report->mover);
  const char *to = rith_square_name (report->move.to);

  if (rith_move_is_payment (&report->move))
    /* Translators: here and below, a player or a side, a piece such as "the circle 2", and squares.
     */
    return g_strdup_printf (named ? C_ ("player", "%s gave %s on %s as a ransom.")
                                  : _ ("%s gave %s on %s as a ransom."),
                            who, mover, to);
  if (rith_move_is_entering (&report->move))
    return g_strdup_printf (
        named ? C_ ("player", "%s entered %s on %s.") : _ ("%s entered %s on %s."), who, mover, to);
  if (report->mover.in_use != 0)
    return g_strdup_printf (named ? C_ ("player", "%s moved %s from %s to %s, with its face %u.")
                                  : _ ("%s moved %s from %s to %s, with its face %u."),
                            who, mover, rith_square_name (report->move.from), to,
                            report->mover.in_use);
  return g_strdup_printf (named ? C_ ("player", "%s moved %s from %s to %s.")
                                : _ ("%s moved %s from %s to %s."),
                          who, mover, rith_square_name (report->move.from), to);
}

char *
rith_report_describe_by (const RithReport *report, const char *player)
{
  g_autofree char *step = describe_step (report, player);
  g_autofree char *captures = rith_report_describe_captures (report, ". ");
  g_autofree char *escape = rith_report_describe_escape (report);
  GString *text = g_string_new (step);

  if (captures[0] != '\0')
    g_string_append_printf (text, " %s.", captures);
  if (escape != NULL)
    g_string_append_printf (text, " %s", escape);
  return g_string_free (text, FALSE);
}

char *
rith_report_describe (const RithReport *report)
{
  return rith_report_describe_by (report, NULL);
}

const char *
rith_reason_title (RithReason reason)
{
  static const char *const titles[] = {
    [RITH_REASON_GRAND] = N_ ("Grand victory"),
    [RITH_REASON_MAJOR] = N_ ("Victoria major"),
    [RITH_REASON_MAGNA] = N_ ("Victoria magna"),
    [RITH_REASON_LITEQUE] = N_ ("De honore liteque"),
    [RITH_REASON_HONORE] = N_ ("De honore"),
    [RITH_REASON_LITE] = N_ ("De lite"),
    [RITH_REASON_BONIS] = N_ ("De bonis"),
    [RITH_REASON_CORPORE] = N_ ("De corpore"),
    [RITH_REASON_BLOCKED] = N_ ("No move left"),
    [RITH_REASON_REPETITION] = N_ ("Repetition"),
    [RITH_REASON_QUIET] = N_ ("Too long without a capture"),
    [RITH_REASON_RESIGNATION] = N_ ("Resignation"),
    [RITH_REASON_AGREEMENT] = N_ ("Agreement"),
    [RITH_REASON_TIME] = N_ ("Out of time"),
  };

  return reason == RITH_REASON_NONE ? "" : _ (titles[reason]);
}

const char *
rith_kinds_title (RithKinds kinds)
{
  /* Translators: these describe a progression. */
  static const char *const titles[] = { NULL,
                                        N_ ("Arithmetic"),
                                        N_ ("Geometric"),
                                        N_ ("Arithmetic and geometric"),
                                        N_ ("Harmonic"),
                                        N_ ("Arithmetic and harmonic"),
                                        N_ ("Geometric and harmonic"),
                                        N_ ("Arithmetic, geometric and harmonic") };

  return kinds == 0 ? "" : _ (titles[kinds]);
}

static void
append_proof (GString *text, RithKinds kind, guint a, guint b, guint c)
{
  if (kind == RITH_KIND_ARITHMETIC)
    g_string_append_printf (text, "%u − %u = %u − %u", c, b, b, a);
  else if (kind == RITH_KIND_GEOMETRIC)
    g_string_append_printf (text, "%u ÷ %u = %u ÷ %u", c, b, b, a);
  else
    g_string_append_printf (text, "%u ÷ %u = (%u − %u) ÷ (%u − %u)", c, a, c, b, b, a);
}

static void
append_proof_of_kind (GString *text, const RithHarmony *harmony, RithKinds kind)
{
  const guint *values = harmony->values;
  RithHarmony triple;

  /* If no three of them show it, it is the four-term proportion. */
  if (rith_harmony_find_triple (harmony, kind, &triple))
    append_proof (text, kind, triple.values[0], triple.values[1], triple.values[2]);
  else
    g_string_append_printf (text, "%u ÷ %u = %u ÷ %u", values[3], values[2], values[1], values[0]);
}

char *
rith_harmony_prove (const RithHarmony *harmony)
{
  GString *text = g_string_new (NULL);

  for (guint kind = RITH_KIND_ARITHMETIC; kind <= RITH_KIND_HARMONIC; kind <<= 1)
    if (harmony->kinds & kind)
      {
        g_string_append (text, text->len > 0 ? "\n" : "");
        append_proof_of_kind (text, harmony, kind);
      }
  return g_string_free (text, FALSE);
}

const char *
rith_result_title (RithResult result)
{
  static const char *const titles[] = { NULL, N_ ("White wins"), N_ ("Black wins"), N_ ("Draw") };

  return result == RITH_RESULT_ONGOING ? "" : _ (titles[result]);
}

static char *
explain_harmony (const RithHarmony *harmony)
{
  g_autofree char *proof = rith_harmony_prove (harmony);
  const guint *v = harmony->values;

  if (harmony->size == 4)
    {
      g_auto (GStrv) lines = g_strsplit (proof, "\n", -1);
      g_autofree char *proofs = g_strjoinv ("; ", lines);

      return g_strdup_printf (rith_harmony_grade (harmony) == RITH_REASON_GRAND
                                  ? _ ("%u, %u, %u and %u show all three kinds of progression: %s.")
                                  : _ ("%u, %u, %u and %u show two kinds of progression: %s."),
                              v[0], v[1], v[2], v[3], proofs);
    }
  if (harmony->kinds == RITH_KIND_ARITHMETIC)
    return g_strdup_printf (_ ("%u, %u and %u are an arithmetic progression: %s."), v[0], v[1],
                            v[2], proof);
  if (harmony->kinds == RITH_KIND_GEOMETRIC)
    return g_strdup_printf (_ ("%u, %u and %u are a geometric progression: %s."), v[0], v[1], v[2],
                            proof);
  return g_strdup_printf (_ ("%u, %u and %u are a harmonic progression: %s."), v[0], v[1], v[2],
                          proof);
}

static char *
explain_minor (const RithOutcome *outcome, const RithRules *rules)
{
  const RithTally *tally = &outcome->tally;
  guint target =
      rules->target_value[outcome->result == RITH_RESULT_WHITE ? RITH_WHITE : RITH_BLACK];
  g_autofree char *sum = NULL;
  g_autofree char *digits = NULL;

  if (!rith_minor_counts_sum (outcome->reason))
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u prisoner is enough to win.",
                                         "%u prisoners are enough to win.", tally->count),
                            tally->count);

  sum = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u prisoner is worth %u, and the target was %u.",
                   "%u prisoners add up to %u, and the target was %u.", tally->count),
      tally->count, tally->sum, target);
  if (!rith_minor_counts_digits (outcome->reason))
    return g_steal_pointer (&sum);

  digits =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "That takes %u digit, and the limit was %u.",
                                    "That takes %u digits, and the limit was %u.", tally->digits),
                       tally->digits, rules->target_digits);
  return g_strjoin (" ", sum, digits, NULL);
}

char *
rith_outcome_explain (const RithOutcome *outcome, const RithRules *rules)
{
  gboolean white_won = outcome->result == RITH_RESULT_WHITE;

  if (rith_reason_is_harmony (outcome->reason))
    return explain_harmony (&outcome->harmony);
  if (rith_reason_is_minor (outcome->reason))
    return explain_minor (outcome, rules);

  switch (outcome->reason)
    {
    case RITH_REASON_BLOCKED:
      return g_strdup (white_won ? _ ("Black has no legal move.") : _ ("White has no legal move."));
    case RITH_REASON_REPETITION:
      return g_strdup (_ ("The same position stands for the third time."));
    case RITH_REASON_QUIET:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u move captured nothing.",
                                           "%u moves in a row captured nothing.",
                                           rules->quiet_limit),
                              rules->quiet_limit);
    case RITH_REASON_RESIGNATION:
      return g_strdup (white_won ? _ ("Black resigned.") : _ ("White resigned."));
    case RITH_REASON_TIME:
      return g_strdup (white_won ? _ ("Black ran out of time.") : _ ("White ran out of time."));
    case RITH_REASON_AGREEMENT:
      return g_strdup (_ ("The players agreed a draw."));
    default:
      return g_strdup ("");
    }
}
