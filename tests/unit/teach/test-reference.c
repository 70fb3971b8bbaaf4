#include "rules/rith-options.h"
#include "support/rith-test-scenes.h"
#include "support/rith-test-text.h"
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
        ck_assert_int_eq (
            replay (&rules, rith_example_of_encounter (&rules, RITH_SIZE_FULL)).threat.kind,
            RITH_CAPTURE_ENCOUNTER);
      for (RithOperation operation = 0; operation <= RITH_OPERATION_QUOTIENT; operation++)
        if (rules.ambush != RITH_AMBUSH_OFF && rules.ambush_operations & 1U << operation)
          check_arithmetic (
              &rules,
              rith_example_of_capture (&rules, RITH_SIZE_FULL, RITH_CAPTURE_AMBUSH, operation),
              RITH_CAPTURE_AMBUSH, operation);
      if (rules.assault == RITH_ASSAULT_OFF)
        continue;
      check_arithmetic (&rules,
                        rith_example_of_capture (&rules, RITH_SIZE_FULL, RITH_CAPTURE_ASSAULT,
                                                 RITH_OPERATION_PRODUCT),
                        RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT);
      if (rules.assault_division)
        check_arithmetic (&rules,
                          rith_example_of_capture (&rules, RITH_SIZE_FULL, RITH_CAPTURE_ASSAULT,
                                                   RITH_OPERATION_QUOTIENT),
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
      ck_assert_int_eq (replay (&rules, rith_example_of_siege (&rules, RITH_SIZE_FULL,
                                                               RITH_LINES_ORTHOGONAL, FALSE))
                            .threat.kind,
                        RITH_CAPTURE_SIEGE);
      if (rules.siege == RITH_SIEGE_EITHER)
        ck_assert_int_eq (replay (&rules, rith_example_of_siege (&rules, RITH_SIZE_FULL,
                                                                 RITH_LINES_DIAGONAL, FALSE))
                              .threat.n_agents,
                          4);
      if (rules.siege_edges)
        ck_assert_int_ne (replay (&rules, rith_example_of_siege (&rules, RITH_SIZE_FULL,
                                                                 RITH_LINES_ORTHOGONAL, TRUE))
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
      ck_assert_int_eq (replay (&rules, rith_example_of_face (&rules, RITH_SIZE_FULL)).fate,
                        rules.pyramid == RITH_PYRAMID_SOLID ? RITH_FATE_RANSOMED
                                                            : RITH_FATE_FACE_LOST);
      escape = rith_example_of_escape (&rules, RITH_SIZE_FULL);

      /* Division and reach cut both ways: a piece that walks into one of those captures first. */
      if (rules.ambush != RITH_AMBUSH_OFF ||
          (rules.assault != RITH_ASSAULT_OFF && !rules.assault_division))
        ck_assert_int_eq (escape != NULL, rules.timing == RITH_TIMING_NEW && !rules.landing);
    }
}

static char *
read_all (const RithRules *rules, RithSize size)
{
  g_autoptr (GPtrArray) articles = NULL;
  GString *text = g_string_new (NULL);
  RithPosition start;

  rith_position_init_sized (&start, size);
  articles = rith_reference_write (rules, &start);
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
  usual = read_all (&base, RITH_SIZE_FULL);
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      RithRules rules = base;
      g_autofree char *text = NULL;

      rith_option_set (option, &rules, another_value (option, rith_option_get (option, &base)));
      text = read_all (&rules, RITH_SIZE_FULL);
      ck_assert_msg (!g_str_equal (text, usual), "The reference ignores %s", option->key);
    }
}

RITH_TEST (the_standard_harmonies_are_shown)
{
  static const guint values[] = { 4, 6, 9, 12 };
  g_autoptr (RithExample) example = rith_example_of_harmony (
      rith_variant_get_rules (rith_variant_get_standard ()), RITH_SIZE_FULL, values, 4);

  ck_assert_int_eq (example->outcome.reason, RITH_REASON_GRAND);
}

static const char *const captions[][2] = {
  { "capture-by-power=true", "Power 3⁴ = 81" },
  { "capture-by-progression=true", "Progression 4 6 12 harmonic" },
  { "flights=true quiet-flights=true", "After a flight: no capture" },
  { "assault-min-distance=2", "9 × 1 = 9\nToo near" },
  { "assault-min-distance=7", "Assault 9 × 7 = 63" },
  { "ransom=owner", "Give a piece worth less than 36" },
  { "siege=immobile", "Siege of 361" },
};

