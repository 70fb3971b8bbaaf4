#include "teach/rith-differences.h"

#include <glib/gi18n-lib.h>

#include "text/rith-goal.h"
#include "text/rith-rule-words.h"
#include "text/rith-words.h"

static void
clear_difference (gpointer difference)
{
  g_free (((RithDifference *) difference)->text);
}

/* Takes @text. */
static void
add (GArray *list, const char *title, char *text)
{
  RithDifference difference = { title, text };

  g_array_append_val (list, difference);
}

static gboolean
same_goal (const RithRules *a, const RithRules *b)
{
  g_autofree char *one = rith_goal_describe (a);
  g_autofree char *other = rith_goal_describe (b);

  return g_str_equal (one, other);
}

static void
compare_starts (GArray *list, const RithPosition *start, const RithPosition *known)
{
  RithPosition same_turn = *start;

  same_turn.turn = known->turn;
  if (rith_size_equal (start->size, known->size) && !rith_position_equal (&same_turn, known))
    add (list, _ ("Board"), g_strdup (_ ("The pieces start in other places")));
  if (start->turn != known->turn)
    add (list, _ ("First Move"), g_strdup (rith_side_title (start->turn)));
}

static char *
describe_stride (const RithRules *rules, RithShape shape)
{
  guint steps = (guint) rules->steps[shape];

  if (rules->lines[shape] == RITH_LINES_ORTHOGONAL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u step, never diagonally",
                                         "%u steps, never diagonally", steps),
                            steps);
  if (rules->lines[shape] == RITH_LINES_DIAGONAL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u step, only diagonally",
                                         "%u steps, only diagonally", steps),
                            steps);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u step, diagonally too", "%u steps, diagonally too", steps),
      steps);
}

/* Gives @known the strides of @rules, so that their options are not told again. */
static void
compare_strides (GArray *list, const RithRules *rules, RithRules *known)
{
  static const char *const titles[] = { N_ ("Circles"), N_ ("Triangles"), N_ ("Squares") };

  for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    {
      if (rules->steps[shape] != known->steps[shape] || rules->lines[shape] != known->lines[shape])
        add (list, _ (titles[shape]), describe_stride (rules, shape));
      known->steps[shape] = rules->steps[shape];
      known->lines[shape] = rules->lines[shape];
    }
}

static char *
describe_value (const RithOption *option, const RithRules *rules)
{
  int value = rith_option_get (option, rules);
  const RithChoice *choice = option->choices;

  if (option->type == RITH_OPTION_NUMBER)
    return g_strdup_printf ("%d", value);
  if (option->type == RITH_OPTION_SWITCH)
    return g_strdup (value ? _ (option->help) : _ ("Not played"));
  if (option->type == RITH_OPTION_LIST)
    return rith_option_describe_list (option, rules);

  while (choice->value != value)
    choice++;
  return g_strdup (_ (choice->title));
}

/* Whether the option is one that matters, differs, and is not told by the goal's sentence. */
static gboolean
is_news (const RithOption *option, const RithRules *rules, const RithRules *known)
{
  RithRules without = *rules;

  rith_option_set (option, &without, rith_option_get (option, known));
  return rith_option_applies (option, rules) && !rith_rules_equal (rules, &without) &&
         same_goal (rules, &without);
}

GArray *
rith_differences_list (const RithRules *rules,
                       const RithPosition *start,
                       const RithRules *known_rules,
                       const RithPosition *known_start)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (RithDifference));
  RithRules known = *known_rules;

  g_array_set_clear_func (list, clear_difference);
  if (!same_goal (rules, &known))
    add (list, _ ("Goal"), rith_goal_describe (rules));
  if (!rith_size_equal (start->size, known_start->size))
    add (list, _ ("Board"),
         g_strdup_printf (_ ("%u squares wide and %u long"), start->size.files, start->size.ranks));
  compare_strides (list, rules, &known);
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (is_news (option, rules, &known))
      add (list, _ (option->title), describe_value (option, rules));
  compare_starts (list, start, known_start);
  return list;
}
