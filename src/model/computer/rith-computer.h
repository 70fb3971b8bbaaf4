/* The computer as an opponent and as a source of hints:
 *
 *   rith_computer_choose_async (computer, game, level, cancellable, on_chosen, self);
 *
 *   g_autofree RithMove *move = rith_computer_choose_finish (computer, result, &error);
 *   if (move != NULL)
 *     rith_game_play (game, move, NULL);
 *
 * The only error is G_IO_ERROR_CANCELLED.
 */

#pragma once

#include "model/computer/rith-hint.h"
#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_COMPUTER (rith_computer_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithComputer, rith_computer, RITH, COMPUTER, GObject)

RITH_PUBLIC RithComputer *rith_computer_new (void);

RITH_PUBLIC void rith_computer_choose_async (RithComputer *self,
                                             RithGame *game,
                                             guint level,
                                             GCancellable *cancellable,
                                             GAsyncReadyCallback callback,
                                             gpointer user_data);
RITH_PUBLIC RithMove *
rith_computer_choose_finish (RithComputer *self, GAsyncResult *result, GError **error);

RITH_PUBLIC void rith_computer_hint_async (RithComputer *self,
                                           RithGame *game,
                                           GCancellable *cancellable,
                                           GAsyncReadyCallback callback,
                                           gpointer user_data);
RITH_PUBLIC RithHint *
rith_computer_hint_finish (RithComputer *self, GAsyncResult *result, GError **error);

RITH_PUBLIC gboolean rith_computer_get_thinking (RithComputer *self);
RITH_PUBLIC void rith_computer_move_now (RithComputer *self);
RITH_PUBLIC void rith_computer_cancel (RithComputer *self);

/* The same requests for the end of a line, which is copied. It is for the caller to cancel them. */
void rith_computer_choose_in_line_async (RithComputer *self,
                                         const RithLine *line,
                                         guint level,
                                         GCancellable *cancellable,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data);
void rith_computer_hint_in_line_async (RithComputer *self,
                                       const RithLine *line,
                                       GCancellable *cancellable,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

G_END_DECLS
