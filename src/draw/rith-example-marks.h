/* How an example of the rules is shown, on the screen and on paper. */

#pragma once

#include "draw/rith-geometry.h"
#include "draw/rith-marks.h"
#include "teach/rith-example.h"

G_BEGIN_DECLS

/* Sets @position to the moment to show, adds to @marks, and returns the part of the board that they
 * need. */
RithCrop rith_example_mark (const RithRules *rules,
                            const RithExample *example,
                            RithPosition *position,
                            RithMarks *marks);

G_END_DECLS
