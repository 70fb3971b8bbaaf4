/* Making a game, and everything that changes its position. */

#include "model/rith-game-private.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-refusal.h"

static RithGame *
start_game (RithVariant *variant, const RithPosition *start)
{
  RithGame *self = g_object_new (RITH_TYPE_GAME, NULL);

  self->variant = g_object_ref (variant);
  self->line = rith_line_new (rith_variant_get_rules (variant), start);
  rith_game_settle (self);
  return self;
}

/**
 * rith_game_new:
 * @variant: the rules
 * @layout: (nullable): the start; %NULL for the variant's own
 */
RithGame *
rith_game_new (RithVariant *variant, RithLayout *layout)
{
  RithPosition start;

  g_return_val_if_fail (RITH_IS_VARIANT (variant), NULL);
  g_return_val_if_fail (layout == NULL || RITH_IS_LAYOUT (layout), NULL);

  rith_variant_lay_out (variant, layout, &start);
  return start_game (variant, &start);
}

/**
 * rith_game_new_from_document:
 * @document: a game, a variant or a layout
 * @variant: the rules to play a layout under
 *
 * Returns: (transfer full): @document if it is a game, else a new game that starts from it
 */
RithGame *
rith_game_new_from_document (RithDocument *document, RithVariant *variant)
{
  g_return_val_if_fail (RITH_IS_DOCUMENT (document), NULL);

  if (RITH_IS_GAME (document))
    return g_object_ref (RITH_GAME (document));
  return RITH_IS_VARIANT (document) ? rith_game_new (RITH_VARIANT (document), NULL)
                                    : rith_game_new (variant, RITH_LAYOUT (document));
}

/**
 * rith_game_load:
 * @file: a `.rith` file of any kind; a layout is played under the standard rules
 *
 * Returns: (transfer full): the game
 */
RithGame *
rith_game_load (GFile *file, GError **error)
{
  g_autoptr (RithDocument) document = rith_document_load (file, error);

  return document != NULL ? rith_game_new_from_document (document, rith_variant_get_standard ())
                          : NULL;
}

/* The same players and first @n_turns moves under rules that allow them, with none made yet. */
static RithGame *
copy_turns (RithGame *self, RithVariant *variant, guint n_turns)
{
  RithGame *copy = start_game (variant, rith_game_get_start (self));

  rith_document_set_name (RITH_DOCUMENT (copy), rith_document_get_name (RITH_DOCUMENT (self)));
  rith_document_set_description (RITH_DOCUMENT (copy),
                                 rith_document_get_description (RITH_DOCUMENT (self)));
  rith_game_set_date (copy, self->date);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      rith_game_set_player (copy, side, self->players[side]);
      rith_game_set_level (copy, side, self->levels[side]);
    }
  for (guint number = 1; number <= n_turns; number++)
    g_list_store_append (copy->turns, rith_game_get_turn (self, number));
  return copy;
}

static void
move_to (RithGame *self, guint current)
{
  rith_line_truncate (self->line, current);
  for (guint number = rith_game_get_current (self) + 1; number <= current; number++)
    rith_line_push (self->line, rith_turn_get_move (rith_game_get_turn (self, number)), NULL);
  rith_game_settle (self);
}

/**
 * rith_game_copy:
 *
 * Returns: (transfer full): an equal game that can go its own way
 */
RithGame *
rith_game_copy (RithGame *self)
{
  RithGame *copy;

  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  copy = copy_turns (self, self->variant, rith_game_get_n_turns (self));
  copy->ending = self->ending;
  move_to (copy, rith_game_get_current (self));
  return copy;
}

/**
 * rith_game_play_on:
 *
 * Returns: (transfer full): a copy of the moves made so far, under `victories=none`
 */
RithGame *
rith_game_play_on (RithGame *self)
{
  g_autoptr (RithVariant) variant = NULL;
  RithRules rules;
  RithGame *copy;

  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  rules = *rith_game_get_rules (self);
  rules.victories = 0;
  variant = rith_variant_new (_ ("Free Study"), &rules, rith_variant_get_start (self->variant));
  copy = copy_turns (self, variant, rith_game_get_current (self));
  move_to (copy, rith_game_get_current (self));
  return copy;
}

static gboolean
check_can_move (RithGame *self, GError **error)
{
  if (rith_game_is_over (self))
    return rith_fail (error, RITH_ERROR_ILLEGAL, _ ("The game is over"));
  if (rith_game_get_current (self) == RITH_MAX_GAME_MOVES)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A game has at most %d moves"),
                      RITH_MAX_GAME_MOVES);
  return TRUE;
}

/**
 * rith_game_play:
 * @move: a move of the side to move
 *
 * Plays a move in place of any that were undone. An illegal one changes nothing, and the error
 * says why it is illegal.
 */
