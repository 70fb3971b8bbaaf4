#include "app/window/rith-share-actions.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-look.h"
#include "app/play/rith-play-actions.h"
#include "app/print/rith-print-dialog.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-find-session.h"
#include "draw/rith-export.h"
#include "model/format/rith-short-text.h"
#include "model/session/rith-notes.h"

/* The position on show as the board has it, with its marks and its caption. */
typedef struct
{
  RithMarks *marks;
  char *caption;
  RithScene scene;
} Picture;

static void
picture_clear (Picture *picture)
{
  rith_marks_unref (picture->marks);
  g_free (picture->caption);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, picture_clear)

static Picture
compose (GtkWidget *window)
{
  RithSession *session = rith_find_session (window);
  const RithAnnotation *annotation = rith_node_get_annotation (rith_session_get_node (session));
  g_autoptr (GVariant) flipped = g_action_group_get_action_state (G_ACTION_GROUP (window), "flip");
  Picture picture = { rith_marks_new (), rith_notes_dup_caption (rith_session_get_node (session)) };

  rith_marks_add_drawn (picture.marks, annotation->marks, annotation->n_marks);
  picture.scene = (RithScene){ rith_session_get_position (session),
                               picture.marks,
                               { .flipped = g_variant_get_boolean (flipped) },
                               picture.caption };
  return picture;
}

static const RithLook *
current_look (void)
{
  return rith_board_look_get_look (rith_board_look_get_default ());
}

void
rith_share_export_position (GtkWidget *window, GFile *file)
{
  g_auto (Picture) picture = compose (window);
  g_autoptr (GError) error = NULL;

  rith_export_scene (file, current_look (), rith_session_get_rules (rith_find_session (window)),
                     &picture.scene, &error);
  rith_tell_of_writing (window, file, error);
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_auto (Picture) picture = compose (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = rith_export_scene_as_png (
      current_look (), rith_session_get_rules (rith_find_session (window)), &picture.scene, &error);
  g_autoptr (GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes (png, &error) : NULL;

  if (texture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), texture);
  rith_show_toast (window, texture != NULL ? _ ("Picture copied") : error->message);
}

static void
copy_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text =
      rith_short_text_of_game (rith_session_get_game (rith_find_session (window)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  rith_show_toast (window, _ ("Game copied"));
}

static void
copy_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  RithSession *session = rith_find_session (window);
  g_autofree char *text = rith_short_text_of_position (
      rith_game_get_variant (rith_session_get_game (session)), rith_session_get_position (session));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  rith_show_toast (window, _ ("Position copied"));
}

/* What is owed follows from the moves, and a position has none. */
static gboolean
can_write_position (RithSession *session)
{
  return !rith_position_owes_ransom (rith_session_get_position (session));
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rith_print_dialog_present (window, rith_session_get_game (rith_find_session (window)));
}

void
rith_share_actions_add (GtkWidget *window)
{
  static const GActionEntry actions[] = {
    { "copy-game", copy_game },
    { "copy-position", copy_position },
    { "copy-picture", copy_picture },
    { "print", print },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  rith_play_action_enable_when (G_ACTION_MAP (window), "copy-position", rith_find_session (window),
                                can_write_position);
}
