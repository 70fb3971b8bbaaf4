#include "teach/rith-try.h"

RithTry *
rith_try_new (const RithRules *rules, const RithPosition *before, const RithMove *move)
{
  RithTry *trial = g_new0 (RithTry, 1);

  trial->rules = rules;
  trial->before = before;
  trial->report = rith_preview (rules, before, move, &trial->after);
  rith_mover_victory (rules, &trial->after, &trial->outcome);
  return trial;
}

void
rith_try_free (RithTry *trial)
{
  rith_report_free (trial->report);
  g_free (trial);
}
