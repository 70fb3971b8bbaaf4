#include "app/study/rith-goal-view.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-terms-view.h"
#include "text/rith-goal.h"
#include "text/rith-study-words.h"

/* Two even lines read better than one as long as the board. */
#define MAX_LINE_LENGTH 62

struct _RithGoalView
{
  GtkBox parent_instance;

  GtkWidget *example;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (RithGoalView, rith_goal_view, GTK_TYPE_BOX)

static void
rith_goal_view_class_init (RithGoalViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "goalview");
}

static void
rith_goal_view_init (RithGoalView *self)
{
  self->example = g_object_new (RITH_TYPE_TERMS_VIEW, "valign", GTK_ALIGN_CENTER, NULL);
  self->sentence = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars",
                                 MAX_LINE_LENGTH, NULL);
  gtk_box_append (GTK_BOX (self), self->example);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sentence));
}

GtkWidget *
rith_goal_view_new (const RithRules *rules)
{
  RithGoalView *self = g_object_new (RITH_TYPE_GOAL_VIEW, NULL);

  rith_goal_view_set_rules (self, rules);
  return GTK_WIDGET (self);
}

static char *
describe_example (const RithHarmony *harmony)
{
  RithSeries series = rith_series_of (harmony);
  g_autofree char *values = rith_values_to_string (harmony->values, harmony->size);
  g_autofree char *ratio = rith_series_describe_ratio (&series);

  /* Translators: "For example, 4 8 12: difference +4". */
  return g_strdup_printf (_ ("For example, %s: %s"), values, ratio);
}

void
rith_goal_view_set_rules (RithGoalView *self, const RithRules *rules)
{
  RithTerm terms[RITH_MAX_GOAL_TERMS];
  RithHarmony harmony;
  guint count = rith_goal_list_example (rules, terms, &harmony);
  g_autofree char *example = harmony.size > 0 ? describe_example (&harmony) : NULL;
  g_autofree char *sentence = rith_goal_describe (rules);

  rith_terms_view_set_terms (RITH_TERMS_VIEW (self->example), terms, count, count);
  gtk_widget_set_visible (self->example, count > 0);
  gtk_widget_set_tooltip_text (self->example, example);
  gtk_label_set_text (self->sentence, sentence);
  /* GTK would break a short sentence too, to fill the height. */
  gtk_label_set_natural_wrap_mode (self->sentence, g_utf8_strlen (sentence, -1) <= MAX_LINE_LENGTH
                                                       ? GTK_NATURAL_WRAP_NONE
                                                       : GTK_NATURAL_WRAP_INHERIT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->sentence),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, example, -1);
}
