/* The things that the monkey does. */

#pragma once

#include "monkey/rith-glance.h"

G_BEGIN_DECLS

/* Does one at random, and says which with g_debug(). */
void rith_antic_perform (const RithGlance *glance, GRand *rand);

G_END_DECLS
