/**
 * RithSession:
 *
 * An open game with all that goes with it: the node on show, its file, its autosave, the computer
 * and the review. Looking at another node changes nothing that is stored. A move played there goes
 * into a side line, and the main line stays the game.
 */

#include "model/session/rith-session.h"

#include "model/computer/rith-analyser.h"
#include "model/computer/rith-opponent.h"
#include "model/rith-narration.h"
#include "model/rith-path.h"
#include "model/rith-property.h"
#include "model/session/rith-game-file.h"
#include "model/session/rith-line-edit.h"
#include "model/session/rith-rematch.h"
#include "model/storage/rith-autosave.h"
#include "rules/rith-notation.h"

/* A game that was left while no file held all of it. */
typedef struct
{
  RithGame *game;
  RithGameFile *file;
} LeftGame;

struct _RithSession
{
  GObject parent_instance;

  RithGame *game;
  GSignalGroup *game_signals;
  RithPath *shown;
  RithTray *trays[RITH_N_SIDES];
  RithNode *undone; /* how far Redo leads in a side line */
  GQueue edits;     /* of lines, the latest first */
  guint n_fresh;    /* how many of them Undo takes back */

  RithGameFile *file;
  gboolean modified;
  RithAutosave *autosave;
  GQueue left_games; /* the latest first */

  RithClock *clock;
  RithComputer *computer;
  RithOpponent *opponent;
  gboolean active;
  gboolean paused;
  GCancellable *hint_search;
  RithHint *hint;
  RithAnalyser *analyser;
  RithReviewer *reviewer;
};

enum
{
  PROP_GAME = 1,
  PROP_NODE,
  PROP_FILE,
  PROP_MODIFIED,
  PROP_THINKING,
  PROP_PAUSED,
  PROP_HINT,
  PROP_REVIEW,
  N_PROPS
};

enum
{
  CHANGED,
  EDITED,
  SAVE_FAILED,
  LEFT_UNSAVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RithSession, rith_session, G_TYPE_OBJECT)

static void
notify (RithSession *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

/* What is on show */

/**
 * rith_session_get_node:
 *
 * Returns: (transfer none): the node on show
 */
RithNode *
rith_session_get_node (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), NULL);
  return rith_path_get_node (self->shown);
}

const RithLine *
rith_session_get_line (RithSession *self)
{
  return rith_path_get_line (self->shown);
}

const RithRules *
rith_session_get_rules (RithSession *self)
{
  return rith_game_get_rules (self->game);
}

/**
 * rith_session_get_position:
 *
 * Returns: (transfer none): the position on show
 */
const RithPosition *
rith_session_get_position (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), NULL);
  return rith_line_get_position (rith_session_get_line (self));
}

/**
 * rith_session_get_outcome:
 *
 * Returns: (transfer none): how the line stands at the position on show
 */
const RithOutcome *
rith_session_get_outcome (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), NULL);
  return rith_session_is_browsing (self) ? rith_line_get_outcome (rith_session_get_line (self))
                                         : rith_game_get_outcome (self->game);
}

RithTray *
rith_session_get_tray (RithSession *self, RithSide side)
{
  return self->trays[side];
}

gboolean
rith_session_is_over (RithSession *self)
{
  return rith_session_get_outcome (self)->result != RITH_RESULT_ONGOING;
}

static RithNode *
current_node (RithSession *self)
{
  return rith_game_get_node (self->game, rith_game_get_current (self->game));
}

static guint
shown_number (RithSession *self)
{
  return rith_node_get_number (rith_session_get_node (self));
}

gboolean
rith_session_is_browsing (RithSession *self)
{
  return rith_session_get_node (self) != current_node (self);
}

gboolean
rith_session_is_in_side_line (RithSession *self)
{
  return !rith_game_is_main (self->game, rith_session_get_node (self));
}

gboolean
rith_session_is_reviewing (RithSession *self)
{
  return rith_reviewer_get_review (self->reviewer) != NULL;
}

/* The computer as a player */

static guint
level_to_move (RithSession *self)
{
  return rith_game_get_level (self->game, rith_session_get_position (self)->turn);
}

static void
think (RithSession *self, guint level)
{
  RithTurn *last = rith_node_get_turn (rith_session_get_node (self));

  rith_opponent_think (self->opponent, rith_session_get_line (self), level,
                       last != NULL ? rith_turn_get_report (last) : NULL,
                       rith_session_is_browsing (self) ? 0 : rith_clock_allot (self->clock));
}

