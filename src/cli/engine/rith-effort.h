/* The options that say how hard the computer thinks, which several commands share. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

#define RITH_N_EFFORT_OPTIONS 5

/* As they were typed, so that each can be checked and named if it is wrong. */
typedef struct
{
  char *time;
  char *nodes;
  char *depth;
  char *threads;
  char *seed;
} RithEffort;

void rith_effort_clear (RithEffort *effort);

/* Fills in the first RITH_N_EFFORT_OPTIONS of @entries. */
void rith_effort_list_options (RithEffort *effort, GOptionEntry *entries);

/* The limits of a @player, as @option gave it: a level, "full", "plain" or "random". The effort can
 * only hold back a level below the top one; for any other it replaces the usual time. */
gboolean rith_effort_get_limits (const RithEffort *effort,
                                 const char *option,
                                 const char *player,
                                 RithLimits *limits,
                                 GError **error);

/* Leaves @number as it is if @text is NULL. An error names @option. */
gboolean rith_effort_parse_number (
    const char *option, const char *text, int least, int most, int *number, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RithEffort, rith_effort_clear)

G_END_DECLS
