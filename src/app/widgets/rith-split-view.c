#include "app/widgets/rith-split-view.h"

#include "model/rith-property.h"

/* A flap folds when the content would be left with less than its width. */
#define CONTENT_WIDTH 460
#define SIDEBAR_WIDTH 324

/* In a large window the sidebar grows with the content, and its text too if it is tall enough. */
#define SIDEBAR_SHARE 0.235
#define WIDEST_SIDEBAR 520
#define ROOMY_WIDTH 410
#define ROOMY_HEIGHT 880

/* The length below which a whole board is too small to read. */
#define LEAST_WHOLE_BOARD 620

struct _RithSplitView
{
  GtkWidget parent_instance;
  RithFold fold;
  GtkWidget *panes[RITH_N_PANES];
  RithPane chosen;
  gboolean folded;
  gboolean cramped;
  guint notify_source;

  /* Only for RITH_FOLD_OVER. */
  AdwFlap *flap;
  AdwBin *content;
  AdwBin *sidebar;
  gboolean told_folded;
  int share; /* of the width, for the sidebar */
  gboolean roomy;
};

enum
{
  PROP_START = 1, /* these four are in the order of RithPane */
  PROP_CONTENT,
  PROP_SIDEBAR,
  PROP_TABS,
  PROP_FOLD,
  PROP_PANE,
  PROP_FOLDED,
  PROP_CRAMPED,
  PROP_SHOW_SIDEBAR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithSplitView, rith_split_view, GTK_TYPE_WIDGET)

static int
least_width (GtkWidget *pane)
{
  return rith_least_size (adw_bin_get_child (ADW_BIN (pane)), GTK_ORIENTATION_HORIZONTAL, -1);
}

/* It holds mostly text, so it grows with the size of that. */
static int
sidebar_width (GtkWidget *pane)
{
  return rith_scale_with_text (pane, SIDEBAR_WIDTH);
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
      *natural = MAX (least_width (pane),
                      is_content ? CONTENT_WIDTH : MAX (sidebar_width (pane), self->share));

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

static void notify_later (RithSplitView *self);

static void
follow_size (RithSplitView *self)
{
  int share =
      MIN ((int) (gtk_widget_get_width (GTK_WIDGET (self)) * SIDEBAR_SHARE), WIDEST_SIDEBAR);
  gboolean roomy = share >= ROOMY_WIDTH * sidebar_width (GTK_WIDGET (self)) / SIDEBAR_WIDTH &&
                   gtk_widget_get_height (GTK_WIDGET (self)) >= ROOMY_HEIGHT;

  share = MAX (share, SIDEBAR_WIDTH);
  if (share != self->share || roomy != self->roomy)
    notify_later (self);
  self->share = share;
  self->roomy = roomy;
}

static void
allocate_pane (GtkWidget *pane, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (pane));

  follow_size (RITH_SPLIT_VIEW (gtk_widget_get_ancestor (pane, RITH_TYPE_SPLIT_VIEW)));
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
  if (self->flap != NULL)
    {
      self->told_folded = rith_split_view_get_folded (self);
      if (self->roomy)
        gtk_widget_add_css_class (GTK_WIDGET (self), "roomy");
      else
        gtk_widget_remove_css_class (GTK_WIDGET (self), "roomy");
      gtk_widget_queue_resize (GTK_WIDGET (self->content));
      gtk_widget_queue_resize (GTK_WIDGET (self->sidebar));
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CRAMPED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOW_SIDEBAR]);
}

/* The view folds while it is allocated, when listeners must not yet show or hide anything. */
static void
notify_later (RithSplitView *self)
{
  if (self->notify_source == 0)
    self->notify_source = g_idle_add_once (notify_state, self);
}

static void
add_flap (RithSplitView *self)
{
  self->content = new_pane (TRUE);
  self->sidebar = new_pane (FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->sidebar), "side-pane");

  /* No swipe opens it: a drag across the board moves a piece. */
  self->flap = g_object_new (ADW_TYPE_FLAP, "content", self->content, "flap", self->sidebar,
                             "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL),
                             "flap-position", GTK_PACK_END, "fold-threshold-policy",
                             ADW_FOLD_THRESHOLD_POLICY_NATURAL, "swipe-to-open", FALSE, NULL);
  g_signal_connect_object (self->flap, "notify::folded", G_CALLBACK (notify_later), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->flap, "notify::reveal-flap", G_CALLBACK (notify_later), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_set_parent (GTK_WIDGET (self->flap), GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_bin_layout_new ());
}

static void
rith_split_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  RithSplitView *self = RITH_SPLIT_VIEW (widget);

  *minimum = *natural = rith_fold_measure (self->fold, self->panes, orientation);
}

/* An empty @area hides the pane. */
static void
place (GtkWidget *pane, GtkAllocation area)
{
  gtk_widget_set_child_visible (pane, area.width > 0);
  if (area.width == 0)
    return;

  area.height = MAX (area.height, rith_least_size (pane, GTK_ORIENTATION_VERTICAL, area.width));
  gtk_widget_size_allocate (pane, &area, -1);
}

