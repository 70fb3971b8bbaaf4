/* The ransoms for a solid pyramid's faces: what is owed, and what may be given. */

#pragma once

#include "rules/rith-threat.h"

G_BEGIN_DECLS

/* The squares of @side's pieces that may be given for a face of that @value: one at most, unless
 * the owner picks. */
RithSet rith_ransom_candidates (const RithRules *rules,
                                const RithPosition *position,
                                RithSide side,
                                guint value);

/* The bit of a position's `owed` for the pyramid on @square, and its face of that @index. */
guint64 rith_ransom_bit (const RithPosition *position, RithSquare square, guint index);

/* The rest is about the ransom that is to be paid next, in a position that owes one. */

/* The pyramid's square, and the index of its face. */
RithSquare rith_ransom_find_face (const RithPosition *position, guint *index);

/* The threat that struck the face. */
RithThreat rith_ransom_find_threat (const RithRules *rules, const RithPosition *position);

/* The squares of the pieces that may be given; none if nothing is owed. */
RithSet rith_ransom_choices (const RithRules *rules, const RithPosition *position);

G_END_DECLS
