#include "rules/rith-options.h"
#include "support/rith-test-scenes.h"
#include "teach/rith-reference.h"

#define N_RULE_SETS 300

/* Takes @example, and plays it afresh. */
static RithCapture
replay (const RithRules *rules, RithExample *example)
{
  g_autoptr (RithExample) owned = example;
  g_autoptr (RithReport) report = NULL;

  ck_assert_ptr_nonnull (owned);
  ck_assert (rith_move_is_legal (rules, &owned->position, &owned->report->move));
  report = rith_preview (rules, &owned->position, &owned->report->move, NULL);
  ck_assert_uint_eq (rith_report_get_n_captures (report), 1);
  return *rith_report_get_capture (report, 0);
}

static void
check_arithmetic (const RithRules *rules,
                  RithExample *example,
                  RithCaptureKind kind,
                  RithOperation operation)
{
  RithThreat threat = replay (rules, example).threat;

  ck_assert_int_eq (threat.kind, kind);
  ck_assert_int_eq (threat.operation, operation);
}

static RithRules
draw_rules (int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  return rules;
}

RITH_TEST (each_capture_by_number_has_a_diagram_that_shows_it)
{
  for (int seed = 0; seed < N_RULE_SETS; seed++)
    {
      RithRules rules = draw_rules (seed);

      if (rules.encounter != RITH_ENCOUNTER_OFF)
        ck_assert_int_eq (replay (&rules, rith_example_of_encounter (&rules)).threat.kind,
                          RITH_CAPTURE_ENCOUNTER);
      for (RithOperation operation = 0; operation <= RITH_OPERATION_QUOTIENT; operation++)
        if (rules.ambush != RITH_AMBUSH_OFF && rules.ambush_operations & 1U << operation)
          check_arithmetic (&rules, rith_example_of_ambush (&rules, operation), RITH_CAPTURE_AMBUSH,
                            operation);
      if (rules.assault == RITH_ASSAULT_OFF)
        continue;
      check_arithmetic (&rules, rith_example_of_assault (&rules, RITH_OPERATION_PRODUCT),
                        RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT);
      if (rules.assault_division)
        check_arithmetic (&rules, rith_example_of_assault (&rules, RITH_OPERATION_QUOTIENT),
                          RITH_CAPTURE_ASSAULT, RITH_OPERATION_QUOTIENT);
    }
}

RITH_TEST (each_siege_has_a_diagram_that_shows_it)
{
  for (int seed = 0; seed < N_RULE_SETS; seed++)
    {
      RithRules rules = draw_rules (seed);

      if (rules.siege == RITH_SIEGE_OFF)
        continue;
      ck_assert_int_eq (
          replay (&rules, rith_example_of_siege (&rules, RITH_LINES_ORTHOGONAL, FALSE)).threat.kind,
          RITH_CAPTURE_SIEGE);
      if (rules.siege == RITH_SIEGE_EITHER)
        ck_assert_int_eq (
            replay (&rules, rith_example_of_siege (&rules, RITH_LINES_DIAGONAL, FALSE))
                .threat.n_agents,
            4);
      if (rules.siege_edges)
        ck_assert_int_ne (
            replay (&rules, rith_example_of_siege (&rules, RITH_LINES_ORTHOGONAL, TRUE))
                .threat.edges,
            0);
    }
}

RITH_TEST (a_struck_face_and_a_safe_threat_are_shown_as_the_rules_have_them)
{
  for (int seed = 0; seed < N_RULE_SETS; seed++)
    {
      RithRules rules = draw_rules (seed);
      g_autoptr (RithExample) escape = NULL;

      if (rules.ambush == RITH_AMBUSH_OFF && rules.assault == RITH_ASSAULT_OFF &&
          rules.encounter != RITH_ENCOUNTER_REACH)
        continue;
      ck_assert_int_eq (replay (&rules, rith_example_of_face (&rules)).fate,
                        rules.pyramid == RITH_PYRAMID_SOLID ? RITH_FATE_RANSOMED
                                                            : RITH_FATE_FACE_LOST);
      escape = rith_example_of_escape (&rules);

      /* Division and reach cut both ways: a piece that walks into one of those captures first. */
      if (rules.ambush != RITH_AMBUSH_OFF ||
          (rules.assault != RITH_ASSAULT_OFF && !rules.assault_division))
        ck_assert_int_eq (escape != NULL, rules.timing == RITH_TIMING_NEW && !rules.landing);
    }
}

static char *
read_all (const RithRules *rules)
{
  g_autoptr (GPtrArray) articles =
      rith_reference_write (rules, rith_variant_get_start (rith_variant_get_standard ()));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < articles->len; i++)
    g_string_append (text, ((RithArticle *) articles->pdata[i])->text->str);
  return g_string_free (text, FALSE);
}

static int
another_value (const RithOption *option, int value)
{
  if (option->type == RITH_OPTION_CHOICE)
    return option->choices[option->choices[0].value == value ? 1 : 0].value;
  if (option->type == RITH_OPTION_LIST)
    return value ^ option->choices[1].value;
  return option->type == RITH_OPTION_SWITCH ? !value : value + 1;
}

/* So a new option cannot be forgotten here. */
RITH_TEST (every_option_changes_the_text)
{
  RithRules base = *rith_variant_get_rules (rith_variant_get_standard ());
  g_autofree char *usual = NULL;

  base.flights = TRUE;
  base.harmony = RITH_POOL_BOARD;
  base.victories |= 1U << RITH_REASON_LITEQUE;
  usual = read_all (&base);
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      RithRules rules = base;
      g_autofree char *text = NULL;

      rith_option_set (option, &rules, another_value (option, rith_option_get (option, &base)));
      text = read_all (&rules);
      ck_assert_msg (!g_str_equal (text, usual), "The reference ignores %s", option->key);
    }
}

RITH_TEST (the_standard_harmonies_are_shown)
{
  static const guint values[] = { 4, 6, 9, 12 };
  g_autoptr (RithExample) example =
      rith_example_of_harmony (rith_variant_get_rules (rith_variant_get_standard ()), values, 4);

  ck_assert_int_eq (example->outcome.reason, RITH_REASON_GRAND);
}
