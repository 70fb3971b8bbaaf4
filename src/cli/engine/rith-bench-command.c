/* rithmo bench: searches a fixed set of positions to a fixed depth. */

#include <glib/gi18n.h>

#include "cli/engine/rith-effort.h"
#include "cli/rith-command.h"
#include "engine/rith-samples.h"

#define USUAL_DEPTH "8"
#define N_POSITIONS 4

typedef struct
{
  guint64 nodes;
  double seconds;
} Total;

static void
print_row (const char *name, Total total)
{
  g_printf ("%-12s %12" G_GUINT64_FORMAT " %9.3f %12.0f\n", name, total.nodes, total.seconds,
            (double) total.nodes / MAX (total.seconds, 1e-6));
}

static Total
measure_variant (RithEngine *engine, RithVariant *variant, const RithLimits *limits)
{
  Total total = { 0 };

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (RithLine) line =
          rith_sample_middle_game (engine, rith_variant_get_rules (variant),
                                   rith_variant_get_start (variant), limits->seed + i);
      RithSearchResult choice;

      rith_engine_search (engine, line, limits, &choice);
      total.nodes += choice.nodes;
      total.seconds += choice.seconds;
    }
  return total;
}

gboolean
rith_command_bench (char ***words, GError **error)
{
  GListModel *variants = rith_variant_list_built_in ();
  g_auto (RithEffort) effort = { NULL };
  GOptionEntry entries[RITH_N_EFFORT_OPTIONS + 1] = { { NULL } };
  g_autoptr (RithEngine) engine = NULL;
  RithLimits limits;
  Total all = { 0 };

  rith_effort_list_options (&effort, entries);
  if (!rith_command_parse (words, entries, 0, 0, error))
    return FALSE;
  if (effort.time == NULL && effort.nodes == NULL && effort.depth == NULL)
    effort.depth = g_strdup (USUAL_DEPTH);
  if (!rith_effort_get_limits (&effort, "", "full", &limits, error))
    return FALSE;

  engine = rith_engine_new ();
  g_printf ("%-12s %12s %9s %12s\n", "variant", "nodes", "seconds", "nodes/s");
  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);
      Total total = measure_variant (engine, variant, &limits);

      print_row (rith_variant_get_id (variant), total);
      all.nodes += total.nodes;
      all.seconds += total.seconds;
    }

  print_row ("all", all);
  if (limits.threads == 1 && limits.seconds == 0)
    g_printf ("signature %" G_GUINT64_FORMAT "\n", all.nodes);
  return TRUE;
}
