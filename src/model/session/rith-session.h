#pragma once

#include "model/session/rith-clock.h"
#include "model/session/rith-reviewer.h"
#include "model/storage/rith-archive.h"

G_BEGIN_DECLS

/* Its header has the engine's, which the introspection scanner cannot parse. */
typedef struct _RithAnalyser RithAnalyser;

#define RITH_TYPE_SESSION (rith_session_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithSession, rith_session, RITH, SESSION, GObject)

/* It starts with a standard game, and saves nothing unasked. */
RITH_PUBLIC RithSession *rith_session_new (void);

/* Which game is open */

RITH_PUBLIC RithGame *rith_session_get_game (RithSession *self);
RITH_PUBLIC void rith_session_open (RithSession *self, RithGame *game, GFile *file);
RITH_PUBLIC GFile *rith_session_get_file (RithSession *self);
RITH_PUBLIC gboolean rith_session_get_modified (RithSession *self);
RITH_PUBLIC gboolean rith_session_save (RithSession *self, GFile *file, GError **error);
RITH_PUBLIC gboolean rith_session_overwrite (RithSession *self, GFile *file, GError **error);

/* Keeps every game that is opened from now on saved in @archive. */
void rith_session_use_archive (RithSession *self, RithArchive *archive);

/* Opens the archive's latest game. FALSE with no error if there is none to go on with. */
gboolean rith_session_restore (RithSession *self, GError **error);

/* Opens the game that rith_archive_list() has under @name. */
gboolean rith_session_reopen (RithSession *self, const char *name, GError **error);

/* Whether the game holds something that no file does, even after one more try to write it. */
gboolean rith_session_is_at_risk (RithSession *self);

/* Whether a "left-unsaved" awaits its answer. */
gboolean rith_session_has_left_game (RithSession *self);

/* Answers the latest "left-unsaved": opens that game again, or lets it go. */
void rith_session_settle_left_game (RithSession *self, gboolean go_back);

/* Stops all work, and leaves the game in the archive. */
void rith_session_close (RithSession *self);

/* What is on show */

RITH_PUBLIC RithNode *rith_session_get_node (RithSession *self);
RITH_PUBLIC const RithPosition *rith_session_get_position (RithSession *self);
RITH_PUBLIC const RithOutcome *rith_session_get_outcome (RithSession *self);
const RithRules *rith_session_get_rules (RithSession *self);
const RithLine *rith_session_get_line (RithSession *self);
RithTray *rith_session_get_tray (RithSession *self, RithSide side);
gboolean rith_session_is_over (RithSession *self);

/* Whether it is another position than the one where the game stands. */
gboolean rith_session_is_browsing (RithSession *self);
gboolean rith_session_is_in_side_line (RithSession *self);

/* Looking round, which stores nothing */

RITH_PUBLIC void rith_session_show (RithSession *self, RithNode *node);
RITH_PUBLIC void rith_session_back_to_game (RithSession *self);
gboolean rith_session_can_go_back (RithSession *self);
gboolean rith_session_can_go_on (RithSession *self);
void rith_session_go_first (RithSession *self);
void rith_session_go_previous (RithSession *self);
void rith_session_go_next (RithSession *self);
void rith_session_go_last (RithSession *self);

/* Playing */

/* Whether a person may move: when browsing, for either side. */
gboolean rith_session_can_move (RithSession *self);
gboolean rith_session_play (RithSession *self, const RithMove *move, GError **error);
RITH_PUBLIC gboolean rith_session_play_notation (RithSession *self,
                                                 const char *notation,
                                                 GError **error);
RITH_PUBLIC gboolean rith_session_can_undo (RithSession *self);
RITH_PUBLIC void rith_session_undo (RithSession *self);
RITH_PUBLIC gboolean rith_session_can_redo (RithSession *self);
RITH_PUBLIC void rith_session_redo (RithSession *self);

gboolean rith_session_can_resign (RithSession *self);
RithSide rith_session_get_resigning_side (RithSession *self);
void rith_session_resign (RithSession *self);
gboolean rith_session_can_agree_draw (RithSession *self);
void rith_session_agree_draw (RithSession *self);

/* Goes on from a victory, in a copy of the game that has none. */
gboolean rith_session_can_play_on (RithSession *self);
void rith_session_play_on (RithSession *self);

/* Opens the next game of the same players, who change sides. */
gboolean rith_session_can_rematch (RithSession *self);
void rith_session_rematch (RithSession *self);

/* It runs while the game is in sight, and neither paused nor under review. */
RithClock *rith_session_get_clock (RithSession *self);

/* Adds moves from the position on show, never to the main line, and shows where they branch off. */
gboolean
rith_session_show_line (RithSession *self, const RithMove *moves, guint count, GError **error);

/* The side line on show. Undo takes these back until a person next changes the game. */

RITH_PUBLIC gboolean rith_session_make_main_line (RithSession *self, GError **error);
RITH_PUBLIC void rith_session_delete_line (RithSession *self);

/* Brings back the line that was deleted last, however long ago. */
gboolean rith_session_can_restore_line (RithSession *self);
gboolean rith_session_restore_line (RithSession *self, GError **error);

/* The computer */

/* It plays only in an active session, which one is not at first. */
void rith_session_set_active (RithSession *self, gboolean active);
gboolean rith_session_get_thinking (RithSession *self);
gboolean rith_session_get_paused (RithSession *self);
void rith_session_set_paused (RithSession *self, gboolean paused);

/* Hurries the computer, or asks it for a move where it would not make one. */
gboolean rith_session_can_move_now (RithSession *self);
void rith_session_move_now (RithSession *self);

/* The property "hint" has the answer, until another position is shown. */
void rith_session_ask_hint (RithSession *self);
RithHint *rith_session_get_hint (RithSession *self);

/* It follows the position on show. */
RithAnalyser *rith_session_get_analyser (RithSession *self);

/* The property "review" is notified whenever the reviewer changes. While that asks for a better
 * move, one that is played goes to it, and into the tree only if it is accepted. */
gboolean rith_session_can_review (RithSession *self);
void rith_session_start_review (RithSession *self);
gboolean rith_session_is_reviewing (RithSession *self);
RithReviewer *rith_session_get_reviewer (RithSession *self);

G_END_DECLS
