#include "app/widgets/rith-dialogs.h"

#include <glib/gi18n-lib.h>

#include "model/storage/rith-folders.h"

#define LONGEST_NAME 100
#define TOAST_SECONDS 5
#define LAST_TOAST "rith-last-toast"
#define NAME_ENTRY "rith-name-entry"
#define OWN_FOLDER "rith-own-folder"
#define PENDING_SAVE "rith-pending-save"

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWidget *parent;
  RithFileFunc chosen;
  const char *suffixes; /* NULL when opening */
} FileRequest;

typedef struct
{
  GFile *file;
  RithFileFunc chosen;
} PendingSave;

typedef struct
{
  GtkWidget *parent;
  RithAnswerFunc answered;
} Question;

static const struct
{
  const char *name;
  const char *suffixes;
} filters[] = {
  [RITH_FILES_RITH] = { N_ ("Rithmomachia files"), "rith" },
  [RITH_FILES_BOARD_PICTURE] = { N_ ("PNG, SVG and PDF pictures"), "png svg pdf" },
  [RITH_FILES_PICTURE] = { N_ ("SVG and PNG pictures"), "svg png" },
  [RITH_FILES_CSV] = { N_ ("CSV tables"), "csv" },
};

static GFile *last_folder;

static GtkWindow *
window_of (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static gboolean
is_on_screen (GtkWidget *widget)
{
  GtkWindow *window = window_of (widget);

  return window != NULL && gtk_widget_get_realized (GTK_WIDGET (window));
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (guint i = 0; list[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, list[i]);
  if (list[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
pending_save_free (gpointer data)
{
  g_object_unref (((PendingSave *) data)->file);
  g_free (data);
}

static void
on_replace_answer (GtkWidget *parent, const char *answer)
{
  PendingSave *save = g_object_get_data (G_OBJECT (parent), PENDING_SAVE);

  if (g_str_equal (answer, "replace"))
    save->chosen (parent, save->file);
}

static void
ask_to_replace (const FileRequest *request, GFile *file)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };
  PendingSave save = { g_object_ref (file), request->chosen };
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);

  g_object_set_data_full (G_OBJECT (request->parent), PENDING_SAVE, g_memdup2 (&save, sizeof save),
                          pending_save_free);
  rith_ask (request->parent, _ ("Replace the File?"), body, answers, on_replace_answer);
}

/* The chooser has asked about replacing the file that was named, and not about any other. */
static void
deliver (const FileRequest *request, GFile *named)
{
  g_autoptr (GFile) file = request->suffixes != NULL
                               ? rith_file_with_suffix (named, request->suffixes)
                               : g_object_ref (named);

  g_clear_object (&last_folder);
  last_folder = g_file_get_parent (file);
  if (file != named && g_file_query_exists (file, NULL))
    ask_to_replace (request, file);
  else
    request->chosen (request->parent, file);
}

static void
on_file_response (FileRequest *request, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (request->chooser))
                               : NULL;

  if (file != NULL && is_on_screen (request->parent))
    deliver (request, file);

  g_object_unref (request->parent);
  g_object_unref (request->chooser);
  g_free (request);
}

void
rith_start_choosers_beside (GtkWidget *window, GFile *file)
{
  g_object_set_data_full (G_OBJECT (window), OWN_FOLDER,
                          file != NULL ? g_file_get_parent (file) : NULL, g_object_unref);
}

static void
set_start_folder (GtkFileChooser *chooser, GtkWindow *window)
{
  GFile *own = g_object_get_data (G_OBJECT (window), OWN_FOLDER);
  GFile *folder = own != NULL ? own : last_folder;

  if (folder != NULL && g_file_query_exists (folder, NULL))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
}

static GtkFileChooser *
new_chooser (GtkWidget *parent,
             const char *title,
             GtkFileChooserAction action,
             RithFileKind kind,
             RithFileFunc chosen)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window_of (parent), action, NULL, NULL);
  FileRequest request = { chooser, g_object_ref (parent), chosen,
                          action == GTK_FILE_CHOOSER_ACTION_SAVE ? filters[kind].suffixes : NULL };

  set_start_folder (GTK_FILE_CHOOSER (chooser), window_of (parent));
  add_filter (GTK_FILE_CHOOSER (chooser), _ (filters[kind].name), filters[kind].suffixes);
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All files"), "");
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_swapped (chooser, "response", G_CALLBACK (on_file_response),
                            g_memdup2 (&request, sizeof request));
  return GTK_FILE_CHOOSER (chooser);
}

void
rith_choose_file_to_open (GtkWidget *parent, const char *title, RithFileFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, RITH_FILES_RITH, chosen)));
}

