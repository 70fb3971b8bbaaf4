/* A mixed set of exercises for one variant. */

#pragma once

#include "teach/rith-exercise.h"

G_BEGIN_DECLS

#define RITH_MAX_EXERCISES 60
#define RITH_MAX_WORKSHEET_GRADE 3

typedef struct
{
  int count;
  int grade; /* from 1 */
  int seed;
} RithWorksheetOptions;

#define RITH_WORKSHEET_DEFAULTS ((RithWorksheetOptions){ 8, 1, 1 })

/* An array of RithExercise, no two alike: captures, progressions to complete and to name, and wins,
 * in turn, as far as the variant has them. The same options give the same exercises. Fails if there
 * are too few. */
GPtrArray *rith_worksheet_make (const RithRules *rules,
                                const RithPosition *start,
                                RithWorksheetOptions options,
                                GError **error);

/* "Grade 1 · Sheet 7" */
char *rith_worksheet_describe (RithWorksheetOptions options);

G_END_DECLS
