#include "draw/rith-marks.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

struct _RithMarks
{
  RithSet squares[RITH_N_MARKS];
  GArray *signs;
};

static void
clear_sign (gpointer data)
{
  g_free (((RithSign *) data)->text);
}

static void
clear_marks (gpointer data)
{
  g_array_unref (((RithMarks *) data)->signs);
}

RithMarks *
rith_marks_new (void)
{
  RithMarks *marks = g_rc_box_new0 (RithMarks);

  marks->signs = g_array_new (FALSE, FALSE, sizeof (RithSign));
  g_array_set_clear_func (marks->signs, clear_sign);
  return marks;
}

RithMarks *
rith_marks_ref (RithMarks *marks)
{
  return g_rc_box_acquire (marks);
}

void
rith_marks_unref (RithMarks *marks)
{
  g_rc_box_release_full (marks, clear_marks);
}

guint
rith_marks_get_n_signs (const RithMarks *marks)
{
  return marks->signs->len;
}

const RithSign *
rith_marks_get_sign (const RithMarks *marks, guint index)
{
  return &g_array_index (marks->signs, RithSign, index);
}

static void
add_sign (RithMarks *marks, RithSign sign, const char *text)
{
  sign.text = g_strdup (text);
  g_array_append_val (marks->signs, sign);
}

static void
add_way (RithMarks *marks, RithSignKind kind, RithInk ink, RithSquare from, RithSquare to)
{
  add_sign (marks, (RithSign){ kind, ink, from, to }, NULL);
}

void
rith_marks_add_square (RithMarks *marks, RithMark mark, RithSquare square)
{
  if (square != RITH_NO_SQUARE)
    rith_set_add (&marks->squares[mark], square);
}

void
rith_marks_add_squares (RithMarks *marks, RithMark mark, RithSet squares)
{
  marks->squares[mark] = rith_set_union (marks->squares[mark], squares);
}

void
rith_marks_add_ghost (RithMarks *marks, const RithPiece *piece, RithSquare square)
{
  g_return_if_fail (square < RITH_N_SQUARES);

  add_sign (marks, (RithSign){ RITH_SIGN_GHOST, .from = square, .to = square, .piece = *piece },
            NULL);
}

void
rith_marks_add_arrow (RithMarks *marks, const RithMove *move)
{
  add_way (marks, RITH_SIGN_ARROW, RITH_INK_HINT, move->from, move->to);
}

void
rith_marks_add_drawn (RithMarks *marks, const RithNodeMark *drawn, guint count)
{
  static const RithInk inks[] = {
    [RITH_MARK_COLOR_GREEN] = RITH_INK_HINT,
    [RITH_MARK_COLOR_RED] = RITH_INK_CAPTURE,
    [RITH_MARK_COLOR_YELLOW] = RITH_INK_GOLD,
    [RITH_MARK_COLOR_BLUE] = RITH_INK_SELECTION,
  };

  for (guint i = 0; i < count; i++)
    add_way (marks, RITH_SIGN_DRAWN, inks[drawn[i].color], drawn[i].from, drawn[i].to);
}

void
rith_marks_add_path (RithMarks *marks, const RithSquare *squares, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);

      add_sign (marks, (RithSign){ RITH_SIGN_LEG, RITH_INK_HIGHLIGHT, squares[i - 1], squares[i] },
                number);
    }
}

void
rith_marks_add_enemy_half (RithMarks *marks, RithSize size, RithSide side)
{
  rith_marks_add_squares (marks, RITH_MARK_REGION, rith_size_enemy_half (size, side));
}

void
rith_marks_add_figure (RithMarks *marks, const RithSquare *squares, guint count)
{
  RithSquare path[4];
  RithFigure figure = rith_figure_find (squares, count, path);
  guint strides = figure == RITH_FIGURE_SQUARE ? count : count - 1;

  for (guint i = 0; figure != RITH_FIGURE_NONE && i < strides; i++)
    add_way (marks, RITH_SIGN_STRIDE, RITH_INK_GOLD, path[i], path[(i + 1) % count]);
}

void
rith_marks_add_faces (RithMarks *marks, const RithPiece *pyramid, RithSquare square)
{
  g_return_if_fail (square < RITH_N_SQUARES);

  if (pyramid->n_faces > 0)
    add_sign (marks, (RithSign){ RITH_SIGN_FACES, RITH_INK_FRAME, square, square, *pyramid }, NULL);
}

static void
add_diagram (RithMarks *marks, const RithThreat *threat, RithInk ink)
{
  add_sign (marks,
            (RithSign){ RITH_SIGN_THREAT, ink, threat->victim, threat->victim, .threat = *threat },
            NULL);
}

/* A lone agent's label goes by its line; any other by the victim. */
static RithSign
label_for (const RithThreat *threat, RithInk ink)
{
  return (RithSign){ RITH_SIGN_LABEL, ink,
                     threat->n_agents == 1 ? threat->agents[0] : threat->victim, threat->victim };
}

void
rith_marks_add_threat (RithMarks *marks, const RithThreat *threat, const char *label)
{
  rith_marks_add_square (marks, RITH_MARK_VICTIM, threat->victim);
  add_diagram (marks, threat, RITH_INK_CAPTURE);
  if (label != NULL)
    add_sign (marks, label_for (threat, RITH_INK_LABEL), label);
}

