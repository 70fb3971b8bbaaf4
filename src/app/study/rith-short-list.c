#include "app/study/rith-short-list.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-progression-row.h"
#include "app/study/rith-victory-row.h"

/* How many rows a click adds: enough for any ordinary game, and quick to build. */
#define PAGE_SIZE 40

struct _RithShortList
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkListBox *rows;
  GtkButton *more;
  GtkButton *fewer;

  GtkSliceListModel *shown;
  guint few;
};

G_DEFINE_FINAL_TYPE (RithShortList, rith_short_list, GTK_TYPE_BOX)

/* clang-format off */
static G_DEFINE_QUARK (rith-short-list-item, item)
/* clang-format on */

static guint pointed_changed_signal;

static void
on_row_state_changed (RithShortList *self)
{
  g_signal_emit (self, pointed_changed_signal, 0);
}

static GtkWidget *
new_progression_row (RithProgression *progression)
{
  RithProgressionRow *row = g_object_new (RITH_TYPE_PROGRESSION_ROW, NULL);

  rith_progression_row_show (row, progression, rith_progression_get_missing (progression) == 0);
  return GTK_WIDGET (row);
}

static GtkWidget *
new_row (gpointer item, gpointer user_data)
{
  gboolean is_goal = RITH_IS_VICTORY_PROGRESS (item);
  g_autofree char *label =
      is_goal ? rith_victory_row_describe (item) : rith_progression_dup_description (item);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                    is_goal ? rith_victory_row_new (item) : new_progression_row (item), NULL);

  g_object_set_qdata_full (G_OBJECT (row), item_quark (), g_object_ref (item), g_object_unref);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_object (row, "state-flags-changed", G_CALLBACK (on_row_state_changed), user_data,
                           G_CONNECT_SWAPPED);
  return row;
}

static void
update_buttons (RithShortList *self)
{
  guint total = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->shown));
  guint shown = MIN (total, gtk_slice_list_model_get_size (self->shown));
  guint next = MIN (total - shown, PAGE_SIZE);
  g_autofree char *more =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Show %u More", "Show %u More", next), next);

  gtk_button_set_label (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), next > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->fewer), shown > self->few);
  gtk_widget_set_visible (GTK_WIDGET (self), total > 0);
}

/* The button that was clicked may vanish, so the focus goes to a row. */
static void
resize (RithShortList *self, guint size, guint row_to_focus)
{
  gtk_slice_list_model_set_size (self->shown, size);
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) row_to_focus)));
  update_buttons (self);
}

static void
on_more_clicked (RithShortList *self)
{
  guint size = gtk_slice_list_model_get_size (self->shown);

  resize (self, size + PAGE_SIZE, size - 1);
}

static void
on_fewer_clicked (RithShortList *self)
{
  resize (self, self->few, 0);
}

static void
rith_short_list_dispose (GObject *object)
{
  g_clear_object (&RITH_SHORT_LIST (object)->shown);

  G_OBJECT_CLASS (rith_short_list_parent_class)->dispose (object);
}

static void
rith_short_list_class_init (RithShortListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_short_list_dispose;
  pointed_changed_signal = g_signal_new ("pointed-changed", RITH_TYPE_SHORT_LIST, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "shortlist");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/rith-short-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RithShortList, heading);
  gtk_widget_class_bind_template_child (widget_class, RithShortList, rows);
  gtk_widget_class_bind_template_child (widget_class, RithShortList, more);
  gtk_widget_class_bind_template_child (widget_class, RithShortList, fewer);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_fewer_clicked);
}

static void
rith_short_list_init (RithShortList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

RithShortList *
rith_short_list_new (GListModel *model, guint few)
{
  RithShortList *self;

  g_return_val_if_fail (G_IS_LIST_MODEL (model) && few > 0, NULL);

  self = g_object_new (RITH_TYPE_SHORT_LIST, NULL);
  self->few = few;
  self->shown = gtk_slice_list_model_new (g_object_ref (model), 0, few);
  gtk_list_box_bind_model (self->rows, G_LIST_MODEL (self->shown), new_row, self, NULL);
  g_signal_connect_object (model, "items-changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  update_buttons (self);
  return self;
}

void
rith_short_list_set_title (RithShortList *self, const char *title)
{
  g_return_if_fail (RITH_IS_SHORT_LIST (self));

  gtk_label_set_text (self->heading, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

static RithSet
get_marked (RithShortList *self, GtkStateFlags state)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_state_flags (row) & state)
      {
        gpointer item = g_object_get_qdata (G_OBJECT (row), item_quark ());

        return RITH_IS_VICTORY_PROGRESS (item) ? rith_victory_progress_get_tally (item)->pieces
                                               : *rith_progression_get_marked (item);
      }
  return RITH_SET_EMPTY;
}

RithSet
rith_short_lists_get_marked (RithShortList *const *lists, guint count)
{
  RithSet pointed = RITH_SET_EMPTY;
  RithSet focused = RITH_SET_EMPTY;

  for (guint i = 0; i < count; i++)
    {
      rith_set_merge (&pointed, get_marked (lists[i], GTK_STATE_FLAG_PRELIGHT));
      rith_set_merge (&focused, get_marked (lists[i], GTK_STATE_FLAG_FOCUSED));
    }
  return rith_set_is_empty (pointed) ? focused : pointed;
}