RithClock *
rith_session_get_clock (RithSession *self)
{
  return self->clock;
}

/* A person's time passes while they look round, but the computer cannot think meanwhile. */
static void
update_clock (RithSession *self)
{
  gboolean is_computer_kept_waiting =
      rith_session_is_browsing (self) &&
      rith_game_get_level (self->game, rith_game_get_position (self->game)->turn) > 0;

  rith_clock_set_running (self->clock, self->active && !self->paused &&
                                           !rith_session_is_reviewing (self) &&
                                           !is_computer_kept_waiting);
}

/* Unasked, it plays only where the game stands, and only while that is in sight. */
static void
update_opponent (RithSession *self)
{
  update_clock (self);
  if (self->active && !self->paused && !rith_session_is_reviewing (self) &&
      !rith_session_is_browsing (self) && !rith_session_is_over (self) && level_to_move (self) > 0)
    think (self, level_to_move (self));
  else
    rith_opponent_stop (self->opponent);
}

void
rith_session_set_active (RithSession *self, gboolean active)
{
  self->active = active;
  cancel (&self->hint_search);
  update_opponent (self);
}

gboolean
rith_session_get_thinking (RithSession *self)
{
  return rith_opponent_get_thinking (self->opponent);
}

gboolean
rith_session_get_paused (RithSession *self)
{
  return self->paused;
}

void
rith_session_set_paused (RithSession *self, gboolean paused)
{
  if (self->paused == paused)
    return;
  self->paused = paused;
  update_opponent (self);
  notify (self, PROP_PAUSED);
}

/* A game that a person plays in waits only until they do something. Moves that are only tried
 * start no clock. */
static void
resume_for_person (RithSession *self)
{
  gboolean is_only_trying = rith_session_is_browsing (self) && rith_clock_has_started (self->clock);

  if (rith_game_count_computers (self->game) < 2 && !is_only_trying)
    rith_session_set_paused (self, FALSE);
}

gboolean
rith_session_can_move_now (RithSession *self)
{
  return !rith_session_is_over (self) &&
         (rith_session_is_in_side_line (self)
              ? rith_game_count_computers (self->game) > 0
              : level_to_move (self) > 0 && !rith_session_is_browsing (self));
}

void
rith_session_move_now (RithSession *self)
{
  guint strongest = MAX (rith_game_get_level (self->game, RITH_WHITE),
                         rith_game_get_level (self->game, RITH_BLACK));

  if (rith_session_get_thinking (self))
    rith_opponent_move_now (self->opponent);
  else if (rith_session_can_move_now (self))
    think (self, level_to_move (self) > 0 ? level_to_move (self) : strongest);
}

/* Looking round */

/* It must not give away the answer to a retry. */
static void
update_analyser (RithSession *self)
{
  gboolean is_asked = rith_reviewer_asks_at (self->reviewer, rith_session_get_node (self));
  g_auto (GStrv) names = rith_narrate_names (rith_session_get_game (self));

  rith_analyser_follow (self->analyser, is_asked ? NULL : rith_session_get_line (self), names);
}

/* Tells everyone, even if @node is on show already. */
static void
go_to (RithSession *self, RithNode *node)
{
  rith_path_go_to (self->shown, node);
  if (self->undone != NULL && (self->undone == node || !rith_node_leads_to (node, self->undone)))
    g_clear_object (&self->undone);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_tray_update (self->trays[side], rith_session_get_position (self));

  cancel (&self->hint_search);
  if (g_set_object (&self->hint, NULL))
    notify (self, PROP_HINT);
  update_opponent (self);
  update_analyser (self);
  notify (self, PROP_NODE);
  g_signal_emit (self, signals[CHANGED], 0);
}

/**
 * rith_session_show:
 * @node: a node of the open game
 */
void
rith_session_show (RithSession *self, RithNode *node)
{
  g_return_if_fail (RITH_IS_SESSION (self) && RITH_IS_NODE (node));
  g_return_if_fail (rith_game_has_node (self->game, node));

  if (node == rith_session_get_node (self))
    return;
  g_clear_object (&self->undone);
  go_to (self, node);
}

