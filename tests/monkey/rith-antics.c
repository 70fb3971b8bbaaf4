#include "monkey/rith-antics.h"

#include "app/board/rith-board-cell.h"
#include "app/board/rith-board-view.h"
#include "app/rith-app-settings.h"
#include "app/window/rith-window.h"
#include "monkey/rith-hands.h"
#include "support/rith-test-random.h"

#define ANY(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])
#define DRAG_START_PIXELS 12
#define WHEEL_UP 4
#define WHEEL_DOWN 5

static gboolean
one_in (GRand *rand, int count)
{
  return g_rand_int_range (rand, 0, count) == 0;
}

static const char *
describe (GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return action != NULL ? action : G_OBJECT_TYPE_NAME (widget);
}

/* One that is scrolled out of sight gets the focus, which brings it in for the next time. */
static gboolean
point_at_control (const RithGlance *glance, GRand *rand)
{
  GtkWidget *control = rith_glance_choose_control (glance, rand);

  g_debug ("  at %s", describe (control));
  if (rith_hands_point (control, g_rand_double_range (rand, 0.2, 0.8), 0.5))
    return TRUE;
  if (gtk_widget_get_mapped (control))
    gtk_widget_grab_focus (control);
  return FALSE;
}

static void
hover (const RithGlance *glance, GRand *rand)
{
  double x = g_rand_double (rand);

  rith_hands_point (GTK_WIDGET (glance->window), x, g_rand_double (rand));
}

static void
click_control (const RithGlance *glance, GRand *rand)
{
  if (!point_at_control (glance, rand))
    return;
  rith_hands_click (one_in (rand, 12) ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY);
  if (one_in (rand, 12))
    rith_hands_click (GDK_BUTTON_PRIMARY);
}

static void
click_anywhere (const RithGlance *glance, GRand *rand)
{
  hover (glance, rand);
  rith_hands_click (one_in (rand, 4) ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY);
}

static void
scroll (const RithGlance *glance, GRand *rand)
{
  guint wheel = one_in (rand, 3) ? WHEEL_UP : WHEEL_DOWN;

  hover (glance, rand);
  for (int turns = g_rand_int_range (rand, 1, 6); turns > 0; turns--)
    rith_hands_click (wheel);
}

static void
press_key (const RithGlance *glance, GRand *rand)
{
  static const char *const common[] = { "Tab",  "<Shift>Tab", "Return", "space", "Escape",
                                        "Left", "Right",      "Up",     "Down" };
  static const char *const modifiers[] = { "",          "",      "<Control>",
                                           "<Control>", "<Alt>", "<Control><Shift>" };
  /* Not D or I, which open GTK's inspector; nor U, which starts a character's code. */
  static const char *const keys[] = {
    "a",     "b",      "c",    "e",       "f",         "g",      "h",         "k",
    "l",     "m",      "n",    "o",       "p",         "r",      "s",         "t",
    "v",     "x",      "y",    "z",       "1",         "2",      "9",         "0",
    "comma", "Home",   "End",  "Page_Up", "Page_Down", "Delete", "BackSpace", "Left",
    "Right", "Return", "Menu", "F1",      "F2",        "F9",     "F10"
  };
  const char *modifier = ANY (rand, modifiers);
  g_autofree char *key = one_in (rand, 2) ? g_strdup (ANY (rand, common))
                                          : g_strconcat (modifier, ANY (rand, keys), NULL);

  g_debug ("  %s", key);
  rith_hands_key (key);
}

static void
start_drag (const RithGlance *glance)
{
  rith_hands_button (GDK_BUTTON_PRIMARY, TRUE);
  rith_hands_nudge (DRAG_START_PIXELS);
  rith_hands_wait_for_frame (glance->window);
}

static void
finish_drag (const RithGlance *glance, GRand *rand)
{
  if (one_in (rand, 8))
    press_key (glance, rand);
  rith_hands_wait_for_frame (glance->window);

  /* A drop target answers only to a pointer that lingers on it. */
  for (int tremors = g_rand_int_range (rand, 0, 4); tremors > 0; tremors--)
    {
      rith_hands_nudge (tremors % 2 == 0 ? 1 : -1);
      rith_hands_wait_for_frame (glance->window);
    }
  rith_hands_button (GDK_BUTTON_PRIMARY, FALSE);
}

static void
drag (const RithGlance *glance, GRand *rand)
{
  if (!point_at_control (glance, rand))
    return;
  start_drag (glance);
  point_at_control (glance, rand);
  finish_drag (glance, rand);
}

static gboolean
point_at_square (const RithGlance *glance, RithSquare square)
{
  for (guint i = 0; i < glance->widgets->len; i++)
    if (RITH_IS_BOARD_CELL (glance->widgets->pdata[i]) &&
        rith_board_cell_get_square (glance->widgets->pdata[i]) == square)
      return rith_hands_point (glance->widgets->pdata[i], 0.5, 0.5);
  return FALSE;
}

/* Chance alone would seldom make a legal move. */
static void
make_move (const RithGlance *glance, GRand *rand)
{
  RithBoardView *board = rith_glance_find (glance, RITH_TYPE_BOARD_VIEW);
  RithMove move;

  if (board == NULL ||
      !rith_test_random_move (rand, rith_board_view_get_rules (board),
                              rith_board_view_get_position (board), &move) ||
      !point_at_square (glance, move.from))
    click_control (glance, rand);
  else if (one_in (rand, 3))
    {
      start_drag (glance);
      point_at_square (glance, move.to);
      finish_drag (glance, rand);
    }
  else
    {
      rith_hands_click (GDK_BUTTON_PRIMARY);
      point_at_square (glance, move.to);
      rith_hands_click (GDK_BUTTON_PRIMARY);
    }
}

