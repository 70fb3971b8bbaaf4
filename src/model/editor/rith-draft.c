/**
 * RithDraft:
 *
 * A layout while it is edited: its position, its history, and what is to be said of it under a
 * variant. The signal `changed` follows every change.
 */

#include "model/editor/rith-draft.h"

#include "setup/rith-arrange.h"

typedef struct
{
  RithPosition position;
  RithArmies armies;
  RithLayout *origin;
} Step;

struct _RithDraft
{
  GObject parent_instance;
  RithVariant *variant;
  GArray *steps;
  guint current;
  GArray *remarks;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithDraft, rith_draft, G_TYPE_OBJECT)

static void
step_clear (gpointer step)
{
  g_clear_object (&((Step *) step)->origin);
}

static Step *
current_step (RithDraft *self)
{
  return &g_array_index (self->steps, Step, self->current);
}

static void
settle (RithDraft *self)
{
  g_clear_pointer (&self->remarks, g_array_unref);
  self->remarks = rith_layout_check (rith_draft_get_rules (self), &current_step (self)->position);
  g_signal_emit (self, changed_signal, 0);
}

/* Makes @step the present, unless it already is. What was undone is forgotten. */
static void
push (RithDraft *self, const Step *step)
{
  if (rith_position_equal (&step->position, &current_step (self)->position) &&
      step->origin == current_step (self)->origin)
    return;

  g_object_ref (step->origin);
  g_array_set_size (self->steps, self->current + 1);
  g_array_append_vals (self->steps, step, 1);
  if (self->current == RITH_DRAFT_MAX_UNDO)
    g_array_remove_index (self->steps, 0);
  else
    self->current++;
  settle (self);
}

static void
push_layout (RithDraft *self, RithLayout *layout, RithLayout *origin)
{
  Step step = { .origin = origin };

  rith_variant_lay_out (self->variant, layout, &step.position);
  rith_armies_recognize (&step.armies, &step.position);
  push (self, &step);
}

static void
rith_draft_finalize (GObject *object)
{
  RithDraft *self = RITH_DRAFT (object);

  g_clear_object (&self->variant);
  g_array_unref (self->steps);
  g_array_unref (self->remarks);

  G_OBJECT_CLASS (rith_draft_parent_class)->finalize (object);
}

static void
rith_draft_class_init (RithDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_draft_finalize;

  changed_signal = g_signal_new ("changed", RITH_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rith_draft_init (RithDraft *self)
{
  RithPosition empty;

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
  rith_position_init (&empty);
  rith_draft_begin (self, rith_variant_get_standard (), &empty);
}

/**
 * rith_draft_new:
 *
 * Returns: (transfer full): an empty board under the standard rules
 */
RithDraft *
rith_draft_new (void)
{
  return g_object_new (RITH_TYPE_DRAFT, NULL);
}

/**
 * rith_draft_begin:
 * @variant: the rules to review the draft under
 * @position: what to copy
 *
 * Starts afresh, with nothing to undo.
 */
void
rith_draft_begin (RithDraft *self, RithVariant *variant, const RithPosition *position)
{
  Step step;

  g_return_if_fail (RITH_IS_DRAFT (self) && RITH_IS_VARIANT (variant) && position != NULL);

  step = (Step){ .position = *position, .origin = rith_layout_new (NULL, position, TRUE) };
  rith_armies_recognize (&step.armies, position);
  g_set_object (&self->variant, variant);
  g_array_set_size (self->steps, 0);
  g_array_append_val (self->steps, step);
  self->current = 0;
  settle (self);
}

/**
 * rith_draft_set_position:
 * @position: an edited copy of the draft's position
 *
 * Makes one edit. One that changes nothing leaves nothing to undo.
 */
void
rith_draft_set_position (RithDraft *self, const RithPosition *position)
{
  Step step;

  g_return_if_fail (RITH_IS_DRAFT (self) && position != NULL);

  step = *current_step (self);
  step.position = *position;
  push (self, &step);
}

/**
 * rith_draft_paste:
 * @layout: (nullable): the pieces; %NULL for the variant's own
 *
 * Replaces the whole position, as an edit.
 */
void
rith_draft_paste (RithDraft *self, RithLayout *layout)
{
  g_return_if_fail (RITH_IS_DRAFT (self));

  push_layout (self, layout, current_step (self)->origin);
}

/**
 * rith_draft_open:
 * @layout: the draft's new origin
 *
 * Goes on to edit another layout. This too can be undone.
 */
void
rith_draft_open (RithDraft *self, RithLayout *layout)
{
  g_return_if_fail (RITH_IS_DRAFT (self) && RITH_IS_LAYOUT (layout));

  push_layout (self, layout, layout);
}

/**
 * rith_draft_generate:
 * @bases: (array fixed-size=4): the base numbers, each from 1 to 15
 *
 * Replaces a side's pieces on the board with the army that comes of @bases.
 */
gboolean
rith_draft_generate (RithDraft *self, RithSide side, const guint *bases, GError **error)
{
  Step step;

  g_return_val_if_fail (RITH_IS_DRAFT (self) && bases != NULL, FALSE);

  step = *current_step (self);
  rith_army_derive (&step.armies.of[side], side, bases);
  if (!rith_arrange_deploy (&step.position, &step.armies, side, error))
    return FALSE;

  push (self, &step);
  return TRUE;
}

gboolean
rith_draft_get_can_undo (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), FALSE);

  return self->current > 0;
}