/**
 * rith_session_back_to_game:
 *
 * Shows the position where the game stands.
 */
void
rith_session_back_to_game (RithSession *self)
{
  g_return_if_fail (RITH_IS_SESSION (self));
  rith_session_show (self, current_node (self));
}

gboolean
rith_session_can_go_back (RithSession *self)
{
  return shown_number (self) > 0;
}

gboolean
rith_session_can_go_on (RithSession *self)
{
  return rith_game_get_next (self->game, rith_session_get_node (self)) != NULL;
}

void
rith_session_go_first (RithSession *self)
{
  rith_session_show (self, rith_game_get_root (self->game));
}

void
rith_session_go_previous (RithSession *self)
{
  if (rith_session_can_go_back (self))
    rith_session_show (self, rith_node_get_parent (rith_session_get_node (self)));
}

void
rith_session_go_next (RithSession *self)
{
  if (rith_session_can_go_on (self))
    rith_session_show (self, rith_game_get_next (self->game, rith_session_get_node (self)));
}

void
rith_session_go_last (RithSession *self)
{
  rith_session_show (self, rith_session_is_in_side_line (self)
                               ? rith_node_get_last (rith_session_get_node (self))
                               : rith_game_get_end (self->game));
}

/* Playing */

gboolean
rith_session_can_move (RithSession *self)
{
  return !rith_session_is_over (self) && !rith_session_get_thinking (self) &&
         (rith_session_is_browsing (self) || level_to_move (self) == 0);
}

/* The move after the node on show that leads to what was undone in a side line, or NULL. */
static RithNode *
find_undone_move (RithSession *self)
{
  RithNode *node = self->undone;

  while (node != NULL && rith_node_get_parent (node) != rith_session_get_node (self))
    node = rith_node_get_parent (node);
  return node;
}

static RithNode *
add_side_move (RithSession *self, const RithMove *move, GError **error)
{
  RithNode *parent = rith_session_get_node (self);
  RithNode *undone = find_undone_move (self);
  RithNode *node = rith_game_add_move (self->game, parent, move, error);

  if (node == NULL || undone == NULL)
    return node;

  /* At the limit of nesting the move keeps the place that it was given. */
  rith_game_place_line (self->game, parent, node, rith_node_get_index (undone), NULL);
  if (rith_game_is_plain_take_back (self->game, undone))
    rith_game_remove_line (self->game, undone);
  return node;
}

/* Someone who has gone forward through undone moves, and moves there, goes on with the game. */
static gboolean
continues_game (RithSession *self)
{
  return !rith_session_is_browsing (self) ||
         (!rith_session_is_in_side_line (self) && !rith_session_is_reviewing (self) &&
          rith_game_get_ending (self->game) == RITH_ENDING_NONE && level_to_move (self) == 0 &&
          shown_number (self) > rith_game_get_current (self->game));
}

static gboolean
make_move (RithSession *self, const RithMove *move, GError **error)
{
  RithNode *node;

  if (continues_game (self))
    {
      rith_game_set_current (self->game, shown_number (self));
      return rith_clock_play (self->clock, move, error);
    }

  node = rith_node_find_child (rith_session_get_node (self), move);
  if (node == NULL)
    node = add_side_move (self, move, error);
  if (node != NULL)
    go_to (self, node);
  return node != NULL;
}

static void
on_move_chosen (RithSession *self, const RithMove *move)
{
  /* Only a full game refuses it. */
  if (make_move (self, move, NULL))
    resume_for_person (self);
}

/* From here on, Undo takes back moves again. */
static void
age_edits (RithSession *self)
{
  self->n_fresh = 0;
}

gboolean
rith_session_play (RithSession *self, const RithMove *move, GError **error)
{
  if (rith_reviewer_asks_at (self->reviewer, rith_session_get_node (self)))
    {
      rith_retry_try (rith_reviewer_get_retry (self->reviewer), rith_session_get_line (self), move);
      return TRUE;
    }

  age_edits (self);
  if (!make_move (self, move, error))
    return FALSE;
  resume_for_person (self);
  return TRUE;
}

/**
 * rith_session_play_notation:
 * @notation: a move such as `c4-c5`
 *
 * Plays a move from the position on show: in the game if that is where it stands, and else in a
 * side line.
 */
