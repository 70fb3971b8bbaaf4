#include "app/widgets/rith-sentence.h"

#include "rules/rith-operation.h"

/* The length of the sign between spaces that @text starts with, or 0. */
static gsize
measure_sign (const char *text)
{
  if (text[0] != ' ')
    return 0;

  for (guint i = 0; i <= RITH_N_OPERATIONS; i++)
    {
      const char *sign = i < RITH_N_OPERATIONS ? rith_operators[i].sign : "=";

      if (g_str_has_prefix (text + 1, sign) && text[1 + strlen (sign)] == ' ')
        return strlen (sign) + 2;
    }
  return 0;
}

/* The length of what binds the character at @text to those after it, or 0: the "4-c" of "c4-c5",
 * or the ") × 6" of an equation. */
static gsize
measure_bond (const char *text)
{
  gsize sign;

  if (!g_ascii_isdigit (text[0]) && text[0] != ')')
    return 0;
  if (text[1] == '-' && g_ascii_islower (text[2]) && g_ascii_isdigit (text[3]))
    return strlen ("4-c");

  sign = measure_sign (text + 1);
  return sign > 0 && (g_ascii_isdigit (text[1 + sign]) || text[1 + sign] == '(') ? sign + 2 : 0;
}

void
rith_label_set_sentence (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (guint start = 0; text[start] != '\0'; start++)
    {
      gsize length = measure_bond (text + start);

      if (length > 0)
        {
          PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

          attribute->start_index = start;
          attribute->end_index = start + (guint) length;
          pango_attr_list_change (attributes, attribute);
        }
    }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

struct _RithLabelBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RithLabelBin, rith_label_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, -1, NULL);
}

/* A hidden label leaves no gap in a box. */
static void
follow_label (AdwBin *self)
{
  if (adw_bin_get_child (self) != NULL)
    g_object_bind_property (adw_bin_get_child (self), "visible", self, "visible",
                            G_BINDING_SYNC_CREATE);
}

static void
rith_label_bin_class_init (RithLabelBinClass *klass)
{
}

static void
rith_label_bin_init (RithLabelBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  g_signal_connect (self, "notify::child", G_CALLBACK (follow_label), NULL);
}