void
rith_choose_file_to_save (
    GtkWidget *parent, const char *title, RithFileKind kind, const char *name, RithFileFunc chosen)
{
  GtkFileChooser *chooser = new_chooser (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, kind, chosen);
  g_autofree char *file_name = g_strdelimit (g_strdup (name), "/\n\r\t", '-');

  /* A leading dot would hide the file, and a leading tilde would name somebody's home. */
  if (file_name[0] == '.' || file_name[0] == '~')
    file_name[0] = '-';
  gtk_file_chooser_set_current_name (chooser, file_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
on_answer (Question *question, const char *id)
{
  if (question->answered != NULL && is_on_screen (question->parent))
    question->answered (question->parent, id);
}

static void
question_free (gpointer data, GClosure *closure)
{
  g_object_unref (((Question *) data)->parent);
  g_free (data);
}

static void
present_late (gpointer data)
{
  g_autoptr (GtkWindow) dialog = data;

  if (gtk_window_get_transient_for (dialog) != NULL)
    gtk_window_present (dialog);
}

/* libadwaita 1.7 has a heading that cannot wrap, and measures it wrongly when it is too long. */
static void
let_heading_wrap (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) &&
      gtk_widget_has_css_class (gtk_widget_get_parent (widget), "heading-bin"))
    g_object_set (widget, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                  GTK_JUSTIFY_CENTER, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_heading_wrap (child);
}

static void
ask_with (GtkWidget *parent,
          const char *heading,
          const char *body,
          GtkWidget *extra,
          const RithAnswer *answers,
          RithAnswerFunc answered)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window_of (parent), heading, body));
  Question question = { g_object_ref (parent), answered };

  for (const RithAnswer *answer = answers; answer->id != NULL; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, answers->id);
  adw_message_dialog_set_extra_child (dialog, extra);
  let_heading_wrap (GTK_WIDGET (dialog));
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_answer),
                         g_memdup2 (&question, sizeof question), question_free, G_CONNECT_SWAPPED);

  /* A dialog that came before its window would lie under it. */
  if (gtk_widget_get_mapped (GTK_WIDGET (window_of (parent))))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    g_idle_add_once (present_late, g_object_ref (dialog));
  if (extra != NULL)
    gtk_widget_grab_focus (extra);
}

void
rith_ask (GtkWidget *parent,
          const char *heading,
          const char *body,
          const RithAnswer *answers,
          RithAnswerFunc answered)
{
  ask_with (parent, heading, body, NULL, answers, answered);
}

/* @parent keeps the entry, for this answer and those to any further question. */
void
rith_ask_name (GtkWidget *parent,
               const char *heading,
               const char *verb,
               const char *name,
               RithAnswerFunc answered)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "accept", verb, ADW_RESPONSE_SUGGESTED },
                                 { NULL } };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "placeholder-text", _ ("Name"),
                                   "max-length", LONGEST_NAME, "activates-default", TRUE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Name"),
                                  -1);
  g_object_set_data_full (G_OBJECT (parent), NAME_ENTRY, g_object_ref_sink (entry), g_object_unref);
  ask_with (parent, heading, NULL, entry, answers, answered);
}

char *
rith_dup_given_name (GtkWidget *parent)
{
  return g_strstrip (
      g_strdup (gtk_editable_get_text (g_object_get_data (G_OBJECT (parent), NAME_ENTRY))));
}

void
rith_present_dialog (GtkWindow *dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (gtk_widget_get_mapped (parent))
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
  gtk_window_present (dialog);
}

void
rith_show_error (GtkWidget *parent, const char *heading, const char *message)
{
  const RithAnswer answers[] = { { "close", _ ("_Close") }, { NULL } };

  rith_ask (parent, heading, message, answers, NULL);
}

static GtkWidget *
find_toast_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  if (overlay != NULL)
    return overlay;
  return ADW_IS_APPLICATION_WINDOW (widget)
             ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (widget))
             : adw_window_get_content (ADW_WINDOW (widget));
}

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, LAST_TOAST, NULL);
}

/* Not by priority: libadwaita 1.2 aborts if a toast comes back while it is still sliding away. */
static void
replace_toast (GtkWidget *overlay, AdwToast *toast)
{
  AdwToast *last = g_object_get_data (G_OBJECT (overlay), LAST_TOAST);

  if (last != NULL)
    adw_toast_dismiss (last);
  g_object_set_data (G_OBJECT (overlay), LAST_TOAST, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

static AdwToast *
show_toast (GtkWidget *parent, const char *text, guint seconds)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, seconds);
  replace_toast (find_toast_overlay (parent), toast);
  rith_announce (parent, text);
  return toast;
}

void
rith_show_toast (GtkWidget *parent, const char *text)
{
  show_toast (parent, text, TOAST_SECONDS);
}

AdwToast *
rith_show_offer (GtkWidget *parent, const char *text, const char *button)
{
  AdwToast *toast = show_toast (parent, text, 0);

  adw_toast_set_button_label (toast, button);
  return toast;
}

void
rith_announce (GtkWidget *parent, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window_of (parent)), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

void
rith_show_about (GtkWidget *parent)
{
  adw_show_about_window (window_of (parent), "application-name", _ ("Rithmomachia"),
                         "application-icon", APP_ID, "version", VERSION, "developer-name",
                         _ ("The Rithmomachia developers"), "comments",
                         _ ("Play, learn and study the medieval battle of numbers."),
                         "license-type", GTK_LICENSE_GPL_3_0,
                         /* Translators: say who or what wrote the translation. */
                         "translator-credits", _ ("translator-credits"), NULL);
}
