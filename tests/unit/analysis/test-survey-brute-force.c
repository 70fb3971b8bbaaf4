/* The survey against the slowest way to the same answers: every group of values is tried, each
 * missing piece is really put in its place, and the rules' own victory code judges the result. */

#include "analysis/rith-survey.h"
#include "support/rith-test.h"

#define N_SEEDS 24
#define POSITIONS_PER_SEED 40

typedef struct
{
  RithRules rules;
  RithPosition position;
  RithSide side;
  RithSurvey *survey;
  guint n_near;
  guint n_held_fours;
} Case;

static RithSet
worth (const RithPosition *position, RithSet ids, guint value)
{
  RITH_SET_FOREACH (id, ids)
    if (position->pieces[id].value != value)
      rith_set_remove (&ids, id);
  return ids;
}

static gboolean
stands (const Case *c, const RithPosition *position, const RithHarmony *harmony, RithSet pool)
{
  RithPieceId terms[4];

  return rith_victory_pick_terms (&c->rules, position, pool, harmony, terms);
}

/* Whether the harmony would win in @position with the piece @id as one of its terms. */
static gboolean
wins_with (const Case *c, const RithPosition *position, const RithHarmony *harmony, RithPieceId id)
{
  RithSet pool = rith_victory_pool (&c->rules, position, c->side);
  RithSet rivals = worth (position, pool, position->pieces[id].value);

  rith_set_remove (&rivals, id);
  return !rith_victory_awaits_pyramid (&c->rules, position, c->side) &&
         stands (c, position, harmony, rith_set_difference (pool, rivals));
}

static RithSet
spread (const Case *c, RithSize board, const RithPiece *piece, RithSet squares)
{
  RithPosition alone;
  RithMoveList list;

  rith_position_init_sized (&alone, board);
  for (guint size = 0; size != rith_set_size (squares);)
    {
      size = rith_set_size (squares);
      RITH_SET_FOREACH (square, squares)
        {
          rith_position_set (&alone, 0, piece, square);
          rith_moves_of_piece (&c->rules, &alone, 0, &list);
          for (guint i = 0; i < list.count; i++)
            rith_set_add (&squares, list.moves[i].to);
        }
    }
  return squares;
}

/* Tries the side's piece @id where it is, and on every square that it could come to. */
static gboolean
wins_somewhere (const Case *c,
                const RithPosition *position,
                const RithHarmony *harmony,
                RithPieceId id,
                gboolean may_enter)
{
  RithPiece piece = position->pieces[id];
  RithSet squares = position->squares[id] == RITH_NO_SQUARE ? RITH_SET_EMPTY
                                                            : rith_set_of (position->squares[id]);

  for (int file = 0; file < position->size.files; file++)
    if (may_enter && c->rules.prisoners != RITH_PRISONERS_REMOVED && piece.shape != RITH_PYRAMID)
      rith_set_add (&squares, rith_square_at (file, rith_size_back_rank (position->size, c->side)));
  if (wins_with (c, position, harmony, id))
    return TRUE;

  RITH_SET_FOREACH (square, spread (c, position->size, &piece, squares))
    {
      RithPosition moved = *position;
      RithPieceId occupant = moved.ids[square];
      RithPiece cleared = rith_piece_plain (rith_side_other (c->side), RITH_CIRCLE, 1);

      if (occupant != RITH_NO_PIECE && occupant != id)
        rith_position_set (&moved, occupant, &cleared, RITH_NO_SQUARE);
      rith_position_set (&moved, id, &piece, square);
      if (wins_with (c, &moved, harmony, id) &&
          !rith_victory_awaits_pyramid (&c->rules, position, c->side))
        return TRUE;
    }
  return FALSE;
}

static gboolean
wins_with_face (const Case *c, const RithHarmony *harmony, const RithPiece *pyramid, guint value)
{
  const RithFace *face = rith_piece_find_face (pyramid, value);
  RithPosition after = c->position;
  RithPiece won;

  if (face == NULL || c->rules.pyramid != RITH_PYRAMID_STACK || pyramid->n_faces == 1 ||
      !rith_rules_strike_by_number (&c->rules))
    return FALSE;

  won = rith_piece_plain (c->side, face->shape, value);
  won.prisoner = TRUE;
  rith_position_set (&after, after.n_pieces, &won, RITH_NO_SQUARE);
  return wins_somewhere (c, &after, harmony, after.n_pieces - 1, TRUE);
}

