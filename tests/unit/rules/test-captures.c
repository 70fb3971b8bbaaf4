/* What each move captures under each option, as its report puts it, and what is left. */

#include "support/rith-test.h"

#include "rules/rith-notation.h"
#include "text/rith-words.h"

typedef struct
{
  const char *options, *pieces, *moves;
  const char *captures; /* of the last move; NULL where what is left says it all */
  const char *after;    /* NULL where the captures do */
} Case;

static void
check (const Case *row)
{
  g_autofree char *options = g_strconcat ("victories=none ", row->options, NULL);
  g_autoptr (RithGame) game = rith_test_game (options, row->pieces, row->moves);

  if (row->captures != NULL)
    rith_assert_takes (rith_report_describe_captures (rith_test_last_report (game), "; "),
                       row->captures);
  if (row->after != NULL)
    rith_assert_takes (rith_test_list_pieces (rith_game_get_position (game)), row->after);
}

static const Case encounters[] = {
  { "", "c3:wT9 c6:bC7", "c3-c6", "Encounter with 7", "c6:wT9 hand:wC7*" },
  { "", "c3:wC2 c4:bP190=25", "c3-c4", "Encounter with 190", "c4:wC2 hand:wP190*" },
  { "encounter=equal", "c3:wT9 c6:bC9", "c3-c6", "Encounter 9 = 9", "c6:wT9 hand:wC9*" },
  { "encounter=reach", "c3:wT9 c9:bC9", "c3-c6", "Encounter 9 = 9", "c6:wT9 hand:wC9*" },
  { "encounter=reach", "c3:wT9 c9:bC7", "c3-c6", "" },
  { "encounter=reach assault=off", "c3:wT9 c8:bC9", "c3-c6", "" },
  { "encounter=reach", "c3:wT9 c9:bC9 c8:bC7", "c3-c6", "" },
  { "encounter=reach flights=true", "c3:wT9 d9:bC9", "c3-c6", "" },
  { "encounter=off", "c3:wT9 c9:bC9", "c3-c6", "" },
};

RITH_TEST_EACH (captures_by_encounter, encounters) { check (&encounters[_i]); }

static const Case ambushes[] = {
  { "", "c6:wC4 d6:bT12 e5:wC8", "e5-e6", "Ambush 4 + 8 = 12", "c6:wC4 e6:wC8 hand:wT12*" },
  { "", "d7:bC5 d6:wC8 c5:bC3 turn:black", "c5-d5", "Ambush 3 + 5 = 8", "d5:bC3 d7:bC5 hand:bC8*" },
  { "", "c6:wC4 d6:bT13 e5:wC8", "e5-e6", "" },
  { "", "c6:bC4 d6:bT12 e5:wC8", "e5-e6", "" },
  { "ambush=off", "c6:wC4 d6:bT12 e5:wC8", "e5-e6", "" },
  { "", "c6:wC4 d6:bT12 e5:wC8", "e5-d5", "" },
  { "ambush=adjacent", "c6:wC4 d6:bT12 e5:wC8", "e5-d5", "Ambush 4 + 8 = 12" },
  { "", "c7:wC4 d6:bT12 e4:wC8", "e4-e5", "" },
  { "ambush-lines=both", "c7:wC4 d6:bT12 e4:wC8", "e4-e5", "Ambush 4 + 8 = 12" },
  { "ambush-lines=both", "c6:wC4 d6:bT12 e4:wC8", "e4-e5", "" },
  { "ambush-lines=both ambush=adjacent", "c6:wC4 d6:bT12 e4:wC8", "e4-e5", "Ambush 4 + 8 = 12" },
  { "ambush=reach", "a6:wT4 d6:bT12 h2:wS8", "h2-d2", "Ambush 4 + 8 = 12" },
  { "ambush=reach", "a6:wT4 b6:bC7 d6:bT12 h2:wS8", "h2-d2", "" },
  { "ambush=reach", "c6:wT4 d6:bT12 e5:wC8", "e5-e6", "" },
  { "", "c6:wC2 d6:bT6 e5:wC8", "e5-e6", "" },
  { "ambush-operations=difference", "c6:wC2 d6:bT6 e5:wC8", "e5-e6", "Ambush 8 − 2 = 6" },
  { "ambush-operations=difference", "c6:wC8 d6:bT6 e5:wC2", "e5-e6", "Ambush 8 − 2 = 6" },
  { "ambush-operations=difference", "c6:wC2 d6:bT10 e5:wC8", "e5-e6", "" },
  { "ambush-operations=product", "c6:wC2 d6:bT16 e5:wC8", "e5-e6", "Ambush 2 × 8 = 16" },
  { "ambush-operations=quotient", "c6:wC2 d6:bT4 e5:wC8", "e5-e6", "Ambush 8 ÷ 2 = 4" },
  { "ambush-operations=quotient", "c6:wC2 d6:bT4 e5:wC9", "e5-e6", "" },
  { "ambush-operations=quotient", "c6:wC8 d6:bC1 e5:wC8", "e5-e6", "Ambush 8 ÷ 8 = 1" },
  /* 300 × 219 is 164 in sixteen bits. */
  { "ambush-operations=product", "c6:wC300 d6:bT164 e5:wC219", "e5-e6", "" },
};

