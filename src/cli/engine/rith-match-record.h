/* What rithmo match keeps of its games: a table, and a file for each. */

#pragma once

#include "engine/rith-standings.h"
#include "model/rith-variant.h"

G_BEGIN_DECLS

typedef struct _RithMatchRecord RithMatchRecord;

/* @players are the names of the first and the second. Either path may be NULL. One that cannot be
 * written is refused now, rather than after the games. The arguments must outlive the record. */
RithMatchRecord *rith_match_record_new (RithVariant *variant,
                                        char *const *players,
                                        guint n_games,
                                        const char *csv_path,
                                        const char *folder,
                                        GError **error);
void rith_match_record_free (RithMatchRecord *record);

gboolean rith_match_record_add (RithMatchRecord *record,
                                guint number,
                                const RithLine *game,
                                const RithGameFacts *facts,
                                GError **error);

/* Writes the table. */
gboolean rith_match_record_finish (RithMatchRecord *record, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithMatchRecord, rith_match_record_free)

G_END_DECLS