static RithSet
find_sources (const Case *c, const RithHarmony *harmony, guint value)
{
  RithSet sources = RITH_SET_EMPTY;

  for (guint id = 0; id < c->position.n_pieces; id++)
    {
      const RithPiece *piece = &c->position.pieces[id];
      RithSquare square = c->position.squares[id];
      gboolean is_victim = piece->side != c->side && square != RITH_NO_SQUARE;
      RithPosition after = c->position;

      if (is_victim)
        rith_suppose_capture (&c->rules, &after, square);
      if ((is_victim && wins_with_face (c, harmony, piece, value)) ||
          (piece->value == value && after.pieces[id].side == c->side &&
           wins_somewhere (c, &after, harmony, id, is_victim || square == RITH_NO_SQUARE)))
        rith_set_add (&sources, id);
    }
  return sources;
}

static gboolean
move_completes (const Case *c, const RithHarmony *harmony, guint value, const RithMove *move)
{
  RithPosition after = c->position;
  RithSet pool_before = rith_victory_pool (&c->rules, &after, c->side);

  after.turn = c->side;
  rith_play (&c->rules, &after, move, NULL, NULL);
  RITH_SET_FOREACH (id, worth (&after, rith_victory_pool (&c->rules, &after, c->side), value))
    if ((!rith_set_has (pool_before, id) ||
         (c->rules.harmony == RITH_POOL_BOARD && after.squares[id] == move->to)) &&
        wins_with (c, &after, harmony, id))
      return TRUE;
  return FALSE;
}

static gboolean
some_move_completes (const Case *c, const RithHarmony *harmony, guint value)
{
  RithPosition position = c->position;
  RithMoveList list;

  position.turn = c->side;
  rith_moves_generate (&c->rules, &position, &list);
  for (guint i = 0; i < list.count; i++)
    if (move_completes (c, harmony, value, &list.moves[i]))
      return TRUE;
  return FALSE;
}

static const RithFinding *
find (const GArray *findings, const RithHarmony *harmony, guint missing)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const RithFinding *finding = &g_array_index (findings, RithFinding, i);
      gboolean has_all = finding->series.harmony.size == harmony->size &&
                         finding->series.harmony.kinds == harmony->kinds;

      for (guint term = 0; has_all && term < harmony->size; term++)
        has_all = rith_series_has_value (&finding->series, harmony->values[term]);
      if (has_all && finding->missing.value == missing)
        return finding;
    }
  return NULL;
}

static void
check_gap (Case *c, const RithHarmony *harmony, guint value)
{
  const RithFinding *finding = find (c->survey->near, harmony, value);
  RithSet sources = find_sources (c, harmony, value);

  ck_assert_int_eq (finding != NULL, !rith_set_is_empty (sources));
  if (finding == NULL)
    return;

  c->n_near++;
  ck_assert_int_eq (finding->now, some_move_completes (c, harmony, value));
  ck_assert (!finding->now || move_completes (c, harmony, value, &finding->move));
  ck_assert (finding->now || rith_set_size (sources) == rith_set_size (finding->sources));
  ck_assert (rith_set_is_empty (rith_set_difference (finding->sources, sources)));
  ck_assert (rith_set_has (sources, finding->missing.id));
  ck_assert_uint_eq (rith_set_size (finding->pieces), harmony->size - 1);
}

static void
check_harmony (Case *c, const RithHarmony *harmony)
{
  RithSet pool = rith_victory_pool (&c->rules, &c->position, c->side);
  gboolean listed = rith_harmony_listed_grade (harmony, &c->rules) != RITH_REASON_NONE;
  const RithFinding *held = find (c->survey->held, harmony, 0);
  gboolean complete = stands (c, &c->position, harmony, pool);
  guint lacking = 0;

  for (guint term = 0; term < harmony->size; term++)
    if (rith_set_is_empty (worth (&c->position, pool, harmony->values[term])))
      lacking |= 1U << term;

  ck_assert_int_eq (held != NULL, lacking == 0);
  if (held != NULL)
    {
      gboolean wins =
          listed && complete && !rith_victory_awaits_pyramid (&c->rules, &c->position, c->side);

      /* A run may win by another of its triples. */
      ck_assert (wins ? held->obstacles == 0
                      : held->obstacles != 0 || rith_series_is_run (&held->series));
      ck_assert_uint_eq (rith_set_size (held->pieces), held->series.length);
      c->n_held_fours += harmony->size == 4;
    }

  for (guint term = 0; term < harmony->size; term++)
    if ((listed || c->rules.victories == 0) && !complete && (lacking & ~(1U << term)) == 0)
      check_gap (c, harmony, harmony->values[term]);
}

