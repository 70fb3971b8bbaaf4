#include "app/widgets/rith-split-view.h"

#include "model/rith-property.h"

/* The sidebar folds when the content would be left with less than its width. */
#define CONTENT_WIDTH 460
#define SIDEBAR_WIDTH 324
#define USUAL_DPI (96 * 1024)

struct _RithSplitView
{
  AdwBin parent_instance;
  AdwFlap *flap;
  AdwBin *content;
  AdwBin *sidebar;
  guint notify_source;
  gboolean told_folded;
};

enum
{
  PROP_CONTENT = 1,
  PROP_SIDEBAR,
  PROP_FOLDED,
  PROP_SHOW_SIDEBAR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithSplitView, rith_split_view, ADW_TYPE_BIN)

static int
least_width (GtkWidget *pane)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (pane));
  int width = 0;

  if (child != NULL)
    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* It holds mostly text, so it grows with the size of that. */
static int
sidebar_width (GtkWidget *pane)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (pane), "gtk-xft-dpi", &dpi, NULL);
  return SIDEBAR_WIDTH * MAX (dpi, USUAL_DPI) / USUAL_DPI;
}

/* A pane asks for a set width whatever it holds, so that the board never shifts as lists change. */
static void
measure_pane (GtkWidget *pane,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  RithSplitView *self = RITH_SPLIT_VIEW (gtk_widget_get_ancestor (pane, RITH_TYPE_SPLIT_VIEW));
  GtkWidget *child = adw_bin_get_child (ADW_BIN (pane));
  gboolean is_content = pane == GTK_WIDGET (self->content);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *natural = MAX (least_width (pane), is_content ? CONTENT_WIDTH : sidebar_width (pane));

      /* Content that has not heard of the folding yet must not keep the window from narrowing.
       * Beside it, the flap gives the sidebar no more than its minimum. */
      if (self->told_folded)
        *minimum = least_width (pane);
      else if (!is_content)
        *minimum = *natural;
    }
  else if (child != NULL)
    gtk_widget_measure (child, orientation, for_size < 0 ? -1 : MAX (for_size, least_width (pane)),
                        minimum, natural, NULL, NULL);
}

static void
allocate_pane (GtkWidget *pane, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (pane));

  if (child != NULL)
    gtk_widget_allocate (child, MAX (width, least_width (pane)), height, baseline, NULL);
}

static GtkSizeRequestMode
get_pane_request_mode (GtkWidget *pane)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static AdwBin *
new_pane (gboolean expands)
{
  GtkWidget *pane = g_object_new (ADW_TYPE_BIN, "hexpand", expands, NULL);

  gtk_widget_set_layout_manager (
      pane, gtk_custom_layout_new (get_pane_request_mode, measure_pane, allocate_pane));
  return ADW_BIN (pane);
}

static void
notify_state (gpointer user_data)
{
  RithSplitView *self = user_data;

  self->notify_source = 0;
  self->told_folded = rith_split_view_get_folded (self);
  gtk_widget_queue_resize (GTK_WIDGET (self->content));
  gtk_widget_queue_resize (GTK_WIDGET (self->sidebar));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOW_SIDEBAR]);
}

/* The flap folds while it is allocated, when listeners must not yet show or hide anything. */
static void
on_flap_notify (RithSplitView *self)
{
  if (self->notify_source == 0)
    self->notify_source = g_idle_add_once (notify_state, self);
}

static void
rith_split_view_dispose (GObject *object)
{
  g_clear_handle_id (&RITH_SPLIT_VIEW (object)->notify_source, g_source_remove);

  G_OBJECT_CLASS (rith_split_view_parent_class)->dispose (object);
}

static void
rith_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithSplitView *self = RITH_SPLIT_VIEW (object);

  if (id == PROP_FOLDED)
    g_value_set_boolean (value, rith_split_view_get_folded (self));
  else if (id == PROP_SHOW_SIDEBAR)
    g_value_set_boolean (value, adw_flap_get_reveal_flap (self->flap));
  else
    g_value_set_object (value,
                        adw_bin_get_child (id == PROP_CONTENT ? self->content : self->sidebar));
}

static void
rith_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithSplitView *self = RITH_SPLIT_VIEW (object);

  if (id == PROP_SHOW_SIDEBAR)
    adw_flap_set_reveal_flap (self->flap, g_value_get_boolean (value));
  else
    adw_bin_set_child (id == PROP_CONTENT ? self->content : self->sidebar,
                       g_value_get_object (value));
}

static void
rith_split_view_class_init (RithSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_split_view_dispose;
  object_class->get_property = rith_split_view_get_property;
  object_class->set_property = rith_split_view_set_property;

  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SIDEBAR] = g_param_spec_object ("sidebar", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_SHOW_SIDEBAR] =
      g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "splitview");
}

static void
rith_split_view_init (RithSplitView *self)
{
  self->content = new_pane (TRUE);
  self->sidebar = new_pane (FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->sidebar), "side-pane");

  /* No swipe opens it: a drag across the board moves a piece. */
  self->flap = g_object_new (ADW_TYPE_FLAP, "content", self->content, "flap", self->sidebar,
                             "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL),
                             "flap-position", GTK_PACK_END, "fold-threshold-policy",
                             ADW_FOLD_THRESHOLD_POLICY_NATURAL, "swipe-to-open", FALSE, NULL);
  g_signal_connect_object (self->flap, "notify::folded", G_CALLBACK (on_flap_notify), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->flap, "notify::reveal-flap", G_CALLBACK (on_flap_notify), self,
                           G_CONNECT_SWAPPED);

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flap));
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

gboolean
rith_split_view_get_folded (RithSplitView *self)
{
  g_return_val_if_fail (RITH_IS_SPLIT_VIEW (self), FALSE);

  return adw_flap_get_folded (self->flap);
}

void
rith_split_view_uncover (RithSplitView *self)
{
  if (rith_split_view_get_folded (self))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}
