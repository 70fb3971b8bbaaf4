#include "rules/rith-play.h"

#include "rules/rith-ransom.h"
#include "rules/rith-strike.h"
#include "rules/rith-victory.h"

typedef struct
{
  const RithRules *rules;
  RithPosition *position;
  RithUndo *undo;
  RithReport *report;
} Turn;

/* The threats against one victim. */
typedef struct
{
  const RithThreat *threats;
  guint count;
} Attack;

static inline void
remember (RithUndo *undo, const RithPosition *position, RithPieceId id)
{
  if (undo != NULL && id < undo->n_pieces)
    undo->changes[undo->n_changes++] =
        (RithChange){ position->pieces[id], position->squares[id], id };
}

static inline void
start_undo (RithUndo *undo, const RithPosition *position)
{
  if (undo != NULL)
    {
      undo->turn = position->turn;
      undo->owed = position->owed;
      undo->n_pieces = position->n_pieces;
      undo->n_changes = 0;
    }
}

static inline void
change (Turn *turn, RithPieceId id, const RithPiece *piece, RithSquare square)
{
  remember (turn->undo, turn->position, id);
  rith_position_set (turn->position, id, piece, square);
}

static inline void
move_piece (RithPosition *position, RithPieceId id, const RithMove *move, RithUndo *undo)
{
  remember (undo, position, id);
  if (rith_move_is_entering (move))
    rith_position_set (position, id, &position->pieces[id], move->to);
  else
    rith_position_move (position, id, move->to, move->value);
}

static void
report_capture (Turn *turn,
                const RithThreat *threat,
                RithFate fate,
                const RithPiece *taken,
                RithSquare taken_from,
                RithPieceId taken_id)
{
  const RithPosition *position = turn->position;

  if (turn->report != NULL)
    {
      RithCapture capture = { *threat, fate,       position->pieces[position->ids[threat->victim]],
                              *taken,  taken_from, taken_id };

      g_array_append_val (turn->report->captures, capture);
    }
}

/* Makes the whole piece on @square change sides. */
static void
take (Turn *turn, const RithThreat *threat, RithFate fate, RithSquare square)
{
  RithPieceId id = turn->position->ids[square];
  RithPiece captured = rith_piece_captured (&turn->position->pieces[id]);

  report_capture (turn, threat, fate, &turn->position->pieces[id], square, id);
  change (turn, id, &captured, fate == RITH_FATE_TURNED ? square : RITH_NO_SQUARE);
}

static void
take_faces (Turn *turn, Attack attack)
{
  RithSquare square = attack.threats->victim;
  RithPieceId id = turn->position->ids[square];
  RithPiece pyramid = turn->position->pieces[id];
  RithPiece faces[RITH_MAX_FACES];

  for (guint i = 0; i < attack.count; i++)
    {
      const RithFace *face = rith_piece_find_face (&pyramid, attack.threats[i].struck);

      faces[i] = rith_piece_plain (pyramid.side, face->shape, face->value);
      report_capture (turn, &attack.threats[i], RITH_FATE_FACE_LOST, &faces[i], square,
                      (RithPieceId) (turn->position->n_pieces + i));
      rith_piece_remove_face (&pyramid, face->value);
    }

  change (turn, id, &pyramid, square);
  for (guint i = 0; i < attack.count; i++)
    {
      RithPiece prisoner = rith_piece_captured (&faces[i]);

      change (turn, (RithPieceId) turn->position->n_pieces, &prisoner, RITH_NO_SQUARE);
    }
}