static void
add_capture (RithMarks *marks, const RithCapture *capture, const RithMove *move)
{
  const RithThreat *threat = &capture->threat;
  g_autofree char *text = rith_capture_describe (capture);
  RithSign label = label_for (threat, RITH_INK_LABEL);

  rith_marks_add_square (marks, RITH_MARK_VICTIM, threat->victim);
  rith_marks_add_square (marks, RITH_MARK_VICTIM, capture->taken_from);
  rith_marks_add_ghost (marks, &capture->taken, capture->taken_from);

  /* Where the mover lands on its victim, the move's own trail is the diagram. */
  if (threat->victim != move->to)
    add_diagram (marks, threat, RITH_INK_CAPTURE);
  if (capture->fate == RITH_FATE_RANSOMED)
    add_sign (marks,
              (RithSign){ RITH_SIGN_RANSOM, RITH_INK_CAPTURE, capture->taken_from,
                          threat->agents[0], .threat = *threat },
              NULL);

  label.piece = capture->taken;
  add_sign (marks, label, text);
}

static void
add_move (RithMarks *marks, const RithReport *report, RithInk ink)
{
  gboolean lands = rith_report_get_n_captures (report) > 0 &&
                   rith_report_get_capture (report, 0)->threat.victim == report->move.to;

  add_way (marks, RITH_SIGN_TRAIL, lands ? RITH_INK_CAPTURE : ink, report->move.from,
           report->move.to);
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    add_capture (marks, rith_report_get_capture (report, i), &report->move);
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    {
      g_autofree char *label = rith_threat_describe (rith_report_get_demand (report, i));

      rith_marks_add_threat (marks, rith_report_get_demand (report, i), label);
    }
}

void
rith_marks_add_preview (RithMarks *marks, const RithReport *report)
{
  rith_marks_add_ghost (marks, &report->mover, report->move.to);
  add_move (marks, report, RITH_INK_SELECTION);
}

static void
add_escape (RithMarks *marks, const RithThreat *threat)
{
  g_autofree char *arithmetic = rith_threat_describe (threat);
  /* Translators: a label on the board. %s is a threat, such as “Assault 4 × 3 = 12”, that does not
   * capture because its victim has just moved into it. */
  g_autofree char *text = g_strdup_printf (_ ("%s\nWalked in: no capture"), arithmetic);

  add_diagram (marks, threat, RITH_INK_ESCAPE);
  add_sign (marks, label_for (threat, RITH_INK_ESCAPE), text);
}

void
rith_marks_add_played (RithMarks *marks, const RithReport *report)
{
  rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, report->move.from);
  rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, report->move.to);
  /* A piece enters over the frame, where a dark trail would not show. */
  add_move (marks, report, rith_move_is_entering (&report->move) ? RITH_INK_GOLD : RITH_INK_RULING);
  for (guint i = 0; i < rith_report_get_n_escapes (report); i++)
    add_escape (marks, rith_report_get_escape (report, i));
}

void
rith_marks_add_outcome (RithMarks *marks,
                        const RithRules *rules,
                        const RithPosition *position,
                        const RithOutcome *outcome)
{
  RithSquare squares[G_N_ELEMENTS (outcome->terms)];

  if (!rith_reason_is_victory (outcome->reason))
    return;

  rith_marks_add_squares (marks, RITH_MARK_WINNING,
                          rith_position_squares_of (position, outcome->tally.pieces));
  if (rith_reason_is_harmony (outcome->reason) && rules->harmony == RITH_POOL_BOARD)
    {
      for (guint i = 0; i < outcome->harmony.size; i++)
        squares[i] = position->squares[outcome->terms[i]];
      rith_marks_add_figure (marks, squares, outcome->harmony.size);
    }
}

void
rith_marks_add_marks (RithMarks *marks, const RithMarks *other)
{
  g_return_if_fail (marks != other);

  for (RithMark mark = 0; mark < RITH_N_MARKS; mark++)
    rith_marks_add_squares (marks, mark, other->squares[mark]);
  for (guint i = 0; i < other->signs->len; i++)
    add_sign (marks, *rith_marks_get_sign (other, i), rith_marks_get_sign (other, i)->text);
}

void
rith_marks_remove_labels (RithMarks *marks)
{
  for (guint i = marks->signs->len; i > 0; i--)
    {
      RithSignKind kind = rith_marks_get_sign (marks, i - 1)->kind;

      if (kind == RITH_SIGN_LABEL || kind == RITH_SIGN_FACES)
        g_array_remove_index (marks->signs, i - 1);
    }
}

RithSet
rith_marks_get_squares (const RithMarks *marks, RithMark mark)
{
  return marks->squares[mark];
}

/* Adds two squares, and those in line between them. */
static void
cover (RithSet *squares, RithSquare from, RithSquare to)
{
  RithDirection direction = RITH_NORTH;

  rith_set_add (squares, to);
  if (from == RITH_NO_SQUARE)
    return;

  rith_set_add (squares, from);
  for (int steps = rith_square_line_to (from, to, &direction); steps > 0; steps--)
    rith_set_add (squares, rith_square_step (from, direction, steps));
}

RithSet
rith_marks_get_extent (const RithMarks *marks)
{
  RithSet squares = RITH_SET_EMPTY;

  for (RithMark mark = 0; mark < RITH_N_MARKS; mark++)
    squares = rith_set_union (squares, marks->squares[mark]);
  RITH_SET_FOREACH (selected, marks->squares[RITH_MARK_SELECTED])
    RITH_SET_FOREACH (target, rith_set_union (marks->squares[RITH_MARK_TARGET],
                                              marks->squares[RITH_MARK_CAPTURING_TARGET]))
      cover (&squares, selected, target);
  for (guint i = 0; i < marks->signs->len; i++)
    {
      const RithSign *sign = rith_marks_get_sign (marks, i);

      cover (&squares, sign->from, sign->to);
      for (guint agent = 0; agent < sign->threat.n_agents; agent++)
        cover (&squares, sign->threat.agents[agent], sign->to);
    }
  return squares;
}
