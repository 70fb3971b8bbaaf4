/* A game as plain data, for the layers that do not know the model. */

#pragma once

#include "model/rith-game.h"
#include "text/rith-record.h"

G_BEGIN_DECLS

/* It borrows from @game, and holds until that is changed. */
RithRecord *rith_record_new (RithGame *game);
void rith_record_free (RithRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithRecord, rith_record_free)

G_END_DECLS
