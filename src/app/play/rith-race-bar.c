#include "app/play/rith-race-bar.h"

#include "app/play/rith-side-strip.h"
#include "app/play/rith-win-warning.h"
#include "app/study/rith-goal-view.h"

typedef enum
{
  RITH_BAR_BELOW,
  RITH_BAR_ABOVE,
  RITH_BAR_SIDEBAR,
} RithBarPlace;

static GType rith_bar_place_get_type (void);

G_DEFINE_ENUM_TYPE (RithBarPlace,
                    rith_bar_place,
                    G_DEFINE_ENUM_VALUE (RITH_BAR_BELOW, "below"),
                    G_DEFINE_ENUM_VALUE (RITH_BAR_ABOVE, "above"),
                    G_DEFINE_ENUM_VALUE (RITH_BAR_SIDEBAR, "sidebar"))

struct _RithRaceBar
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *goal;
  GtkWidget *warnings;
  GtkWidget *strips[RITH_N_SIDES];

  RithRace *race;
  RithBoardView *board;
  RithBarPlace place;
  gboolean narrow;
};

enum
{
  PROP_PLACE = 1,
  PROP_NARROW,
};

G_DEFINE_FINAL_TYPE (RithRaceBar, rith_race_bar, ADW_TYPE_BIN)

static GtkWidget *
choose_page (RithRaceBar *self)
{
  RithGame *game = rith_session_get_game (rith_race_get_session (self->race));
  gboolean above = self->place == RITH_BAR_ABOVE;
  gboolean is_black = above != rith_board_view_get_flipped (self->board);

  if (self->warnings != NULL && (rith_race_get_winning_move (self->race, RITH_WHITE) != NULL ||
                                 rith_race_get_winning_move (self->race, RITH_BLACK) != NULL))
    return self->warnings;
  if (self->place == RITH_BAR_SIDEBAR ||
      (above && (!self->narrow || rith_game_get_n_turns (game) == 0)))
    return self->goal;
  return self->strips[is_black ? RITH_BLACK : RITH_WHITE];
}

static void
update (RithRaceBar *self)
{
  if (self->race == NULL)
    return;

  if (self->goal != NULL)
    rith_goal_view_set_rules (RITH_GOAL_VIEW (self->goal),
                              rith_session_get_rules (rith_race_get_session (self->race)));
  gtk_widget_set_visible (GTK_WIDGET (self), self->place == RITH_BAR_ABOVE || self->narrow);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ self->narrow ? "narrow" : NULL, NULL });
  gtk_stack_set_visible_child (self->stack, choose_page (self));
}

static void
rith_race_bar_dispose (GObject *object)
{
  g_clear_object (&RITH_RACE_BAR (object)->race);
  g_clear_object (&RITH_RACE_BAR (object)->board);

  G_OBJECT_CLASS (rith_race_bar_parent_class)->dispose (object);
}

static void
rith_race_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithRaceBar *self = RITH_RACE_BAR (object);

  if (id == PROP_PLACE)
    self->place = (RithBarPlace) g_value_get_enum (value);
  else
    self->narrow = g_value_get_boolean (value);
  update (self);
}

static void
rith_race_bar_class_init (RithRaceBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = rith_race_bar_dispose;
  object_class->set_property = rith_race_bar_set_property;
  g_object_class_install_property (object_class, PROP_PLACE,
                                   g_param_spec_enum ("place", NULL, NULL,
                                                      rith_bar_place_get_type (), RITH_BAR_BELOW,
                                                      flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (object_class, PROP_NARROW,
                                   g_param_spec_boolean ("narrow", NULL, NULL, FALSE, flags));

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "racebar");
}

static void
rith_race_bar_init (RithRaceBar *self)
{
  self->stack = GTK_STACK (gtk_stack_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

static void
add_goal_and_warnings (RithRaceBar *self)
{
  self->goal = g_object_new (RITH_TYPE_GOAL_VIEW, "halign", GTK_ALIGN_CENTER, NULL);
  self->warnings = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "css-name",
                                 "warnings", "halign", GTK_ALIGN_CENTER, NULL);
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    gtk_box_append (GTK_BOX (self->warnings), rith_win_warning_new (self->race, side));
  gtk_stack_add_child (self->stack, self->goal);
  gtk_stack_add_child (self->stack, self->warnings);
}

void
rith_race_bar_bind (RithRaceBar *self, RithRace *race, RithBoardView *board)
{
  self->race = g_object_ref (race);
  self->board = g_object_ref (board);
  if (self->place != RITH_BAR_BELOW)
    add_goal_and_warnings (self);
  for (RithSide side = RITH_WHITE; self->place != RITH_BAR_SIDEBAR && side < RITH_N_SIDES; side++)
    {
      self->strips[side] = rith_side_strip_new (race, side);
      gtk_stack_add_child (self->stack, self->strips[side]);
    }
  g_signal_connect_object (race, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::flipped", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
