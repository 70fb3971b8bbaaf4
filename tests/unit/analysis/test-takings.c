#include "rules/rith-notation.h"
#include "rules/rith-play.h"
#include "support/rith-test-random.h"
#include "support/rith-test-text.h"
#include "support/rith-test.h"
#include "text/rith-taking-words.h"
#include "text/rith-words.h"

static char *
write_takings (GArray *takings, const RithPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < takings->len; i++)
    {
      const RithTaking *taking = &g_array_index (takings, RithTaking, i);
      g_autofree char *capture = rith_taking_describe (taking);
      g_autofree char *moves = rith_taking_describe_moves (taking);
      g_autofree char *agents = rith_taking_describe_agents (taking, position);

      g_string_append_printf (text, "%s; %s; %s|", capture, moves, agents);
    }
  g_array_unref (takings);
  return g_string_free (text, FALSE);
}

static const struct
{
  const char *options;
  const char *pieces;
  const char *against; /* the piece on c9 */
} cases[] = {
  { "", "c9:bT12 c3:wC4",
    "Assault 4 × 3 = 12; 2 moves; The 4 on c3, from c5 (or from g9, c13)|"
    "Encounter with 12; about 6 moves; The 4 on c3, from c8 (or from b9, d9, c10)|" },
  { "encounter=off", "c9:bT12 c3:wC4 c7:bC81",
    "Assault 4 × 3 = 12; about 4 moves; The 4 on c3, from c5 (or from g9, c13)|" },
  { "encounter=off assault=off", "c9:bT12 b9:wC5 e9:wC7 a1:wC8",
    "Ambush 5 + 7 = 12; 1 move; The 7 on e9, from d9\nThe 5 on b9|" },
  { "encounter=off", "c9:bT12 c3:wC5", "" },
};

RITH_TEST_EACH (it_lists_each_way_nearest_first, cases)
{
  RithRules rules = rith_test_rules (cases[_i].options);
  RithPosition position = rith_test_position (cases[_i].pieces);
  RithPieceId victim = position.ids[rith_square_parse ("c9")];

  rith_assert_takes (
      write_takings (rith_takings_list_against (&rules, &position, victim), &position),
      cases[_i].against);
}

static gboolean
is_reported (const RithReport *report, const RithThreat *claim)
{
  g_autofree char *all = rith_report_describe_captures (report, ";");
  g_autofree char *claimed = rith_threat_describe (claim);
  gboolean hits = FALSE;

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    hits |= rith_report_get_capture (report, i)->threat.victim == claim->victim;
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    hits |= rith_report_get_demand (report, i)->victim == claim->victim;
  return hits && rith_test_contains (all, claimed);
}

static void
assert_line_captures (const RithRules *rules, RithPosition position, const RithTaking *taking)
{
  RithSide side = rith_side_other (position.pieces[taking->victim].side);
  g_autoptr (RithReport) report = rith_report_new ();

  ck_assert_uint_eq (taking->length, taking->moves);
  for (guint i = 0; i < taking->length; i++)
    {
      rith_position_suppose_turn (&position, side);
      ck_assert (rith_move_is_legal (rules, &position, &taking->line[i]));
      rith_play (rules, &position, &taking->line[i], NULL, report);
    }
  ck_assert (is_reported (report, &taking->threat));
}

/* Whether the pieces, alone on the squares that are named, strike the victim or can land on it. */
static gboolean
works_when_cleared (const RithRules *rules, const RithPosition *position, const RithTaking *taking)
{
  const RithThreat *threat = &taking->threat;
  RithPosition stage;
  RithThreatList list;
  RithMoveList moves;

  rith_position_init_sized (&stage, position->size);
  ck_assert (rith_position_add (&stage, &position->pieces[taking->victim], threat->victim, NULL));
  for (guint i = 0; i < threat->n_agents; i++)
    {
      RithPiece agent = position->pieces[taking->agents[i]];

      for (guint f = 0; f < agent.n_faces; f++)
        if (agent.faces[f].value == threat->operands[i])
          agent.in_use = threat->operands[i];
      ck_assert (rith_position_add (&stage, &agent, threat->agents[i], NULL));
      stage.turn = agent.side;
    }

  rith_threats_against (rules, &stage, rith_set_of (threat->victim), &list);
  for (guint i = 0; i < list.count; i++)
    if (list.threats[i].struck == threat->struck)
      return TRUE;
  rith_moves_generate (rules, &stage, &moves);
  for (guint i = 0; i < moves.count; i++)
    if (moves.moves[i].to == threat->victim)
      return TRUE;
  return FALSE;
}

static void
assert_takings (const RithRules *rules, const RithPosition *position, const GArray *takings)
{
  for (guint i = 0; i < takings->len; i++)
    {
      const RithTaking *taking = &g_array_index (takings, RithTaking, i);

      ck_assert (i == 0 || taking[-1].moves <= taking->moves);
      if (taking->length > 0)
        assert_line_captures (rules, *position, taking);
      else if (taking->threat.kind != RITH_CAPTURE_SIEGE)
        ck_assert (works_when_cleared (rules, position, taking));
    }
}

RITH_TEST_LOOP (every_way_can_be_played_under_random_rules, 60)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  RithPosition position;
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &position);
  for (RithPieceId id = 0; id < (RithPieceId) MIN (position.n_pieces, 4); id++)
    if (position.squares[id] != RITH_NO_SQUARE)
      {
        g_autoptr (GArray) against = rith_takings_list_against (&rules, &position, id);
        g_autoptr (GArray) by = rith_takings_list_by (&rules, &position, id);
        RithSet endangered = rith_find_endangered (&rules, &position, position.pieces[id].side);
        gboolean is_at_hand = against->len > 0 && g_array_index (against, RithTaking, 0).moves == 1;

        assert_takings (&rules, &position, against);
        assert_takings (&rules, &position, by);
        if (rules.ransom == RITH_RANSOM_FIXED)
          ck_assert_int_eq (is_at_hand, rith_set_has (endangered, position.squares[id]));
      }
}