RITH_TEST_EACH (the_older_options_have_their_diagrams, captions)
{
  RithRules rules = rith_test_rules (captions[_i][0]);
  g_autoptr (GPtrArray) articles =
      rith_reference_write (&rules, rith_variant_get_start (rith_variant_get_standard ()));
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < articles->len; i++)
    {
      const RithArticle *article = articles->pdata[i];

      for (guint j = 0; j < article->examples->len; j++)
        g_string_append (all, ((RithExample *) article->examples->pdata[j])->caption);
    }
  rith_assert_contains (all->str, captions[_i][1]);
}

RITH_TEST (a_landing_is_shown_by_a_move_that_only_landing_allows)
{
  RithRules rules = rith_test_rules ("landing=true");
  g_autoptr (RithExample) example = rith_example_of_landing (&rules, RITH_SIZE_FULL);

  ck_assert (rith_move_is_legal (&rules, &example->position, &example->report->move));
  rules.landing = FALSE;
  ck_assert (!rith_move_is_legal (&rules, &example->position, &example->report->move));
}

RITH_TEST_LOOP (only_the_right_angles_that_count_are_shown, RITH_RIGHT_ANGLES_NONE + 1)
{
  RithRules rules = rith_test_rules ("harmony=board harmony-needs-prisoner=false");
  g_autoptr (RithExample) upright = NULL;
  g_autoptr (RithExample) slanted = NULL;

  rules.right_angles = (RithRightAngles) _i;
  upright = rith_example_of_right_angle (&rules, (RithSize){ 4, 6 }, RITH_LINES_ORTHOGONAL);
  slanted = rith_example_of_right_angle (&rules, (RithSize){ 4, 6 }, RITH_LINES_DIAGONAL);
  ck_assert_int_eq (upright != NULL, _i != RITH_RIGHT_ANGLES_NONE);
  ck_assert_int_eq (slanted != NULL, _i == RITH_RIGHT_ANGLES_ANY);
}

static void
check_fits (const RithRules *rules, RithSize size, const RithExample *example)
{
  ck_assert (rith_size_equal (example->position.size, size));
  ck_assert (rith_set_is_empty (
      rith_set_difference (rith_position_occupied (&example->position), rith_size_squares (size))));
  ck_assert (example->report == NULL ||
             rith_move_is_legal (rules, &example->position, &example->report->move));
}

RITH_TEST (every_diagram_is_on_the_board_that_is_played_on)
{
  for (int seed = 0; seed < 55; seed++)
    {
      RithSize size = { RITH_MIN_FILES + seed % 5, RITH_MIN_RANKS + seed % 11 };
      RithRules rules = draw_rules (seed);
      g_autoptr (GPtrArray) articles = NULL;
      RithPosition start;

      rith_position_init_sized (&start, size);
      articles = rith_reference_write (&rules, &start);
      for (guint i = 0; i < articles->len; i++)
        {
          const RithArticle *article = articles->pdata[i];

          for (guint j = 0; j < article->examples->len; j++)
            check_fits (&rules, size, article->examples->pdata[j]);
        }
    }
}

RITH_TEST (the_smallest_board_has_its_own_size_halves_and_captures)
{
  RithRules rules = rith_test_rules ("");
  RithSize smallest = { RITH_MIN_FILES, RITH_MIN_RANKS };
  g_autofree char *text = read_all (&rules, (RithSize){ 5, 7 });

  rith_assert_contains (text, "5 files (the columns) and 7 ranks");
  rith_assert_contains (text, "ranks 5 to 7 for White, and 1 to 3 for Black. The middle rank");
  replay (&rules, rith_example_of_encounter (&rules, smallest));
  replay (&rules,
          rith_example_of_capture (&rules, smallest, RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM));
  replay (&rules,
          rith_example_of_capture (&rules, smallest, RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT));
  replay (&rules, rith_example_of_siege (&rules, smallest, RITH_LINES_ORTHOGONAL, FALSE));
  replay (&rules, rith_example_of_face (&rules, smallest));
}