RITH_TEST_EACH (captures_by_ambush, ambushes) { check (&ambushes[_i]); }

static const Case assaults[] = {
  { "", "c4:wC4 c9:bT12", "c4-c5", "Assault 4 × 3 = 12", "c5:wC4 hand:wT12*" },
  { "", "c4:wC4 c7:bC4", "c4-c5", "Assault 4 × 1 = 4" },
  { "", "c4:wC4 c6:bC4", "c4-c5", "" },
  { "", "b1:wC2 a16:bC28", "b1-a1", "Assault 2 × 14 = 28" },
  { "", "c4:wC4 c9:bT12 c7:wC2", "c4-c5", "" },
  { "assault=off", "c4:wC4 c9:bT12", "c4-c5", "" },
  { "assault=inclusive", "c4:wC4 c9:bT12", "c4-c5", "" },
  { "assault=inclusive", "c4:wC4 c9:bT20", "c4-c5", "Assault 4 × 5 = 20" },
  { "assault=inclusive", "c4:wC4 c6:bC8", "c4-c5", "Assault 4 × 2 = 8" },
  { "", "c4:wC4 g9:bT12", "c4-c5", "" },
  { "assault-lines=both", "c4:wC4 g9:bT12", "c4-c5", "Assault 4 × 3 = 12" },
  { "circle-lines=diagonal", "b4:wC4 g9:bT12 c9:bT12", "b4-c5", "Assault 4 × 3 = 12",
    "c5:wC4 c9:bT12 hand:wT12*" },
  { "", "c4:wC36 c9:bT12", "c4-c5", "" },
  { "assault-division=true", "c4:wC36 c9:bT12", "c4-c5", "Assault 36 ÷ 3 = 12" },
  { "assault-division=true", "c4:wC37 c9:bT12", "c4-c5", "" },
  { "assault-division=true", "c4:wC36 c6:bT36", "c4-c5", "" },
};

RITH_TEST_EACH (captures_by_assault, assaults) { check (&assaults[_i]); }

