/* The measured length and balance of the built-in variants, which data/self-play.ini holds. */

#pragma once

#include "engine/rith-standings.h"
#include "model/rith-variant.h"

G_BEGIN_DECLS

/* The built-in variant that is offered as the quick game. */
#define RITH_QUICK_VARIANT "duel"

typedef struct
{
  RithPoints white;
  double moves; /* on average */
} RithVariantFigures;

/* Notes a built-in variant's games in the form that rith_variant_find_figures() reads. */
void
rith_variant_figures_store (GKeyFile *file, RithVariant *variant, const RithStandings *standings);

/* FALSE for a variant that is not built in. */
gboolean rith_variant_find_figures (RithVariant *variant, RithVariantFigures *figures);

/* "About 26 moves · White scores 52% (47–57)"; NULL for a variant that is not built in. */
char *rith_variant_summarise_figures (RithVariant *variant);

/* The same in sentences, with what to do about a game that favours a side. */
char *rith_variant_describe_figures (RithVariant *variant);

G_END_DECLS
