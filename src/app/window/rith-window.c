#include "app/window/rith-window.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-editor-view.h"
#include "app/learn/rith-learn-view.h"
#include "app/learn/rith-rules-window.h"
#include "app/play/rith-game-actions.h"
#include "app/play/rith-play-view.h"
#include "app/rith-app-options.h"
#include "app/rith-app-settings.h"
#include "app/study/rith-study-view.h"
#include "app/widgets/rith-dialogs.h"
#include "app/window/rith-file-actions.h"
#include "app/window/rith-puzzle-actions.h"
#include "app/window/rith-save-guard.h"
#include "app/window/rith-shortcuts-window.h"
#include "model/editor/rith-draft-autosave.h"
#include "model/rith-property.h"

struct _RithWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *views;
  RithPlayView *play_view;

  RithSession *session;
};

G_DEFINE_FINAL_TYPE (RithWindow, rith_window, ADW_TYPE_APPLICATION_WINDOW)

/* Going between the places. Each but the first is built when it is first opened. */

static void
show_view (RithWindow *self, gpointer view)
{
  gtk_stack_set_visible_child (self->views, view);
  if (!gtk_widget_grab_focus (view))
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

/* @on_play, unless NULL, answers the view's signal "play". */
static gpointer
ensure_view (RithWindow *self, const char *place, GType type, const char *title, GCallback on_play)
{
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, place);

  if (view != NULL)
    return view;

  view = g_object_new (type, NULL);
  gtk_stack_add_titled (self->views, view, place, title);
  if (on_play != NULL)
    g_signal_connect_swapped (view, "play", on_play, self);
  return view;
}

static void
show_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_view (self, RITH_WINDOW (self)->play_view);
}

static void
play_game (RithWindow *self, RithGame *game)
{
  rith_session_open (self->session, game, NULL);
}

static void
play_layout (RithWindow *self, RithVariant *variant, RithLayout *layout)
{
  g_autoptr (RithGame) game = rith_new_game_options_new_game (rith_app_options (), variant, layout);

  play_game (self, game);
}

/* NULL until it is first opened. */
static RithEditorView *
get_editor (RithWindow *self)
{
  if (self->views == NULL)
    return NULL;
  return RITH_EDITOR_VIEW (gtk_stack_get_child_by_name (self->views, "design"));
}

static void
show_editor (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithEditorView *editor = ensure_view (self, "design", RITH_TYPE_EDITOR_VIEW,
                                        C_ ("place", "Design"), G_CALLBACK (play_layout));
  g_autoptr (GVariant) flipped = g_action_group_get_action_state (self, "flip");
  RithGame *game = rith_window_get_game (self);

  if (rith_window_get_view (self) == GTK_WIDGET (editor))
    return;

  rith_editor_view_begin (editor, rith_game_get_variant (game),
                          rith_session_get_position (RITH_WINDOW (self)->session));
  rith_editor_view_set_flipped (editor, g_variant_get_boolean (flipped));
  show_view (self, editor);
}

static RithLearnView *
show_learn_view (RithWindow *self)
{
  RithLearnView *view = ensure_view (self, "learn", RITH_TYPE_LEARN_VIEW, C_ ("place", "Learn"),
                                     G_CALLBACK (play_game));

  show_view (self, view);
  return view;
}

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_learn_view_show_guide (show_learn_view (self));
}

static void
show_lessons (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_learn_view_show_lessons (show_learn_view (self));
}

/* It stays as it was left. */
static void
show_learn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (gtk_stack_get_child_by_name (RITH_WINDOW (self)->views, "learn") != NULL)
    show_learn_view (self);
  else
    show_lessons (action, parameter, self);
}

static void
show_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_learn_view_show_puzzles (show_learn_view (self));
}

/* The design or the lesson's variant that is on show in place of the game; else NULL. */
static RithVariant *
dup_other_variant (RithWindow *self)
{
  GtkWidget *view = rith_window_get_view (self);
  RithLesson *lesson =
      RITH_IS_LEARN_VIEW (view) ? rith_learn_view_get_lesson (RITH_LEARN_VIEW (view)) : NULL;

  if (RITH_IS_EDITOR_VIEW (view))
    return rith_editor_view_dup_design (RITH_EDITOR_VIEW (view));
  return lesson != NULL ? g_object_ref (rith_lesson_get_variant (lesson)) : NULL;
}

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithGame *game = rith_window_get_game (self);
  g_autoptr (RithVariant) other = dup_other_variant (self);

  if (other != NULL)
    rith_rules_window_present (self, other, rith_variant_get_start (other));
  else
    rith_rules_window_present (self, rith_game_get_variant (game), rith_game_get_start (game));
}

static void
show_study (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithStudyView *study =
      ensure_view (self, "study", RITH_TYPE_STUDY_VIEW, C_ ("place", "Study"), NULL);
  g_autoptr (GVariant) flipped = g_action_group_get_action_state (self, "flip");

  rith_study_view_set_session (study, RITH_WINDOW (self)->session, g_variant_get_boolean (flipped));
  show_view (self, study);
}

