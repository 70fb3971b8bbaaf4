#include "model/rith-annotation.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"

const char *
rith_judgement_sign (RithJudgement judgement)
{
  static const char *const signs[] = { "", "!", "?", "!!", "??", "!?", "?!" };

  g_return_val_if_fail (judgement < G_N_ELEMENTS (signs), "");
  return signs[judgement];
}

gboolean
rith_annotation_has_content (const RithAnnotation *annotation)
{
  return annotation->note[0] != '\0' || annotation->line_note[0] != '\0' ||
         annotation->commands[0] != '\0' || annotation->judgement != RITH_JUDGEMENT_NONE ||
         annotation->n_marks > 0;
}

static char *
copy_text (const char *text)
{
  return g_utf8_make_valid (text != NULL ? text : "", -1);
}

static gboolean
is_too_long (const char *text)
{
  g_autofree char *valid = copy_text (text);

  return g_utf8_strlen (valid, -1) > RITH_MAX_NOTE_LENGTH;
}

gboolean
rith_annotation_check (const RithAnnotation *annotation, GError **error)
{
  if (is_too_long (annotation->note) || is_too_long (annotation->line_note) ||
      is_too_long (annotation->commands))
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A note has at most %d characters"),
                      RITH_MAX_NOTE_LENGTH);
  if (annotation->n_marks > RITH_MAX_MARKS)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A move has at most %d marks"), RITH_MAX_MARKS);
  return TRUE;
}

void
rith_annotation_assign (RithAnnotation *owned, const RithAnnotation *source)
{
  RithAnnotation copy = *source;

  copy.note = copy_text (source->note);
  copy.line_note = copy_text (source->line_note);
  copy.commands = copy_text (source->commands);
  copy.marks = g_memdup2 (source->marks, source->n_marks * sizeof (RithNodeMark));
  rith_annotation_clear (owned);
  *owned = copy;
}

void
rith_annotation_clear (RithAnnotation *owned)
{
  g_free ((gpointer) owned->note);
  g_free ((gpointer) owned->line_note);
  g_free ((gpointer) owned->commands);
  g_free ((gpointer) owned->marks);
}
