/* A legal move, played out. */

#pragma once

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

typedef struct
{
  const RithRules *rules;
  const RithPosition *before;
  RithPosition after;
  RithReport *report;
  RithOutcome outcome; /* a victory, or the enemy blocked; else all zero */
} RithTry;

/* @rules and @before must outlive it. */
RithTry *rith_try_new (const RithRules *rules, const RithPosition *before, const RithMove *move);
void rith_try_free (RithTry *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithTry, rith_try_free)

G_END_DECLS
