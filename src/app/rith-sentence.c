#include "app/rith-sentence.h"

/* A move such as "b10-b9", or numbers with signs between them. */
#define UNBREAKABLE "[a-h]\\d+-[a-h]\\d+|[(\\d]+(\\)? [−+×÷=] [(\\d]+)+"

static const GRegex *
unbreakable (void)
{
  static GRegex *regex;

  if (regex == NULL)
    regex = g_regex_new (UNBREAKABLE, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  return regex;
}

void
rith_label_set_sentence (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (unbreakable (), text, G_REGEX_MATCH_DEFAULT, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, 0, &start, &end);
      attribute->start_index = (guint) start;
      attribute->end_index = (guint) end;
      pango_attr_list_insert (attributes, attribute);
    }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}