gboolean
rith_session_play_notation (RithSession *self, const char *notation, GError **error)
{
  RithMove move;

  g_return_val_if_fail (RITH_IS_SESSION (self) && notation != NULL, FALSE);

  return rith_move_parse (notation, rith_session_get_rules (self), rith_session_get_position (self),
                          &move, error) &&
         rith_session_play (self, &move, error);
}

/* Against the computer, Undo and Redo go from one turn of the person's to another. */
static gboolean
is_reply (RithSession *self, guint number)
{
  RithTurn *turn = rith_game_get_turn (self->game, number);

  return turn != NULL && rith_game_count_computers (self->game) == 1 &&
         rith_game_get_level (self->game, rith_turn_get_side (turn)) > 0;
}

/* The number of the main line's move that Undo takes back, with all after it; or 0. */
static guint
find_move_to_undo (RithSession *self)
{
  guint number = MIN (shown_number (self), rith_game_get_current (self->game));

  while (is_reply (self, number))
    number--;
  return number;
}

static gboolean
is_at_declared_end (RithSession *self)
{
  return !rith_session_is_browsing (self) && !rith_game_get_can_redo (self->game) &&
         rith_game_get_ending (self->game) != RITH_ENDING_NONE;
}

gboolean
rith_session_can_undo (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), FALSE);

  if (self->n_fresh > 0 || rith_session_is_in_side_line (self))
    return TRUE;
  return rith_session_is_reviewing (self)
             ? rith_session_can_go_back (self)
             : is_at_declared_end (self) || find_move_to_undo (self) > 0;
}

static gboolean
revert_edit (RithSession *self, GList *link, GError **error)
{
  g_autoptr (RithLineEdit) edit = NULL;

  if (!rith_line_edit_revert (link->data, error))
    return FALSE;
  if ((guint) g_queue_link_index (&self->edits, link) < self->n_fresh)
    self->n_fresh--;
  edit = link->data;
  g_queue_delete_link (&self->edits, link);
  go_to (self, rith_line_edit_get_node (edit));
  return TRUE;
}

static void
undo_in_side_line (RithSession *self)
{
  if (self->undone == NULL)
    self->undone = g_object_ref (rith_session_get_node (self));
  go_to (self, rith_node_get_parent (rith_session_get_node (self)));
}

static void
undo_in_game (RithSession *self)
{
  g_clear_object (&self->undone);
  if (is_at_declared_end (self))
    rith_game_undo (self->game);
  else
    rith_game_set_current (self->game, find_move_to_undo (self) - 1);
  rith_session_set_paused (self, rith_game_count_computers (self->game) == 2);
}

/**
 * rith_session_undo:
 *
 * Takes back the move on show, or a change of lines that was made since. A game that is under
 * review stays as it was played.
 */
void
rith_session_undo (RithSession *self)
{
  if (!rith_session_can_undo (self))
    return;

  if (self->n_fresh > 0)
    revert_edit (self, self->edits.head, NULL);
  else if (rith_session_is_in_side_line (self))
    undo_in_side_line (self);
  else if (rith_session_is_reviewing (self))
    rith_session_go_previous (self);
  else
    undo_in_game (self);
}

gboolean
rith_session_can_redo (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), FALSE);

  return find_undone_move (self) != NULL ||
         (!rith_session_is_in_side_line (self) && rith_game_get_can_redo (self->game));
}

void
rith_session_redo (RithSession *self)
{
  guint number;

  if (!rith_session_can_redo (self))
    return;
  age_edits (self);
  if (find_undone_move (self) != NULL)
    {
      go_to (self, find_undone_move (self));
      return;
    }

  number = rith_game_get_current (self->game) + 1;
  while (is_reply (self, number + 1))
    number++;
  rith_game_set_current (self->game, number);
  resume_for_person (self);
}

/* Ending a game */

gboolean
rith_session_can_resign (RithSession *self)
{
  return !rith_session_is_browsing (self) && !rith_session_is_over (self) &&
         rith_game_count_computers (self->game) < 2;
}

RithSide
rith_session_get_resigning_side (RithSession *self)
{
  RithSide turn = rith_session_get_position (self)->turn;

  return level_to_move (self) == 0 ? turn : rith_side_other (turn);
}

