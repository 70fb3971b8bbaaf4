/* What is written about a move, or about the whole game, beside the move itself. */

#pragma once

#include "text/rith-node-mark.h"

G_BEGIN_DECLS

/* In characters. */
#define RITH_MAX_NOTE_LENGTH 10000

/* On one move. */
#define RITH_MAX_MARKS 1000

#define RITH_NO_CLOCK (-1)

typedef enum
{
  RITH_JUDGEMENT_NONE,
  RITH_JUDGEMENT_GOOD,        /* ! */
  RITH_JUDGEMENT_MISTAKE,     /* ? */
  RITH_JUDGEMENT_BRILLIANT,   /* !! */
  RITH_JUDGEMENT_BLUNDER,     /* ?? */
  RITH_JUDGEMENT_INTERESTING, /* !? */
  RITH_JUDGEMENT_DUBIOUS,     /* ?! */
} RithJudgement;

/* To change one part, copy the struct, set that part and pass it to rith_game_annotate(). A node's
 * own texts are never NULL. */
typedef struct
{
  const char *note;
  const char *line_note; /* on the side line that the move starts, or once started */
  RithJudgement judgement;
  const RithNodeMark *marks;
  guint n_marks;
  gint64 clock;         /* the mover's time left in milliseconds, or RITH_NO_CLOCK */
  const char *commands; /* each "[%name …]" of another program, as it was read */
} RithAnnotation;

/* "!", "?!" and so on; "" for none. */
const char *rith_judgement_sign (RithJudgement judgement);

/* Whether it holds anything of a person's, which a clock reading is not. */
gboolean rith_annotation_has_content (const RithAnnotation *annotation);

/* Fails for what a file could not hold. */
gboolean rith_annotation_check (const RithAnnotation *annotation, GError **error);

/* Replaces what @owned holds, which may be all zero, by a copy of @source, which may share it. */
void rith_annotation_assign (RithAnnotation *owned, const RithAnnotation *source);
void rith_annotation_clear (RithAnnotation *owned);

G_END_DECLS
