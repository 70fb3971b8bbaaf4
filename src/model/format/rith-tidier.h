/* The pass that rewrites a file as it was typed for GKeyFile, which minds case, stray lines and
 * odd spaces, and does not mind repeats or unknown keys. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  GString *text;
  GPtrArray *extras;
} RithTidiedPuzzle;

typedef struct
{
  GString *text;     /* the known groups and keys; empty if there are none */
  char *title;       /* the first line of prose above them, or NULL */
  GPtrArray *extras; /* all else that is worth keeping */
  GArray *puzzles;   /* of RithTidiedPuzzle; the fields above hold what comes before them */
  GError *problem;   /* the first, which a newer version would explain */
} RithTidied;

/* @text is valid UTF-8. Keys before any group belong to @first_group, unless that is NULL. */
RithTidied rith_tidy (const char *text, gsize length, const char *first_group);

/* Here a lesson's group is a known one. */
RithTidied rith_tidy_puzzles (const char *text, gsize length);

void rith_tidied_clear (RithTidied *tidied);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RithTidied, rith_tidied_clear)

G_END_DECLS
