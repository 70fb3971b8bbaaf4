#include "rules/rith-play.h"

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

/* The lower the rank, the sooner a piece is paid: equal, then lower, then higher values, and
 * among equals by place. */
static int
ransom_rank (RithSize size, const RithPiece *piece, RithSquare square, int owed)
{
  int by_value = piece->value > owed ? piece->value : owed - piece->value;
  int from_home = rith_size_ranks_from_home (size, square, piece->side);

  return by_value * RITH_N_SQUARES + from_home * RITH_N_FILES + rith_square_file (square);
}

static RithSquare
choose_ransom (const RithPosition *position, RithSide side, int owed)
{
  RithSquare best = RITH_NO_SQUARE;
  int best_rank = G_MAXINT;

  RITH_SET_FOREACH (square, position->occupied[side])
    {
      const RithPiece *piece = &position->pieces[position->ids[square]];
      int rank = ransom_rank (position->size, piece, square, owed);

      if (!rith_piece_is_pyramid (piece) && rank < best_rank)
        {
          best = square;
          best_rank = rank;
        }
    }
  return best;
}

/* Pays for the faces struck, the smallest first. */
static void
pay_ransoms (Turn *turn, Attack attack)
{
  RithSquare square = attack.threats->victim;
  const RithPiece *pyramid = &turn->position->pieces[turn->position->ids[square]];

  for (guint face = 0; face < pyramid->n_faces; face++)
    for (guint i = 0; i < attack.count; i++)
      {
        const RithThreat *threat = &attack.threats[i];
        RithSquare ransom;

        if (threat->struck != pyramid->faces[face].value)
          continue;

        ransom = choose_ransom (turn->position, pyramid->side, threat->struck);
        if (ransom == RITH_NO_SQUARE)
          {
            take (turn, threat, RITH_FATE_UNRANSOMED, square);
            return;
          }
        take (turn, threat, RITH_FATE_RANSOMED, ransom);
      }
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

  take (turn, &threat, RITH_FATE_TAKEN, move->to);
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
}

static void
report_escapes (const Turn *turn, const RithMove *move)
{
  RithThreatList list;

  rith_threats_against (turn->rules, turn->position, rith_set_of (move->to), &list);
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
  RithThreatList threats;

  start_undo (undo, position);
  if (report != NULL)
    start_report (report, move, &position->pieces[id]);

  if (lands)
    land_on_victim (&turn, move);
  move_piece (position, id, move, undo);

  rith_threats_after_move (rules, position, position->turn, move, &threats);
  if (threats.count > 0)
    settle_threats (&turn, &threats);
  position->turn = rith_side_other (position->turn);

  if (report != NULL && rules->timing == RITH_TIMING_NEW)
    report_escapes (&turn, move);
  return lands || threats.count > 0;
}

gboolean
rith_play_filtered (const RithRules *rules,
                    RithPosition *position,
                    const RithMove *move,
                    RithSet suspects,
                    RithUndo *undo)
{
  RithSide enemy = rith_side_other (position->turn);
  RithThreatList threats;

  if (position->ids[move->to] != RITH_NO_PIECE ||
      rith_set_is_empty (rith_set_difference (position->army[enemy], suspects)))
    return rith_play (rules, position, move, undo, NULL);

  start_undo (undo, position);
  move_piece (position, rith_move_find_piece (move, position), move, undo);
  threats.count = 0;
  if (!rith_set_is_empty (suspects))
    rith_threats_after_move_among (rules, position, move,
                                   rith_position_squares_of (position, suspects), &threats);
  if (threats.count > 0)
    settle_threats (&(Turn){ rules, position, undo, NULL }, &threats);
  position->turn = enemy;
  return threats.count > 0;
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
  position->turn = rith_side_other (position->turn);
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

RithSet
rith_find_endangered (const RithRules *rules, const RithPosition *position, RithSide side)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithSet squares = RITH_SET_EMPTY;
  RithPosition scratch = *position;
  RithMoveList list;
  RithUndo undo;

  scratch.turn = rith_side_other (side);
  rith_moves_generate (rules, &scratch, &list);
  for (guint i = 0; i < list.count; i++)
    {
      rith_play (rules, &scratch, &list.moves[i], &undo, report);
      rith_take_back (&scratch, &undo);
      for (guint c = 0; c < rith_report_get_n_captures (report); c++)
        {
          rith_set_add (&squares, rith_report_get_capture (report, c)->threat.victim);
          rith_set_add (&squares, rith_report_get_capture (report, c)->taken_from);
        }
    }
  return squares;
}