static void
check_every_group (Case *c)
{
  guint v[RITH_MAX_SOURCES];
  guint n = 0;
  RithHarmony harmony;

  for (const RithPiece *piece = c->position.pieces;
       piece < c->position.pieces + c->position.n_pieces; piece++)
    {
      v[n++] = piece->value;
      for (guint i = 0; i < piece->n_faces; i++)
        v[n++] = piece->faces[i].value;
    }
  n = rith_values_sort_unique (v, n);

  /* A last index of n stands for no fourth value. */
  for (guint i = 0; i < n; i++)
    for (guint j = i + 1; j < n; j++)
      for (guint k = j + 1; k < n; k++)
        for (guint l = k + 1; l <= n; l++)
          if (rith_harmony_init (&harmony, (guint[]){ v[i], v[j], v[k], v[l % n] }, 3 + (l < n),
                                 c->rules.four_term_proportion))
            check_harmony (c, &harmony);
}

/* How the side has won at the end of @line, whatever ransoms are paid. */
static RithReason
find_win (const Case *c, const RithLine *line)
{
  RithReason reason = RITH_REASON_NONE;
  RithMoveList payments;

  if (rith_line_get_outcome (line)->result == rith_result_win_for (c->side))
    return rith_line_get_outcome (line)->reason;
  if (!rith_position_owes_ransom (rith_line_get_position (line)))
    return reason;

  rith_moves_generate (&c->rules, rith_line_get_position (line), &payments);
  for (guint i = 0; i < payments.count && (i == 0 || reason != RITH_REASON_NONE); i++)
    {
      g_autoptr (RithLine) paid = rith_line_copy (line);

      rith_line_push (paid, &payments.moves[i], NULL);
      reason = find_win (c, paid);
    }
  return reason;
}

static void
check_threat (const Case *c)
{
  RithPosition position = c->position;
  gboolean can_win = FALSE;
  RithMoveList list;

  position.turn = c->side;
  rith_moves_generate (&c->rules, &position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      g_autoptr (RithLine) line = rith_line_new (&c->rules, &position);

      rith_line_push (line, &list.moves[i], NULL);
      can_win |= find_win (c, line) != RITH_REASON_NONE;
      if (c->survey->threat != RITH_REASON_NONE &&
          rith_move_equal (&list.moves[i], &c->survey->winning_move))
        ck_assert_int_eq (find_win (c, line), c->survey->threat);
    }
  ck_assert_int_eq (c->survey->threat != RITH_REASON_NONE, can_win);
}

RITH_TEST_LOOP (agrees_with_brute_force, N_SEEDS)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  guint n_near = 0;

  for (guint round = 0; round < POSITIONS_PER_SEED; round++)
    {
      Case c = { .side = round % RITH_N_SIDES };
      guint n_held_fours = 0;
      RithMove move;

      rith_test_random_rules (rand, &c.rules);
      rith_test_random_position (rand, &c.rules, &c.position);
      for (guint ply = 0; (ply < round % 12 || rith_position_owes_ransom (&c.position)) &&
                          rith_test_random_move (rand, &c.rules, &c.position, &move);
           ply++)
        rith_play (&c.rules, &c.position, &move, NULL, NULL);

      c.survey = rith_survey_new (&c.rules, &c.position, c.side, TRUE);
      check_every_group (&c);
      check_threat (&c);

      for (guint i = 0; i < c.survey->held->len; i++)
        n_held_fours += g_array_index (c.survey->held, RithFinding, i).series.harmony.size == 4;
      for (guint i = 1; i < c.survey->near->len; i++)
        ck_assert_int_ge (g_array_index (c.survey->near, RithFinding, i - 1).now,
                          g_array_index (c.survey->near, RithFinding, i).now);
      ck_assert_uint_eq (n_held_fours, c.n_held_fours);
      ck_assert_uint_eq (c.survey->near->len, c.n_near);
      n_near += c.n_near;
      rith_survey_free (c.survey);
    }
  ck_assert_uint_gt (n_near, 0);
}
