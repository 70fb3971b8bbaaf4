/**
 * RithProgression:
 *
 * One harmony or run, whole or lacking a term, with the pieces and the words that show it. It
 * never changes. One that is constructed bare has no terms.
 */

#include "model/study/rith-progression-private.h"

#include <glib/gi18n-lib.h>

#include "text/rith-study-words.h"

struct _RithProgression
{
  GObject parent_instance;
  RithSeries series;
  RithTerm *terms;
  guint missing;
  RithReason grade;
  gboolean decisive;
  RithSet marked;
  char *note;
};

G_DEFINE_FINAL_TYPE (RithProgression, rith_progression, G_TYPE_OBJECT)

static void
rith_progression_finalize (GObject *object)
{
  RithProgression *self = RITH_PROGRESSION (object);

  g_free (self->terms);
  g_free (self->note);

  G_OBJECT_CLASS (rith_progression_parent_class)->finalize (object);
}

static void
rith_progression_class_init (RithProgressionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_progression_finalize;
}

static void
rith_progression_init (RithProgression *self)
{
}

static RithProgression *
new_for_series (const RithSeries *series, guint missing)
{
  RithProgression *self = g_object_new (RITH_TYPE_PROGRESSION, NULL);
  guint values[RITH_MAX_STUDY_NUMBERS];

  self->series = *series;
  self->missing = missing;
  self->terms = g_new0 (RithTerm, series->length);
  rith_series_get_values (series, values);
  for (guint i = 0; i < series->length; i++)
    self->terms[i] = (RithTerm){ .value = values[i], .missing = values[i] == missing };
  return self;
}

RithProgression *
rith_progression_new_for_finding (const RithFinding *finding,
                                  const RithRules *rules,
                                  const RithPosition *position)
{
  RithProgression *self = new_for_series (&finding->series, finding->missing.value);
  RithPieceId ids[RITH_MAX_NUMBERS];
  const RithPieceId *id = ids;

  rith_position_sort_ids (position, finding->pieces, ids);
  for (RithTerm *term = self->terms; term < self->terms + self->series.length; term++)
    {
      RithPiece piece = term->missing ? rith_source_get_piece (&finding->missing, position)
                                      : position->pieces[*id++];

      /* A pyramid counts as its total, whichever face is in use. */
      piece.in_use = 0;
      term->piece = rith_rules_piece_as_shown (rules, &piece);
    }

  self->grade = finding->grade;
  self->decisive = self->missing != 0 ? finding->now : finding->obstacles == 0;
  self->marked = rith_set_union (finding->pieces, finding->sources);
  self->note = rith_finding_advise (finding, rules);
  return self;
}

RithProgression *
rith_progression_new_for_entry (const RithEntry *entry,
                                const RithValueIndex *value_index,
                                gboolean in_catalogue)
{
  RithProgression *self = new_for_series (&entry->series, entry->missing);

  for (guint i = 0; i < self->series.length; i++)
    self->terms[i].piece = rith_value_index_get_term (value_index, self->terms[i].value).piece;
  self->grade = rith_harmony_grade (&entry->series.harmony);
  self->note = rith_entry_describe (entry, value_index, in_catalogue);
  return self;
}

const RithSeries *
rith_progression_get_series (RithProgression *self)
{
  return &self->series;
}

const RithTerm *
rith_progression_get_terms (RithProgression *self)
{
  return self->terms;
}

/**
 * rith_progression_get_length:
 *
 * Returns: how many terms it has, a missing one included
 */
guint
rith_progression_get_length (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), 0);

  return self->series.length;
}

/**
 * rith_progression_get_value:
 * @index: a term, counting from the lowest
 */
guint
rith_progression_get_value (RithProgression *self, guint index)
{
  g_return_val_if_fail (index < rith_progression_get_length (self), 0);

  return self->terms[index].value;
}

/**
 * rith_progression_get_piece:
 * @index: a term, counting from the lowest
 *
 * Returns: (transfer none) (nullable): the term's piece as players see it, if it has one
 */
const RithPiece *
rith_progression_get_piece (RithProgression *self, guint index)
{
  g_return_val_if_fail (index < rith_progression_get_length (self), NULL);

  return self->terms[index].piece.value != 0 ? &self->terms[index].piece : NULL;
}

/**
 * rith_progression_get_missing:
 *
 * Returns: the value that it lacks, or 0
 */
guint
rith_progression_get_missing (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), 0);

  return self->missing;
}

RithKinds
rith_progression_get_kinds (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), 0);

  return self->series.harmony.kinds;
}

RithReason
rith_progression_get_grade (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), RITH_REASON_NONE);

  return self->grade;
}

/**
 * rith_progression_is_decisive:
 *
 * Returns: whether it is held and wins, or is near and one move completes it
 */
gboolean
rith_progression_is_decisive (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), FALSE);

  return self->decisive;
}

/**
 * rith_progression_get_marked:
 *
 * Returns: (transfer none): the ids of its pieces, and of those that would complete it
 */
const RithSet *
rith_progression_get_marked (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  return &self->marked;
}

/**
 * rith_progression_get_title:
 *
 * Returns: its kinds in words, such as "Geometric run"
 */
const char *
rith_progression_get_title (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  return rith_series_title (&self->series);
}

/**
 * rith_progression_get_note:
 *
 * Returns: what to do about it, such as "Capture the 7", or why it does not win
 */
const char *
rith_progression_get_note (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  return self->note;
}

/**
 * rith_progression_dup_values:
 *
 * Returns: (transfer full): its values, such as "4 6 12"
 */
char *
rith_progression_dup_values (RithProgression *self)
{
  guint values[RITH_MAX_STUDY_NUMBERS];

  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  for (guint i = 0; i < self->series.length; i++)
    values[i] = self->terms[i].value;
  return rith_values_to_string (values, self->series.length);
}

/**
 * rith_progression_dup_ratio:
 *
 * Returns: (transfer full): in words, such as "ratio ×3/2" or "difference +2"
 */
char *
rith_progression_dup_ratio (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  return self->series.length > 0 ? rith_series_describe_ratio (&self->series) : g_strdup ("");
}

/**
 * rith_progression_dup_proof:
 *
 * Returns: (transfer full): the equation that shows its kind, a line for each kind
 */
char *
rith_progression_dup_proof (RithProgression *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  return rith_series_prove (&self->series);
}

/**
 * rith_progression_dup_description:
 *
 * Returns: (transfer full): its values, title, ratio and note, for a screen reader
 */
char *
rith_progression_dup_description (RithProgression *self)
{
  g_autofree char *values = rith_progression_dup_values (self);
  g_autofree char *ratio = rith_progression_dup_ratio (self);

  g_return_val_if_fail (RITH_IS_PROGRESSION (self), NULL);

  /* Translators: "7 16 25: Arithmetic, difference +9. Capture the 7" */
  return g_strdup_printf (_ ("%s: %s, %s. %s"), values, rith_progression_get_title (self), ratio,
                          self->note);
}
