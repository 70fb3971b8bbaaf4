/* Whether a layout's numbers can ever give a victory. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* FALSE only if @side can never hold @victory, listed or not, in a game from @start. It goes by the
 * pieces that could come to count, and not by whether moves can bring that about. */
gboolean rith_victory_is_attainable (const RithRules *rules,
                                     const RithPosition *start,
                                     RithSide side,
                                     RithReason victory);

G_END_DECLS
