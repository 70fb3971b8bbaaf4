/**
 * RithGame:
 *
 * Rules, a start and moves. The position, the outcome and the trays are those after the first
 * #RithGame:current moves; the later ones can be redone until another is played in their place.
 */

#include "model/rith-game-private.h"

#include "model/rith-enums.h"
#include "model/rith-property.h"

enum
{
  PROP_VARIANT = 1,
  PROP_TURNS,
  PROP_WHITE,
  PROP_BLACK,
  PROP_WHITE_LEVEL,
  PROP_BLACK_LEVEL,
  PROP_DATE,

  /* From here on, they follow the position. */
  PROP_CURRENT,
  PROP_SIDE_TO_MOVE,
  PROP_RESULT,
  PROP_REASON,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithGame, rith_game, RITH_TYPE_DOCUMENT)

static void
rith_game_finalize (GObject *object)
{
  RithGame *self = RITH_GAME (object);

  g_clear_object (&self->variant);
  g_clear_object (&self->turns);
  g_clear_pointer (&self->line, rith_line_free);
  g_free (self->date);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      g_clear_object (&self->trays[side]);
      g_free (self->players[side]);
    }

  G_OBJECT_CLASS (rith_game_parent_class)->finalize (object);
}

static void
rith_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithGame *self = RITH_GAME (object);

  switch (id)
    {
    case PROP_VARIANT:
      g_value_set_object (value, self->variant);
      break;
    case PROP_TURNS:
      g_value_set_object (value, self->turns);
      break;
    case PROP_WHITE:
    case PROP_BLACK:
      g_value_set_string (value, self->players[id - PROP_WHITE]);
      break;
    case PROP_WHITE_LEVEL:
    case PROP_BLACK_LEVEL:
      g_value_set_uint (value, self->levels[id - PROP_WHITE_LEVEL]);
      break;
    case PROP_DATE:
      g_value_set_string (value, self->date);
      break;
    case PROP_CURRENT:
      g_value_set_uint (value, rith_game_get_current (self));
      break;
    case PROP_SIDE_TO_MOVE:
      g_value_set_enum (value, rith_game_get_position (self)->turn);
      break;
    case PROP_RESULT:
      g_value_set_enum (value, self->outcome.result);
      break;
    case PROP_REASON:
      g_value_set_enum (value, self->outcome.reason);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, rith_game_get_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, rith_game_get_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithGame *self = RITH_GAME (object);

  switch (id)
    {
    case PROP_WHITE:
    case PROP_BLACK:
      rith_game_set_player (self, id - PROP_WHITE, g_value_get_string (value));
      break;
    case PROP_WHITE_LEVEL:
    case PROP_BLACK_LEVEL:
      rith_game_set_level (self, id - PROP_WHITE_LEVEL, g_value_get_uint (value));
      break;
    case PROP_DATE:
      rith_game_set_date (self, g_value_get_string (value));
      break;
    case PROP_CURRENT:
      rith_game_set_current (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
install_properties (GObjectClass *object_class)
{
  properties[PROP_VARIANT] =
      g_param_spec_object ("variant", NULL, NULL, RITH_TYPE_VARIANT, RITH_READ_ONLY);
  properties[PROP_TURNS] =
      g_param_spec_object ("turns", NULL, NULL, G_TYPE_LIST_MODEL, RITH_READ_ONLY);
  properties[PROP_WHITE] = g_param_spec_string ("white", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_BLACK] = g_param_spec_string ("black", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_WHITE_LEVEL] =
      g_param_spec_uint ("white-level", NULL, NULL, 0, RITH_MAX_LEVEL, 0, RITH_READ_WRITE);
  properties[PROP_BLACK_LEVEL] =
      g_param_spec_uint ("black-level", NULL, NULL, 0, RITH_MAX_LEVEL, 0, RITH_READ_WRITE);
  properties[PROP_DATE] = g_param_spec_string ("date", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_CURRENT] =
      g_param_spec_uint ("current", NULL, NULL, 0, RITH_MAX_GAME_MOVES, 0, RITH_READ_WRITE);
  properties[PROP_SIDE_TO_MOVE] =
      g_param_spec_enum ("side-to-move", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE, RITH_READ_ONLY);
  properties[PROP_RESULT] = g_param_spec_enum ("result", NULL, NULL, RITH_TYPE_RESULT,
                                               RITH_RESULT_ONGOING, RITH_READ_ONLY);
  properties[PROP_REASON] =
      g_param_spec_enum ("reason", NULL, NULL, RITH_TYPE_REASON, RITH_REASON_NONE, RITH_READ_ONLY);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_game_class_init (RithGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_game_finalize;
  object_class->get_property = rith_game_get_property;
  object_class->set_property = rith_game_set_property;
  install_properties (object_class);

  /**
   * RithGame::changed:
   *
   * The position or the outcome has changed: by a move, undo, redo, a jump or a declared end.
   */
  changed_signal = g_signal_new ("changed", RITH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  /**
   * RithGame::moved:
   * @self: the game
   * @turn: the move
   *
   * A new move was played, as opposed to redone. It follows #RithGame::changed.
   */
  g_signal_new ("moved", RITH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                RITH_TYPE_TURN);
}

static void
rith_game_init (RithGame *self)
{
  self->turns = g_list_store_new (RITH_TYPE_TURN);
  self->date = g_strdup ("");
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      self->trays[side] = rith_tray_new (side);
      self->players[side] = g_strdup ("");
    }
}

static RithOutcome
find_outcome (RithGame *self)
{
  static const RithOutcome declared[] = {
    [RITH_ENDING_WHITE_RESIGNED] = { RITH_RESULT_BLACK, RITH_REASON_RESIGNATION },
    [RITH_ENDING_BLACK_RESIGNED] = { RITH_RESULT_WHITE, RITH_REASON_RESIGNATION },
    [RITH_ENDING_AGREEMENT] = { RITH_RESULT_DRAW, RITH_REASON_AGREEMENT },
  };

  if (self->ending != RITH_ENDING_NONE && !rith_game_get_can_redo (self))
    return declared[self->ending];
  return *rith_line_get_outcome (self->line);
}

void
rith_game_settle (RithGame *self)
{
  self->outcome = find_outcome (self);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_tray_update (self->trays[side], rith_game_get_position (self));

  for (guint id = PROP_CURRENT; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, changed_signal, 0);
}

/**
 * rith_game_get_variant:
 *
 * Returns: (transfer none): the variant, whose own start need not be the game's
 */
RithVariant *
rith_game_get_variant (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->variant;
}

/**
 * rith_game_get_rules:
 *
 * Returns: (transfer none): the rules
 */
const RithRules *
rith_game_get_rules (RithGame *self)
{
  return rith_line_get_rules (rith_game_get_line (self));
}

/**
 * rith_game_get_start:
 *
 * Returns: (transfer none): the position before the first move
 */
const RithPosition *
rith_game_get_start (RithGame *self)
{
  return rith_line_get_start (rith_game_get_line (self));
}

/**
 * rith_game_get_position:
 *
 * Returns: (transfer none): the current position, which changes with the game
 */
const RithPosition *
rith_game_get_position (RithGame *self)
{
  return rith_line_get_position (rith_game_get_line (self));
}

/**
 * rith_game_get_line: (skip)
 *
 * Returns: the moves that are made, for a search to copy
 */
const RithLine *
rith_game_get_line (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->line;
}

/**
 * rith_game_get_outcome:
 *
 * Returns: (transfer none): how the game stands at the current position
 */
const RithOutcome *
rith_game_get_outcome (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return &self->outcome;
}

gboolean
rith_game_is_over (RithGame *self)
{
  return rith_game_get_outcome (self)->result != RITH_RESULT_ONGOING;
}

/**
 * rith_game_get_ending:
 *
 * Returns: the end that the players declared after the last move, whatever the current one is
 */
RithEnding
rith_game_get_ending (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), RITH_ENDING_NONE);

  return self->ending;
}

/**
 * rith_game_get_turns:
 *
 * Returns: (transfer none): a list of #RithTurn, the undone ones included
 */
GListModel *
rith_game_get_turns (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return G_LIST_MODEL (self->turns);
}

guint
rith_game_get_n_turns (RithGame *self)
{
  return g_list_model_get_n_items (rith_game_get_turns (self));
}

/**
 * rith_game_get_turn:
 * @number: its place in the game, from 1
 *
 * Returns: (transfer none) (nullable): the turn; %NULL for 0 and past the last
 */
RithTurn *
rith_game_get_turn (RithGame *self, guint number)
{
  g_autoptr (RithTurn) turn =
      number > 0 ? g_list_model_get_item (rith_game_get_turns (self), number - 1) : NULL;

  /* The list keeps it alive. */
  return turn;
}

/**
 * rith_game_get_tray:
 *
 * Returns: (transfer none): what the side has captured
 */
RithTray *
rith_game_get_tray (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, NULL);

  return self->trays[side];
}

/**
 * rith_game_get_player:
 *
 * Returns: the player's name as plain text, which may be empty
 */
const char *
rith_game_get_player (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, NULL);

  return self->players[side];
}