static const Case sieges[] = {
  { "", "d6:bC7 c6:wC2 e6:wC2 d7:wC2 d4:wC2", "d4-d5", "Siege of 7" },
  { "siege=off", "d6:bC7 c6:wC2 e6:wC2 d7:wC2 d4:wC2", "d4-d5", "" },
  { "", "d6:bC7 c6:wC2 e6:wC2 d7:bC3 d4:wC2", "d4-d5", "" },
  { "", "d6:bP190 c6:wC2 e6:wC2 d7:wC2 d4:wC2", "d4-d5", "Siege of 190" },
  { "", "d6:bC7 c5:wC2 c7:wC2 e7:wC2 e4:wC2", "e4-e5", "" },
  { "siege=either", "d6:bC7 c5:wC2 c7:wC2 e7:wC2 e4:wC2", "e4-e5", "Siege of 7" },
  { "siege=either", "d6:bC7 c6:wC2 c7:wC2 e7:wC2 e4:wC2", "e4-e5", "" },
  { "", "a1:bC7 a2:wC2 c1:wC2", "c1-b1", "" },
  { "siege-edges=true", "a1:bC7 a2:wC2 c1:wC2", "c1-b1", "Siege of 7" },
  { "siege-edges=true", "a5:bC7 a6:wC2 a4:wC2 c5:wC2", "c5-b5", "Siege of 7" },
  { "siege-edges=true siege=either", "a1:bC7 c2:wC2", "c2-b2", "Siege of 7" },
  { "siege=blockade", "d6:bT7 a6:wC2 f6:wC2 d7:wC2 d2:wC2", "d2-d3", "Siege of 7" },
  { "siege=blockade", "d6:bT7 a6:wC2 f6:wC2 d7:wC2 d1:wC2", "d1-d2", "" },
  { "siege=blockade", "d6:bT7 a6:wC2 b6:bC3 f6:wC2 d7:wC2 d2:wC2", "d2-d3", "" },
  { "siege=blockade siege-edges=true", "b2:bT7 e2:wC2 b6:wC2", "b6-b5", "Siege of 7" },
  { "siege=blockade siege-edges=true", "a1:bP(C7+T11) d1:wC2 a3:wC2", "a3-a2", "" },
  /* The edges alone shut nothing in. */
  { "siege=blockade siege-edges=true timing=standing square-lines=diagonal square-steps=7",
    "d8:bS7 a1:wC2", "a1-a2", "" },
};

RITH_TEST_EACH (captures_by_siege, sieges) { check (&sieges[_i]); }

static const Case timings[] = {
  { "", "c2:wC4 c4:wC2 c6:bT12", "c4-d4", "Assault 4 × 3 = 12" },
  { "", "c2:wC4 c6:bT12 h1:wC2", "h1-h2", "" },
  { "timing=standing", "c2:wC4 c6:bT12 h1:wC2", "h1-h2", "Assault 4 × 3 = 12" },
  { "", "c2:wC4 f6:bT12 h1:wC2 turn:black", "f6-c6", "" },
  { "", "c2:wC4 f6:bT12 h1:wC2 turn:black", "f6-c6 h1-h2", "" },
  { "timing=standing", "c2:wC4 f6:bT12 h1:wC2 turn:black", "f6-c6 h1-h2", "Assault 4 × 3 = 12" },
  { "", "c2:wC4 c6:bT12 h16:bC7", "c2-b2 h16-h15 b2-c2", "Assault 4 × 3 = 12" },
  /* The victims fall together, each once, and the lines that they leave capture nothing. */
  { "", "c4:wC4 c9:bT12 f5:bC8", "c4-c5", "Assault 4 × 2 = 8; Assault 4 × 3 = 12" },
  { "", "c4:wC4 c9:bT12 c10:bT16", "c4-c5", "Assault 4 × 3 = 12", "c5:wC4 c10:bT16 hand:wT12*" },
  { "", "c4:wC4 c5:bC7 c9:bT12", "c4-c5", "Encounter with 7; Assault 4 × 3 = 12" },
  { "timing=standing", "c2:wC4 c6:bT12 f6:wC6 h1:wC2", "h1-h2", NULL,
    "c2:wC4 h2:wC2 f6:wC6 hand:wT12*" },
};

RITH_TEST_EACH (captures_at_the_right_time, timings) { check (&timings[_i]); }

static const Case pyramid_agents[] = {
  { "", "c4:wP91 c9:bT12", "c4-c5=4", "Assault 4 × 3 = 12", "c5:wP91=4 hand:wT12*" },
  { "", "c4:wP91=4 c9:bT12", "c4-c5=1", "", "c5:wP91=1 c9:bT12" },
  { "", "c4:wP91 c8:bS182", "c4-c5=1", "Assault 91 × 2 = 182" },
  { "", "c2:wP91 c4:wC2 c6:bT12", "c4-d4", "" },
  { "", "c2:wP91=4 c4:wC2 c6:bT12", "c4-d4", "Assault 4 × 3 = 12" },
  { "", "c6:wP91 d6:bS99 e5:wC8", "e5-e6", "Ambush 8 + 91 = 99" },
  { "pyramid-values=layers", "c4:wP91 c9:bT27", "c4-c5", "Assault 9 × 3 = 27",
    "c5:wP91 hand:wT27*" },
  { "pyramid-values=layers triangle-lines=diagonal", "c4:wP91 c9:bT27", "c4-c5", "" },
};

