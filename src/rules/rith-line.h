/* A line of play from a start, with as much of its past as the end of the game depends on. */

#pragma once

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

/* A position that stands for this many times is a draw. */
#define RITH_REPETITIONS 3

typedef struct _RithLine RithLine;

/* @start is made to fit the rules, as by rith_rules_prepare(). */
RithLine *rith_line_new (const RithRules *rules, const RithPosition *start);
/* A line from a position of a game, with any ransom that it owes, but without its past. */
RithLine *rith_line_resume (const RithRules *rules, const RithPosition *position);

RithLine *rith_line_copy (const RithLine *line);
void rith_line_free (RithLine *line);

/* Plays a legal move in a game that is not over. @report may be NULL. */
void rith_line_push (RithLine *line, const RithMove *move, RithReport *report);

/* Drops the moves after the first @length. */
void rith_line_truncate (RithLine *line, guint length);

const RithRules *rith_line_get_rules (const RithLine *line);
const RithPosition *rith_line_get_start (const RithLine *line);
const RithPosition *rith_line_get_position (const RithLine *line);
const RithOutcome *rith_line_get_outcome (const RithLine *line);
guint rith_line_get_length (const RithLine *line);
const RithMove *rith_line_get_move (const RithLine *line, guint index);

/* The hash of the position after the first @length moves. */
guint64 rith_line_get_hash (const RithLine *line, guint length);

/* How many of the last moves captured nothing. */
guint rith_line_get_quiet_moves (const RithLine *line);

static inline gboolean
rith_rules_quiet_limit_reached (const RithRules *rules, guint quiet_moves)
{
  return rules->quiet_limit > 0 && quiet_moves >= rules->quiet_limit;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithLine, rith_line_free)

G_END_DECLS