void
rith_session_resign (RithSession *self)
{
  age_edits (self);
  if (rith_session_can_resign (self))
    rith_game_declare_end (self->game, rith_session_get_resigning_side (self) == RITH_WHITE
                                           ? RITH_ENDING_WHITE_RESIGNED
                                           : RITH_ENDING_BLACK_RESIGNED);
}

gboolean
rith_session_can_agree_draw (RithSession *self)
{
  return rith_session_can_resign (self) && rith_game_count_computers (self->game) == 0;
}

void
rith_session_agree_draw (RithSession *self)
{
  age_edits (self);
  if (rith_session_can_agree_draw (self))
    rith_game_declare_end (self->game, RITH_ENDING_AGREEMENT);
}

/* A victory that also leaves the loser without a move leaves nothing to play on with. */
gboolean
rith_session_can_play_on (RithSession *self)
{
  return !rith_session_is_browsing (self) &&
         rith_reason_is_victory (rith_game_get_outcome (self->game)->reason) &&
         rith_moves_exist (rith_session_get_rules (self), rith_session_get_position (self));
}

void
rith_session_play_on (RithSession *self)
{
  g_autoptr (RithGame) copy = rith_game_play_on (self->game);

  rith_session_open (self, copy, NULL);
}

gboolean
rith_session_can_rematch (RithSession *self)
{
  return rith_game_is_over (self->game);
}

void
rith_session_rematch (RithSession *self)
{
  g_autoptr (RithGame) next = rith_rematch_new (self->game);

  rith_session_open (self, next, NULL);
}

/* Side lines */

/* It shows the move from which Next leads along the rest. */
static gboolean
show_line_from (
    RithSession *self, RithNode *from, const RithMove *moves, guint count, GError **error)
{
  RithNode *node = rith_game_add_line (self->game, from, moves, count, error);

  if (node == NULL)
    return FALSE;
  while (node != from && rith_node_get_parent (node) != from &&
         !rith_game_starts_side_line (self->game, node))
    node = rith_node_get_parent (node);
  age_edits (self);
  rith_session_show (self, node);
  return TRUE;
}

gboolean
rith_session_show_line (RithSession *self, const RithMove *moves, guint count, GError **error)
{
  return show_line_from (self, rith_session_get_node (self), moves, count, error);
}

static void
push_edit (RithSession *self, RithLineEdit *edit)
{
  g_clear_object (&self->undone);
  g_queue_push_head (&self->edits, edit);
  self->n_fresh++;
}

/**
 * rith_session_make_main_line:
 *
 * Makes the side line on show the game. What was the main line stays as a side line.
 */
gboolean
rith_session_make_main_line (RithSession *self, GError **error)
{
  RithLineEdit *edit;

  g_return_val_if_fail (RITH_IS_SESSION (self) && rith_session_is_in_side_line (self), FALSE);

  edit = rith_line_edit_promote (self->game, rith_session_get_node (self), error);
  if (edit == NULL)
    return FALSE;
  push_edit (self, edit);
  g_signal_emit (self, signals[EDITED], 0);
  return TRUE;
}

/**
 * rith_session_delete_line:
 *
 * Deletes the side line on show, and shows the position that it started from.
 */
void
rith_session_delete_line (RithSession *self)
{
  g_return_if_fail (RITH_IS_SESSION (self) && rith_session_is_in_side_line (self));

  push_edit (self, rith_line_edit_delete (self->game, rith_session_get_node (self)));
  go_to (self, rith_line_edit_get_parent (self->edits.head->data));
}

static GList *
find_deletion (RithSession *self)
{
  GList *link = self->edits.head;

  while (link != NULL && !rith_line_edit_can_restore (link->data))
    link = link->next;
  return link;
}

gboolean
rith_session_can_restore_line (RithSession *self)
{
  return find_deletion (self) != NULL;
}

gboolean
rith_session_restore_line (RithSession *self, GError **error)
{
  return !rith_session_can_restore_line (self) || revert_edit (self, find_deletion (self), error);
}

/* Hints, analysis and the review */

static void
on_hint_found (GObject *computer, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RithHint) hint = rith_computer_hint_finish (RITH_COMPUTER (computer), result, NULL);

  /* If it was cancelled, the session may be gone. */
  if (hint != NULL && g_set_object (&RITH_SESSION (user_data)->hint, hint))
    notify (user_data, PROP_HINT);
}

