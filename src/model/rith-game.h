#pragma once

#include "model/rith-layout.h"
#include "model/rith-node.h"
#include "model/rith-time-control.h"
#include "model/rith-tray.h"
#include "model/rith-variant.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

/* In the whole tree. */
#define RITH_MAX_GAME_MOVES 20000

/* How deep side lines lie within each other. */
#define RITH_MAX_NESTING 100

/* The computer's strongest level. Level 0 is a person. */
#define RITH_MAX_LEVEL 5

/* An end that the moves do not show. */
typedef enum
{
  RITH_ENDING_NONE,
  RITH_ENDING_WHITE_RESIGNED,
  RITH_ENDING_BLACK_RESIGNED,
  RITH_ENDING_AGREEMENT,
  RITH_ENDING_WHITE_TIMED_OUT,
  RITH_ENDING_BLACK_TIMED_OUT,
} RithEnding;

RithOutcome rith_ending_get_outcome (RithEnding ending);

/* How the earlier games between two players went. The wins are by the side that each has now. */
typedef struct
{
  guint wins[RITH_N_SIDES];
  guint draws;
} RithResults;

/* Of each kind of result. */
#define RITH_MAX_RESULTS 9999

#define RITH_TYPE_GAME (rith_game_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithGame, rith_game, RITH, GAME, RithDocument)

RITH_PUBLIC RithGame *rith_game_new (RithVariant *variant, RithLayout *layout);
RITH_PUBLIC RithGame *rith_game_load (GFile *file, GError **error);
RithGame *rith_game_new_from_document (RithDocument *document, RithVariant *variant);

/* A copy under victories=none. */
RithGame *rith_game_play_on (RithGame *self);

/* The main line */

RITH_PUBLIC gboolean rith_game_play (RithGame *self, const RithMove *move, GError **error);
RITH_PUBLIC gboolean rith_game_play_notation (RithGame *self, const char *notation, GError **error);
RITH_PUBLIC char **rith_game_list_moves (RithGame *self);
RITH_PUBLIC void rith_game_declare_end (RithGame *self, RithEnding ending);
RITH_PUBLIC gboolean rith_game_get_can_undo (RithGame *self);
RITH_PUBLIC gboolean rith_game_get_can_redo (RithGame *self);
RITH_PUBLIC void rith_game_undo (RithGame *self);
RITH_PUBLIC void rith_game_redo (RithGame *self);
RITH_PUBLIC guint rith_game_get_current (RithGame *self);
RITH_PUBLIC void rith_game_set_current (RithGame *self, guint current);

RITH_PUBLIC RithVariant *rith_game_get_variant (RithGame *self);
RITH_PUBLIC const RithRules *rith_game_get_rules (RithGame *self);
RITH_PUBLIC const RithPosition *rith_game_get_start (RithGame *self);
RITH_PUBLIC const RithPosition *rith_game_get_position (RithGame *self);
RITH_PUBLIC const RithOutcome *rith_game_get_outcome (RithGame *self);
RITH_PUBLIC gboolean rith_game_is_over (RithGame *self);
RITH_PUBLIC RithEnding rith_game_get_ending (RithGame *self);
RITH_PUBLIC GListModel *rith_game_get_turns (RithGame *self);
RITH_PUBLIC guint rith_game_get_n_turns (RithGame *self);
RITH_PUBLIC RithTurn *rith_game_get_turn (RithGame *self, guint number);
RITH_PUBLIC RithTray *rith_game_get_tray (RithGame *self, RithSide side);

/* The moves that are made, for a search to copy. */
const RithLine *rith_game_get_line (RithGame *self);

/* The tree */

RITH_PUBLIC RithNode *rith_game_get_root (RithGame *self);
RITH_PUBLIC RithNode *rith_game_get_node (RithGame *self, guint number);
RITH_PUBLIC gboolean rith_game_is_main (RithGame *self, RithNode *node);
RITH_PUBLIC RithNode *
rith_game_add_notation (RithGame *self, RithNode *parent, const char *notation, GError **error);
RITH_PUBLIC gboolean rith_game_set_main_line (RithGame *self, RithNode *last, GError **error);
RITH_PUBLIC void rith_game_remove_line (RithGame *self, RithNode *node);
RITH_PUBLIC gboolean rith_game_set_note (RithGame *self,
                                         RithNode *node,
                                         const char *note,
                                         GError **error);
RITH_PUBLIC void rith_game_set_judgement (RithGame *self, RithNode *node, RithJudgement judgement);

/* The last node of the main line. All its children start side lines. */
RithNode *rith_game_get_end (RithGame *self);

/* The node after @node on its line; NULL at that line's end. */
RithNode *rith_game_get_next (RithGame *self, RithNode *node);

gboolean rith_game_has_node (RithGame *self, RithNode *node);
gboolean rith_game_starts_side_line (RithGame *self, RithNode *node);

/* As rith_game_add_notation(). */
RithNode *
rith_game_add_move (RithGame *self, RithNode *parent, const RithMove *move, GError **error);

/* Adds those of some moves in a row that the tree lacks, and returns the last one's node. */
RithNode *rith_game_add_line (
    RithGame *self, RithNode *parent, const RithMove *moves, guint count, GError **error);

/* The edits between these two emit "edited" once, at the end, and so are saved together. */
void rith_game_begin_edits (RithGame *self);
void rith_game_end_edits (RithGame *self);

/* Moves a side line to @index among the children of its @parent, or puts back one that was removed
 * from there. The main line keeps its place. */
gboolean rith_game_place_line (
    RithGame *self, RithNode *parent, RithNode *node, guint index, GError **error);

/* Whether @node and what follows it are too little to keep once another move is played in its
 * place: one move and perhaps the computer's reply, with nothing written on them. */
gboolean rith_game_is_plain_take_back (RithGame *self, RithNode *node);

gboolean rith_game_annotate (RithGame *self,
                             RithNode *node,
                             const RithAnnotation *annotation,
                             GError **error);

/* Who plays, and when */

RITH_PUBLIC const char *rith_game_get_player (RithGame *self, RithSide side);
RITH_PUBLIC void rith_game_set_player (RithGame *self, RithSide side, const char *name);
RITH_PUBLIC guint rith_game_get_level (RithGame *self, RithSide side);
RITH_PUBLIC void rith_game_set_level (RithGame *self, RithSide side, guint level);
RITH_PUBLIC const char *rith_game_get_date (RithGame *self);
RITH_PUBLIC gboolean rith_game_set_date (RithGame *self, const char *date, GError **error);

RithTimeControl rith_game_get_time_control (RithGame *self);
void rith_game_set_time_control (RithGame *self, RithTimeControl control);

/* The milliseconds used on the move to be made, when its clock last stopped. Any change of the
 * position or the ending takes them back. */
gint64 rith_game_get_time_used (RithGame *self);
void rith_game_set_time_used (RithGame *self, gint64 used);

RithResults rith_game_get_earlier_results (RithGame *self);
void rith_game_set_earlier_results (RithGame *self, RithResults results);

/* How many sides the computer plays. */
guint rith_game_count_computers (RithGame *self);

G_END_DECLS
