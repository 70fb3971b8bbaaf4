#include "engine/rith-beginner.h"

/* Each is more than a move can usually gain. Rather than go back, he looks at the other pieces. */
#define OVERLOOKED_COST 1000
#define RETURN_COST 2000

/* How many moves he remembers, of both sides. */
#define MEMORY 12

static gboolean
is_overlooked (const RithLine *line, const RithLimits *limits, const RithMove *move)
{
  guint64 turn = rith_scramble (rith_position_hash (rith_line_get_position (line)) + limits->seed);

  return rith_scramble (turn + move->from) % 100 < limits->oversight;
}

/* Whether the piece goes back to where it has just come from, and not to capture. */
static gboolean
returns (const RithLine *line, const RithMove *move)
{
  guint length = rith_line_get_length (line);

  if (rith_move_is_entering (move) || rith_move_is_payment (move) ||
      rith_position_piece_at (rith_line_get_position (line), move->to) != NULL)
    return FALSE;

  for (guint ago = 1; ago <= MIN (length, MEMORY); ago++)
    if (rith_line_get_move (line, length - ago)->to == move->from)
      return rith_line_get_move (line, length - ago)->from == move->to;
  return FALSE;
}

int
rith_beginner_reluctance (const RithLine *line, const RithLimits *limits, const RithMove *move)
{
  if (limits->oversight == 0)
    return 0;
  if (returns (line, move))
    return RETURN_COST;
  return is_overlooked (line, limits, move) ? OVERLOOKED_COST : 0;
}