static void
go_to_place (GSimpleAction *action, GVariant *name, gpointer self)
{
  static const GActionEntry places[] = { { "play", show_play },
                                         { "learn", show_learn },
                                         { "study", show_study },
                                         { "design", show_editor } };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (g_str_equal (places[i].name, g_variant_get_string (name, NULL)))
      places[i].activate (NULL, NULL, self);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_shortcuts_window_present (self);
}

static gboolean on_close_request (RithWindow *self);

static void
on_discard_answered (GtkWidget *self, const char *answer)
{
  if (!g_str_equal (answer, "discard"))
    return;

  g_signal_handlers_disconnect_by_func (self, on_close_request, NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
on_close_request (RithWindow *self)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };

  if (get_editor (self) == NULL || !rith_editor_view_is_at_risk (get_editor (self)))
    return GDK_EVENT_PROPAGATE;

  show_editor (NULL, NULL, self);
  rith_ask (GTK_WIDGET (self), _ ("Discard the Design?"), _ ("It has not been saved or played."),
            answers, on_discard_answered);
  return GDK_EVENT_STOP;
}

static void
on_game_opened (RithWindow *self)
{
  show_view (self, self->play_view);
}

/* The window */

static void
update_title (RithWindow *self)
{
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  if (view == GTK_WIDGET (self->play_view))
    gtk_window_set_title (GTK_WINDOW (self), rith_play_view_get_title (self->play_view));
  else if (view != NULL)
    gtk_window_set_title (GTK_WINDOW (self),
                          gtk_stack_page_get_title (gtk_stack_get_page (self->views, view)));
}

static void
on_view_changed (RithWindow *self)
{
  GAction *place = g_action_map_lookup_action (G_ACTION_MAP (self), "place");

  update_title (self);
  if (place != NULL)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (place),
        g_variant_new_string (gtk_stack_get_visible_child_name (self->views)));
}

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (rith_app_settings (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (rith_app_settings (), "window-maximized"))
    gtk_window_maximize (window);
}

static gboolean
rith_window_close_request (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (rith_app_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (rith_app_settings (), "window-maximized",
                          gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (rith_window_parent_class)->close_request (window);
}

static void
rith_window_dispose (GObject *object)
{
  RithWindow *self = RITH_WINDOW (object);
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (self));

  rith_session_close (self->session);
  if (self->views != NULL)
    g_signal_handlers_disconnect_by_data (self->views, self);
  self->views = NULL;

  /* Actions hold parts of the views; GTK may keep a closed window for a while. */
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), actions[i]);

  G_OBJECT_CLASS (rith_window_parent_class)->dispose (object);
}

static void
rith_window_finalize (GObject *object)
{
  g_clear_object (&RITH_WINDOW (object)->session);

  G_OBJECT_CLASS (rith_window_parent_class)->finalize (object);
}

static void
rith_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, RITH_WINDOW (object)->session);
}

static void
rith_window_class_init (RithWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_window_dispose;
  object_class->get_property = rith_window_get_property;
  object_class->finalize = rith_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = rith_window_close_request;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("session", NULL, NULL, RITH_TYPE_SESSION, RITH_READ_ONLY));

  g_type_ensure (RITH_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/rith-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RithWindow, views);
  gtk_widget_class_bind_template_child (widget_class, RithWindow, play_view);
  gtk_widget_class_bind_template_callback (widget_class, update_title);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
}

static void
rith_window_init (RithWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-play", show_play },   { "show-editor", show_editor },
    { "show-study", show_study }, { "show-lessons", show_lessons },
    { "show-guide", show_guide }, { "show-puzzles", show_puzzles },
    { "show-rules", show_rules }, { "shortcuts", show_shortcuts },
    { "show-learn", show_learn }, { "place", NULL, "s", "'play'", go_to_place },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  restore_size (GTK_WINDOW (self));
  rith_shortcuts_bind (GTK_WIDGET (self), GTK_WIDGET (self->play_view));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);

  self->session = rith_session_new ();
  rith_session_use_archive (self->session, rith_archive_get_default ());
  rith_play_view_bind (self->play_view, self->session, G_ACTION_MAP (self));
  rith_game_actions_add (G_ACTION_MAP (self), self->play_view);
  g_signal_connect_object (self->session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  rith_file_actions_add (GTK_WIDGET (self));
  rith_puzzle_actions_add (GTK_WIDGET (self), self->views);
  rith_save_guard_add (GTK_WIDGET (self));
}

RithWindow *
rith_window_new (GtkApplication *application)
{
  return g_object_new (RITH_TYPE_WINDOW, "application", application, NULL);
}

void
rith_window_start (RithWindow *self, GFile *file)
{
  /* So that they have been read by the time a list needs them. */
  rith_library_get_variants ();
  rith_library_get_layouts ();

  if (file == NULL || !rith_file_actions_open (GTK_WIDGET (self), file))
    rith_file_actions_restore (GTK_WIDGET (self));
  if (file == NULL && rith_draft_was_left_behind ())
    show_editor (NULL, NULL, self);
}

RithSession *
rith_window_get_session (RithWindow *self)
{
  return self->session;
}

RithGame *
rith_window_get_game (RithWindow *self)
{
  return rith_session_get_game (self->session);
}

GtkWidget *
rith_window_get_view (RithWindow *self)
{
  return gtk_stack_get_visible_child (self->views);
}
