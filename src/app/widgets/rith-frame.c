#include "app/widgets/rith-frame.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-fold.h"
#include "model/rith-property.h"

/* What the switcher and the two ends of a header need, at the usual size of text. */
#define LEAST_WIDE 1000

enum
{
  PROP_START = 1,
  PROP_END,
  PROP_CONTENT,
  PROP_MENU,
  PROP_NARROW,
  N_PROPS
};

struct _RithFrame
{
  GtkWidget parent_instance;

  GtkWidget *column;
  AdwHeaderBar *header;
  AdwBin *start;
  AdwBin *end;
  AdwBin *content;
  GtkBox *top_switcher;
  GtkBox *bottom_switcher;
  GMenu *main_menu;

  gboolean narrow;
  guint adapt_source;
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithFrame, rith_frame, GTK_TYPE_WIDGET)

static void
add_places (GtkBox *switcher)
{
  static const struct
  {
    const char *name;
    const char *title;
    const char *spoken;
  } places[] = {
    { "play", NC_ ("place", "Play"), N_ ("Go to Play") },
    { "learn", NC_ ("place", "Learn"), N_ ("Go to Learn") },
    { "study", NC_ ("place", "Study"), N_ ("Go to Study") },
    { "design", NC_ ("place", "Design"), N_ ("Go to Design") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      const char *title = g_dpgettext2 (GETTEXT_PACKAGE, "place", places[i].title);
      g_autofree char *icon = g_strdup_printf ("place-%s-symbolic", places[i].name);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, NULL);
      GtkWidget *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
      gtk_button_set_child (GTK_BUTTON (button), row);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ (places[i].spoken), -1);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", places[i].name);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.place");
      gtk_box_append (switcher, button);
    }
}

static gboolean
is_window_narrow (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  int width = gtk_widget_get_width (GTK_WIDGET (window));
  int height;

  if (width == 0)
    gtk_window_get_default_size (window, &width, &height);
  return width < rith_scale_with_text (widget, LEAST_WIDE);
}

/* A narrow header has room for only one of the desktop's window buttons. */
static void
choose_window_buttons (RithFrame *self)
{
  g_autofree char *desktop = NULL;
  const char *layout = NULL;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &desktop,
                NULL);
  if (self->narrow && desktop != NULL && strstr (desktop, "close") != NULL)
    layout = strstr (desktop, "close") < desktop + strcspn (desktop, ":") ? "close:" : ":close";
  adw_header_bar_set_decoration_layout (self->header, layout);
}

static void
adapt (gpointer user_data)
{
  RithFrame *self = user_data;

  self->adapt_source = 0;
  if (self->narrow == is_window_narrow (user_data))
    return;
  self->narrow = !self->narrow;
  choose_window_buttons (self);
  gtk_widget_set_css_classes (user_data, (const char *[]){ self->narrow ? "narrow" : NULL, NULL });
  g_object_notify_by_pspec (user_data, properties[PROP_NARROW]);
}

/* An AdwWindowTitle centres its two lines, so that one would move whenever the other changes. */
static void
align_titles (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_WINDOW_TITLE) != NULL)
    gtk_label_set_xalign (GTK_LABEL (widget), 0);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    align_titles (child);
}

static void
rith_frame_map (GtkWidget *widget)
{
  align_titles (GTK_WIDGET (RITH_FRAME (widget)->start));
  adapt (widget);

  GTK_WIDGET_CLASS (rith_frame_parent_class)->map (widget);
}

static void
rith_frame_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&RITH_FRAME (widget)->adapt_source, g_source_remove);

  GTK_WIDGET_CLASS (rith_frame_parent_class)->unmap (widget);
}

static int
least_width (gpointer widget)
{
  return rith_least_size (widget, GTK_ORIENTATION_HORIZONTAL, -1);
}

static void
rith_frame_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  RithFrame *self = RITH_FRAME (widget);

  gtk_widget_measure (self->column, orientation,
                      orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0
                          ? MAX (for_size, least_width (self->column))
                          : -1,
                      minimum, natural, NULL, NULL);

  /* The wide header must not keep the window from narrowing. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL && !self->narrow)
    *minimum = least_width (self->content);
}

static GtkSizeRequestMode
rith_frame_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rith_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithFrame *self = RITH_FRAME (widget);

  gtk_widget_allocate (self->column, MAX (width, least_width (self->column)), height, -1, NULL);

  /* Nothing may be shown or hidden during an allocation. */
  if (self->adapt_source == 0 && gtk_widget_get_mapped (widget) &&
      self->narrow != is_window_narrow (widget))
    self->adapt_source = g_idle_add_once (adapt, self);
}

static void
rith_frame_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), RITH_TYPE_FRAME);

  G_OBJECT_CLASS (rith_frame_parent_class)->dispose (object);
}

static void
rith_frame_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, RITH_FRAME (object)->narrow);
}

static void
rith_frame_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithFrame *self = RITH_FRAME (object);
  AdwBin *slots[] = {
    [PROP_START] = self->start, [PROP_END] = self->end, [PROP_CONTENT] = self->content
  };

  if (id == PROP_MENU)
    g_menu_prepend_section (self->main_menu, NULL, g_value_get_object (value));
  else
    adw_bin_set_child (slots[id], g_value_get_object (value));
}

static void
rith_frame_class_init (RithFrameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags write_only = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = rith_frame_dispose;
  object_class->get_property = rith_frame_get_property;
  object_class->set_property = rith_frame_set_property;
  widget_class->map = rith_frame_map;
  widget_class->unmap = rith_frame_unmap;
  widget_class->measure = rith_frame_measure;
  widget_class->get_request_mode = rith_frame_get_request_mode;
  widget_class->size_allocate = rith_frame_size_allocate;

  properties[PROP_START] = g_param_spec_object ("start", NULL, NULL, GTK_TYPE_WIDGET, write_only);
  properties[PROP_END] = g_param_spec_object ("end", NULL, NULL, GTK_TYPE_WIDGET, write_only);
  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, write_only);
  properties[PROP_MENU] = g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, write_only);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "placeframe");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/rith-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, RithFrame, column);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, header);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, start);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, end);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, content);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, top_switcher);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, bottom_switcher);
  gtk_widget_class_bind_template_child (widget_class, RithFrame, main_menu);
}

static void
rith_frame_init (RithFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_places (self->top_switcher);
  add_places (self->bottom_switcher);
}
