/* Going between the window's views. */

#include "app/window/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-editor-view.h"
#include "app/learn/rith-learn-view.h"
#include "app/learn/rith-rules-window.h"
#include "app/rith-app-options.h"
#include "app/study/rith-study-view.h"
#include "app/widgets/rith-dialogs.h"
#include "app/window/rith-shortcuts-window.h"

static void
show_view (RithWindow *self, gpointer view)
{
  gtk_stack_set_visible_child (self->views, view);
  if (!gtk_widget_grab_focus (view))
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

/* @on_play, unless NULL, answers the view's signal "play". */
static gpointer
ensure_view (RithWindow *self, GType type, const char *title, GCallback on_play)
{
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, g_type_name (type));

  if (view != NULL)
    return view;

  view = g_object_new (type, NULL);
  gtk_stack_add_titled (self->views, view, g_type_name (type), title);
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
play_layout (RithWindow *self, RithLayout *layout)
{
  g_autoptr (RithGame) game = rith_new_game_options_new_game (
      rith_app_options (), rith_game_get_variant (rith_window_get_game (self)), layout);

  rith_window_set_game (self, game);
}

static gboolean
has_unsaved_edits (RithWindow *self)
{
  GtkWidget *editor =
      gtk_stack_get_child_by_name (self->views, g_type_name (RITH_TYPE_EDITOR_VIEW));

  return editor != NULL && rith_editor_view_has_unsaved_edits (RITH_EDITOR_VIEW (editor));
}

static void
show_editor (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithEditorView *editor =
      ensure_view (self, RITH_TYPE_EDITOR_VIEW, _ ("Set Up a Layout"), G_CALLBACK (play_layout));
  g_autoptr (GVariant) flipped = g_action_group_get_action_state (self, "flip");
  RithGame *game = rith_window_get_game (self);

  /* Edits that were interrupted, as by a file being dropped, are taken up again. */
  if (!has_unsaved_edits (self))
    rith_editor_view_begin (editor, rith_game_get_variant (game), rith_game_get_position (game));
  rith_editor_view_set_flipped (editor, g_variant_get_boolean (flipped));
  show_view (self, editor);
}

static RithLearnView *
show_learn_view (RithWindow *self)
{
  RithLearnView *view =
      ensure_view (self, RITH_TYPE_LEARN_VIEW, _ ("Learn"), G_CALLBACK (rith_window_set_game));

  show_view (self, view);
  return view;
}

static void
show_lessons (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_learn_view_show_lessons (show_learn_view (self));
}

static void
show_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_learn_view_show_puzzles (show_learn_view (self));
}

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_rules_window_present (self, rith_game_get_variant (rith_window_get_game (self)));
}

static void
show_study (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithStudyView *study = ensure_view (self, RITH_TYPE_STUDY_VIEW, _ ("Study Progressions"), NULL);

  rith_study_view_set_game (study, rith_window_get_game (self));
  show_view (self, study);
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

  if (!has_unsaved_edits (self))
    return GDK_EVENT_PROPAGATE;

  show_editor (NULL, NULL, self);
  rith_ask (GTK_WIDGET (self), _ ("Discard the Layout?"), _ ("It has not been saved or played."),
            answers, on_discard_answered);
  return GDK_EVENT_STOP;
}

void
rith_window_init_views (RithWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-play", show_play },       { "show-editor", show_editor },
    { "show-study", show_study },     { "show-lessons", show_lessons },
    { "show-puzzles", show_puzzles }, { "show-rules", show_rules },
    { "shortcuts", show_shortcuts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
