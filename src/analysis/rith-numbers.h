/* A set of plain numbers to study, as a player chooses or types them. */

#pragma once

#include "rules/rith-harmony.h"

G_BEGIN_DECLS

typedef struct
{
  guint count;
  guint values[RITH_MAX_STUDY_NUMBERS]; /* distinct and rising */
} RithNumbers;

gboolean rith_numbers_have (const RithNumbers *numbers, guint value);

/* A repeat changes nothing. Refuses one number too many. */
gboolean rith_numbers_add (RithNumbers *numbers, guint value, GError **error);
void rith_numbers_remove (RithNumbers *numbers, guint value);

/* The values of some pieces. */
void rith_numbers_of_pieces (RithNumbers *numbers, const RithPosition *position, RithSet ids);

/* Reads whole numbers as people list them: "6, 8, 9 and 12.", "6-9-12", "6:8:12". On an error,
 * which quotes what is wrong, @numbers stays as it was. */
gboolean rith_numbers_parse (RithNumbers *numbers, const char *text, GError **error);

/* "3 4 6" */
char *rith_values_to_string (const guint *values, guint count);

G_END_DECLS
