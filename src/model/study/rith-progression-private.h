/* The side of RithProgression that deals in the core's structs, which bindings do not see. */

#pragma once

#include "analysis/rith-catalogue.h"
#include "analysis/rith-survey.h"
#include "model/study/rith-progression.h"

G_BEGIN_DECLS

RithProgression *rith_progression_new_for_finding (const RithFinding *finding,
                                                   const RithRules *rules,
                                                   const RithPosition *position);
RithProgression *rith_progression_new_for_entry (const RithEntry *entry,
                                                 const RithValueIndex *value_index,
                                                 gboolean in_catalogue);

const RithSeries *rith_progression_get_series (RithProgression *self);

/* As many as its length. */
const RithTerm *rith_progression_get_terms (RithProgression *self);

G_END_DECLS
