/* The figures of docs/dev/engine.md that `rithmo bench` does not give. It needs two idle cores. */

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "engine/rith-samples.h"
#include "model/rith-variant.h"
#include "rules/rith-perft.h"

#define N_POSITIONS 6
#define PERFT_DEPTH 6
#define SHORT_SECONDS 0.05

typedef struct
{
  double speed;
  double mean_depth;
  guint least_depth;
  double longest;
} Figures;

static void
measure_perft (const RithRules *rules, const RithPosition *start)
{
  clock_t before = clock ();
  guint64 count = rith_perft (rules, start, PERFT_DEPTH);

  printf ("perft %d: %" G_GUINT64_FORMAT " in %.2f s of processor time\n", PERFT_DEPTH, count,
          (double) (clock () - before) / CLOCKS_PER_SEC);
}

static Figures
measure_searches (RithEngine *engine, GPtrArray *lines, RithLimits limits)
{
  Figures figures = { .least_depth = G_MAXUINT };
  clock_t processor = 0;
  double seconds = 0;
  double nodes = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      RithSearchResult choice;

      rith_engine_forget (engine);
      processor -= clock ();
      rith_engine_search (engine, g_ptr_array_index (lines, i), &limits, &choice);
      processor += clock ();
      nodes += (double) choice.nodes;
      seconds += choice.seconds;
      figures.mean_depth += (double) choice.depth / lines->len;
      figures.least_depth = MIN (figures.least_depth, choice.depth);
      figures.longest = MAX (figures.longest, choice.seconds);
    }

  figures.speed = nodes / seconds;
  printf ("%g s, threads %u: %.0f positions a second (%.0f a second of processor time), "
          "depth %.1f (at least %u), longest %.4f s\n",
          limits.seconds, limits.threads, figures.speed,
          nodes * CLOCKS_PER_SEC / (double) processor, figures.mean_depth, figures.least_depth,
          figures.longest);
  return figures;
}

int
main (void)
{
  const RithRules *rules = rith_variant_get_rules (rith_variant_get_standard ());
  const RithPosition *start = rith_variant_get_start (rith_variant_get_standard ());
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) rith_line_free);
  g_autoptr (RithEngine) engine = rith_engine_new ();
  struct rusage usage;
  Figures one;
  Figures two;

  measure_perft (rules, start);
  for (guint i = 0; i < N_POSITIONS; i++)
    g_ptr_array_add (lines, rith_sample_middle_game (engine, rules, start, i));

  one = measure_searches (engine, lines, (RithLimits){ .seconds = 1, .threads = 1 });
  two = measure_searches (engine, lines, (RithLimits){ .seconds = 1, .threads = 2 });
  printf ("two threads: %.2f times the positions\n", two.speed / one.speed);
  measure_searches (engine, lines, (RithLimits){ .seconds = SHORT_SECONDS, .threads = 1 });
  measure_searches (engine, lines,
                    (RithLimits){ .seconds = SHORT_SECONDS, .threads = RITH_MAX_THREADS });

  getrusage (RUSAGE_SELF, &usage);
  printf ("peak memory of the whole process: %.1f MiB\n", (double) usage.ru_maxrss / 1024);
  return 0;
}
