/* What one side sets out to do in a search: the captures and the figures that it works toward. */

#pragma once

#include "engine/rith-formations.h"
#include "engine/rith-hunts.h"

G_BEGIN_DECLS

typedef struct
{
  RithHunts hunts;
  RithFormations formations;
  gboolean casts_net; /* whether the enemy pyramids must fall, and can be landed on */
} RithAims;

static inline void
rith_aims_drop (RithAims *aims)
{
  aims->hunts.count = aims->formations.count = 0;
  aims->casts_net = FALSE;
}

/* @prizes are the enemy pieces whose capture may win. @distances must outlive the aims. */
void rith_aims_choose (RithAims *aims,
                       const RithRules *rules,
                       const RithWeights *weights,
                       RithDistances *distances,
                       const RithPosition *position,
                       RithSide side,
                       RithSet prizes);

G_END_DECLS
