#include "rules/rith-line.h"

/* Every so many moves the position is stored, so that going back replays few of them. */
#define CHECKPOINT_MOVES 32

/* A position on the way, and the move that led to it. */
typedef struct
{
  RithMove move;
  guint quiet_moves;
  guint64 hash;
} Stage;

struct _RithLine
{
  RithRules rules;
  RithPosition start;
  RithPosition position;
  RithOutcome outcome;
  GArray *stages; /* the start, then one for each move */
  GArray *checkpoints;
  GHashTable *visits; /* from a position's hash to how often it has stood */
};

static const Stage *
stage_at (const RithLine *line, guint length)
{
  return &g_array_index (line->stages, Stage, length);
}

static guint
count_visit (RithLine *line, guint64 hash, int change)
{
  guint visits = GPOINTER_TO_UINT (g_hash_table_lookup (line->visits, &hash)) + (guint) change;

  g_hash_table_insert (line->visits, g_memdup2 (&hash, sizeof hash), GUINT_TO_POINTER (visits));
  return visits;
}

static RithOutcome
judge (const RithLine *line, guint visits)
{
  RithOutcome outcome = { .result = RITH_RESULT_ONGOING };
  /* A victory that the start holds wins only after a move. */
  RithReason win = rith_line_get_length (line) > 0
                       ? rith_mover_victory (&line->rules, &line->position, &outcome)
                       : rith_blocking_victory (&line->rules, &line->position, &outcome);

  if (win != RITH_REASON_NONE || rith_position_owes_ransom (&line->position))
    return outcome;
  if (visits >= RITH_REPETITIONS)
    return (RithOutcome){ .result = RITH_RESULT_DRAW, .reason = RITH_REASON_REPETITION };
  if (rith_rules_quiet_limit_reached (&line->rules, rith_line_get_quiet_moves (line)))
    return (RithOutcome){ .result = RITH_RESULT_DRAW, .reason = RITH_REASON_QUIET };
  return outcome;
}

static void
arrive (RithLine *line, Stage stage)
{
  stage.hash = rith_position_hash (&line->position);
  if (line->stages->len % CHECKPOINT_MOVES == 0)
    g_array_append_val (line->checkpoints, line->position);
  g_array_append_val (line->stages, stage);
  line->outcome = judge (line, count_visit (line, stage.hash, 1));
}

RithLine *
rith_line_new (const RithRules *rules, const RithPosition *start)
{
  RithPosition prepared = *start;

  rith_rules_prepare (rules, &prepared);
  return rith_line_resume (rules, &prepared);
}

RithLine *
rith_line_resume (const RithRules *rules, const RithPosition *position)
{
  RithLine *line = g_new0 (RithLine, 1);

  line->rules = *rules;
  line->start = *position;
  line->position = line->start;
  line->stages = g_array_new (FALSE, FALSE, sizeof (Stage));
  line->checkpoints = g_array_new (FALSE, FALSE, sizeof (RithPosition));
  line->visits = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  arrive (line, (Stage){ 0 });
  return line;
}

RithLine *
rith_line_copy (const RithLine *line)
{
  RithLine *copy = g_memdup2 (line, sizeof *line);

  copy->stages = g_array_copy (line->stages);
  copy->checkpoints = g_array_copy (line->checkpoints);
  copy->visits = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  for (guint i = 0; i < line->stages->len; i++)
    count_visit (copy, stage_at (line, i)->hash, 1);
  return copy;
}

void
rith_line_free (RithLine *line)
{
  g_array_unref (line->stages);
  g_array_unref (line->checkpoints);
  g_hash_table_unref (line->visits);
  g_free (line);
}

void
rith_line_push (RithLine *line, const RithMove *move, RithReport *report)
{
  gboolean captured;

  g_return_if_fail (line->outcome.result == RITH_RESULT_ONGOING);

  captured = rith_play (&line->rules, &line->position, move, NULL, report);
  arrive (line, (Stage){ .move = *move,
                         .quiet_moves = captured ? 0 : rith_line_get_quiet_moves (line) + 1 });
}

void
rith_line_truncate (RithLine *line, guint length)
{
  if (length >= rith_line_get_length (line))
    return;

  for (guint i = length + 1; i < line->stages->len; i++)
    count_visit (line, stage_at (line, i)->hash, -1);
  g_array_set_size (line->stages, length + 1);

  g_array_set_size (line->checkpoints, length / CHECKPOINT_MOVES + 1);
  line->position = g_array_index (line->checkpoints, RithPosition, length / CHECKPOINT_MOVES);
  for (guint i = length - length % CHECKPOINT_MOVES; i < length; i++)
    rith_play (&line->rules, &line->position, rith_line_get_move (line, i), NULL, NULL);
  line->outcome = (RithOutcome){ .result = RITH_RESULT_ONGOING };
}

const RithRules *
rith_line_get_rules (const RithLine *line)
{
  return &line->rules;
}

const RithPosition *
rith_line_get_start (const RithLine *line)
{
  return &line->start;
}

const RithPosition *
rith_line_get_position (const RithLine *line)
{
  return &line->position;
}

const RithOutcome *
rith_line_get_outcome (const RithLine *line)
{
  return &line->outcome;
}

guint
rith_line_get_length (const RithLine *line)
{
  return line->stages->len - 1;
}

const RithMove *
rith_line_get_move (const RithLine *line, guint index)
{
  return &stage_at (line, index + 1)->move;
}

guint64
rith_line_get_hash (const RithLine *line, guint length)
{
  return stage_at (line, length)->hash;
}

guint
rith_line_get_quiet_moves (const RithLine *line)
{
  return stage_at (line, rith_line_get_length (line))->quiet_moves;
}
