#include "app/study/rith-move-preview.h"

#include <glib/gi18n-lib.h>

#include "app/study/rith-progression-row.h"
#include "app/study/rith-terms-view.h"
#include "app/study/rith-victory-row.h"
#include "model/study/rith-progression-private.h"
#include "text/rith-words.h"

#define MAX_TERMS_SHOWN 4

typedef enum
{
  GAIN_VICTORY,
  GAIN_HELD,
  GAIN_NEAR,
  GAIN_GOAL,
  GAIN_NOTHING,
} Gain;

struct _RithMovePreview
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *hint;
  GtkWidget *gains;
  GtkLabel *headline;
  RithTermsView *terms;
  GtkLabel *title;
  GtkLabel *others;
};

G_DEFINE_FINAL_TYPE (RithMovePreview, rith_move_preview, ADW_TYPE_BIN)

static void
rith_move_preview_class_init (RithMovePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_css_name (widget_class, "movepreview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-move-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, stack);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, hint);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, gains);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, headline);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, terms);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, title);
  gtk_widget_class_bind_template_child (widget_class, RithMovePreview, others);
}

static void
rith_move_preview_init (RithMovePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_move_preview_set_hint (RithMovePreview *self, const char *hint)
{
  g_return_if_fail (RITH_IS_MOVE_PREVIEW (self));

  gtk_label_set_text (self->hint, hint);
}

static char *
word_move (Gain gain, const char *victory)
{
  switch (gain)
    {
    case GAIN_VICTORY:
      /* Translators: %s is a victory's name. These lines have room for about 40 letters. */
      return g_strdup_printf (_ ("This move wins: %s"), victory);
    case GAIN_HELD:
      return g_strdup (_ ("This move completes:"));
    case GAIN_NEAR:
      return g_strdup (_ ("This move brings near:"));
    case GAIN_GOAL:
      return g_strdup (_ ("This move makes progress:"));
    default:
      return g_strdup (_ ("This move completes nothing"));
    }
}

static char *
word_capture (Gain gain, guint victim, const char *victory)
{
  switch (gain)
    {
    case GAIN_VICTORY:
      /* Translators: %u is a piece's value. These lines have room for about 40 letters. */
      return g_strdup_printf (_ ("Capturing the %u wins: %s"), victim, victory);
    case GAIN_HELD:
      return g_strdup_printf (_ ("Capturing the %u completes:"), victim);
    case GAIN_NEAR:
      return g_strdup_printf (_ ("Capturing the %u brings near:"), victim);
    case GAIN_GOAL:
      return g_strdup_printf (_ ("Capturing the %u makes progress:"), victim);
    default:
      return g_strdup_printf (_ ("Capturing the %u completes nothing"), victim);
    }
}

/* Finds the greatest gain, and the list that has it. */
static Gain
find_gain (RithProgressions *gains, GListModel **list)
{
  RithReason victory = rith_progressions_get_victory (gains);

  *list = rith_reason_is_minor (victory) ? rith_progressions_get_goals (gains)
                                         : rith_progressions_get_held (gains);
  if (victory != RITH_REASON_NONE)
    return GAIN_VICTORY;
  if (g_list_model_get_n_items (*list) > 0)
    return GAIN_HELD;

  *list = rith_progressions_get_near (gains);
  if (g_list_model_get_n_items (*list) > 0)
    return GAIN_NEAR;

  *list = rith_progressions_get_goals (gains);
  return g_list_model_get_n_items (*list) > 0 ? GAIN_GOAL : GAIN_NOTHING;
}

/* The progress that has come furthest speaks for them all. */
static char *
describe_best_goal (GListModel *goals)
{
  g_autoptr (RithVictoryProgress) best = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (goals); i++)
    {
      g_autoptr (RithVictoryProgress) progress = g_list_model_get_item (goals, i);

      if (best == NULL ||
          rith_victory_progress_get_fraction (progress) > rith_victory_progress_get_fraction (best))
        g_set_object (&best, progress);
    }
  return best != NULL ? rith_victory_row_describe (best) : NULL;
}

static void
show_first (RithMovePreview *self, GListModel *list)
{
  g_autoptr (GObject) first = g_list_model_get_item (list, 0);
  g_autofree char *others = NULL;

  if (RITH_IS_PROGRESSION (first))
    {
      RithProgression *progression = RITH_PROGRESSION (first);
      g_autofree char *description = rith_progression_dup_description (progression);
      guint n_others = g_list_model_get_n_items (list) - 1;

      rith_terms_view_set_terms (self->terms, rith_progression_get_terms (progression),
                                 rith_progression_get_length (progression), MAX_TERMS_SHOWN);
      rith_label_show_kinds (self->title, progression);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->title), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      description, -1);
      if (n_others > 0)
        others = g_strdup_printf ("+%u", n_others);
    }
  else
    {
      rith_terms_view_set_terms (self->terms, NULL, 0, 0);
      others = describe_best_goal (list);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->title), RITH_IS_PROGRESSION (first));
  gtk_label_set_ellipsize (self->others, RITH_IS_PROGRESSION (first) ? PANGO_ELLIPSIZE_NONE
                                                                     : PANGO_ELLIPSIZE_END);
  gtk_label_set_text (self->others, others != NULL ? others : "");
}

void
rith_move_preview_show (RithMovePreview *self, RithProgressions *gains, guint victim)
{
  g_autofree char *headline = NULL;
  const char *victory = NULL;
  GListModel *list;
  Gain gain;

  g_return_if_fail (RITH_IS_MOVE_PREVIEW (self));

  gtk_stack_set_visible_child (self->stack, gains != NULL ? self->gains : GTK_WIDGET (self->hint));
  if (gains == NULL)
    return;

  gain = find_gain (gains, &list);
  if (gain == GAIN_VICTORY)
    victory = rith_reason_title (rith_progressions_get_victory (gains));
  headline = victim != 0 ? word_capture (gain, victim, victory) : word_move (gain, victory);
  gtk_label_set_text (self->headline, headline);
  show_first (self, list);
  gtk_widget_set_css_classes (self->gains,
                              (const char *[]){ gain == GAIN_NOTHING ? "nothing" : "gain",
                                                gain == GAIN_VICTORY ? "decisive" : NULL, NULL });
}