gboolean
rith_game_play (RithGame *self, const RithMove *move, GError **error)
{
  g_autoptr (RithTurn) turn = NULL;
  RithReport *report;
  guint current;

  g_return_val_if_fail (RITH_IS_GAME (self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  if (!check_can_move (self, error) ||
      !rith_move_check (rith_game_get_rules (self), rith_game_get_position (self), move, error))
    return FALSE;

  current = rith_game_get_current (self);
  report = rith_report_new ();
  rith_line_push (self->line, move, report);
  turn = rith_turn_new (current + 1, report);
  self->ending = RITH_ENDING_NONE;
  g_list_store_splice (self->turns, current, rith_game_get_n_turns (self) - current,
                       (gpointer *) &turn, 1);

  rith_game_settle (self);
  g_signal_emit_by_name (self, "moved", turn);
  return TRUE;
}

/**
 * rith_game_play_notation:
 * @notation: a move such as `c4-c5`
 */
gboolean
rith_game_play_notation (RithGame *self, const char *notation, GError **error)
{
  RithMove move;

  g_return_val_if_fail (RITH_IS_GAME (self), FALSE);
  g_return_val_if_fail (notation != NULL, FALSE);

  return check_can_move (self, error) &&
         rith_move_parse (notation, rith_game_get_rules (self), rith_game_get_position (self),
                          &move, error) &&
         rith_game_play (self, &move, error);
}

/**
 * rith_game_list_moves:
 *
 * Returns: (transfer full): the legal moves in notation; none once the game is over
 */
char **
rith_game_list_moves (RithGame *self)
{
  RithMoveList list = { 0 };
  char **moves;

  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  if (!rith_game_is_over (self))
    rith_moves_generate (rith_game_get_rules (self), rith_game_get_position (self), &list);
  moves = g_new0 (char *, list.count + 1);
  for (guint i = 0; i < list.count; i++)
    moves[i] = rith_move_to_string (&list.moves[i]);
  return moves;
}

static void
declare_end (RithGame *self, RithEnding ending)
{
  guint current = rith_game_get_current (self);

  if (rith_game_is_over (self))
    return;

  self->ending = ending;
  g_list_store_splice (self->turns, current, rith_game_get_n_turns (self) - current, NULL, 0);
  rith_game_settle (self);
}

/**
 * rith_game_resign:
 * @side: the side that loses
 *
 * Ends the game at the current position, unless it is over already.
 */
void
rith_game_resign (RithGame *self, RithSide side)
{
  g_return_if_fail (RITH_IS_GAME (self));

  declare_end (self, side == RITH_WHITE ? RITH_ENDING_WHITE_RESIGNED : RITH_ENDING_BLACK_RESIGNED);
}

/**
 * rith_game_agree_draw:
 *
 * Ends the game at the current position, unless it is over already.
 */
void
rith_game_agree_draw (RithGame *self)
{
  g_return_if_fail (RITH_IS_GAME (self));

  declare_end (self, RITH_ENDING_AGREEMENT);
}

static gboolean
is_at_declared_end (RithGame *self)
{
  return rith_game_get_ending (self) != RITH_ENDING_NONE && !rith_game_get_can_redo (self);
}

gboolean
rith_game_get_can_undo (RithGame *self)
{
  return rith_game_get_current (self) > 0 || is_at_declared_end (self);
}

gboolean
rith_game_get_can_redo (RithGame *self)
{
  return rith_game_get_current (self) < rith_game_get_n_turns (self);
}

/**
 * rith_game_undo:
 *
 * Takes back a resignation or an agreed draw, or else one move.
 */
void
rith_game_undo (RithGame *self)
{
  g_return_if_fail (RITH_IS_GAME (self));

  if (is_at_declared_end (self))
    {
      self->ending = RITH_ENDING_NONE;
      rith_game_settle (self);
    }
  else if (rith_game_get_can_undo (self))
    move_to (self, rith_game_get_current (self) - 1);
}

void
rith_game_redo (RithGame *self)
{
  rith_game_set_current (self, rith_game_get_current (self) + 1);
}

/**
 * rith_game_get_current:
 *
 * Returns: how many moves are made
 */
guint
rith_game_get_current (RithGame *self)
{
  return rith_line_get_length (rith_game_get_line (self));
}

/**
 * rith_game_set_current:
 * @current: how many moves are to be made; more than there are means all of them
 */
void
rith_game_set_current (RithGame *self, guint current)
{
  g_return_if_fail (RITH_IS_GAME (self));

  current = MIN (current, rith_game_get_n_turns (self));
  if (current != rith_game_get_current (self))
    move_to (self, current);
}
