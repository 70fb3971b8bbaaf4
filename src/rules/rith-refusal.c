#include "rules/rith-refusal.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-ransom.h"

static char *
explain_entering (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  int back_rank = rith_size_back_rank (position->size, position->turn);

  if (rules->prisoners == RITH_PRISONERS_REMOVED)
    return g_strdup (_ ("Under these rules a captured piece stays off the board"));
  if (move->shape == RITH_PYRAMID)
    return g_strdup (_ ("A captured pyramid stays off the board"));
  if (rith_move_find_piece (move, position) == RITH_NO_PIECE)
    return g_strdup (_ ("That piece is not in the hand of the side to move"));
  if (rith_square_rank (move->to) != back_rank)
    return g_strdup_printf (_ ("A piece enters on its side’s back rank, rank %d"), back_rank + 1);
  return g_strdup (_ ("A piece enters on an empty square"));
}

static char *
explain_distance (RithShape shape, int steps)
{
  gulong n = (gulong) steps;

  if (shape == RITH_CIRCLE)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Circles move exactly %d square",
                                         "Circles move exactly %d squares", n),
                            steps);
  if (shape == RITH_TRIANGLE)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Triangles move exactly %d square",
                                         "Triangles move exactly %d squares", n),
                            steps);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Squares move exactly %d square",
                                       "Squares move exactly %d squares", n),
                          steps);
}

static char *
explain_line (RithShape shape, RithLines lines)
{
  static const char *const orthogonal[] = { N_ ("Circles move along ranks and files"),
                                            N_ ("Triangles move along ranks and files"),
                                            N_ ("Squares move along ranks and files") };
  static const char *const diagonal[] = { N_ ("Circles move along diagonals"),
                                          N_ ("Triangles move along diagonals"),
                                          N_ ("Squares move along diagonals") };

  if (lines == RITH_LINES_BOTH)
    return g_strdup (_ ("A piece moves along one rank, file or diagonal"));
  return g_strdup (_ (lines == RITH_LINES_ORTHOGONAL ? orthogonal[shape] : diagonal[shape]));
}

static char *
explain_landing (const RithRules *rules, const RithPosition *position, RithSquare square)
{
  const RithPiece *occupant = rith_position_piece_at (position, square);

  if (occupant->side == position->turn)
    return g_strdup_printf (_ ("Your own piece stands on %s"), rith_square_name (square));
  if (rules->encounter == RITH_ENCOUNTER_EQUAL)
    return g_strdup_printf (_ ("Only a piece worth %u can land on %s"), occupant->value,
                            rith_square_name (square));
  return g_strdup (_ ("Under these rules a move ends on an empty square"));
}

/* What stands in the way of a move that @shape could make on an empty board; else NULL. */
static char *
explain_obstacle (const RithRules *rules,
                  const RithPosition *position,
                  const RithMove *move,
                  RithShape shape)
{
  RithDirection direction;
  int steps = rith_square_line_to (move->from, move->to, &direction);
  RithSight sight;

  if (steps != rules->steps[shape] || !rith_lines_have (rules->lines[shape], direction))
    return rith_is_flight (rules, shape, move->from, move->to)
               ? g_strdup (_ ("A flight ends on an empty square"))
               : NULL;

  sight = rith_position_look (position, move->from, direction);
  if (sight.steps < steps)
    return g_strdup_printf (_ ("Blocked at %s"), rith_square_name (sight.square));
  return explain_landing (rules, position, move->to);
}

static char *
explain_shape (const RithRules *rules,
               const RithPosition *position,
               const RithMove *move,
               RithShape shape)
{
  char *obstacle = explain_obstacle (rules, position, move, shape);
  RithDirection direction;

  if (obstacle != NULL)
    return obstacle;
  if (rith_square_line_to (move->from, move->to, &direction) == 0 ||
      !rith_lines_have (rules->lines[shape], direction))
    return explain_line (shape, rules->lines[shape]);
  return explain_distance (shape, rules->steps[shape]);
}

static char *
explain_pyramid (const RithRules *rules,
                 const RithPosition *position,
                 const RithMove *move,
                 const RithPiece *pyramid)
{
  RithMove named = *move;
  char *obstacle = NULL;

  for (guint i = 0; i < pyramid->n_faces; i++)
    {
      named.value = pyramid->faces[i].value;
      if (rith_move_is_legal (rules, position, &named))
        {
          /* Translators: the example is a move in the game's notation, such as g2-g5=9. */
          return g_strdup_printf (_ ("Name the face that the pyramid moves as, like %s-%s=%u"),
                                  rith_square_name (move->from), rith_square_name (move->to),
                                  named.value);
        }
    }

  for (guint i = 0; obstacle == NULL && i < pyramid->n_faces; i++)
    obstacle = explain_obstacle (rules, position, move, pyramid->faces[i].shape);
  return obstacle != NULL
             ? obstacle
             : g_strdup (_ ("A pyramid moves as one of its faces, and none of them goes there"));
}

