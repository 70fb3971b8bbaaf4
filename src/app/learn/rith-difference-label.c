#include "app/learn/rith-difference-label.h"

GtkWidget *
rith_difference_label_new (const RithDifference *difference)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s:</b> %s", difference->title, difference->text);

  return g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap", TRUE, "xalign",
                       0.0F, NULL);
}
