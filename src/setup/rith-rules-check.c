#include "setup/rith-rules-check.h"

#include <glib/gi18n-lib.h>

#include "setup/rith-attainable.h"
#include "text/rith-words.h"

static void
note_free (gpointer data)
{
  RithRulesWarning *note = data;

  g_free (note->text);
  g_free (note);
}

static void
add_note (GPtrArray *notes, RithRulesWarning note)
{
  g_ptr_array_add (notes, g_memdup2 (&note, sizeof note));
}

static gboolean
has_no_way_to_harmony (const RithRules *rules)
{
  return rules->harmony == RITH_POOL_BOARD && rules->harmony_needs_prisoner &&
         rules->prisoners == RITH_PRISONERS_REMOVED &&
         rith_option_applies (rith_option_find ("harmony"), rules);
}

/* The listed victory that is won no later than @victory, if there is one. */
static RithReason
find_overtaker (const RithRules *rules, RithReason victory)
{
  if (!rith_reason_is_minor (victory) || victory >= RITH_REASON_BONIS)
    return RITH_REASON_NONE;
  if (rith_rules_lists (rules, RITH_REASON_BONIS))
    return RITH_REASON_BONIS;
  if (rith_rules_lists (rules, RITH_REASON_CORPORE) && rith_minor_counts_pieces (victory))
    return RITH_REASON_CORPORE;
  return RITH_REASON_NONE;
}

static char *
describe_unattainable (RithReason victory, gboolean white_can, gboolean black_can)
{
  const char *title = rith_reason_title (victory);

  if (black_can)
    /* Translators: %s is a victory, such as “De bonis”. */
    return g_strdup_printf (_ ("This layout’s numbers can never give White “%s”."), title);
  if (white_can)
    /* Translators: %s is a victory, such as “De bonis”. */
    return g_strdup_printf (_ ("This layout’s numbers can never give Black “%s”."), title);
  /* Translators: %s is a victory, such as “De bonis”. */
  return g_strdup_printf (_ ("This layout’s numbers can never give either side “%s”."), title);
}

static void
check_attainable (GPtrArray *notes,
                  const RithRules *rules,
                  const RithPosition *start,
                  RithReason victory)
{
  gboolean white_can = rith_victory_is_attainable (rules, start, RITH_WHITE, victory);
  gboolean black_can = rith_victory_is_attainable (rules, start, RITH_BLACK, victory);
  RithRulesWarning note = { RITH_RULES_WARNING_UNATTAINABLE, victory, { "victories" } };

  if (white_can && black_can)
    return;

  if (rith_reason_is_harmony (victory))
    note.options[1] = "harmony";
  else if (!rith_minor_counts_sum (victory))
    note.options[1] = "target-pieces";
  else
    note.options[1] = white_can ? "target-value-black" : "target-value-white";
  note.text = describe_unattainable (victory, white_can, black_can);
  add_note (notes, note);
}

static void
check_overtaken (GPtrArray *notes, const RithRules *rules, RithReason victory)
{
  RithReason overtaker = find_overtaker (rules, victory);
  RithRulesWarning note = { RITH_RULES_WARNING_OVERTAKEN, victory, { "victories" } };

  if (overtaker == RITH_REASON_NONE)
    return;

  /* Translators: each %s is a victory, such as “De lite” and “De bonis”. */
  note.text = g_strdup_printf (_ ("“%s” adds nothing: “%s” always comes before it or with it."),
                               rith_reason_title (victory), rith_reason_title (overtaker));
  add_note (notes, note);
}

GPtrArray *
rith_rules_list_warnings (const RithRules *rules, const RithPosition *start)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (note_free);
  gboolean no_harmony = has_no_way_to_harmony (rules);

  if (no_harmony)
    add_note (notes, (RithRulesWarning){
                         RITH_RULES_WARNING_NO_WAY_TO_HARMONY,
                         RITH_REASON_NONE,
                         { "harmony", "harmony-needs-prisoner", "prisoners" },
                         g_strdup (_ ("No harmony can be made: it needs a prisoner on the board, "
                                      "but captured pieces leave the game.")),
                     });

  for (RithReason victory = RITH_REASON_GRAND; rith_reason_is_victory (victory); victory++)
    if (rith_rules_lists (rules, victory) && !(no_harmony && rith_reason_is_harmony (victory)))
      {
        check_attainable (notes, rules, start, victory);
        check_overtaken (notes, rules, victory);
      }
  return notes;
}

gboolean
rith_rules_warning_concerns (const RithRulesWarning *note, const RithOption *option)
{
  return g_strv_contains (note->options, option->key);
}