/* Settles an attack, unless it leaves ransoms owing: then returns FALSE. */
static gboolean
strike (Turn *turn, Attack attack)
{
  RithSquare square = attack.threats->victim;
  const RithPiece *victim = &turn->position->pieces[turn->position->ids[square]];
  gboolean turns =
      turn->rules->prisoners == RITH_PRISONERS_TURNED && !rith_piece_is_pyramid (victim);

  for (guint i = 0; i < attack.count; i++)
    if (attack.threats[i].struck == victim->value)
      {
        take (turn, &attack.threats[i], turns ? RITH_FATE_TURNED : RITH_FATE_TAKEN, square);
        return TRUE;
      }

  if (turn->rules->pyramid == RITH_PYRAMID_SOLID)
    return FALSE;
  if (attack.count == victim->n_faces)
    take (turn, attack.threats, RITH_FATE_LAST_FACES, square);
  else
    take_faces (turn, attack);
  return TRUE;
}

/* Takes the one candidate, or the pyramid if there is none. Returns whether the pyramid stands. */
static gboolean
take_ransom (Turn *turn, const RithThreat *threat, RithSet candidates)
{
  RithSquare square = threat->victim;
  gboolean is_paid = rith_set_pop (&candidates, &square);

  take (turn, threat, is_paid ? RITH_FATE_RANSOMED : RITH_FATE_UNRANSOMED, square);
  return is_paid;
}

static void
demand_ransom (Turn *turn, const RithThreat *threat, guint face)
{
  RithPosition *position = turn->position;

  rith_position_set_owed (position,
                          position->owed | rith_ransom_bit (position, threat->victim, face));
  if (turn->report != NULL)
    g_array_append_vals (turn->report->demands, threat, 1);
}

/* Pays for the faces struck, the smallest first. From the first choice on, they are left owing. */
static void
pay_ransoms (Turn *turn, Attack attack)
{
  const RithPiece *pyramid = &turn->position->pieces[turn->position->ids[attack.threats->victim]];

  for (guint face = 0; face < pyramid->n_faces; face++)
    for (guint i = 0; i < attack.count; i++)
      {
        const RithThreat *threat = &attack.threats[i];
        RithSet candidates;

        if (threat->struck != pyramid->faces[face].value)
          continue;

        candidates =
            rith_ransom_candidates (turn->rules, turn->position, pyramid->side, threat->struck);
        if (rith_position_owes_ransom (turn->position) || rith_set_has_several (candidates))
          demand_ransom (turn, threat, face);
        else if (!take_ransom (turn, threat, candidates))
          return;
      }
}

/* Settles the next ransom that is owed. A pyramid that falls owes nothing more. */
static void
settle_debt (Turn *turn, RithSet candidates)
{
  RithPosition *position = turn->position;
  guint face;
  RithThreat threat = { .victim = rith_ransom_find_face (position, &face) };
  guint64 settled = rith_ransom_bit (position, threat.victim, face);
  guint64 every_face = rith_ransom_bit (position, threat.victim, 0) * ((1U << RITH_MAX_FACES) - 1);

  if (turn->report != NULL)
    threat = rith_ransom_find_threat (turn->rules, position);
  if (!take_ransom (turn, &threat, candidates))
    settled = every_face;
  rith_position_set_owed (position, position->owed & ~settled);
}

/* Gives the piece on @square, and goes on as far as the next choice. */
static void
make_payment (Turn *turn, RithSquare square)
{
  RithSet candidates = rith_set_of (square);

  do
    {
      settle_debt (turn, candidates);
      candidates = rith_ransom_choices (turn->rules, turn->position);
    }
  while (rith_position_owes_ransom (turn->position) && !rith_set_has_several (candidates));
}

static void
settle_threats (Turn *turn, const RithThreatList *list)
{
  Attack owing[RITH_MAX_PYRAMIDS];
  guint n_owing = 0;

  for (guint i = 0; i < list->count;)
    {
      Attack attack = { &list->threats[i], 0 };

      for (; i < list->count && list->threats[i].victim == attack.threats->victim; i++)
        attack.count++;
      if (!strike (turn, attack))
        owing[n_owing++] = attack;
    }

  for (guint i = 0; i < n_owing; i++)
    pay_ransoms (turn, owing[i]);
}

