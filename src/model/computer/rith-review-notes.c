#include "model/computer/rith-review-notes.h"

#include <glib/gi18n-lib.h>

#include "model/computer/rith-move-verdict-private.h"

typedef gboolean (*Keeper) (RithGame *game,
                            RithNode *node,
                            RithMoveVerdict *verdict,
                            GError **error);

static const RithJudgement judgements[] = {
  [RITH_VERDICT_INACCURACY] = RITH_JUDGEMENT_DUBIOUS,
  [RITH_VERDICT_MISTAKE] = RITH_JUDGEMENT_MISTAKE,
  [RITH_VERDICT_MISSED_WIN] = RITH_JUDGEMENT_MISTAKE,
  [RITH_VERDICT_BLUNDER] = RITH_JUDGEMENT_BLUNDER,
};

static gboolean
offer_note (RithGame *game, RithNode *node, const char *note, GError **error)
{
  return rith_node_get_note (node)[0] != '\0' || rith_game_set_note (game, node, note, error);
}

static gboolean
keep_verdict (RithGame *game, RithNode *node, RithMoveVerdict *verdict, GError **error)
{
  if (rith_node_get_judgement (node) == RITH_JUDGEMENT_NONE)
    rith_game_set_judgement (game, node, judgements[rith_move_verdict_get_kind (verdict)]);
  return offer_note (game, node, rith_move_verdict_get_consequence (verdict), error);
}

/* Where the move has a note of its own, its consequence goes with the better move's reason. */
static gboolean
keep_better_line (RithGame *game, RithNode *node, RithMoveVerdict *verdict, GError **error)
{
  const RithSearchResult *best = rith_move_verdict_get_best (verdict);
  const char *consequence = rith_move_verdict_get_consequence (verdict);
  const char *reason = rith_hint_get_reason (rith_move_verdict_get_better (verdict));
  g_autofree char *both = g_strjoin (" ", consequence, reason, NULL);
  RithNode *parent = rith_node_get_parent (node);

  if (rith_node_find_child (parent, &best->line[0]) == NULL &&
      rith_game_add_line (game, parent, best->line, best->length, error) == NULL)
    return FALSE;
  return offer_note (game, rith_node_find_child (parent, &best->line[0]),
                     g_str_equal (rith_node_get_note (node), consequence) ? reason : both, error);
}

/* It starts where the game went another way. */
static gboolean
keep_refutation (RithGame *game, RithNode *node, RithMoveVerdict *verdict, GError **error)
{
  const RithSearchResult *played = rith_move_verdict_get_played (verdict);
  g_autofree char *move = rith_turn_dup_notation (rith_node_get_turn (node));
  /* Translators: the note on a side line. %s is a move. */
  g_autofree char *note = g_strdup_printf (_ ("The answer to %s."), move);

  for (guint i = 1; i < played->length && rith_game_is_main (game, node); i++)
    {
      RithNode *next = rith_node_find_child (node, &played->line[i]);

      if (next == NULL)
        return rith_game_add_line (game, node, played->line + i, played->length - i, error) !=
                   NULL &&
               offer_note (game, rith_node_find_child (node, &played->line[i]), note, error);
      node = next;
    }
  return TRUE;
}

gboolean
rith_review_keep (RithReview *review, RithGame *game, GError **error)
{
  /* One move's refutation is often the next one's better line, which has more to say. */
  static const Keeper keepers[] = { keep_verdict, keep_better_line, keep_refutation };
  gboolean kept = TRUE;

  rith_game_begin_edits (game);
  for (guint i = 0; i < G_N_ELEMENTS (keepers); i++)
    for (guint number = 0; kept && (number = rith_review_find_mistake (review, number, 1)) != 0;)
      kept = keepers[i](game, rith_game_get_node (game, number),
                        rith_review_get_verdict (review, number), error);
  rith_game_end_edits (game);
  return kept;
}
