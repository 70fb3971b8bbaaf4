/**
 * RithDraft:
 *
 * A game while it is designed: its name, description, rules and starting position, the history of
 * all four, and what is to be said of it. The signal `changed` follows every change.
 */

#include "model/editor/rith-draft.h"

#include "setup/rith-arrange.h"
#include "setup/rith-symmetry.h"

/* Its references are to documents that the draft never changes. */
typedef struct
{
  RithVariant *design;
  RithVariant *saved;   /* the design as far as it is kept elsewhere */
  RithVariant *base;    /* where the rules were taken from */
  RithDocument *origin; /* what was last opened or saved, or NULL */
  RithArmies armies;
  gboolean is_typed; /* it only changed the name or the description */
} Step;

struct _RithDraft
{
  GObject parent_instance;
  GArray *steps;
  guint current;
  GArray *remarks;
  gboolean symmetrical;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithDraft, rith_draft, G_TYPE_OBJECT)

/* A new variant with the name, description and comments of @about, which may be NULL. */
static RithVariant *
compose (gpointer about, const RithRules *rules, const RithPosition *start)
{
  RithVariant *variant = rith_variant_new (NULL, rules, start);
  RithDocument *document = RITH_DOCUMENT (variant);

  if (about != NULL)
    {
      rith_document_set_name (document, rith_document_get_name (about));
      rith_document_set_description (document, rith_document_get_description (about));
      rith_document_set_extras (document, rith_document_get_extras (about));
    }
  return variant;
}

static RithVariant *
copy_variant (RithVariant *variant)
{
  return compose (variant, rith_variant_get_rules (variant), rith_variant_get_start (variant));
}

static void
change_start (RithVariant **variant, const RithPosition *start)
{
  g_autoptr (RithVariant) changed = compose (*variant, rith_variant_get_rules (*variant), start);

  g_set_object (variant, changed);
}

static void
change_rules (RithVariant **variant, const RithRules *rules)
{
  g_autoptr (RithVariant) changed = compose (*variant, rules, rith_variant_get_start (*variant));

  g_set_object (variant, changed);
}

static gboolean
are_alike (RithVariant *one, RithVariant *other)
{
  RithDocument *first = RITH_DOCUMENT (one);
  RithDocument *second = RITH_DOCUMENT (other);

  return rith_position_equal (rith_variant_get_start (one), rith_variant_get_start (other)) &&
         rith_rules_equal (rith_variant_get_rules (one), rith_variant_get_rules (other)) &&
         g_str_equal (rith_document_get_name (first), rith_document_get_name (second)) &&
         g_str_equal (rith_document_get_description (first),
                      rith_document_get_description (second));
}

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_clear_object (&step->design);
  g_clear_object (&step->saved);
  g_clear_object (&step->base);
  g_clear_object (&step->origin);
}

static Step *
current_step (RithDraft *self)
{
  return &g_array_index (self->steps, Step, self->current);
}

/* A copy of the present, to change and push. */
static Step
next_step (RithDraft *self)
{
  Step step = *current_step (self);

  g_object_ref (step.design);
  g_object_ref (step.saved);
  g_object_ref (step.base);
  if (step.origin != NULL)
    g_object_ref (step.origin);
  step.is_typed = FALSE;
  return step;
}

/* A design takes the name of a variant only if it is that variant, and the user's own. */
static Step
first_step (RithVariant *variant, const RithPosition *position)
{
  gboolean is_own = rith_variant_get_id (variant) == NULL &&
                    rith_position_equal (position, rith_variant_get_start (variant));
  Step step = { .base = g_object_ref (variant) };

  step.design = compose (is_own ? variant : NULL, rith_variant_get_rules (variant), position);
  step.saved = g_object_ref (step.design);
  step.origin = is_own ? g_object_ref (RITH_DOCUMENT (variant)) : NULL;
  rith_armies_recognize (&step.armies, position);
  return step;
}