static void
rith_split_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithSplitView *self = RITH_SPLIT_VIEW (widget);
  RithPlacement placement = rith_fold_place (self->fold, self->panes, self->chosen, width, height);
  const GtkAllocation *content = &placement.areas[RITH_PANE_CONTENT];
  gboolean cramped = MAX (content->width, content->height) < LEAST_WHOLE_BOARD;

  if (placement.folded != self->folded || cramped != self->cramped)
    notify_later (self);
  self->folded = placement.folded;
  self->cramped = cramped;

  for (RithPane pane = 0; pane < RITH_N_PANES; pane++)
    if (self->panes[pane] != NULL)
      place (self->panes[pane], placement.areas[pane]);
}

/* The keyboard visits the panes in the order in which they are set. */
static void
set_pane (RithSplitView *self, RithPane pane, GtkWidget *child)
{
  if (self->flap != NULL)
    {
      g_return_if_fail (pane == RITH_PANE_CONTENT || pane == RITH_PANE_SIDEBAR);
      adw_bin_set_child (pane == RITH_PANE_CONTENT ? self->content : self->sidebar, child);
    }
  else
    {
      g_clear_pointer (&self->panes[pane], gtk_widget_unparent);
      if (child != NULL)
        gtk_widget_set_parent (child, GTK_WIDGET (self));
    }
  self->panes[pane] = child;
}

static void
rith_split_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (rith_split_view_parent_class)->constructed (object);

  if (RITH_SPLIT_VIEW (object)->fold == RITH_FOLD_OVER)
    add_flap (RITH_SPLIT_VIEW (object));
}

static void
rith_split_view_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_handle_id (&RITH_SPLIT_VIEW (object)->notify_source, g_source_remove);

  G_OBJECT_CLASS (rith_split_view_parent_class)->dispose (object);
}

static void
rith_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithSplitView *self = RITH_SPLIT_VIEW (object);

  if (id == PROP_FOLD)
    g_value_set_enum (value, (int) self->fold);
  else if (id == PROP_PANE)
    g_value_set_uint (value, self->chosen);
  else if (id == PROP_FOLDED)
    g_value_set_boolean (value, rith_split_view_get_folded (self));
  else if (id == PROP_CRAMPED)
    g_value_set_boolean (value, self->cramped);
  else if (id == PROP_SHOW_SIDEBAR)
    g_value_set_boolean (value, self->flap == NULL || adw_flap_get_reveal_flap (self->flap));
  else
    g_value_set_object (value, self->panes[id - PROP_START]);
}

static void
rith_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithSplitView *self = RITH_SPLIT_VIEW (object);

  if (id == PROP_FOLD)
    self->fold = (RithFold) g_value_get_enum (value);
  else if (id == PROP_PANE)
    {
      self->chosen = g_value_get_uint (value);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      g_object_notify_by_pspec (object, pspec);
    }
  else if (id != PROP_SHOW_SIDEBAR)
    set_pane (self, id - PROP_START, g_value_get_object (value));
  else if (self->flap != NULL)
    adw_flap_set_reveal_flap (self->flap, g_value_get_boolean (value));
}

static void
rith_split_view_class_init (RithSplitViewClass *klass)
{
  static const char *const pane_names[RITH_N_PANES] = { "start", "content", "sidebar", "tabs" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rith_split_view_constructed;
  object_class->dispose = rith_split_view_dispose;
  object_class->get_property = rith_split_view_get_property;
  object_class->set_property = rith_split_view_set_property;
  widget_class->measure = rith_split_view_measure;
  widget_class->size_allocate = rith_split_view_size_allocate;

  for (RithPane pane = 0; pane < RITH_N_PANES; pane++)
    properties[PROP_START + pane] = g_param_spec_object (
        pane_names[pane], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FOLD] = g_param_spec_enum ("fold", NULL, NULL, RITH_TYPE_FOLD, RITH_FOLD_OVER,
                                             RITH_READ_WRITE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_PANE] = g_param_spec_uint ("pane", NULL, NULL, RITH_PANE_START, RITH_PANE_SIDEBAR,
                                             RITH_PANE_CONTENT, RITH_READ_WRITE);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_CRAMPED] = g_param_spec_boolean ("cramped", NULL, NULL, FALSE, RITH_READ_ONLY);
  properties[PROP_SHOW_SIDEBAR] =
      g_param_spec_boolean ("show-sidebar", NULL, NULL, TRUE, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_property_action (widget_class, "panes.show", "pane");
  gtk_widget_class_set_css_name (widget_class, "splitview");
}

static void
rith_split_view_init (RithSplitView *self)
{
  self->chosen = RITH_PANE_CONTENT;
  self->share = SIDEBAR_WIDTH;
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

gboolean
rith_split_view_get_folded (RithSplitView *self)
{
  g_return_val_if_fail (RITH_IS_SPLIT_VIEW (self), FALSE);

  return self->flap != NULL ? adw_flap_get_folded (self->flap) : self->folded;
}

gboolean
rith_split_view_get_cramped (RithSplitView *self)
{
  g_return_val_if_fail (RITH_IS_SPLIT_VIEW (self), FALSE);

  return self->cramped;
}

void
rith_split_view_uncover (RithSplitView *self)
{
  if (rith_split_view_get_folded (self) && self->flap != NULL)
    adw_flap_set_reveal_flap (self->flap, FALSE);
}