void
rith_session_ask_hint (RithSession *self)
{
  if (!rith_session_can_move (self))
    return;
  cancel (&self->hint_search);
  self->hint_search = g_cancellable_new ();
  rith_computer_hint_in_line_async (self->computer, rith_session_get_line (self), self->hint_search,
                                    on_hint_found, self);
}

RithHint *
rith_session_get_hint (RithSession *self)
{
  return self->hint;
}

RithAnalyser *
rith_session_get_analyser (RithSession *self)
{
  return self->analyser;
}

gboolean
rith_session_can_review (RithSession *self)
{
  return rith_game_get_n_turns (self->game) > 0;
}

void
rith_session_start_review (RithSession *self)
{
  if (rith_session_can_review (self))
    rith_reviewer_start (self->reviewer, self->game);
}

RithReviewer *
rith_session_get_reviewer (RithSession *self)
{
  return self->reviewer;
}

static void
on_review_changed (RithSession *self)
{
  update_opponent (self);
  update_analyser (self);
  notify (self, PROP_REVIEW);
}

static void
on_line_chosen (RithSession *self, RithNode *from, const RithMove *moves, guint count)
{
  /* Only a full game refuses it. */
  show_line_from (self, from, moves, count, NULL);
}

/* Which game is open */

static void
update_modified (RithSession *self)
{
  gboolean modified = rith_game_file_differs (self->file, self->game);

  if (self->modified == modified)
    return;
  self->modified = modified;
  notify (self, PROP_MODIFIED);
}

/* Takes @file, which may be NULL. */
static void
set_file (RithSession *self, RithGameFile *file)
{
  g_clear_pointer (&self->file, rith_game_file_free);
  self->file = file;
  notify (self, PROP_FILE);
  update_modified (self);
}

static void
on_game_changed (RithSession *self)
{
  go_to (self, current_node (self));
}

static void
on_game_edited (RithSession *self)
{
  if (!rith_game_has_node (self->game, rith_session_get_node (self)))
    go_to (self, current_node (self));
  update_modified (self);
  g_signal_emit (self, signals[EDITED], 0);
}

static void
forget_game (RithSession *self)
{
  g_queue_clear_full (&self->edits, (GDestroyNotify) rith_line_edit_free);
  age_edits (self);
  g_clear_object (&self->undone);
  g_clear_pointer (&self->shown, rith_path_free);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    g_clear_object (&self->trays[side]);
}

static void
take_game (RithSession *self, RithGame *game, RithGameFile *file)
{
  g_object_freeze_notify (G_OBJECT (self));
  rith_reviewer_close (self->reviewer);
  rith_clock_follow (self->clock, game);
  forget_game (self);
  g_set_object (&self->game, game);
  self->shown = rith_path_new (rith_game_get_root (game), rith_game_get_rules (game),
                               rith_game_get_start (game));
  rith_path_go_to (self->shown, current_node (self));
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    self->trays[side] = rith_tray_new (side);
  set_file (self, file);
  /* The computer must not play over undone moves just because their file was opened, nor a clock
   * run. */
  rith_session_set_paused (self, (rith_game_get_can_redo (game) && level_to_move (self) > 0) ||
                                     rith_clock_has_started (self->clock));
  g_signal_group_set_target (self->game_signals, game);
  notify (self, PROP_GAME);
  g_object_thaw_notify (G_OBJECT (self));
  go_to (self, current_node (self));
}

gboolean
rith_session_is_at_risk (RithSession *self)
{
  return self->autosave != NULL && !rith_autosave_flush (self->autosave) &&
         (self->file == NULL || self->modified);
}

static void
left_game_free (LeftGame *left)
{
  g_object_unref (left->game);
  g_clear_pointer (&left->file, rith_game_file_free);
  g_free (left);
}

/* Takes @file, and opens a game that the autosave follows already. If the open one @was_at_risk,
 * it is held. */
static void
change_game (RithSession *self, RithGame *game, RithGameFile *file, gboolean was_at_risk)
{
  if (was_at_risk)
    {
      LeftGame left = { g_object_ref (self->game), g_steal_pointer (&self->file) };

      g_queue_push_head (&self->left_games, g_memdup2 (&left, sizeof left));
    }
  take_game (self, game, file);
  if (was_at_risk)
    g_signal_emit (self, signals[LEFT_UNSAVED], 0);
}