static void
type_text (const RithGlance *glance, GRand *rand)
{
  static const char *const texts[] = {
    "",
    " ",
    "0",
    "1",
    "9",
    "36",
    "999",
    "1000",
    "-4",
    "99999999999999999999",
    "2 4 6 8 9 12",
    "4, 6; x",
    "c4-c5",
    "T16*@a1",
    "<b>Ada & Bo",
    "%s%n",
    "a\\b",
    "../up",
    ".",
    "Ñandú 数 ٣",
    "A name that goes on for far longer than any row has room for, and then some"
  };
  GtkWidget *field = gtk_window_get_focus (glance->window);

  if (!GTK_IS_TEXT (field))
    field = rith_glance_find (glance, GTK_TYPE_TEXT);
  if (field == NULL || !gtk_widget_grab_focus (field))
    {
      click_control (glance, rand);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (field), ANY (rand, texts));
  if (!one_in (rand, 3))
    rith_hands_key ("Return");
}

static void
activate_window_action (const RithGlance *glance, GRand *rand)
{
  GActionGroup *group = G_ACTION_GROUP (glance->window);
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name = names[g_rand_int_range (rand, 0, (int) g_strv_length (names))];

  g_debug ("  win.%s", name);
  if (g_action_group_get_action_parameter_type (group, name) == NULL)
    g_action_group_activate_action (group, name, NULL);
}

/* One of the actions that the program's own widgets install. */
static void
activate_widget_action (const RithGlance *glance, GRand *rand)
{
  GtkWidget *widget = NULL;
  const char *chosen = NULL;
  int count = 0;

  for (guint i = 0; i < glance->widgets->len; i++)
    {
      GtkWidgetClass *klass = GTK_WIDGET_GET_CLASS (glance->widgets->pdata[i]);
      const GVariantType *parameter;
      const char *property;
      const char *name;
      GType owner;

      for (guint j = 0;
           gtk_widget_class_query_action (klass, j, &owner, &name, &parameter, &property); j++)
        if (parameter == NULL && g_str_has_prefix (g_type_name (owner), "Rith") &&
            owner != RITH_TYPE_BOARD_CELL && one_in (rand, ++count))
          {
            widget = glance->widgets->pdata[i];
            chosen = name;
          }
    }
  if (widget == NULL)
    {
      click_control (glance, rand);
      return;
    }
  g_debug ("  %s", chosen);
  gtk_widget_activate_action (widget, chosen, NULL);
}

static void
activate_action (const RithGlance *glance, GRand *rand)
{
  gboolean is_playing = g_str_equal (G_OBJECT_TYPE_NAME (glance->view), "RithPlayView");

  if (RITH_IS_WINDOW (glance->front) && (is_playing || one_in (rand, 10)))
    activate_window_action (glance, rand);
  else
    activate_widget_action (glance, rand);
}

static void
resize (const RithGlance *glance, GRand *rand)
{
  static const int sizes[][2] = { { 360, 640 }, { 640, 400 }, { 720, 600 }, { 1000, 700 } };
  const int *size = ANY (rand, sizes);

  gtk_window_set_default_size (glance->window, size[0], size[1]);
}

/* As another window's preferences would. The levels keep the computer in most games. */
static void
change_setting (const RithGlance *glance, GRand *rand)
{
  static const char *const levels[] = { "white-level", "black-level", "black-level" };
  static const char *const switches[] = { "coordinates",   "roman-numerals",    "show-targets",
                                          "show-captures", "show-progressions", "show-endangered",
                                          "work-it-out",   "find-the-victim" };
  const char *level = ANY (rand, levels);
  const char *key = ANY (rand, switches);

  g_settings_set_uint (rith_app_settings (), level,
                       one_in (rand, 2) ? 0
                                        : (guint) g_rand_int_range (rand, 1, RITH_MAX_LEVEL + 1));
  g_settings_set_boolean (rith_app_settings (), key, g_rand_boolean (rand));

  /* Their frames are most of what an event costs. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", one_in (rand, 6), NULL);
}

static void
close_window (const RithGlance *glance, GRand *rand)
{
  if (!RITH_IS_WINDOW (glance->window) || one_in (rand, 4))
    gtk_window_close (glance->window);
}

void
rith_antic_perform (const RithGlance *glance, GRand *rand)
{
  /* The shares add up to a hundred. */
  static const struct
  {
    int share;
    const char *name;
    void (*perform) (const RithGlance *glance, GRand *rand);
  } antics[] = {
    { 30, "click", click_control },
    { 18, "key", press_key },
    { 15, "move", make_move },
    { 13, "action", activate_action },
    { 5, "drag", drag },
    { 5, "stray click", click_anywhere },
    { 4, "type", type_text },
    { 3, "scroll", scroll },
    { 2, "hover", hover },
    { 2, "close", close_window },
    { 2, "setting", change_setting },
    { 1, "resize", resize },
  };
  int roll = g_rand_int_range (rand, 0, 100);
  guint i = 0;

  for (; roll >= antics[i].share; i++)
    roll -= antics[i].share;
  g_debug ("%s in %s", antics[i].name, G_OBJECT_TYPE_NAME (glance->view));
  antics[i].perform (glance, rand);
}
