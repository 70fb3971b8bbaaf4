#include "app/play/rith-plan-row.h"

#include "app/study/rith-progression-row.h"
#include "app/study/rith-terms-view.h"
#include "text/rith-plan-words.h"
#include "text/rith-study-words.h"

/* A minor victory's captures take no more room than a harmony of four. */
#define MAX_TERMS_SHOWN 4

struct _RithPlanRow
{
  GtkToggleButton parent_instance;

  RithTermsView *terms;
  GtkLabel *title;
  GtkLabel *operation;
  GtkLabel *moves;
  GtkLabel *advice;
  GtkLabel *figures;

  RithRace *race;
  RithSide side;
  guint index;
  gboolean is_brief;
};

G_DEFINE_FINAL_TYPE (RithPlanRow, rith_plan_row, GTK_TYPE_TOGGLE_BUTTON)

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

/* NULL for a harmony. */
static char *
describe_progress (RithPlanRow *self, const RithPlan *plan)
{
  RithSession *session = rith_race_get_session (self->race);
  const RithRules *rules = rith_session_get_rules (session);
  RithTally tally;

  if (!rith_reason_is_minor (plan->victory))
    return NULL;
  rith_minor_find_best (rules, rith_session_get_position (session), self->side, plan->victory,
                        &tally);
  return rith_minor_describe (rules, self->side, plan->victory, &tally);
}

static void
show_words (RithPlanRow *self, const RithPlan *plan, const RithRules *rules)
{
  g_autofree char *description = rith_plan_describe (plan, rules);
  g_autofree char *progress = describe_progress (self, plan);

  take_text (self->moves, rith_plan_describe_moves (plan));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, progress, -1);
  if (self->is_brief)
    return;

  take_text (self->title, g_strdup (rith_plan_title (plan)));
  rith_label_color_kinds (self->title, plan->harmony.kinds);
  take_text (self->operation,
             plan->harmony.size == 3 ? rith_progression_describe_operation (&plan->harmony) : NULL);
  take_text (self->advice, rith_plan_advise (plan, rules, "\n"));
  take_text (self->figures, g_steal_pointer (&progress));
}

static void
set_class (RithPlanRow *self, const char *name, gboolean has_it)
{
  (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), name);
}

static void
on_changed (RithPlanRow *self)
{
  RithSession *session = rith_race_get_session (self->race);
  const RithRules *rules = rith_session_get_rules (session);
  const RithPlan *plan = rith_race_get_plan (self->race, self->side, self->index);
  RithTerm terms[RITH_MAX_STEPS];
  guint count;

  gtk_widget_set_visible (GTK_WIDGET (self), plan != NULL);
  if (plan == NULL)
    return;

  count = rith_plan_list_terms (plan, rules, rith_session_get_position (session), terms);
  rith_terms_view_set_terms (self->terms, terms, count,
                             count > MAX_TERMS_SHOWN ? MAX_TERMS_SHOWN - 1 : count);
  show_words (self, plan, rules);
  set_class (self, "decisive", plan->moves == 1);
  set_class (self, "long", count > 3);
}

static void
on_marks_changed (RithPlanRow *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self),
                                rith_race_is_pinned (self->race, self->side, self->index));
}

static void
rith_plan_row_clicked (GtkButton *button)
{
  RithPlanRow *self = RITH_PLAN_ROW (button);

  rith_race_set_pinned (self->race, self->side, self->index,
                        !rith_race_is_pinned (self->race, self->side, self->index));
}

/* The keyboard points with its focus. A click leaves the focus too, but unseen. */
static void
on_state_changed (RithPlanRow *self)
{
  GtkStateFlags state = gtk_widget_get_state_flags (GTK_WIDGET (self));

  if (self->race != NULL)
    rith_race_point_at_plan (self->race, self->side, self->index,
                             (state & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_VISIBLE)) !=
                                 0);
}

static void
rith_plan_row_dispose (GObject *object)
{
  g_clear_object (&RITH_PLAN_ROW (object)->race);

  G_OBJECT_CLASS (rith_plan_row_parent_class)->dispose (object);
}

static void
rith_plan_row_class_init (RithPlanRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_plan_row_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = rith_plan_row_clicked;

  g_type_ensure (RITH_TYPE_TERMS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-plan-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, terms);
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, title);
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, operation);
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, moves);
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, advice);
  gtk_widget_class_bind_template_child (widget_class, RithPlanRow, figures);
  gtk_widget_class_bind_template_callback (widget_class, on_state_changed);
}

static void
rith_plan_row_init (RithPlanRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_plan_row_new (RithRace *race, RithSide side, guint index, gboolean is_brief)
{
  RithPlanRow *self = g_object_new (RITH_TYPE_PLAN_ROW, NULL);

  self->race = g_object_ref (race);
  self->side = side;
  self->index = index;
  self->is_brief = is_brief;
  g_signal_connect_object (race, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (race, "marks-changed", G_CALLBACK (on_marks_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