/* Stops the clock, so that the game is saved with its time. Returns whether it is at risk. */
static gboolean
save_before_leaving (RithSession *self)
{
  rith_clock_set_running (self->clock, FALSE);
  return rith_session_is_at_risk (self);
}

static void
open_game (RithSession *self, RithGame *game, RithGameFile *file)
{
  gboolean was_at_risk = game != self->game && save_before_leaving (self);

  if (self->autosave != NULL)
    rith_autosave_follow (self->autosave, game);
  change_game (self, game, file, was_at_risk);
}

/**
 * rith_session_open:
 * @file: (nullable): the user's file that holds @game, to be saved to again
 *
 * Opens a game in place of the open one, at the position where it stands.
 */
void
rith_session_open (RithSession *self, RithGame *game, GFile *file)
{
  g_return_if_fail (RITH_IS_SESSION (self) && RITH_IS_GAME (game));
  g_return_if_fail (file == NULL || G_IS_FILE (file));

  open_game (self, game, rith_game_file_new (file, game));
}

gboolean
rith_session_has_left_game (RithSession *self)
{
  return self->left_games.length > 0;
}

void
rith_session_settle_left_game (RithSession *self, gboolean go_back)
{
  LeftGame *left = g_queue_pop_head (&self->left_games);

  if (left == NULL)
    return;
  if (go_back && self->autosave != NULL)
    open_game (self, left->game, g_steal_pointer (&left->file));
  left_game_free (left);
}

gboolean
rith_session_restore (RithSession *self, GError **error)
{
  g_autoptr (RithGame) game = rith_autosave_restore (self->autosave, error);

  if (game != NULL)
    take_game (self, game, NULL);
  return game != NULL;
}

gboolean
rith_session_reopen (RithSession *self, const char *name, GError **error)
{
  gboolean was_at_risk = save_before_leaving (self);
  g_autoptr (RithGame) game = rith_autosave_reopen (self->autosave, name, error);

  if (game != NULL)
    change_game (self, game, NULL, was_at_risk);
  else
    update_clock (self);
  return game != NULL;
}

static void
on_autosave_failed (RithSession *self, const GError *error)
{
  g_signal_emit (self, signals[SAVE_FAILED], 0, error);
}

void
rith_session_use_archive (RithSession *self, RithArchive *archive)
{
  g_return_if_fail (self->autosave == NULL);

  self->autosave = rith_autosave_new (archive);
  g_signal_connect_swapped (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self);
}

/**
 * rith_session_get_game:
 *
 * Returns: (transfer none): the open game
 */
RithGame *
rith_session_get_game (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), NULL);
  return self->game;
}

/**
 * rith_session_get_file:
 *
 * Returns: (transfer none) (nullable): the file that the game was opened from or saved to
 */
GFile *
rith_session_get_file (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), NULL);
  return rith_game_file_get_file (self->file);
}

/**
 * rith_session_get_modified:
 *
 * Returns: whether the game has a file, and differs from it
 */
gboolean
rith_session_get_modified (RithSession *self)
{
  g_return_val_if_fail (RITH_IS_SESSION (self), FALSE);
  return self->modified;
}

/**
 * rith_session_save:
 * @file: where to write the game, and its file from then on
 *
 * Fails with %G_IO_ERROR_WRONG_ETAG if @file is the game's own, and another window or program has
 * changed it since.
 */
gboolean
rith_session_save (RithSession *self, GFile *file, GError **error)
{
  g_return_val_if_fail (RITH_IS_SESSION (self) && G_IS_FILE (file), FALSE);

  return rith_game_file_check (self->file, file, error) &&
         rith_session_overwrite (self, file, error);
}

/**
 * rith_session_overwrite:
 * @file: where to write the game, and its file from then on
 *
 * Saves the game whatever @file holds.
 */
gboolean
rith_session_overwrite (RithSession *self, GFile *file, GError **error)
{
  g_return_val_if_fail (RITH_IS_SESSION (self) && G_IS_FILE (file), FALSE);

  if (!rith_document_save (RITH_DOCUMENT (self->game), file, error))
    return FALSE;
  set_file (self, rith_game_file_new (file, self->game));
  return TRUE;
}

void
rith_session_close (RithSession *self)
{
  rith_session_set_active (self, FALSE);
  rith_reviewer_close (self->reviewer);
  rith_analyser_follow (self->analyser, NULL, NULL);
  g_clear_object (&self->autosave);
}

