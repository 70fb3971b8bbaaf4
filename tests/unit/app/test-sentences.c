#include "support/rith-test-widgets.h"

#include "app/widgets/rith-sentence.h"

static const struct
{
  const char *text;
  const char *lines;
} sentences[] = {
  { "so 12 − 8 = 8 − 4.", "so |12 − 8 = 8 − 4." },
  { "so 12 ÷ 4 = (12 − 6) ÷ (6 − 4) holds", "so |12 ÷ 4 = (12 − 6) ÷ (6 − 4) |holds" },
  { "try b10-b9 <b>now", "try |b10-b9 |<b>now" },
  { "3 × 4 + 100 = 112", "3 × 4 + 100 = 112" },
  { "a well-known 4 + x = y", "a |well-|known |4 |+ |x |= |y" },
  { "ends in 4 = ", "ends |in |4 |= " },
  { "c4-", "c4-" },
};

RITH_TEST_EACH (lines_break_around_equations_and_moves, sentences)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (GString) lines = g_string_new (NULL);

  rith_label_set_sentence (GTK_LABEL (label), sentences[_i].text);
  layout = pango_layout_copy (gtk_label_get_layout (GTK_LABEL (label)));
  pango_layout_set_width (layout, 1);

  for (GSList *link = pango_layout_get_lines_readonly (layout); link != NULL; link = link->next)
    {
      const PangoLayoutLine *line = link->data;

      g_string_append_len (lines, pango_layout_get_text (layout) + line->start_index, line->length);
      g_string_append (lines, link->next != NULL ? "|" : "");
    }
  ck_assert_str_eq (lines->str, sentences[_i].lines);
}
