#include "app/print/rith-print-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/print/rith-page-preview.h"
#include "app/print/rith-printer.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-rows.h"
#include "app/widgets/rith-split-view.h"
#include "draw/print/rith-print.h"
#include "model/session/rith-game-record.h"

#define LAST_SHEET 9999

struct _RithPrintDialog
{
  AdwWindow parent_instance;

  RithPagePreview *preview;
  AdwPreferencesGroup *group;
  AdwPreferencesGroup *worksheet_group;
  GtkWidget *print_button;
  AdwComboRow *kind_row;
  AdwComboRow *paper_row;
  AdwComboRow *grade_row;
  GtkSpinButton *count;
  GtkSpinButton *seed;

  RithGame *game;
  RithPrintKind kinds[RITH_N_PRINT_KINDS]; /* by place in kind_row */
};

G_DEFINE_FINAL_TYPE (RithPrintDialog, rith_print_dialog, ADW_TYPE_WINDOW)

static RithPrintKind
get_kind (RithPrintDialog *self)
{
  return self->kinds[adw_combo_row_get_selected (self->kind_row)];
}

static RithPages *
make_pages (RithPrintDialog *self, GError **error)
{
  RithWorksheetOptions options = { gtk_spin_button_get_value_as_int (self->count),
                                   (int) adw_combo_row_get_selected (self->grade_row) + 1,
                                   gtk_spin_button_get_value_as_int (self->seed) };
  g_autoptr (RithRecord) record = rith_record_new (self->game);

  return rith_print_record (record, get_kind (self), adw_combo_row_get_selected (self->paper_row),
                            options, error);
}

static void
show_pages (RithPrintDialog *self)
{
  g_autoptr (GError) error = NULL;
  RithPages *pages = make_pages (self, &error);

  rith_page_preview_set_pages (self->preview, pages, error != NULL ? error->message : NULL);
  gtk_widget_set_sensitive (self->print_button, pages != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->worksheet_group),
                          get_kind (self) == RITH_PRINT_WORKSHEET);
}

/* The dialog stays open, since a lesson takes several handouts. The printer has pages of its own,
 * because the main loop runs while it draws them. */
static void
print (RithPrintDialog *self)
{
  g_autoptr (RithPrintDialog) kept = g_object_ref (self);
  g_autoptr (RithPages) pages = NULL;

  gtk_spin_button_update (self->count);
  gtk_spin_button_update (self->seed);
  pages = make_pages (self, NULL);
  if (pages != NULL)
    rith_printer_run (GTK_WINDOW (kept), pages);
}

static AdwComboRow *
add_choice (AdwPreferencesGroup *group, const char *title)
{
  GtkWidget *row = rith_combo_row_new (title, NULL);

  adw_preferences_group_add (group, row);
  return ADW_COMBO_ROW (row);
}

static GtkSpinButton *
add_number (RithPrintDialog *self, const char *title, const char *subtitle, int value, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (1, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  adw_preferences_group_add (self->worksheet_group, rith_control_row_new (title, subtitle, spin));
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (show_pages), self);
  return GTK_SPIN_BUTTON (spin);
}

static void
rith_print_dialog_finalize (GObject *object)
{
  g_clear_object (&RITH_PRINT_DIALOG (object)->game);

  G_OBJECT_CLASS (rith_print_dialog_parent_class)->finalize (object);
}

static void
rith_print_dialog_class_init (RithPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_print_dialog_finalize;

  g_type_ensure (RITH_TYPE_PAGE_PREVIEW);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/print/rith-print-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, RithPrintDialog, group);
  gtk_widget_class_bind_template_child (widget_class, RithPrintDialog, worksheet_group);
  gtk_widget_class_bind_template_child (widget_class, RithPrintDialog, print_button);
  gtk_widget_class_bind_template_callback (widget_class, print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rith_print_dialog_init (RithPrintDialog *self)
{
  RithWorksheetOptions options = RITH_WORKSHEET_DEFAULTS;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->kind_row = add_choice (self->group, _ ("Handout"));
  self->paper_row = add_choice (self->group, _ ("Paper"));
  rith_combo_row_append (self->paper_row, "A4");
  rith_combo_row_append (self->paper_row, _ ("US Letter"));
  adw_combo_row_set_selected (self->paper_row, rith_paper_of_locale ());

  self->grade_row = add_choice (self->worksheet_group, _ ("Grade"));
  rith_combo_row_append (self->grade_row, _ ("1: Easy"));
  rith_combo_row_append (self->grade_row, _ ("2: Middling"));
  rith_combo_row_append (self->grade_row, _ ("3: Hard"));
  self->count = add_number (self, _ ("Exercises"), NULL, options.count, RITH_MAX_EXERCISES);
  self->seed =
      add_number (self, _ ("Sheet"), _ ("Each has other exercises"), options.seed, LAST_SHEET);
}

void
rith_print_dialog_present (GtkWidget *parent, RithGame *game)
{
  RithPrintDialog *self =
      g_object_new (RITH_TYPE_PRINT_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  AdwComboRow *rows[] = { self->kind_row, self->paper_row, self->grade_row };
  guint count = 0;

  self->game = g_object_ref (game);
  for (RithPrintKind kind = 0; kind < RITH_N_PRINT_KINDS; kind++)
    if (kind != RITH_PRINT_GAME || rith_node_get_n_children (rith_game_get_root (game)) > 0)
      {
        self->kinds[count++] = kind;
        rith_combo_row_append (self->kind_row, rith_print_kind_title (kind));
      }
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_signal_connect_swapped (rows[i], "notify::selected", G_CALLBACK (show_pages), self);

  show_pages (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->kind_row));
  rith_present_dialog (GTK_WINDOW (self));
}
