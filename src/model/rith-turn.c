/**
 * RithTurn:
 *
 * One move of a game, with what it captured and why. It never changes.
 */

#include "model/rith-turn.h"

#include "model/rith-boxed.h"
#include "model/rith-enums.h"
#include "model/rith-property.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

struct _RithTurn
{
  GObject parent_instance;
  guint number;
  RithReport *report;
};

enum
{
  PROP_NUMBER = 1,
  PROP_SIDE,
  PROP_NOTATION,
  PROP_CAPTURES,
  PROP_REPORT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithTurn, rith_turn, G_TYPE_OBJECT)

static void
rith_turn_finalize (GObject *object)
{
  g_clear_pointer (&RITH_TURN (object)->report, rith_report_free);

  G_OBJECT_CLASS (rith_turn_parent_class)->finalize (object);
}

static void
rith_turn_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithTurn *self = RITH_TURN (object);

  switch (id)
    {
    case PROP_NUMBER:
      g_value_set_uint (value, self->number);
      break;
    case PROP_SIDE:
      g_value_set_enum (value, rith_turn_get_side (self));
      break;
    case PROP_NOTATION:
      g_value_take_string (value, rith_turn_dup_notation (self));
      break;
    case PROP_CAPTURES:
      g_value_take_string (value, rith_turn_dup_captures (self));
      break;
    case PROP_REPORT:
      g_value_set_boxed (value, self->report);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_turn_class_init (RithTurnClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_turn_finalize;
  object_class->get_property = rith_turn_get_property;

  properties[PROP_NUMBER] =
      g_param_spec_uint ("number", NULL, NULL, 0, G_MAXUINT, 0, RITH_READ_ONLY);
  properties[PROP_SIDE] =
      g_param_spec_enum ("side", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE, RITH_READ_ONLY);
  properties[PROP_NOTATION] = g_param_spec_string ("notation", NULL, NULL, NULL, RITH_READ_ONLY);
  properties[PROP_CAPTURES] = g_param_spec_string ("captures", NULL, NULL, NULL, RITH_READ_ONLY);
  properties[PROP_REPORT] =
      g_param_spec_boxed ("report", NULL, NULL, RITH_TYPE_REPORT, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_turn_init (RithTurn *self)
{
  self->report = rith_report_new ();
}

/**
 * rith_turn_new:
 * @number: its place in the game, from 1
 * @report: (transfer full): what the move did
 */
RithTurn *
rith_turn_new (guint number, RithReport *report)
{
  RithTurn *self;

  g_return_val_if_fail (report != NULL, NULL);

  self = g_object_new (RITH_TYPE_TURN, NULL);
  self->number = number;
  rith_report_free (self->report);
  self->report = report;
  return self;
}

/**
 * rith_turn_get_number:
 *
 * Returns: its place in the game, from 1, counting both sides' moves
 */
guint
rith_turn_get_number (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), 0);

  return self->number;
}

RithSide
rith_turn_get_side (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), RITH_WHITE);

  return self->report->mover.side;
}

/**
 * rith_turn_get_move:
 *
 * Returns: (transfer none): the move
 */
const RithMove *
rith_turn_get_move (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), NULL);

  return &self->report->move;
}

/**
 * rith_turn_get_report:
 *
 * Returns: (transfer none): what the move did
 */
const RithReport *
rith_turn_get_report (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), NULL);

  return self->report;
}

/**
 * rith_turn_dup_notation:
 *
 * Returns: (transfer full): the move as files spell it
 */
char *
rith_turn_dup_notation (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), NULL);

  return rith_move_to_string (&self->report->move);
}

/**
 * rith_turn_dup_captures:
 *
 * Returns: (transfer full): each capture with its arithmetic, one a line
 */
char *
rith_turn_dup_captures (RithTurn *self)
{
  g_return_val_if_fail (RITH_IS_TURN (self), NULL);

  return rith_report_describe_captures (self->report, "\n");
}
