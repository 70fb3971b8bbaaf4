#include "engine/rith-root.h"

#include <string.h>

#include "engine/rith-beginner.h"

/* From this depth on, the score is first sought within a window round the last one. */
#define WINDOW_DEPTH 5
#define WINDOW 40

/* From this depth on, the moves after the first few are searched less deeply at first. */
#define REDUCTION_DEPTH 3
#define FULL_MOVES 3

typedef struct
{
  RithMove move;
  int bonus;
} Candidate;

typedef struct
{
  RithSearch *search;
  RithSearchResult *choice;
  guint count;
  Candidate *candidates; /* the best first */
} Root;

static gboolean
is_allowed (const RithLimits *limits, const RithMove *move)
{
  for (guint i = 0; limits->among != NULL && i < limits->among->count; i++)
    if (rith_move_equal (&limits->among->moves[i], move))
      return TRUE;
  return limits->among == NULL;
}

static void
list_candidates (Root *root, const RithLimits *limits)
{
  RithPicker *picker = &root->search->frames[0].picker;
  guint64 noise = limits->seed ^ rith_position_hash (&root->search->cursor->position);
  const RithMove *move;

  rith_picker_start (picker, RITH_PICK_ALL, NULL);
  while ((move = rith_picker_next (picker, TRUE)) != NULL)
    {
      /* A pyramid's faces share one draw, or it would move far more often than other pieces. */
      guint64 draw = rith_scramble (noise + move->from * (guint64) RITH_N_SQUARES + move->to);

      if (is_allowed (limits, move))
        root->candidates[root->count++] =
            (Candidate){ *move, (int) (draw % (guint) (limits->noise + 1)) };
    }
}

/* Wins and losses are what they are, whatever the noise. */
static int
with_bonus (int score, int bonus)
{
  return rith_score_is_decided (score) ? score : score + bonus;
}

static void
prefer (Root *root, guint index, int score)
{
  const RithFrame *frame = &root->search->frames[0];
  Candidate best = root->candidates[index];

  memmove (root->candidates + 1, root->candidates, index * sizeof best);
  root->candidates[0] = best;

  rith_search_adopt_line (root->search, &best.move);
  root->choice->score = score;
  root->choice->length = frame->length;
  memcpy (root->choice->line, frame->line, frame->length * sizeof *frame->line);
}

static int
search_candidates (Root *root, int alpha, int beta, int depth)
{
  RithSearch *search = root->search;
  gboolean reduces = search->style == RITH_STYLE_FULL && depth >= REDUCTION_DEPTH;

  for (guint i = 0; i < root->count && alpha < beta; i++)
    {
      int bonus = root->candidates[i].bonus;
      gboolean captured = rith_cursor_push (search->cursor, &root->candidates[i].move, NULL);
      int reduction =
          reduces && i >= FULL_MOVES && !captured ? 1 + (depth >= 2 * REDUCTION_DEPTH) : 0;
      int score = rith_search_move (search, with_bonus (alpha, -bonus), with_bonus (beta, -bonus),
                                    depth - 1, reduction, i == 0);

      rith_cursor_pop (search->cursor);
      if (search->budget.spent)
        break;
      if (with_bonus (score, bonus) > alpha)
        {
          alpha = with_bonus (score, bonus);
          prefer (root, i, score);
        }
    }
  return alpha;
}

static int
search_to_depth (Root *root, int depth, int expected)
{
  gboolean narrows = root->search->style == RITH_STYLE_FULL && depth >= WINDOW_DEPTH &&
                     !rith_score_is_decided (expected);
  int below = narrows ? WINDOW : 2 * RITH_SCORE_INFINITE;
  int above = below;

  root->search->horizon = 2 * (guint) depth;
  for (;;)
    {
      int alpha = MAX (expected - below, -RITH_SCORE_INFINITE);
      int beta = MIN (expected + above, RITH_SCORE_INFINITE);
      int score = search_candidates (root, alpha, beta, depth);

      if (root->search->budget.spent || (score > alpha && score < beta))
        return score;

      if (score <= alpha)
        below = below > 4 * WINDOW ? 2 * RITH_SCORE_INFINITE : 4 * below;
      else
        above = above > 4 * WINDOW ? 2 * RITH_SCORE_INFINITE : 4 * above;
    }
}

void
rith_root_search (RithSearch *search,
                  const RithLimits *limits,
                  guint thread,
                  RithSearchResult *choice)
{
  g_autofree Candidate *candidates = g_new0 (Candidate, RITH_MAX_MOVES);
  Root root = { search, choice, 0, candidates };
  guint last_depth = limits->depth > 0 ? MIN (limits->depth, RITH_MAX_DEPTH) : RITH_MAX_DEPTH;
  int score = 0;

  list_candidates (&root, limits);
  for (guint i = 0; i < root.count; i++)
    candidates[i].bonus -=
        rith_beginner_reluctance (search->cursor->line, limits, &candidates[i].move);
  *choice = (RithSearchResult){ .length = 1, .line = { candidates[0].move } };

  for (guint depth = 1; depth <= last_depth; depth++)
    {
      if (thread > 0 && depth > 1 && (depth + thread) % 3 == 0)
        continue;

      score = search_to_depth (&root, (int) depth, score);
      if (search->budget.spent)
        break;

      choice->depth = depth;
      if ((rith_score_is_decided (score) && rith_score_moves_left (score) <= depth) ||
          (root.count == 1 && limits->among == NULL && depth >= WINDOW_DEPTH))
        break;
    }
}
