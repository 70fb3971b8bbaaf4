#include "app/preferences/rith-option-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-rows.h"
#include "rules/rith-notation.h"
#include "text/rith-rule-words.h"

#define NUMBER_WIDTH_CHARS 5

/* What a widget stands for. */
typedef struct
{
  const RithRulesSource *source;
  const RithOption *option;
  int bit; /* of an item in a list */
} Subject;

typedef void (*WidgetFunc) (gpointer widget);

static const Subject *
subject_of (gpointer widget)
{
  return g_object_get_data (widget, "subject");
}

static const RithRules *
rules_of (gpointer widget)
{
  const RithRulesSource *source = subject_of (widget)->source;

  return rith_variant_get_rules (source->get_variant (source->object));
}

static void
choose_rules (gpointer widget, const RithRules *rules)
{
  const RithRulesSource *source = subject_of (widget)->source;

  source->set_rules (source->object, rules);
}

static int
value_for (gpointer widget)
{
  return rith_option_get (subject_of (widget)->option, rules_of (widget));
}

static void
choose_value (gpointer widget, int value)
{
  RithRules rules = *rules_of (widget);

  rith_option_set (subject_of (widget)->option, &rules, value);
  choose_rules (widget, &rules);
}

/* Has @show called now, and whenever the rules change. */
static gpointer
follow (gpointer widget, Subject subject, WidgetFunc show)
{
  g_object_set_data_full (widget, "subject", g_memdup2 (&subject, sizeof subject), g_free);
  g_signal_connect_object (subject.source->object, subject.source->signal, G_CALLBACK (show),
                           widget, G_CONNECT_SWAPPED);
  show (widget);
  return widget;
}

/* The same for a control, whose @signal has @read called. Reading back what was just shown changes
 * nothing, so neither needs to block the other. */
static gpointer
bind_control (
    gpointer control, Subject subject, WidgetFunc show, const char *signal, WidgetFunc read)
{
  follow (control, subject, show);
  g_signal_connect (control, signal, G_CALLBACK (read), NULL);
  return control;
}

static void
show_applies (gpointer row)
{
  gtk_widget_set_sensitive (row, rith_option_applies (subject_of (row)->option, rules_of (row)));
}

static void
show_number (gpointer spin)
{
  gtk_spin_button_set_value (spin, value_for (spin));
}

static void
read_number (gpointer spin)
{
  choose_value (spin, gtk_spin_button_get_value_as_int (spin));
}

/* Scrolling the page past a spin button must not change the rules. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
number_row_new (const RithRulesSource *source, const RithOption *option)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (option->least, option->most, 1);

  ignore_wheel (spin);
  bind_control (spin, (Subject){ source, option }, show_number, "value-changed", read_number);
  return rith_control_row_new (_ (option->title), _ (option->help), spin);
}

static void
show_switch (gpointer toggle)
{
  gtk_switch_set_active (toggle, value_for (toggle));
}

static void
read_switch (gpointer toggle)
{
  choose_value (toggle, gtk_switch_get_active (toggle));
}

static GtkWidget *
switch_row_new (const RithRulesSource *source, const RithOption *option)
{
  return rith_control_row_new (_ (option->title), _ (option->help),
                               bind_control (gtk_switch_new (), (Subject){ source, option },
                                             show_switch, "notify::active", read_switch));
}

static void
show_choice (gpointer row)
{
  const RithChoice *choices = subject_of (row)->option->choices;

  for (guint i = 0; choices[i].key != NULL; i++)
    if (choices[i].value == value_for (row))
      adw_combo_row_set_selected (row, i);
}

static void
read_choice (gpointer row)
{
  guint selected = adw_combo_row_get_selected (row);

  if (selected != GTK_INVALID_LIST_POSITION)
    choose_value (row, subject_of (row)->option->choices[selected].value);
}

static GtkWidget *
choice_row_new (const RithRulesSource *source, const RithOption *option)
{
  GtkWidget *row = rith_combo_row_new (_ (option->title), _ (option->help));

  for (const RithChoice *choice = option->choices; choice->key != NULL; choice++)
    {
      g_autofree char *title =
          g_strconcat (_ (choice->title), choice->historical ? " †" : "", NULL);

      rith_combo_row_append (row, title);
    }
  return bind_control (row, (Subject){ source, option }, show_choice, "notify::selected",
                       read_choice);
}

static void
show_item (gpointer check)
{
  const Subject *subject = subject_of (check);

  gtk_check_button_set_active (check, (value_for (check) & subject->bit) != 0);
}

static void
read_item (gpointer check)
{
  const Subject *subject = subject_of (check);
  int others = value_for (check) & ~subject->bit;

  if (gtk_check_button_get_active (check))
    choose_value (check, others | subject->bit);
  else if (others != 0 || subject->option->least == 0)
    choose_value (check, others);
  else
    {
      /* The list cannot be empty. */
      gtk_check_button_set_active (check, TRUE);
      rith_show_toast (check, _ ("At least one must stay chosen"));
    }
}