RITH_TEST_EACH (a_pyramid_acts_with_its_numbers, pyramid_agents) { check (&pyramid_agents[_i]); }

static const Case ransoms[] = {
  { "", "c4:wC95 c8:bP190 h16:bC7", "c4-c5", "Assault 95 × 2 = 190",
    "c5:wC95 h16:bC7 hand:wP190*" },
  { "", "c4:wC8 c8:bP190 a16:bC15 g14:bT16 h16:bC17", "c4-c5",
    "Assault 8 × 2 = 16, ransom 16 from g14", "c5:wC8 c8:bP190 a16:bC15 h16:bC17 hand:wT16*" },
  { "", "c4:wC8 c8:bP190 a16:bC3 b16:bC9 h16:bC17", "c4-c5",
    "Assault 8 × 2 = 16, ransom 9 from b16" },
  { "", "c4:wC8 c8:bP190 a16:bC81 h16:bC17", "c4-c5", "Assault 8 × 2 = 16, ransom 17 from h16" },
  { "", "c4:wC8 c8:bP190 a15:bC9 d16:bT9 h16:bC9", "c4-c5",
    "Assault 8 × 2 = 16, ransom 9 from d16" },
  { "", "c9:bC8 c5:wP91 a2:wC9 d1:wT9 h1:wC9 turn:black", "c9-c8",
    "Assault 8 × 2 = 16, ransom 9 from d1" },
  { "", "c4:wC8 c8:bP190 h16:bP(C16) hand:bC16*", "c4-c5",
    "Assault 8 × 2 = 16, and with no ransom left the pyramid falls",
    "c5:wC8 h16:bP(C16) hand:wP190* hand:bC16*" },
  /* A piece that falls on the same turn is no ransom. */
  { "", "c4:wC8 c8:bP190 f5:bT16 h16:bC7", "c4-c5",
    "Assault 8 × 2 = 16; Assault 8 × 2 = 16, ransom 7 from h16" },
  /* What was paid for one face stays paid when nothing is left for the other. */
  { "timing=standing", "c5:wC8 c8:bP190 e8:wC25 h16:bC7 h1:wC2", "h1-h2", NULL,
    "h2:wC2 c5:wC8 e8:wC25 hand:wC7* hand:wP190*" },
  /* The pyramid on the lower rank is settled first. */
  { "", "c4:wC8 c8:bP190 f5:bP(C16+T30) h16:bC7", "c4-c5", NULL,
    "c5:wC8 f5:bP(C16+T30) hand:wC7* hand:wP190*" },
};

RITH_TEST_EACH (a_solid_pyramid_pays_ransom, ransoms) { check (&ransoms[_i]); }

static const Case stacks[] = {
  { "pyramid=stack", "c4:wC8 c8:bP190=25", "c4-c5", "Assault 8 × 2 = 16, a face of the pyramid",
    "c5:wC8 c8:bP(T25+T36+S49+S64)=25 hand:wC16*" },
  { "pyramid=stack", "c4:wC8 c8:bP(C16+T25)=16", "c4-c5", NULL, "c5:wC8 c8:bP(T25) hand:wC16*" },
  { "pyramid=stack", "c4:wC95 c8:bP190", "c4-c5", "Assault 95 × 2 = 190", "c5:wC95 hand:wP190*" },
  { "pyramid=stack timing=standing", "c5:wC8 c8:bP(C16+T25) e8:wC25 h1:wC2", "h1-h2", NULL,
    "h2:wC2 c5:wC8 e8:wC25 hand:wP(C16+T25)*" },
  /* A total that is struck takes the whole, whatever else is struck. */
  { "pyramid=stack timing=standing", "c5:wC8 c8:bP190 e8:wC190 h1:wC2", "h1-h2",
    "Assault 190 × 1 = 190", "h2:wC2 c5:wC8 e8:wC190 hand:wP190*" },
};

RITH_TEST_EACH (a_stack_loses_faces, stacks) { check (&stacks[_i]); }