static void
settle (RithDraft *self)
{
  g_clear_pointer (&self->remarks, g_array_unref);
  self->remarks = rith_layout_check (rith_draft_get_rules (self), rith_draft_get_position (self));
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @step and makes it the present, unless it already is. What was undone is forgotten. */
static void
push (RithDraft *self, Step *step)
{
  const Step *present = current_step (self);
  gboolean goes_on_typing = step->is_typed && present->is_typed;

  if (are_alike (step->design, present->design) && step->origin == present->origin &&
      step->base == present->base)
    {
      step_clear (step);
      return;
    }

  g_array_set_size (self->steps, self->current + (goes_on_typing ? 0 : 1));
  g_array_append_vals (self->steps, step, 1);
  if (self->steps->len > RITH_DRAFT_MAX_UNDO + 1)
    g_array_remove_index (self->steps, 0);
  self->current = self->steps->len - 1;
  if (step->is_typed)
    g_signal_emit (self, changed_signal, 0);
  else
    settle (self);
}

static void
lay_out (Step *step, RithLayout *layout)
{
  RithPosition position;

  rith_variant_lay_out (step->base, layout, &position);
  change_start (&step->design, &position);
  rith_armies_recognize (&step->armies, &position);
}

static void
rith_draft_finalize (GObject *object)
{
  RithDraft *self = RITH_DRAFT (object);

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
 * @variant: where the rules come from
 * @position: what to copy
 *
 * Starts afresh, with nothing to undo.
 */
void
rith_draft_begin (RithDraft *self, RithVariant *variant, const RithPosition *position)
{
  Step step;

  g_return_if_fail (RITH_IS_DRAFT (self) && RITH_IS_VARIANT (variant) && position != NULL);

  step = first_step (variant, position);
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

  step = next_step (self);
  change_start (&step.design, position);
  push (self, &step);
}

/**
 * rith_draft_edit:
 * @position: an edited copy of the draft's position
 *
 * Makes one edit, and while the draft is symmetrical makes it for the other side too.
 */
gboolean
rith_draft_edit (RithDraft *self, const RithPosition *position, GError **error)
{
  RithPosition edited = *position;

  if (self->symmetrical && !rith_symmetry_follow (&edited, rith_draft_get_position (self),
                                                  rith_draft_get_armies (self), error))
    return FALSE;

  rith_draft_set_position (self, &edited);
  return TRUE;
}

/**
 * rith_draft_set_symmetrical:
 *
 * It moves no piece, and bears only on later calls of rith_draft_edit().
 */
void
rith_draft_set_symmetrical (RithDraft *self, gboolean symmetrical)
{
  g_return_if_fail (RITH_IS_DRAFT (self));

  self->symmetrical = symmetrical;
}

void
rith_draft_set_rules (RithDraft *self, const RithRules *rules)
{
  Step step = next_step (self);

  change_rules (&step.design, rules);
  push (self, &step);
}

/**
 * rith_draft_take_rules:
 *
 * Gives the design the rules of @variant, as an edit. The pieces stay.
 */
void
rith_draft_take_rules (RithDraft *self, RithVariant *variant)
{
  Step step = next_step (self);

  g_set_object (&step.base, variant);
  change_rules (&step.design, rith_variant_get_rules (variant));
  push (self, &step);
}

static void
set_text (RithDraft *self, const char *property, const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  g_autoptr (RithVariant) design = copy_variant (current_step (self)->design);
  Step step = next_step (self);

  g_object_set (design, property, stripped, NULL);
  g_set_object (&step.design, design);
  step.is_typed = TRUE;
  push (self, &step);
}

/**
 * rith_draft_set_name:
 *
 * Changes to the name and the description that follow each other are undone as one.
 */
void
rith_draft_set_name (RithDraft *self, const char *name)
{
  set_text (self, "name", name);
}

void
rith_draft_set_description (RithDraft *self, const char *description)
{
  set_text (self, "description", description);
}

/**
 * rith_draft_paste:
 * @layout: (nullable): the pieces; %NULL for those of the variant that the rules were taken from
 *
 * Replaces the whole position, as an edit.
 */
void
rith_draft_paste (RithDraft *self, RithLayout *layout)
{
  Step step = next_step (self);

  lay_out (&step, layout);
  push (self, &step);
}

/**
 * rith_draft_replace:
 * @whole: whether to take the name, description and comments too
 *
 * Takes the rules and the position of @variant, as one edit.
 */
void
rith_draft_replace (RithDraft *self, RithVariant *variant, gboolean whole)
{
  g_autoptr (RithVariant) design =
      compose (whole ? variant : current_step (self)->design, rith_variant_get_rules (variant),
               rith_variant_get_start (variant));
  Step step = next_step (self);

  g_set_object (&step.design, design);
  rith_armies_recognize (&step.armies, rith_variant_get_start (variant));
  push (self, &step);
}

/**
 * rith_draft_open:
 * @document: a variant, or a layout to put under the present name and rules
 *
 * Goes on to edit something else, which becomes the origin. This too can be undone.
 */
void
rith_draft_open (RithDraft *self, RithDocument *document)
{
  Step step;

  g_return_if_fail (RITH_IS_VARIANT (document) || RITH_IS_LAYOUT (document));

  if (RITH_IS_VARIANT (document))
    step = first_step (RITH_VARIANT (document), rith_variant_get_start (RITH_VARIANT (document)));
  else
    {
      step = next_step (self);
      lay_out (&step, RITH_LAYOUT (document));
      change_start (&step.saved, rith_variant_get_start (step.design));
      g_set_object (&step.origin, document);
    }
  push (self, &step);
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
  RithPosition position = *rith_draft_get_position (self);
  RithArmies armies = *rith_draft_get_armies (self);
  Step step;

  rith_army_derive (&armies.of[side], side, bases);
  if (!rith_arrange_deploy (&position, &armies, side, error))
    return FALSE;

  step = next_step (self);
  step.armies = armies;
  change_start (&step.design, &position);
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
 * rith_draft_to_variant:
 *
 * Returns: (transfer full): the whole design as it stands, for the caller to keep or change
 */
RithVariant *
rith_draft_to_variant (RithDraft *self)
{
  return copy_variant (rith_draft_get_variant (self));
}

/**
 * rith_draft_prepare_game:
 * @variant: (out) (transfer full): what to play
 *
 * A design without a name or rules of its own is only a layout for the variant that it began with.
 *
 * Returns: (transfer full) (nullable): the layout to play it with
 */
RithLayout *
rith_draft_prepare_game (RithDraft *self, RithVariant **variant)
{
  RithVariant *base = rith_draft_find_base (self);
  RithDocument *origin = rith_draft_get_origin (self);
  gboolean is_as_opened = RITH_IS_LAYOUT (origin) && !rith_draft_would_lose_edits (self, origin);

  if (base == NULL ||
      rith_document_get_name (RITH_DOCUMENT (rith_draft_get_variant (self)))[0] != '\0')
    {
      *variant = rith_draft_to_variant (self);
      return NULL;
    }
  *variant = g_object_ref (base);
  return rith_draft_to_layout (self, is_as_opened ? rith_document_get_name (origin) : NULL);
}

/**
 * rith_draft_get_origin:
 *
 * Returns: (transfer none) (nullable): the variant or layout that was last opened or saved
 */
RithDocument *
rith_draft_get_origin (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return current_step (self)->origin;
}

/**
 * rith_draft_mark_saved:
 * @document: what was saved: a variant, or a layout, which leaves a new name or rules unsaved
 *
 * Makes @document the origin of the present design, and of the edits that led to it.
 */
void
rith_draft_mark_saved (RithDraft *self, RithDocument *document)
{
  g_autoptr (RithVariant) former = g_object_ref (current_step (self)->saved);
  g_autoptr (RithVariant) saved = g_object_ref (former);

  if (RITH_IS_VARIANT (document))
    {
      /* The library may have changed the name. */
      rith_draft_set_name (self, rith_document_get_name (document));
      g_set_object (&saved, current_step (self)->design);
    }
  else
    change_start (&saved, rith_draft_get_position (self));

  for (guint i = 0; i < self->steps->len; i++)
    {
      Step *step = &g_array_index (self->steps, Step, i);

      if (step->saved != former)
        continue;
      g_set_object (&step->saved, saved);
      g_set_object (&step->origin, document);
    }
  g_signal_emit (self, changed_signal, 0);
}

/**
 * rith_draft_has_unsaved_edits:
 *
 * Returns: whether the design differs from what was last begun, opened or saved
 */
gboolean
rith_draft_has_unsaved_edits (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), FALSE);

  return !are_alike (current_step (self)->design, current_step (self)->saved);
}

/**
 * rith_draft_would_lose_edits:
 * @next: (nullable): what is to be opened; %NULL if the draft is to be left
 *
 * Returns: whether that replaces something unsaved. A layout replaces only the position.
 */
gboolean
rith_draft_would_lose_edits (RithDraft *self, RithDocument *next)
{
  if (!RITH_IS_LAYOUT (next))
    return rith_draft_has_unsaved_edits (self);
  return !rith_position_equal (rith_draft_get_position (self),
                               rith_variant_get_start (current_step (self)->saved));
}

/**
 * rith_draft_get_variant:
 *
 * Returns: (transfer none): the design, to be read only, until the next change
 */
RithVariant *
rith_draft_get_variant (RithDraft *self)
{
  g_return_val_if_fail (RITH_IS_DRAFT (self), NULL);

  return current_step (self)->design;
}

/**
 * rith_draft_find_base:
 *
 * Returns: (transfer none) (nullable): the variant that the rules were taken from, unless they have
 *   been changed since
 */
RithVariant *
rith_draft_find_base (RithDraft *self)
{
  RithVariant *base = current_step (self)->base;

  return rith_rules_equal (rith_variant_get_rules (base), rith_draft_get_rules (self)) ? base
                                                                                       : NULL;
}

/**
 * rith_draft_get_rules:
 *
 * Returns: (transfer none): the rules, until the next change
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

  return rith_variant_get_start (current_step (self)->design);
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
