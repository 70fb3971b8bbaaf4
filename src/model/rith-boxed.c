#include "model/rith-boxed.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"

#define DEFINE_PLAIN_BOXED_TYPE(Type, prefix)                                                      \
  static Type *prefix##_duplicate (const Type *value) { return g_memdup2 (value, sizeof *value); } \
  G_DEFINE_BOXED_TYPE (Type, prefix, prefix##_duplicate, g_free)

/* clang-format off */
DEFINE_PLAIN_BOXED_TYPE (RithFace, rith_face)
DEFINE_PLAIN_BOXED_TYPE (RithPiece, rith_piece)
DEFINE_PLAIN_BOXED_TYPE (RithMove, rith_move)
DEFINE_PLAIN_BOXED_TYPE (RithPosition, rith_position)
DEFINE_PLAIN_BOXED_TYPE (RithRules, rith_rules)
DEFINE_PLAIN_BOXED_TYPE (RithThreat, rith_threat)
DEFINE_PLAIN_BOXED_TYPE (RithCapture, rith_capture)
DEFINE_PLAIN_BOXED_TYPE (RithTally, rith_tally)
DEFINE_PLAIN_BOXED_TYPE (RithHarmony, rith_harmony)
DEFINE_PLAIN_BOXED_TYPE (RithOutcome, rith_outcome)
G_DEFINE_BOXED_TYPE (RithReport, rith_report, rith_report_copy, rith_report_free)
/* clang-format on */

/**
 * rith_position_new:
 *
 * Returns: (transfer full): an empty board, with White to move
 */
RithPosition *
rith_position_new (void)
{
  RithPosition *position = g_new (RithPosition, 1);

  rith_position_init (position);
  return position;
}

/**
 * rith_position_get_piece:
 * @square: its name, such as `c4`; any other text is an error
 *
 * Returns: (transfer none) (nullable): what stands there
 */
const RithPiece *
rith_position_get_piece (const RithPosition *position, const char *square, GError **error)
{
  RithSquare parsed;

  g_return_val_if_fail (position != NULL && square != NULL, NULL);

  parsed = rith_square_parse (square);
  if (parsed == RITH_NO_SQUARE)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("Name a square, such as “c4”"));
  return rith_position_piece_at (position, parsed);
}

/**
 * rith_position_list_hand:
 *
 * Returns: (transfer full) (element-type RithPiece): the pieces that @side has off the board,
 *   in rising order of value
 */
GPtrArray *
rith_position_list_hand (const RithPosition *position, RithSide side)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  GPtrArray *pieces;
  guint count;

  g_return_val_if_fail (position != NULL && side <= RITH_BLACK, NULL);

  count = rith_position_sort_ids (position, position->hand[side], ids);
  pieces = g_ptr_array_new ();
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (pieces, rith_piece_duplicate (&position->pieces[ids[i]]));
  return pieces;
}

/**
 * rith_piece_list_faces:
 *
 * Returns: (transfer full) (element-type RithFace): a pyramid's faces in rising order; none
 *   for a plain piece
 */
GPtrArray *
rith_piece_list_faces (const RithPiece *piece)
{
  GPtrArray *faces;

  g_return_val_if_fail (piece != NULL, NULL);

  faces = g_ptr_array_new ();
  for (guint i = 0; i < piece->n_faces; i++)
    g_ptr_array_add (faces, rith_face_duplicate (&piece->faces[i]));
  return faces;
}

/**
 * rith_report_list_captures:
 *
 * Returns: (transfer full) (element-type RithCapture): one capture for each piece or face that
 *   changed sides
 */
GPtrArray *
rith_report_list_captures (const RithReport *report)
{
  GPtrArray *captures;

  g_return_val_if_fail (report != NULL, NULL);

  captures = g_ptr_array_new ();
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    g_ptr_array_add (captures, rith_capture_duplicate (rith_report_get_capture (report, i)));
  return captures;
}

/**
 * rith_threat_list_agents:
 *
 * Returns: (transfer full): the names of the squares of the pieces that strike
 */
char **
rith_threat_list_agents (const RithThreat *threat)
{
  g_autoptr (GStrvBuilder) squares = g_strv_builder_new ();

  g_return_val_if_fail (threat != NULL, NULL);

  for (guint i = 0; i < threat->n_agents; i++)
    g_strv_builder_add (squares, rith_square_name (threat->agents[i]));
  return g_strv_builder_end (squares);
}