/* The object */

static void
rith_session_dispose (GObject *object)
{
  rith_session_close (RITH_SESSION (object));

  G_OBJECT_CLASS (rith_session_parent_class)->dispose (object);
}

static void
rith_session_finalize (GObject *object)
{
  RithSession *self = RITH_SESSION (object);

  forget_game (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->file, rith_game_file_free);
  g_queue_clear_full (&self->left_games, (GDestroyNotify) left_game_free);
  g_clear_object (&self->clock);
  g_clear_object (&self->opponent);
  g_clear_object (&self->computer);
  g_clear_object (&self->hint);
  g_clear_object (&self->analyser);
  g_clear_object (&self->reviewer);

  G_OBJECT_CLASS (rith_session_parent_class)->finalize (object);
}

static void
rith_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithSession *self = RITH_SESSION (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_NODE:
      g_value_set_object (value, rith_session_get_node (self));
      break;
    case PROP_FILE:
      g_value_set_object (value, rith_session_get_file (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
      break;
    case PROP_THINKING:
      g_value_set_boolean (value, rith_session_get_thinking (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_HINT:
      g_value_set_object (value, self->hint);
      break;
    case PROP_REVIEW:
      g_value_set_object (value, rith_reviewer_get_review (self->reviewer));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
install_properties (GObjectClass *object_class)
{
  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RITH_TYPE_GAME, RITH_READ_ONLY);
  properties[PROP_NODE] = g_param_spec_object ("node", NULL, NULL, RITH_TYPE_NODE, RITH_READ_ONLY);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, RITH_READ_ONLY);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_HINT] = g_param_spec_object ("hint", NULL, NULL, RITH_TYPE_HINT, RITH_READ_ONLY);

  /**
   * RithSession:review:
   *
   * The review of the main line, if one is open. It is notified again when the review is done.
   */
  properties[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, RITH_TYPE_REVIEW, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_session_class_init (RithSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_session_dispose;
  object_class->finalize = rith_session_finalize;
  object_class->get_property = rith_session_get_property;
  install_properties (object_class);

  /**
   * RithSession::changed:
   *
   * The position or the outcome on show has changed. A move has been saved by then.
   */
  signals[CHANGED] = g_signal_new ("changed", RITH_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  /**
   * RithSession::edited:
   *
   * #RithGame::edited of whichever game is open.
   */
  signals[EDITED] = g_signal_new ("edited", RITH_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  /**
   * RithSession::save-failed:
   * @self: the session
   * @error: why
   *
   * The autosave has begun to fail. Each change tries again.
   */
  signals[SAVE_FAILED] = g_signal_new ("save-failed", RITH_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);

  /**
   * RithSession::left-unsaved:
   *
   * The game before this one is in no file, and is held until its player says what to do.
   */
  signals[LEFT_UNSAVED] = g_signal_new ("left-unsaved", RITH_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
on_thinking_changed (RithSession *self)
{
  notify (self, PROP_THINKING);
}

static void
on_players_changed (RithSession *self)
{
  go_to (self, rith_session_get_node (self));
}

static void
rith_session_init (RithSession *self)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);

  self->clock = rith_clock_new ();
  self->analyser = rith_analyser_new ();
  self->reviewer = rith_reviewer_new ();
  g_signal_connect_swapped (self->reviewer, "changed", G_CALLBACK (on_review_changed), self);
  g_signal_connect_swapped (self->reviewer, "line-chosen", G_CALLBACK (on_line_chosen), self);
  self->computer = rith_computer_new ();
  self->opponent = rith_opponent_new (self->computer);
  g_signal_connect_swapped (self->opponent, "chosen", G_CALLBACK (on_move_chosen), self);
  g_signal_connect_swapped (self->opponent, "notify::thinking", G_CALLBACK (on_thinking_changed),
                            self);

  self->game_signals = g_signal_group_new (RITH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "edited", G_CALLBACK (on_game_edited), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::white-level",
                                  G_CALLBACK (on_players_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::black-level",
                                  G_CALLBACK (on_players_changed), self);
  take_game (self, game, NULL);
}

RithSession *
rith_session_new (void)
{
  return g_object_new (RITH_TYPE_SESSION, NULL);
}