void
rith_game_set_player (RithGame *self, RithSide side, const char *name)
{
  g_return_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK);

  if (rith_set_text (&self->players[side], name))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHITE + side]);
}

/**
 * rith_game_get_level:
 *
 * Returns: the level at which the computer plays the side, or 0 for a person
 */
guint
rith_game_get_level (RithGame *self, RithSide side)
{
  g_return_val_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK, 0);

  return self->levels[side];
}

void
rith_game_set_level (RithGame *self, RithSide side, guint level)
{
  g_return_if_fail (RITH_IS_GAME (self) && side <= RITH_BLACK && level <= RITH_MAX_LEVEL);

  if (self->levels[side] == level)
    return;
  self->levels[side] = level;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WHITE_LEVEL + side]);
}

/**
 * rith_game_get_date:
 *
 * Returns: when it was played, in ISO 8601, or an empty string
 */
const char *
rith_game_get_date (RithGame *self)
{
  g_return_val_if_fail (RITH_IS_GAME (self), NULL);

  return self->date;
}

/**
 * rith_game_set_date:
 * @date: (nullable): a date, with or without a time, in ISO 8601
 */
void
rith_game_set_date (RithGame *self, const char *date)
{
  g_return_if_fail (RITH_IS_GAME (self));

  if (rith_set_text (&self->date, date))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DATE]);
}
