#include "cli/learn/rith-puzzle-maker.h"

#include <string.h>

#include "model/rith-variant.h"
#include "rules/rith-notation.h"
#include "teach/rith-forced-win.h"

/* The middle eight ranks, which fit a small screen. */
#define FIRST_SQUARE 32
#define END_SQUARE 96

#define SMALL_NUMBER 50

typedef struct
{
  const RithRecipe *recipe;
  const RithRules *rules;
  GRand *rand;
  RithPosition position;
  RithSet used; /* ids in the standard layout */
  RithMove solution;
} Search;

/* Pyramids take part only where the recipe is about them. */
static RithPiece
draw_piece (Search *search, RithSide side)
{
  const RithPosition *armies = rith_variant_get_start (rith_variant_get_standard ());

  for (;;)
    {
      guint id = (guint) g_rand_int_range (search->rand, 0, (int) armies->n_pieces);
      const RithPiece *piece = &armies->pieces[id];

      if (piece->side == side && !rith_set_has (search->used, id) &&
          (!rith_piece_is_pyramid (piece) || search->recipe->twist == RITH_TWIST_PYRAMID))
        {
          rith_set_add (&search->used, id);
          return *piece;
        }
    }
}

static RithSquare
draw_square (Search *search)
{
  for (;;)
    {
      RithSquare square = (RithSquare) g_rand_int_range (search->rand, FIRST_SQUARE, END_SQUARE);

      if (rith_position_piece_at (&search->position, square) == NULL)
        return square;
    }
}

static void
scatter (Search *search, RithSide side)
{
  rith_position_init (&search->position);
  search->position.turn = side;
  search->used = RITH_SET_EMPTY;

  for (guint i = 0; i < RITH_N_SIDES * search->recipe->n_pieces; i++)
    {
      RithPiece piece = draw_piece (search, i % RITH_N_SIDES);

      rith_position_add (&search->position, &piece, draw_square (search), NULL);
    }
  for (guint i = 0; i < search->recipe->n_prisoners; i++)
    {
      RithPiece piece = draw_piece (search, rith_side_other (side));
      RithPiece prisoner = rith_piece_captured (&piece);

      rith_position_add (&search->position, &prisoner, RITH_NO_SQUARE, NULL);
    }
}

/* The player can move and has not won, and no old threat stands there to look like the answer. */
static gboolean
is_calm (const Search *search)
{
  const RithPosition *position = &search->position;
  RithThreatList threats;

  rith_threats_against (search->rules, position, rith_position_occupied (position), &threats);
  return threats.count == 0 && rith_moves_exist (search->rules, position) &&
         rith_victory_find (search->rules, position, position->turn, NULL) == RITH_REASON_NONE;
}

static gboolean
find_only_solution (Search *search)
{
  const RithTask *task = &search->recipe->task;
  RithMoveList list;

  if (task->type != RITH_TASK_WIN || task->count == 1)
    rith_task_find_moves (task, search->rules, &search->position, &list);
  else if (rith_forced_win_find (search->rules, &search->position, task->count, NULL) ==
           task->count)
    rith_forced_win_list (search->rules, &search->position, task->count, &list);
  else
    return FALSE;

  if (list.count != 1)
    return FALSE;
  search->solution = list.moves[0];
  return search->solution.to >= FIRST_SQUARE && search->solution.to < END_SQUARE;
}

static gboolean
has_twist (RithTwist twist, const RithReport *report)
{
  const RithCapture *capture;

  if (twist == RITH_TWIST_NONE)
    return TRUE;
  if (rith_report_get_n_captures (report) != 1)
    return FALSE;

  capture = rith_report_get_capture (report, 0);
  switch (twist)
    {
    case RITH_TWIST_SMALL:
      return capture->threat.struck <= SMALL_NUMBER && capture->threat.operands[1] > 1 &&
             (capture->threat.kind == RITH_CAPTURE_AMBUSH ||
              capture->threat.agents[0] == report->move.to);
    case RITH_TWIST_UNCOVERED:
      return capture->threat.agents[0] != report->move.to;
    case RITH_TWIST_PYRAMID:
      return rith_piece_is_pyramid (&report->mover) || rith_piece_is_pyramid (&capture->victim);
    default:
      return capture->threat.kind == RITH_CAPTURE_AMBUSH ||
             capture->threat.kind == RITH_CAPTURE_ASSAULT;
    }
}

static gboolean
fits_recipe (const Search *search)
{
  g_autoptr (RithTry) trial = rith_try_new (search->rules, &search->position, &search->solution);
  RithKinds kind = search->recipe->task.kind;

  return (kind == 0 || trial->outcome.harmony.kinds == kind) &&
         has_twist (search->recipe->twist, trial->report);
}

static void
write_task (GString *text, const RithTask *task)
{
  static const char *const types[] = RITH_TASK_KEYS;
  static const char *const captures[] = RITH_CAPTURE_KEYS;
  static const char *const kinds[] = RITH_KIND_KEYS;

  g_string_append_printf (text, "goal=%s\ncount=%u\n", types[task->type], task->count);
  if (task->capture != RITH_ANY_CAPTURE)
    g_string_append_printf (text, "by=%s\n", captures[task->capture]);
  if (task->kind != 0)
    g_string_append_printf (text, "kind=%s\n", kinds[g_bit_nth_lsf (task->kind, -1)]);
}

static char *
write_puzzle (const Search *search)
{
  const RithRecipe *recipe = search->recipe;
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, &search->position, TRUE);
  g_autofree char *layout_text = rith_document_to_text (RITH_DOCUMENT (layout));
  g_autofree char *solution = rith_move_to_string (&search->solution);
  GString *text = g_string_new ("# Written by “rithmo puzzles”.\n");

  g_string_append_printf (text, "[Rithmomachia]\nname=%s\ndescription=%s\n\n", recipe->chapter,
                          recipe->description);
  g_string_append_printf (text, "[Rules]\nvariant=standard\nvictories=%s\n\n", recipe->victories);
  g_string_append_printf (text, "%s\n", strstr (layout_text, "[Position]"));
  g_string_append_printf (text, "[X-Lesson]\nchapter=%s\ngrade=%u\n", recipe->chapter,
                          recipe->grade);
  write_task (text, &recipe->task);
  g_string_append_printf (text, "solution=%s\ntask=%s\nhint=%s\n", solution, recipe->question,
                          recipe->hint);
  return g_string_free (text, FALSE);
}

char *
rith_puzzle_make (const RithRecipe *recipe, RithSide side, GRand *rand)
{
  g_autoptr (RithVariant) variant =
      rith_variant_with_option (rith_variant_get_standard (), "victories", recipe->victories, NULL);
  Search search = { recipe, rith_variant_get_rules (variant), rand };

  do
    scatter (&search, side);
  while (!is_calm (&search) || !find_only_solution (&search) || !fits_recipe (&search));
  return write_puzzle (&search);
}
