#include "app/editor/rith-checks-button.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-label-bin.h"

#define LAYER "editor-remark"

struct _RithChecksButton
{
  AdwBin parent_instance;
  RithDraft *draft;
  RithBoardView *board;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *summary;
  GtkLabel *more;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (RithChecksButton, rith_checks_button, ADW_TYPE_BIN)

/* @remark is NULL when all is well. */
static void
show_weight (GtkImage *icon, const RithRemark *remark)
{
  const char *classes[] = { "success", NULL };
  const char *name = "object-select-symbolic";

  if (remark != NULL)
    {
      classes[0] = rith_remark_forbids_play (remark) ? "error" : "accent";
      name = rith_remark_forbids_play (remark) ? "dialog-error-symbolic"
                                               : "dialog-information-symbolic";
    }
  gtk_image_set_from_icon_name (icon, name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), classes);
}

static GtkWidget *
new_row (const RithRemark *remark)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                 !rith_set_is_empty (remark->squares), NULL);

  show_weight (GTK_IMAGE (icon), remark);
  gtk_box_append (box, icon);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", remark->text, "wrap", TRUE, "xalign",
                                     0.0, "max-width-chars", 34, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, remark->text,
                                  -1);
  return row;
}

static void
on_draft_changed (RithChecksButton *self, RithDraft *draft)
{
  guint count = rith_draft_get_n_remarks (draft);
  const RithRemark *first = count > 0 ? rith_draft_get_remark (draft, 0) : NULL;
  const char *summary = first != NULL ? first->text : _ ("Ready to play.");
  g_autofree char *more = g_strdup_printf ("+%u", count - 1);
  GtkListBoxRow *row;

  show_weight (self->icon, first);
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), count > 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < count; i++)
    gtk_list_box_append (self->list, new_row (rith_draft_get_remark (draft, i)));
  rith_board_view_set_marks (self->board, LAYER, NULL);
}

static void
on_row_activated (RithChecksButton *self, GtkListBoxRow *row)
{
  const RithRemark *remark =
      rith_draft_get_remark (self->draft, (guint) gtk_list_box_row_get_index (row));

  rith_board_view_mark_squares (self->board, LAYER, RITH_MARK_HIGHLIGHT, remark->squares);
  gtk_menu_button_popdown (self->button);
}

static void
rith_checks_button_dispose (GObject *object)
{
  RithChecksButton *self = RITH_CHECKS_BUTTON (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->board);
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_CHECKS_BUTTON);

  G_OBJECT_CLASS (rith_checks_button_parent_class)->dispose (object);
}

static void
rith_checks_button_class_init (RithChecksButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_checks_button_dispose;

  g_type_ensure (RITH_TYPE_LABEL_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-checks-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RithChecksButton, button);
  gtk_widget_class_bind_template_child (widget_class, RithChecksButton, icon);
  gtk_widget_class_bind_template_child (widget_class, RithChecksButton, summary);
  gtk_widget_class_bind_template_child (widget_class, RithChecksButton, more);
  gtk_widget_class_bind_template_child (widget_class, RithChecksButton, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
rith_checks_button_init (RithChecksButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_checks_button_bind (RithChecksButton *self, RithDraft *draft, RithBoardView *board)
{
  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
}