static void
show_goal (gpointer row)
{
  RithReason victory = g_bit_nth_lsf (subject_of (row)->bit, -1);
  g_autofree char *goal = rith_victory_describe_goal (rules_of (row), victory);

  adw_action_row_set_subtitle (row, goal);
}

static void
show_list (gpointer row)
{
  const RithOption *option = subject_of (row)->option;
  g_autofree char *items = rith_option_describe_list (option, rules_of (row));
  g_autofree char *subtitle =
      g_strconcat (_ (option->help), items[0] != '\0' ? "\n" : "", items, NULL);

  adw_expander_row_set_subtitle (row, subtitle);
}

static GtkWidget *
list_row_new (const RithRulesSource *source, const RithOption *option)
{
  GtkWidget *list = rith_row_new (ADW_TYPE_EXPANDER_ROW, _ (option->title), NULL);

  for (const RithChoice *choice = option->choices; choice->key != NULL; choice++)
    {
      Subject item = { source, option, choice->value };
      GtkWidget *check =
          bind_control (gtk_check_button_new (), item, show_item, "toggled", read_item);
      GtkWidget *row = rith_control_row_new (_ (choice->title), NULL, check);

      if (option == rith_option_find ("victories"))
        follow (row, item, show_goal);
      adw_expander_row_add_row (ADW_EXPANDER_ROW (list), row);
    }
  return follow (list, (Subject){ source, option }, show_list);
}

GtkWidget *
rith_option_row_new (const RithRulesSource *source, const RithOption *option)
{
  static GtkWidget *(*const makers[]) (const RithRulesSource *, const RithOption *) = {
    [RITH_OPTION_NUMBER] = number_row_new,
    [RITH_OPTION_SWITCH] = switch_row_new,
    [RITH_OPTION_CHOICE] = choice_row_new,
    [RITH_OPTION_LIST] = list_row_new,
  };

  return follow (makers[option->type](source, option), (Subject){ source, option }, show_applies);
}

static gboolean
all_move_diagonally (const RithRules *rules)
{
  return (rules->lines[RITH_CIRCLE] & rules->lines[RITH_TRIANGLE] & rules->lines[RITH_SQUARE] &
          RITH_LINES_DIAGONAL) != 0;
}

static void
show_diagonals (gpointer toggle)
{
  gtk_switch_set_active (toggle, all_move_diagonally (rules_of (toggle)));
}

static void
read_diagonals (gpointer toggle)
{
  RithRules rules = *rules_of (toggle);
  gboolean allowed = gtk_switch_get_active (toggle);

  if (allowed == all_move_diagonally (&rules))
    return;

  for (guint shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    rules.lines[shape] = allowed ? RITH_LINES_BOTH : RITH_LINES_ORTHOGONAL;
  choose_rules (toggle, &rules);
}

GtkWidget *
rith_diagonals_row_new (const RithRulesSource *source)
{
  return rith_control_row_new (_ ("Diagonal Moves"),
                               _ ("Every shape may also move along diagonals"),
                               bind_control (gtk_switch_new (), (Subject){ source }, show_diagonals,
                                             "notify::active", read_diagonals));
}

/* 0 unless the entry holds a sum within the option's range. */
static int
typed_sum (gpointer entry)
{
  const RithOption *option = subject_of (entry)->option;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  int sum;

  return rith_number_parse (text, option->least, option->most, &sum, NULL) ? sum : 0;
}

/* It is an entry and not a spin button, since it must be empty while the two sums differ. */
static void
show_target_sum (gpointer entry)
{
  const guint *sums = rules_of (entry)->target_value;
  g_autofree char *text = g_strdup_printf ("%u", sums[RITH_WHITE]);

  if (sums[RITH_WHITE] != sums[RITH_BLACK])
    gtk_editable_set_text (entry, "");
  else if (typed_sum (entry) != (int) sums[RITH_WHITE])
    gtk_editable_set_text (entry, text);
}

static void
read_target_sum (gpointer entry)
{
  RithRules rules = *rules_of (entry);
  int sum = typed_sum (entry);
  gboolean is_wrong = sum == 0 && gtk_entry_get_text_length (entry) > 0;

  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY,
                                     is_wrong ? "dialog-error-symbolic" : NULL);
  gtk_accessible_update_state (
      entry, GTK_ACCESSIBLE_STATE_INVALID,
      is_wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (sum == 0)
    return;

  rules.target_value[RITH_WHITE] = rules.target_value[RITH_BLACK] = sum;
  choose_rules (entry, &rules);
}

GtkWidget *
rith_target_sum_row_new (const RithRulesSource *source)
{
  Subject sum = { source, rith_option_find ("target-value-white") };
  g_autofree char *help = g_strdup_printf (_ ("One sum for both sides, from %d to %d"),
                                           sum.option->least, sum.option->most);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "width-chars",
                    NUMBER_WIDTH_CHARS, "max-width-chars", 2 * NUMBER_WIDTH_CHARS,
                    /* Translators: the two sides have different target sums. */
                    "placeholder-text", _ ("Unequal"), NULL);

  bind_control (entry, sum, show_target_sum, "changed", read_target_sum);
  return follow (rith_control_row_new (_ ("Target Sum"), help, entry), sum, show_applies);
}