static const Case prisoners[] = {
  { "prisoners=reserve", "c4:wC4 c9:bT12 h16:bC7", "c4-c5 h16-h15 T12*@a1", "",
    "a1:wT12* c5:wC4 h15:bC7" },
  { "prisoners=reserve", "a5:bT12 hand:wC4*", "C4*@a1", "Assault 4 × 3 = 12",
    "a1:wC4* hand:wT12*" },
  { "prisoners=reserve", "c4:wC4 c9:bT12*", "c4-c5", "Assault 4 × 3 = 12", "c5:wC4 hand:wT12" },
  { "prisoners=turned", "c4:wC4 c9:bT12", "c4-c5", "Assault 4 × 3 = 12, turned over",
    "c5:wC4 c9:wT12*" },
  { "prisoners=turned", "c4:wC4 c9:bT12*", "c4-c5", NULL, "c5:wC4 c9:wT12" },
  { "prisoners=turned", "c4:wC4 c5:bT12", "c4-c5", "Encounter with 12", "c5:wC4 hand:wT12*" },
  { "prisoners=turned", "c4:wC95 c8:bP190", "c4-c5", "Assault 95 × 2 = 190",
    "c5:wC95 hand:wP190*" },
  { "prisoners=turned", "c4:wC8 c8:bP190 h16:bC7", "c4-c5", NULL, "c5:wC8 c8:bP190 hand:wC7*" },
  { "prisoners=turned pyramid=stack", "c4:wC8 c8:bP(C16+T25)", "c4-c5", NULL,
    "c5:wC8 c8:bP(T25) hand:wC16*" },
  { "", "c4:wC4* h16:bC7* hand:wC3", "c4-c5", "", "c5:wC4 h16:bC7 hand:wC3*" },
};

RITH_TEST_EACH (a_captured_piece_changes_sides, prisoners) { check (&prisoners[_i]); }

RITH_TEST (the_report_names_agents_victim_and_ransom)
{
  g_autoptr (RithGame) game = rith_test_game ("", "c6:wC4 d6:bP190 e5:wC12 g14:bC9", "e5-e6");
  g_autoptr (RithReport) report = rith_report_copy (rith_test_last_report (game));
  const RithCapture *capture = rith_report_get_capture (report, 0);
  const RithPosition *after = rith_game_get_position (game);

  ck_assert_uint_eq (rith_report_get_n_captures (report), 1);
  ck_assert_uint_eq (report->mover.value, 12);
  ck_assert_int_eq (capture->threat.kind, RITH_CAPTURE_AMBUSH);
  ck_assert_int_eq (capture->threat.operation, RITH_OPERATION_SUM);
  ck_assert_uint_eq (capture->threat.n_agents, 2);
  for (guint i = 0; i < 2; i++)
    ck_assert_uint_eq (rith_position_piece_at (after, capture->threat.agents[i])->value,
                       capture->threat.operands[i]);
  ck_assert_str_eq (rith_square_name (capture->threat.victim), "d6");
  ck_assert_uint_eq (capture->threat.struck, 16);
  ck_assert_uint_eq (capture->victim.value, 190);
  ck_assert_int_eq (capture->fate, RITH_FATE_RANSOMED);
  ck_assert_str_eq (rith_square_name (capture->taken_from), "g14");
  rith_assert_takes (rith_piece_to_string (&after->pieces[capture->taken_id]), "C9*");
}

RITH_TEST (the_report_names_the_edges_of_a_siege)
{
  g_autoptr (RithGame) game = rith_test_game ("siege-edges=true", "a1:bC7 a2:wC2 c1:wC2", "c1-b1");
  const RithThreat *siege = &rith_report_get_capture (rith_test_last_report (game), 0)->threat;

  ck_assert_uint_eq (siege->n_agents, 2);
  ck_assert_uint_eq (siege->edges, 1U << RITH_SOUTH | 1U << RITH_WEST);
}

RITH_TEST (finds_the_pieces_that_the_enemy_could_capture)
{
  RithRules rules = rith_test_rules ("");
  RithPosition position = rith_test_position ("c9:bC8 c5:wP91 a1:wC9 h1:wC81 d9:wC81");
  g_autoptr (GString) squares = g_string_new (NULL);

  RITH_SET_FOREACH (square, rith_find_endangered (&rules, &position, RITH_WHITE))
    g_string_append_printf (squares, " %s", rith_square_name (square));
  ck_assert_str_eq (squares->str, " a1 c5 d9");
}
