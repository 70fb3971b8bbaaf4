/* Saving the draft in the library, and leaving the editor without losing it by accident. */

#include <glib/gi18n-lib.h>

#include "app/editor/rith-editor-view-private.h"
#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-library.h"

static void
close_editor (RithEditorView *self)
{
  self->is_editing = FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-play", NULL);
}

/* @old is the layout to replace, or NULL. */
static void
store (RithEditorView *self, const char *name, RithDocument *old)
{
  g_autoptr (RithDocument) layout = RITH_DOCUMENT (rith_draft_to_layout (self->draft, name));
  RithLibrary *library = rith_library_get_layouts ();
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (old != NULL)
    rith_document_set_description (layout, rith_document_get_description (old));
  if (old != NULL ? !rith_library_replace (library, old, layout, &error)
                  : !rith_library_add (library, layout, &error))
    {
      rith_show_error (GTK_WIDGET (self), _ ("Could Not Save the Layout"), error->message);
      return;
    }

  rith_draft_mark_saved (self->draft, RITH_LAYOUT (layout));
  news = g_strdup_printf (_ ("“%s” saved in the library"), rith_document_get_name (layout));
  rith_show_toast (GTK_WIDGET (self), news);
  if (self->leaves_after_saving)
    close_editor (self);
}

static void
on_replace_answered (GtkWidget *widget, const char *answer)
{
  RithEditorView *self = RITH_EDITOR_VIEW (widget);
  g_autofree char *name = rith_dup_given_name (widget);

  if (g_str_equal (answer, "replace"))
    store (self, name, rith_library_find (rith_library_get_layouts (), name));
  else if (g_str_equal (answer, "keep"))
    store (self, name, NULL);
}

static void
ask_to_replace (RithEditorView *self, const char *name)
{
  const RithAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "keep", _ ("_Keep Both") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("The library already has a layout named “%s”."), name);

  rith_ask (GTK_WIDGET (self), _ ("Replace Layout?"), body, answers, on_replace_answered);
}

static void
on_name_answered (GtkWidget *widget, const char *answer)
{
  RithEditorView *self = RITH_EDITOR_VIEW (widget);
  g_autofree char *name = rith_dup_given_name (widget);
  RithDocument *namesake = rith_library_find (rith_library_get_layouts (), name);

  if (!g_str_equal (answer, "accept"))
    return;
  if (namesake == NULL || namesake == RITH_DOCUMENT (rith_draft_get_origin (self->draft)))
    store (self, name, namesake);
  else
    ask_to_replace (self, name);
}

static void
ask_for_name (RithEditorView *self, gboolean then_leave)
{
  RithDocument *origin = RITH_DOCUMENT (rith_draft_get_origin (self->draft));
  gboolean is_own = rith_library_contains (rith_library_get_layouts (), origin);

  self->leaves_after_saving = then_leave;
  rith_ask_name (GTK_WIDGET (self), _ ("Save Layout"), _ ("_Save"),
                 is_own ? rith_document_get_name (origin) : "", on_name_answered);
}

void
rith_editor_view_save (RithEditorView *self)
{
  ask_for_name (self, FALSE);
}

static void
on_leave_answered (GtkWidget *widget, const char *answer)
{
  if (g_str_equal (answer, "discard"))
    close_editor (RITH_EDITOR_VIEW (widget));
  else if (g_str_equal (answer, "save"))
    ask_for_name (RITH_EDITOR_VIEW (widget), TRUE);
}

void
rith_editor_view_leave (RithEditorView *self)
{
  const RithAnswer answers[] = {
    { "stay", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (rith_editor_view_has_unsaved_edits (self))
    rith_ask (GTK_WIDGET (self), _ ("Save This Layout?"),
              _ ("Edits that are not saved in the library will be lost."), answers,
              on_leave_answered);
  else
    close_editor (self);
}
