#include "engine/rith-samples.h"

#define MIDDLE_GAME_MOVES 24

/* A game that is further from even than this is taken back a little. */
#define MOST_LEAD 300
#define MOVES_TAKEN_BACK 4

RithLine *
rith_sample_middle_game (RithEngine *engine,
                         const RithRules *rules,
                         const RithPosition *start,
                         guint number)
{
  RithLine *line = rith_line_new (rules, start);
  RithLimits limits = { .nodes = 3000, .noise = 30, .seed = number };

  rith_engine_forget (engine);
  while (rith_line_get_length (line) < MIDDLE_GAME_MOVES)
    {
      RithSearchResult choice;

      rith_engine_search (engine, line, &limits, &choice);
      rith_line_push (line, &choice.line[0], NULL);
      if (ABS (choice.score) > MOST_LEAD ||
          rith_line_get_outcome (line)->result != RITH_RESULT_ONGOING)
        {
          rith_line_truncate (line, MAX (rith_line_get_length (line), MOVES_TAKEN_BACK) -
                                        MOVES_TAKEN_BACK);
          break;
        }
    }
  rith_engine_forget (engine);
  return line;
}