gboolean
rith_draft_get_can_redo (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), FALSE);

  return self->current + 1 < self->steps->len;
}

void
rith_draft_undo (RithDraft *self)
{
  g_return_if_fail (rith_draft_get_can_undo (self));

  self->current--;
  settle (self);
}

void
rith_draft_redo (RithDraft *self)
{
  g_return_if_fail (rith_draft_get_can_redo (self));

  self->current++;
  settle (self);
}

/**
 * rith_draft_to_layout:
 * @name: (nullable): its name
 *
 * Returns: (transfer full): the position as it stands, with its side to move
 */
RithLayout *
rith_draft_to_layout (RithDraft *self, const char *name)
{
  return rith_layout_new (name, rith_draft_get_position (self), TRUE);
}

/**
 * rith_draft_get_origin:
 *
 * Returns: (transfer none): the layout that was last opened or saved; at first, one without a name
 */
RithLayout *
rith_draft_get_origin (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return current_step (self)->origin;
}

/**
 * rith_draft_mark_saved:
 * @layout: what was saved
 *
 * Makes @layout the origin of the present position, and of the edits that led to it.
 */
void
rith_draft_mark_saved (RithDraft *self, RithLayout *layout)
{
  g_autoptr (RithLayout) former = NULL;

  g_return_if_fail (RITH_IS_DRAFT (self) && RITH_IS_LAYOUT (layout));

  former = g_object_ref (current_step (self)->origin);
  for (guint i = 0; i < self->steps->len; i++)
    {
      Step *step = &g_array_index (self->steps, Step, i);

      if (step->origin == former)
        g_set_object (&step->origin, layout);
    }
  g_signal_emit (self, changed_signal, 0);
}

/**
 * rith_draft_has_unsaved_edits:
 *
 * Returns: whether the position differs from its origin's
 */
gboolean
rith_draft_has_unsaved_edits (RithDraft *self)
{
  RithPosition saved;

  g_return_val_if_fail (RITH_IS_DRAFT (self), FALSE);

  rith_variant_lay_out (self->variant, current_step (self)->origin, &saved);
  return !rith_position_equal (&saved, &current_step (self)->position);
}

/**
 * rith_draft_get_variant:
 *
 * Returns: (transfer none): the variant that the draft is reviewed under
 */
RithVariant *
rith_draft_get_variant (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return self->variant;
}

/**
 * rith_draft_set_variant:
 *
 * Reviews the same position, with the same history, under another variant.
 */
void
rith_draft_set_variant (RithDraft *self, RithVariant *variant)
{
  g_return_if_fail (RITH_IS_DRAFT (self) && RITH_IS_VARIANT (variant));

  if (g_set_object (&self->variant, variant))
    settle (self);
}

/**
 * rith_draft_get_rules:
 *
 * Returns: (transfer none): the variant's rules
 */
const RithRules *
rith_draft_get_rules (RithDraft *self)
{
  return rith_variant_get_rules (rith_draft_get_variant (self));
}

/**
 * rith_draft_get_position:
 *
 * Returns: (transfer none): the position, until the next change
 */
const RithPosition *
rith_draft_get_position (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return &current_step (self)->position;
}

/**
 * rith_draft_get_armies: (skip)
 *
 * Returns: the armies that the position is set up from, until the next change
 */
const RithArmies *
rith_draft_get_armies (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return &current_step (self)->armies;
}

guint
rith_draft_get_n_remarks (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), 0);

  return self->remarks->len;
}

/**
 * rith_draft_get_remark: (skip)
 *
 * Returns: a remark, until the next change; those that forbid play come first
 */
const RithRemark *
rith_draft_get_remark (RithDraft *self, guint index)
{
  g_return_val_if_fail (index < rith_draft_get_n_remarks (self), NULL);

  return &g_array_index (self->remarks, RithRemark, index);
}

gboolean
rith_draft_get_can_play (RithDraft *self)
{
  return rith_draft_get_n_remarks (self) == 0 ||
         !rith_remark_forbids_play (rith_draft_get_remark (self, 0));
}
