#include "app/play/rith-race.h"

#include "analysis/rith-planner.h"
#include "app/rith-app-settings.h"
#include "model/rith-narration.h"
#include "text/rith-words.h"

/* One of the plans, counted through both sides'. */
typedef int Slot;

#define NO_SLOT (-1)

typedef struct
{
  RithProgressions *progressions;
  RithPlanner *planner; /* NULL while no advice is given */
  GArray *plans;
  RithSet pointed_pieces;
  gboolean revealed;
} Runner;

struct _RithRace
{
  GObject parent_instance;

  RithSession *session;
  RithBoardView *board;
  RithMoveInput *input;

  Runner runners[RITH_N_SIDES];
  Slot pinned;
  Slot pointed;
};

static guint changed_signal;
static guint marks_changed_signal;

G_DEFINE_FINAL_TYPE (RithRace, rith_race, G_TYPE_OBJECT)

static Slot
slot_of (RithSide side, guint index)
{
  return (Slot) (side * RITH_N_PLANS + index);
}

static RithSide
side_of (Slot slot)
{
  return (RithSide) (slot / RITH_N_PLANS);
}

static const RithPlan *
plan_in (RithRace *self, Slot slot)
{
  return slot == NO_SLOT ? NULL : rith_race_get_plan (self, side_of (slot), slot % RITH_N_PLANS);
}

/* Marks */

static RithSet
get_pointed_pieces (RithRace *self)
{
  return rith_set_union (self->runners[RITH_WHITE].pointed_pieces,
                         self->runners[RITH_BLACK].pointed_pieces);
}

static Slot
get_marked_slot (RithRace *self)
{
  if (plan_in (self, self->pointed) != NULL)
    return self->pointed;
  return rith_set_is_empty (get_pointed_pieces (self)) ? self->pinned : NO_SLOT;
}

static gboolean
counts_enemy_half (const RithRules *rules)
{
  return rith_rules_lists_harmony (rules) &&
         (rules->harmony == RITH_POOL_ADVANCED || rules->harmony == RITH_POOL_BOARD);
}

static void
mark_enemy_half (RithRace *self, RithMarks *marks, RithSide side)
{
  if (counts_enemy_half (rith_session_get_rules (self->session)))
    rith_marks_add_enemy_half (marks, rith_session_get_position (self->session)->size, side);
}

static void
mark_plan (RithRace *self, RithMarks *marks, Slot slot)
{
  const RithPosition *position = rith_session_get_position (self->session);
  const RithPlan *plan = plan_in (self, slot);
  g_autoptr (GArray) routes = rith_planner_trace (self->runners[side_of (slot)].planner, plan);
  RithSet counting = RITH_SET_EMPTY;

  for (guint i = 0; i < plan->n_steps; i++)
    if (plan->steps[i].source.way == RITH_WAY_NONE)
      rith_set_add (&counting, plan->steps[i].source.id);
  rith_marks_add_squares (marks, RITH_MARK_HIGHLIGHT,
                          rith_position_squares_of (position, counting));
  rith_marks_add_squares (
      marks, RITH_MARK_WANTED,
      rith_position_squares_of (position, rith_set_difference (plan->pieces, counting)));
  if (plan->harmony.size > 0)
    mark_enemy_half (self, marks, side_of (slot));

  /* The way of a plan that one move completes gives that move away, so it takes a click. */
  for (guint i = 0; i < routes->len && (plan->moves > 1 || slot == self->pinned); i++)
    rith_marks_add_path (marks, g_array_index (routes, RithRoute, i).squares,
                         g_array_index (routes, RithRoute, i).count);
}

static void
update_marks (RithRace *self)
{
  const RithPosition *position = rith_session_get_position (self->session);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (get_marked_slot (self) != NO_SLOT)
    mark_plan (self, marks, get_marked_slot (self));
  else if (rith_race_gives_advice (self) &&
           rith_move_input_get_selected (self->input) != RITH_NO_PIECE)
    mark_enemy_half (self, marks, position->turn);
  rith_marks_add_squares (marks, RITH_MARK_HIGHLIGHT,
                          rith_position_squares_of (position, get_pointed_pieces (self)));
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    if (self->runners[side].revealed)
      rith_marks_add_arrow (marks, rith_race_get_winning_move (self, side));

  rith_board_view_set_marks (self->board, "race", marks);
  g_signal_emit (self, marks_changed_signal, 0);
}

/* Following the session */

/* Returns where @pinned now is among a runner's plans. */
static Slot
keep_pinned (RithRace *self, RithSide side, RithPlan pinned)
{
  Runner *runner = &self->runners[side];

  if (runner->planner == NULL || !rith_planner_renew (runner->planner, &pinned))
    return NO_SLOT;

  for (guint i = 0; i < runner->plans->len; i++)
    if (rith_plan_is_same (&pinned, &g_array_index (runner->plans, RithPlan, i)))
      return slot_of (side, i);
  g_array_index (runner->plans, RithPlan, runner->plans->len - 1) = pinned;
  return slot_of (side, runner->plans->len - 1);
}

static void
update_runner (RithRace *self, RithSide side)
{
  const RithRules *rules = rith_session_get_rules (self->session);
  const RithPosition *position = rith_session_get_position (self->session);
  Runner *runner = &self->runners[side];
  g_autoptr (GArray) before = g_steal_pointer (&runner->plans);

  runner->revealed = FALSE;
  runner->pointed_pieces = RITH_SET_EMPTY;
  g_clear_pointer (&runner->planner, rith_planner_free);
  if (rith_race_gives_advice (self))
    {
      runner->planner = rith_planner_new (rules, position, side);
      runner->plans = rith_planner_list (runner->planner, before, RITH_N_PLANS);
    }
  if (self->pinned != NO_SLOT && side_of (self->pinned) == side)
    self->pinned =
        keep_pinned (self, side, g_array_index (before, RithPlan, self->pinned % RITH_N_PLANS));
}

