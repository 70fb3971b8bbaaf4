#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* As files spell RithEnding, from its second value on. */
#define RITH_ENDING_KEYS                                                                           \
  {                                                                                                \
    "white-resigned", "black-resigned", "agreement", "white-timed-out", "black-timed-out", NULL    \
  }

/* @variants are those that the text may build on, the default first. The standard game itself is
 * read with none. */
RithDocument *
rith_read_document (const char *text, gsize length, GListModel *variants, GError **error);

/* The game in the [Rules], [Position] and [Game] of @file, any of which may be missing. */
RithGame *rith_read_game (GKeyFile *file, GError **error);

/* The member of @variants with that id or English title, or NULL. A NULL @id finds the first. */
RithVariant *rith_find_variant (GListModel *variants, const char *id);

G_END_DECLS
