#include "support/rith-test-scenes.h"
#include "support/rith-test-text.h"
#include "teach/rith-example.h"
#include "teach/rith-question.h"
#include "teach/rith-victims.h"

static GArray *
questions_of (const char *id)
{
  RithLesson *lesson = scene_find (id);
  g_autoptr (RithTry) trial =
      rith_try_new (rith_lesson_get_rules (lesson), rith_lesson_get_position (lesson),
                    rith_lesson_get_solution (lesson));

  return rith_questions_list (trial);
}

static const struct
{
  const char *id;
  guint count;
} counts[] = { { "circle", 0 },  { "encounter", 0 }, { "siege", 0 },      { "bonis", 0 },
               { "ambush", 1 },  { "ransom", 1 },    { "magna", 1 },      { "grand", 2 },
               { "landing", 1 }, { "power", 1 },     { "progression", 1 } };

RITH_TEST_EACH (only_arithmetic_and_progressions_are_asked, counts)
{
  g_autoptr (GArray) questions = questions_of (counts[_i].id);

  ck_assert_uint_eq (questions->len, counts[_i].count);
}

static const struct
{
  const char *id;
  RithCalculation answer;
  const char *fault;
} calculations[] = {
  { "assault", { 6, RITH_OPERATION_PRODUCT, 5 }, NULL },
  { "assault", { 5, RITH_OPERATION_PRODUCT, 6 }, NULL },
  { "assault", { 6, RITH_OPERATION_PRODUCT, 4 }, "6 × 4 = 24, not 30. Take the 6 on d6" },
  { "assault", { 3, RITH_OPERATION_PRODUCT, 10 }, "That is true, but" },
  { "assault", { 6, RITH_OPERATION_QUOTIENT, 0 }, "6 ÷ 0 does not make 30." },
  { "landing", { 6, RITH_OPERATION_PRODUCT, 5 }, NULL },
  { "ambush", { 9, RITH_OPERATION_SUM, 16 }, NULL },
  { "ambush", { 16, RITH_OPERATION_SUM, 9 }, NULL },
  { "ambush", { 9, RITH_OPERATION_DIFFERENCE, 16 }, "9 − 16 does not make 25." },
  { "ambush", { 20, RITH_OPERATION_SUM, 5 }, "your pieces on d10 and d8" },
};

RITH_TEST_EACH (a_calculation_must_be_the_one_on_the_board, calculations)
{
  g_autoptr (GArray) questions = questions_of (calculations[_i].id);
  g_autofree char *fault = rith_question_check_calculation (
      &g_array_index (questions, RithQuestion, 0),
      rith_lesson_get_rules (scene_find (calculations[_i].id)), calculations[_i].answer);

  if (calculations[_i].fault == NULL)
    ck_assert_pstr_eq (fault, NULL);
  else
    rith_assert_contains (fault, calculations[_i].fault);
}

static const struct
{
  const char *id;
  guint answer;
  const char *fault;
} kinds[] = {
  { "harmonic", RITH_KIND_HARMONIC, NULL },
  { "harmonic", RITH_KIND_ARITHMETIC, "4 − 3 = 1, but 6 − 4 = 2. Divide the last" },
  { "harmonic", 0, "A kind is missing" },
  { "major", RITH_KIND_ARITHMETIC | RITH_KIND_GEOMETRIC, NULL },
  { "major", RITH_KIND_ARITHMETIC, "Divide each number" },
  { "major", RITH_KIND_ARITHMETIC | RITH_KIND_GEOMETRIC | RITH_KIND_HARMONIC, "too many" },
};

RITH_TEST_EACH (every_kind_must_be_named_and_no_other, kinds)
{
  g_autoptr (GArray) questions = questions_of (kinds[_i].id);
  g_autofree char *fault =
      rith_question_check_kinds (&g_array_index (questions, RithQuestion, 0), kinds[_i].answer);

  if (kinds[_i].fault == NULL)
    ck_assert_pstr_eq (fault, NULL);
  else
    rith_assert_contains (fault, kinds[_i].fault);
}

static void
check_own_answer (const RithRules *rules, const RithQuestion *question)
{
  const RithThreat *threat = &question->threat;
  RithCalculation answer = { threat->operands[0], threat->operation, threat->operands[1] };

  if (threat->kind == RITH_CAPTURE_AMBUSH && answer.first < answer.second)
    answer = (RithCalculation){ answer.second, answer.operation, answer.first };
  if (question->type == RITH_QUESTION_KINDS)
    rith_assert_takes (rith_question_check_kinds (question, question->harmony.kinds), NULL);
  else if (question->type == RITH_QUESTION_EXPONENT)
    rith_assert_takes (rith_question_check_exponent (question, threat->operands[1]), NULL);
  else
    rith_assert_takes (rith_question_check_calculation (question, rules, answer), NULL);
}