static void
update (RithRace *self)
{
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    update_runner (self, side);

  /* Lists that change may ask for marks, which need both sides' plans. */
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    rith_progressions_update (
        self->runners[side].progressions, rith_session_get_rules (self->session),
        rith_session_get_position (self->session), !rith_session_is_over (self->session));
  g_signal_emit (self, changed_signal, 0);
  update_marks (self);
}

static void
on_game_opened (RithRace *self)
{
  self->pinned = NO_SLOT;
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    g_clear_pointer (&self->runners[side].plans, g_array_unref);
}

/* A selection also lapses when the board is given a new position, which may be before update(). */
static void
on_selected (RithRace *self)
{
  if (get_marked_slot (self) == NO_SLOT)
    update_marks (self);
}

static void
rith_race_finalize (GObject *object)
{
  RithRace *self = RITH_RACE (object);

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      g_clear_object (&self->runners[side].progressions);
      g_clear_pointer (&self->runners[side].planner, rith_planner_free);
      g_clear_pointer (&self->runners[side].plans, g_array_unref);
    }
  g_clear_object (&self->session);
  g_clear_object (&self->board);
  g_clear_object (&self->input);

  G_OBJECT_CLASS (rith_race_parent_class)->finalize (object);
}

static void
rith_race_class_init (RithRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_race_finalize;

  changed_signal = g_signal_new ("changed", RITH_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  marks_changed_signal = g_signal_new ("marks-changed", RITH_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_race_init (RithRace *self)
{
  self->pinned = self->pointed = NO_SLOT;
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    self->runners[side].progressions = rith_progressions_new (side);
}

RithRace *
rith_race_new (RithSession *session, RithBoardView *board, RithMoveInput *input)
{
  RithRace *self = g_object_new (RITH_TYPE_RACE, NULL);

  self->session = g_object_ref (session);
  self->board = g_object_ref (board);
  self->input = g_object_ref (input);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_app_settings (), "changed::show-progressions", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_app_settings (), "changed::work-it-out", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

RithSession *
rith_race_get_session (RithRace *self)
{
  return self->session;
}

RithMoveInput *
rith_race_get_input (RithRace *self)
{
  return self->input;
}

const char *
rith_race_get_name (RithRace *self, RithSide side)
{
  return rith_narrate_player (rith_session_get_game (self->session), side);
}

/* Where players work things out, progressions show only once the game is over. */
gboolean
rith_race_shows_progressions (RithRace *self)
{
  return g_settings_get_boolean (rith_app_settings (), "show-progressions") &&
         (!g_settings_get_boolean (rith_app_settings (), "work-it-out") ||
          rith_session_is_over (self->session));
}

gboolean
rith_race_gives_advice (RithRace *self)
{
  return rith_race_shows_progressions (self) && !rith_session_is_over (self->session);
}

RithProgressions *
rith_race_get_progressions (RithRace *self, RithSide side)
{
  return self->runners[side].progressions;
}

const RithPlan *
rith_race_get_plan (RithRace *self, RithSide side, guint index)
{
  GArray *plans = self->runners[side].plans;

  return plans != NULL && index < plans->len ? &g_array_index (plans, RithPlan, index) : NULL;
}

const RithMove *
rith_race_get_winning_move (RithRace *self, RithSide side)
{
  Runner *runner = &self->runners[side];

  return runner->planner != NULL ? rith_progressions_get_winning_move (runner->progressions) : NULL;
}

gboolean
rith_race_is_revealed (RithRace *self, RithSide side)
{
  return self->runners[side].revealed;
}

void
rith_race_set_revealed (RithRace *self, RithSide side, gboolean revealed)
{
  self->runners[side].revealed = revealed && rith_race_get_winning_move (self, side) != NULL;
  update_marks (self);
}

gboolean
rith_race_is_pinned (RithRace *self, RithSide side, guint index)
{
  return self->pinned == slot_of (side, index);
}

void
rith_race_set_pinned (RithRace *self, RithSide side, guint index, gboolean pinned)
{
  if (pinned && rith_race_get_plan (self, side, index) != NULL)
    self->pinned = slot_of (side, index);
  else if (rith_race_is_pinned (self, side, index))
    self->pinned = NO_SLOT;
  update_marks (self);
}

void
rith_race_pin_next (RithRace *self)
{
  Slot first = slot_of (rith_session_get_position (self->session)->turn, 0);

  do
    {
      Slot next = (self->pinned + 1) % (RITH_N_SIDES * RITH_N_PLANS);

      if (self->pinned == NO_SLOT)
        self->pinned = first;
      else
        self->pinned = next == first ? NO_SLOT : next;
    }
  while (self->pinned != NO_SLOT && plan_in (self, self->pinned) == NULL);
  update_marks (self);
}

void
rith_race_point_at_plan (RithRace *self, RithSide side, guint index, gboolean pointed)
{
  if (pointed == (self->pointed == slot_of (side, index)))
    return;

  self->pointed = pointed ? slot_of (side, index) : NO_SLOT;
  update_marks (self);
}

void
rith_race_point_at_pieces (RithRace *self, RithSide side, RithSet ids)
{
  self->runners[side].pointed_pieces = ids;
  update_marks (self);
}

RithSet
rith_race_get_marked (RithRace *self)
{
  const RithPlan *plan = plan_in (self, get_marked_slot (self));

  return plan != NULL ? plan->pieces : get_pointed_pieces (self);
}