static char *
explain_payment (const RithRules *rules, const RithPosition *position, const RithPiece *piece)
{
  RithSet choices = rith_ransom_choices (rules, position);
  RithSquare choice;
  guint owed;

  if (!rith_set_pop (&choices, &choice))
    return g_strdup (_ ("No ransom is owed"));
  if (rith_piece_is_pyramid (piece))
    return g_strdup (_ ("A pyramid cannot be given as a ransom"));

  owed = rith_ransom_find_threat (rules, position).struck;
  return g_strdup_printf (position->pieces[position->ids[choice]].value == owed
                              ? _ ("The ransom must be a piece worth %u")
                              : _ ("The ransom must be a piece worth less than %u"),
                          owed);
}

/* Under landing=true, why a move onto an enemy in plain sight is no landing; else NULL. */
static char *
explain_failed_landing (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  RithDirection direction;

  if (!rules->landing ||
      !rith_set_has (position->occupied[rith_side_other (position->turn)], move->to) ||
      rith_square_line_to (move->from, move->to, &direction) == 0 ||
      rith_position_look (position, move->from, direction).square != move->to)
    return NULL;
  if (rith_threat_find_landing (rules, position, move, NULL))
    return rith_piece_is_pyramid (&position->pieces[position->ids[move->from]]) &&
                   rules->pyramid_values == RITH_PYRAMID_VALUES_FACE
               ? g_strdup (_ ("A pyramid that lands on its victim keeps its face in use"))
               : NULL;
  return g_strdup_printf (_ ("To land on %s, the piece must already strike its whole value"),
                          rith_square_name (move->to));
}

static char *
explain (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  const RithPiece *piece = rith_position_piece_at (position, move->from);
  const RithFace *face;
  char *landing;

  if (!rith_size_has (position->size, move->to))
    return g_strdup_printf (_ ("This board has no square %s"), rith_square_name (move->to));
  if (rith_position_owes_ransom (position) && !rith_move_is_payment (move))
    return g_strdup (_ ("The ransom must be paid first"));
  if (rith_move_is_entering (move))
    return explain_entering (rules, position, move);
  if (piece == NULL)
    return g_strdup_printf (_ ("There is no piece on %s"), rith_square_name (move->from));
  if (piece->side != position->turn)
    return g_strdup (position->turn == RITH_WHITE ? _ ("It is White’s turn")
                                                  : _ ("It is Black’s turn"));
  if (rith_move_is_payment (move))
    return explain_payment (rules, position, piece);
  if (move->from == move->to)
    return g_strdup (_ ("A side cannot pass"));
  if ((landing = explain_failed_landing (rules, position, move)) != NULL)
    return landing;
  if (move->value == 0)
    return rith_piece_is_pyramid (piece) ? explain_pyramid (rules, position, move, piece)
                                         : explain_shape (rules, position, move, piece->shape);

  face = rith_piece_find_face (piece, move->value);
  if (face == NULL)
    return g_strdup_printf (_ ("The piece has no face worth %u"), move->value);
  if (rules->pyramid_values == RITH_PYRAMID_VALUES_LAYERS)
    return g_strdup (_ ("Under these rules a pyramid’s move names no face"));
  return explain_shape (rules, position, move, face->shape);
}

static gboolean
is_well_formed (const RithMove *move)
{
  return move->to < RITH_N_SQUARES &&
         (rith_move_is_entering (move) ||
          (move->from < RITH_N_SQUARES && (move->shape == 0 || rith_move_is_payment (move)) &&
           !move->prisoner));
}

gboolean
rith_move_check (const RithRules *rules,
                 const RithPosition *position,
                 const RithMove *move,
                 GError **error)
{
  g_autofree char *reason = NULL;

  if (rith_move_is_legal (rules, position, move))
    return TRUE;

  reason = is_well_formed (move) ? explain (rules, position, move)
                                 : g_strdup (_ ("There is no such move"));
  return rith_fail (error, RITH_ERROR_ILLEGAL, "%s", reason);
}
