#include "app/preferences/rith-variant-actions.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-options.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "model/storage/rith-folders.h"

static RithVariant *
chosen (void)
{
  return rith_new_game_options_get_variant (rith_app_options ());
}

static gboolean
chosen_is_own (void)
{
  return rith_library_contains (rith_library_get_variants (), RITH_DOCUMENT (chosen ()));
}

/* Stores @variant, in place of @old if that is not NULL, and chooses it. */
static gboolean
shelve (GtkWidget *widget, RithVariant *variant, RithDocument *old)
{
  RithLibrary *library = rith_library_get_variants ();
  RithDocument *document = RITH_DOCUMENT (variant);
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (old != NULL ? !rith_library_replace (library, old, document, &error)
                  : !rith_library_add (library, document, &error))
    {
      rith_show_error (widget, _ ("Could Not Save the Variant"), error->message);
      return FALSE;
    }

  rith_new_game_options_adopt_variant (rith_app_options (), variant);
  news = g_strdup_printf (_ ("“%s” is now among your variants"), rith_variant_get_title (variant));
  rith_show_toast (widget, news);
  return TRUE;
}

void
rith_keep_variant (GtkWidget *parent, RithVariant *variant)
{
  shelve (parent, variant, NULL);
}

static void
save_as_answered (GtkWidget *widget, const char *answer)
{
  g_autofree char *name = rith_dup_given_name (widget);
  gboolean was_custom = rith_new_game_options_get_is_custom (rith_app_options ());
  g_autoptr (RithVariant) named = rith_variant_new (name, rith_variant_get_rules (chosen ()),
                                                    rith_variant_get_start (chosen ()));

  if (!g_str_equal (answer, "cancel") &&
      shelve (widget, named,
              g_str_equal (answer, "replace")
                  ? rith_library_find (rith_library_get_variants (), name)
                  : NULL) &&
      was_custom)
    rith_new_game_options_discard_custom (rith_app_options ());
}

static void
on_save_name (GtkWidget *widget, const char *answer)
{
  g_autofree char *name = rith_dup_given_name (widget);
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "add", _ ("_Keep Both") },
                                 { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };
  g_autofree char *body = g_strdup_printf (_ ("You already have a variant named “%s”."), name);

  if (g_str_equal (answer, "accept") &&
      rith_library_find (rith_library_get_variants (), name) != NULL)
    rith_ask (widget, _ ("Replace the Variant?"), body, answers, save_as_answered);
  else
    save_as_answered (widget, answer);
}

static void
save_variant (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  rith_ask_name (widget, _ ("Name the Variant"), _ ("_Save"), _ ("My Variant"), on_save_name);
}

static void
on_new_name (GtkWidget *widget, const char *answer)
{
  g_autoptr (RithVariant) variant = g_object_ref (chosen ());

  rith_rename_as_answered (widget, rith_library_get_variants (), RITH_DOCUMENT (variant), answer,
                           _ ("Could Not Rename the Variant"), on_new_name);
}

static void
rename_variant (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  rith_ask_name (widget, _ ("Rename the Variant"), _ ("_Rename"),
                 rith_variant_get_title (chosen ()), on_new_name);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  g_autoptr (RithVariant) variant =
      rith_variant_with_layout (chosen (), rith_new_game_options_get_layout (rith_app_options ()));

  rith_save_and_tell (widget, RITH_DOCUMENT (variant), file);
}

static void
export_variant (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autofree char *stem = rith_file_stem_for (rith_variant_get_title (chosen ()));
  g_autofree char *name = g_strconcat (stem, RITH_FILE_SUFFIX, NULL);

  rith_choose_file_to_save (widget, _ ("Export Variant"), RITH_FILES_RITH, name, export_to);
}

/* A game is taken for its rules and its start. */
static void
import_from (GtkWidget *widget, GFile *file)
{
  g_autoptr (RithDocument) document = rith_load_or_tell (widget, file);
  g_autoptr (RithVariant) variant = NULL;

  if (RITH_IS_VARIANT (document))
    variant = g_object_ref (RITH_VARIANT (document));
  else if (RITH_IS_GAME (document))
    variant = rith_variant_new (rith_document_get_name (document),
                                rith_game_get_rules (RITH_GAME (document)),
                                rith_game_get_start (RITH_GAME (document)));
  else if (document != NULL)
    rith_show_error (widget, _ ("Could Not Import the Variant"),
                     _ ("The file holds a layout, which has no rules. Import it in Design."));

  if (variant != NULL)
    {
      rith_name_after_file (RITH_DOCUMENT (variant), file);
      rith_keep_variant (widget, variant);
    }
}

static void
import_variant (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  rith_choose_file_to_open (widget, _ ("Import Variant"), import_from);
}

static void
put_back (GtkWidget *widget, AdwToast *toast)
{
  RithVariant *variant = g_object_get_data (G_OBJECT (toast), "variant");

  /* Only the custom variant has no name. */
  if (rith_document_get_name (RITH_DOCUMENT (variant))[0] == '\0')
    rith_new_game_options_set_variant (rith_app_options (), variant);
  else if (!rith_library_contains (rith_library_get_variants (), RITH_DOCUMENT (variant)))
    rith_keep_variant (widget, variant);
}

static void
delete_variant (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autoptr (RithVariant) variant = g_object_ref (chosen ());
  g_autofree char *news = g_strdup_printf (_ ("“%s” deleted"), rith_variant_get_title (variant));
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!(chosen_is_own ()
            ? rith_library_remove (rith_library_get_variants (), RITH_DOCUMENT (variant), &error)
            : rith_new_game_options_trash_custom (rith_app_options (), &error)))
    {
      rith_show_error (widget, _ ("Could Not Delete the Variant"), error->message);
      return;
    }
  rith_new_game_options_set_variant (rith_app_options (), rith_variant_get_standard ());

  toast = rith_show_offer (widget, news, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "variant", g_steal_pointer (&variant), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (put_back), widget,
                           G_CONNECT_SWAPPED);
}

static void
enable_actions (GActionMap *actions)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "rename")),
                               chosen_is_own ());
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "delete")),
                               rith_variant_get_id (chosen ()) == NULL);
}

void
rith_variant_actions_add (GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { "save", save_variant },     { "rename", rename_variant }, { "export", export_variant },
    { "import", import_variant }, { "delete", delete_variant },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), widget);
  gtk_widget_insert_action_group (widget, "variant", G_ACTION_GROUP (actions));
  g_signal_connect_object (rith_app_options (), "notify::variant", G_CALLBACK (enable_actions),
                           actions, G_CONNECT_SWAPPED);
  enable_actions (G_ACTION_MAP (actions));
}