static void
land_on_victim (Turn *turn, const RithMove *move)
{
  guint16 value = turn->position->pieces[turn->position->ids[move->to]].value;
  RithThreat threat = {
    .kind = RITH_CAPTURE_ENCOUNTER,
    .operands = { turn->rules->encounter == RITH_ENCOUNTER_EQUAL ? value : 0 },
    .struck = value,
    .victim = move->to,
    .n_agents = 1,
    .agents = { move->from },
  };

  if (turn->report != NULL && turn->rules->landing &&
      move->value == turn->position->pieces[turn->position->ids[move->from]].in_use)
    rith_threat_find_landing (turn->rules, turn->position, move, &threat);
  take (turn, &threat, RITH_FATE_TAKEN, move->to);
}

/* Whether a move to an empty square, which @position already shows, was no straight one. */
static gboolean
was_flight (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  const RithPiece *mover = &position->pieces[position->ids[move->to]];
  const RithFace *face = rith_piece_find_face (mover, move->value);
  RithDirection direction;
  int steps;

  if (rith_move_is_entering (move))
    return FALSE;

  steps = rith_square_line_to (move->from, move->to, &direction);
  for (guint shapes = face != NULL ? 1U << face->shape : rith_piece_shapes (mover);
       steps > 0 && shapes != 0; shapes &= shapes - 1)
    if (rith_reaches (rules, (RithShape) __builtin_ctz (shapes), direction, steps))
      return FALSE;
  return TRUE;
}

static void
find_sieges_alone (const Turn *turn, const RithMove *move, RithSet suspects, RithThreatList *list)
{
  RithRules rules = *turn->rules;

  rules.encounter = RITH_ENCOUNTER_OFF;
  rules.ambush = RITH_AMBUSH_OFF;
  rules.assault = RITH_ASSAULT_OFF;
  rules.capture_by_power = rules.capture_by_progression = FALSE;
  rith_threats_after_move (&rules, turn->position, move, suspects, list);
}

/* Carries out the threats against the pieces on @suspects, and returns whether there were any. */
static inline gboolean
capture_after (Turn *turn, const RithMove *move, gboolean landed, RithSet suspects)
{
  RithThreatList threats;

  if (turn->rules->quiet_flights && !landed && was_flight (turn->rules, turn->position, move))
    find_sieges_alone (turn, move, suspects, &threats);
  else
    rith_threats_after_move (turn->rules, turn->position, move, suspects, &threats);

  if (threats.count > 0)
    settle_threats (turn, &threats);
  return threats.count > 0;
}

static void
start_report (RithReport *report, const RithMove *move, const RithPiece *mover)
{
  report->move = *move;
  report->mover = *mover;
  if (rith_piece_is_pyramid (mover))
    report->mover.in_use = move->value;
  g_array_set_size (report->captures, 0);
  g_array_set_size (report->escapes, 0);
  g_array_set_size (report->demands, 0);
}

static void
report_escapes (const Turn *turn, const RithMove *move)
{
  RithThreatList list;

  rith_threats_against (turn->rules, turn->position, rith_set_of (move->to), &list);
  /* A piece that can be landed on has not escaped. */
  for (guint i = 0; turn->rules->landing && i < list.count; i++)
    if (list.threats[i].kind != RITH_CAPTURE_SIEGE &&
        list.threats[i].struck == turn->report->mover.value)
      return;
  g_array_append_vals (turn->report->escapes, list.threats, list.count);
}

gboolean
rith_play (const RithRules *rules,
           RithPosition *position,
           const RithMove *move,
           RithUndo *undo,
           RithReport *report)
{
  Turn turn = { rules, position, undo, report };
  RithPieceId id = rith_move_find_piece (move, position);
  gboolean lands = position->ids[move->to] != RITH_NO_PIECE;
  RithSide enemy = rith_side_other (position->turn);
  gboolean struck;

  start_undo (undo, position);
  if (report != NULL)
    start_report (report, move, &position->pieces[id]);

  if (rith_position_owes_ransom (position))
    {
      make_payment (&turn, move->from);
      return TRUE;
    }

  if (lands)
    land_on_victim (&turn, move);
  move_piece (position, id, move, undo);

  struck = capture_after (&turn, move, lands, position->occupied[enemy]);
  position->turn = enemy;

  if (report != NULL && rules->timing == RITH_TIMING_NEW)
    report_escapes (&turn, move);
  return lands || struck;
}

