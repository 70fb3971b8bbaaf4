#include "support/rith-test.h"

#include "model/rith-game.h"
#include "setup/rith-attainable.h"
#include "setup/rith-rules-check.h"
#include "text/rith-rule-words.h"

#define STACK_OF_THREE "\n[Position]\n16=bP(C2+T4+S6) . . . . . . .\n1=wC50 . . . . . . ."

static RithGame *
game_under (const char *rules)
{
  g_autofree char *text = g_strconcat ("[Game]\n[Rules]\n", rules, NULL);
  g_autoptr (GError) error = NULL;
  RithDocument *game = rith_document_new_from_text (text, -1, &error);

  rith_assert_no_error (error);
  return RITH_GAME (game);
}

/* Each note as "OPTION,OPTION: TEXT". */
static const char *const cases[][2] = {
  { "", "" },
  { "harmony=board", "harmony,harmony-needs-prisoner,prisoners: No harmony can be made: it needs a "
                     "prisoner on the board, but captured pieces leave the game." },
  { "harmony=board\nprisoners=turned", "" },
  { "harmony=board\nvictories=corpore", "" },
  { "harmony=prisoners",
    "victories,harmony: This layout’s numbers can never give either side “Grand victory”." },
  { "victories=bonis\ntarget-value-white=1752\ntarget-value-black=1312", "" },
  { "victories=bonis\ntarget-value-white=1752\ntarget-value-black=1313",
    "victories,target-value-black: This layout’s numbers can never give Black “De bonis”." },
  { "victories=corpore\ntarget-pieces=25",
    "victories,target-pieces: This layout’s numbers can never give either side “De corpore”." },
  { "victories=corpore\ntarget-pieces=29\npyramid=stack",
    "victories,target-pieces: This layout’s numbers can never give White “De corpore”." },
  { "victories=corpore;honore",
    "victories: “De honore” adds nothing: “De corpore” always comes before it or with it." },
  { "victories=corpore;lite", "" },
  { "victories=bonis;lite",
    "victories: “De lite” adds nothing: “De bonis” always comes before it or with it." },
};

RITH_TEST_EACH (notes_name_their_options, cases)
{
  g_autoptr (RithGame) game = game_under (cases[_i][0]);
  g_autoptr (GPtrArray) notes =
      rith_rules_list_warnings (rith_game_get_rules (game), rith_game_get_start (game));
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      RithRulesWarning *note = notes->pdata[i];
      g_autofree char *options = g_strjoinv (",", (char **) note->options);

      g_string_append_printf (all, "%s: %s", options, note->text);
    }
  ck_assert_str_eq (all->str, cases[_i][1]);
}

static const struct
{
  const char *rules;
  RithReason victory;
  gboolean attainable;
} prospects[] = {
  { "pyramid=solid" STACK_OF_THREE, RITH_REASON_MAGNA, FALSE },
  { "pyramid=stack" STACK_OF_THREE, RITH_REASON_MAGNA, TRUE },
  /* 2 4 6 12 would be one, but the total cannot be had as well as its faces. */
  { "pyramid=stack" STACK_OF_THREE, RITH_REASON_MAJOR, FALSE },
  { "encounter=off\nambush=off\nassault=off\nsiege=off", RITH_REASON_CORPORE, FALSE },
  /* 361 and 225 have six digits; no five reach 500. */
  { "target-value-white=500\ntarget-digits=6", RITH_REASON_LITE, TRUE },
  { "target-value-white=500\ntarget-digits=5", RITH_REASON_LITE, FALSE },
};

RITH_TEST_EACH (white_attains_only_what_the_pieces_allow, prospects)
{
  g_autoptr (RithGame) game = game_under (prospects[_i].rules);

  ck_assert_int_eq (rith_victory_is_attainable (rith_game_get_rules (game),
                                                rith_game_get_start (game), RITH_WHITE,
                                                prospects[_i].victory),
                    prospects[_i].attainable);
}

RITH_TEST (no_victory_that_is_won_was_ruled_out)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint won = 0;

  for (guint i = 0; i < 1500; i++)
    {
      g_autoptr (RithLine) line = NULL;
      const RithOutcome *outcome;
      RithPosition start;
      RithRules rules;
      RithMove move;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &start);
      line = rith_line_new (&rules, &start);
      while (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING &&
             rith_line_get_length (line) < 60 &&
             rith_test_random_move (rand, &rules, rith_line_get_position (line), &move))
        rith_line_push (line, &move, NULL);

      outcome = rith_line_get_outcome (line);
      if (!rith_reason_is_victory (outcome->reason))
        continue;
      won++;
      ck_assert_msg (rith_victory_is_attainable (&rules, &start,
                                                 outcome->result == RITH_RESULT_WHITE ? RITH_WHITE
                                                                                      : RITH_BLACK,
                                                 outcome->reason),
                     "Game %u", i);
    }
  ck_assert_uint_gt (won, 300);
}

RITH_TEST (rules_are_put_into_words)
{
  g_autoptr (RithGame) game = game_under ("siege-edges=true\nvictories=magna;liteque");
  const RithRules *rules = rith_game_get_rules (game);
  g_autofree char *titles = NULL;

  rith_assert_takes (rith_victory_describe_goal (rules, RITH_REASON_LITEQUE),
                     "Prisoners worth 400 or more for White, 300 for Black. In exactly 6 pieces. "
                     "With at most 11 digits.");
  rith_assert_takes (rith_option_describe_list (rith_option_find ("victories"), rules),
                     "Victoria magna, De honore liteque");
  ck_assert_uint_eq (
      rith_rules_compare (rules, rith_variant_get_rules (rith_variant_get_standard ()), &titles),
      2);
  ck_assert_str_eq (titles, "Siege at the Edge, Victories");
}