RITH_TEST (the_cores_own_answer_is_right_under_any_rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  guint asked = 0;

  while (asked < 300)
    {
      g_autoptr (RithTry) trial = NULL;
      g_autoptr (GArray) questions = NULL;
      RithPosition position;
      RithRules rules;
      RithMove move;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &position);
      if (!rith_test_random_move (rand, &rules, &position, &move))
        continue;

      trial = rith_try_new (&rules, &position, &move);
      questions = rith_questions_list (trial);
      for (guint i = 0; i < questions->len; i++, asked++)
        check_own_answer (&rules, &g_array_index (questions, RithQuestion, i));
    }
}

RITH_TEST (a_power_asks_for_its_exponent)
{
  g_autoptr (GArray) questions = questions_of ("power");
  const RithQuestion *question = &g_array_index (questions, RithQuestion, 0);
  g_autofree char *prompt = rith_question_ask (question);
  g_autofree char *low = rith_question_check_exponent (question, 3);
  g_autofree char *high = rith_question_check_exponent (question, 27);

  rith_assert_contains (prompt, "must 3 be raised to make 81?");
  rith_assert_contains (low, "too little");
  rith_assert_contains (high, "too much");
  ck_assert_pstr_eq (rith_question_check_exponent (question, 4), NULL);
}

RITH_TEST (a_capture_by_progression_asks_for_its_kind)
{
  g_autoptr (GArray) questions = questions_of ("progression");
  const RithQuestion *question = &g_array_index (questions, RithQuestion, 0);
  g_autofree char *prompt = rith_question_ask (question);
  g_autofree char *fault = rith_question_check_kinds (question, RITH_KIND_ARITHMETIC);

  rith_assert_contains (prompt, "What kind is 4, 6, 12?");
  rith_assert_contains (fault, "6 − 4 = 2, but 12 − 6 = 6.");
  ck_assert_pstr_eq (rith_question_check_kinds (question, RITH_KIND_HARMONIC), NULL);
}

RITH_TEST (a_face_is_asked_of_who_strikes_it_and_not_of_who_pays)
{
  RithRules rules = rith_test_rules ("ransom=owner");
  g_autoptr (RithExample) example = rith_example_of_choice (&rules, RITH_SIZE_FULL);
  g_autoptr (RithTry) strike = rith_try_new (&rules, &example->position, &example->report->move);
  g_autoptr (GArray) of_striker = rith_questions_list (strike);
  g_autoptr (RithTry) payment = NULL;
  g_autoptr (GArray) of_payer = NULL;
  RithMoveList list;

  rith_moves_generate (&rules, &strike->after, &list);
  payment = rith_try_new (&rules, &strike->after, &list.moves[0]);
  of_payer = rith_questions_list (payment);
  ck_assert_uint_eq (of_striker->len, 1);
  ck_assert_uint_eq (of_payer->len, 0);
  ck_assert_uint_eq (rith_set_size (rith_victims_list (strike)), 1);
  ck_assert (rith_set_is_empty (rith_victims_list (payment)));
}

static RithTry *
try_solution (const char *id)
{
  RithLesson *lesson = scene_find (id);

  return rith_try_new (rith_lesson_get_rules (lesson), rith_lesson_get_position (lesson),
                       rith_lesson_get_solution (lesson));
}

static const struct
{
  const char *id;
  guint count;
} victims[] = { { "circle", 0 }, { "encounter", 0 }, { "siege", 1 }, { "ambush", 1 } };

RITH_TEST_EACH (every_victim_is_sought_but_one_that_is_landed_on, victims)
{
  g_autoptr (RithTry) trial = try_solution (victims[_i].id);

  ck_assert_uint_eq (rith_set_size (rith_victims_list (trial)), victims[_i].count);
}

RITH_TEST (the_victim_is_shown_among_other_enemies)
{
  g_autoptr (RithGame) game =
      rith_test_game_from_text ("[Position]\n12=. . . bT30 . . . .\n7=. . . wC6 . . . bC5\n");
  RithMove move = { rith_square_parse ("d7"), rith_square_parse ("d6") };
  g_autoptr (RithTry) trial =
      rith_try_new (rith_game_get_rules (game), rith_game_get_position (game), &move);

  ck_assert (rith_set_has (rith_victims_frame (trial), rith_square_parse ("h7")));
  rith_assert_takes (rith_victims_refute (trial, RITH_SET_EMPTY, rith_square_parse ("h7")),
                     "The 5 on h7 is not struck. Look at what your move has changed.");
  rith_assert_takes (rith_victims_refute (trial, RITH_SET_EMPTY, move.to),
                     "Choose an enemy piece.");
}