gboolean
rith_play_filtered (const RithRules *rules,
                    RithPosition *position,
                    const RithMove *move,
                    RithSet suspects,
                    RithUndo *undo)
{
  RithSide enemy = rith_side_other (position->turn);
  gboolean struck;

  if (position->ids[move->to] != RITH_NO_PIECE ||
      rith_set_is_empty (rith_set_difference (position->army[enemy], suspects)))
    return rith_play (rules, position, move, undo, NULL);

  start_undo (undo, position);
  move_piece (position, rith_move_find_piece (move, position), move, undo);
  struck = !rith_set_is_empty (suspects) &&
           capture_after (&(Turn){ rules, position, undo, NULL }, move, FALSE,
                          rith_position_squares_of (position, suspects));
  position->turn = enemy;
  return struck;
}

void
rith_take_back (RithPosition *position, const RithUndo *undo)
{
  while (position->n_pieces > undo->n_pieces)
    rith_position_remove (position, (RithPieceId) (position->n_pieces - 1));

  for (guint i = undo->n_changes; i > 0; i--)
    {
      const RithChange *was = &undo->changes[i - 1];
      RithSquare now = position->squares[was->id];

      if (now != was->square && now != RITH_NO_SQUARE && was->square != RITH_NO_SQUARE)
        rith_position_move (position, was->id, was->square, was->piece.in_use);
      else
        rith_position_set (position, was->id, &was->piece, was->square);
    }
  position->turn = undo->turn;
  if (G_UNLIKELY (position->owed != undo->owed))
    rith_position_set_owed (position, undo->owed);
}

RithReport *
rith_preview (const RithRules *rules,
              const RithPosition *position,
              const RithMove *move,
              RithPosition *after)
{
  RithReport *report = rith_report_new ();
  RithPosition scratch = *position;

  rith_play (rules, &scratch, move, NULL, report);
  if (after != NULL)
    *after = scratch;
  return report;
}

RithReason
rith_find_sure_victory (const RithRules *rules, const RithPosition *position)
{
  RithReason victory = rith_mover_victory (rules, position, NULL);

  RITH_SET_FOREACH (square, rith_ransom_choices (rules, position))
    {
      RithMove payment = rith_move_payment (square);
      RithPosition after = *position;

      rith_play (rules, &after, &payment, NULL, NULL);
      victory = rith_find_sure_victory (rules, &after);
      if (victory == RITH_REASON_NONE)
        return victory;
    }
  return victory;
}

RithSet
rith_find_endangered (const RithRules *rules, const RithPosition *position, RithSide side)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithSet squares = RITH_SET_EMPTY;
  RithPosition scratch = *position;
  RithMoveList list;
  RithUndo undo;

  rith_position_suppose_turn (&scratch, rith_side_other (side));
  rith_moves_generate (rules, &scratch, &list);
  for (guint i = 0; i < list.count; i++)
    {
      rith_play (rules, &scratch, &list.moves[i], &undo, report);
      rith_set_merge (&squares, rith_ransom_choices (rules, &scratch));
      rith_take_back (&scratch, &undo);
      for (guint d = 0; d < rith_report_get_n_demands (report); d++)
        rith_set_add (&squares, rith_report_get_demand (report, d)->victim);
      for (guint c = 0; c < rith_report_get_n_captures (report); c++)
        {
          rith_set_add (&squares, rith_report_get_capture (report, c)->threat.victim);
          rith_set_add (&squares, rith_report_get_capture (report, c)->taken_from);
        }
    }
  return squares;
}
