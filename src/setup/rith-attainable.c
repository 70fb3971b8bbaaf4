#include "setup/rith-attainable.h"

#include "rules/rith-harmony.h"
#include "rules/rith-minor.h"
#include "rules/rith-options.h"

/* Each face doubles the ways to take stacks apart. Past this many, a victory is not ruled out. */
#define MAX_LOOSE_FACES 8

#define MAX_TERMS (RITH_MAX_NUMBERS + (RITH_MAX_PYRAMIDS << RITH_MAX_FACES))

/* A number that could stand in a harmony: a piece, a lost face, or what is left of a stack. */
typedef struct
{
  guint value;
  RithPieceId id;
  guint faces; /* a bit for each face that it uses up */
  gboolean is_lost_face;
  gboolean is_prisoner;
} Term;

typedef struct
{
  const RithRules *rules;
  RithPosition position;
  RithSide side;
  RithReason victory;
  Term terms[MAX_TERMS];
  guint n_terms;
} Query;

static gboolean
allows_captures (const RithRules *rules)
{
  return rules->encounter != RITH_ENCOUNTER_OFF ||
         rith_option_applies (rith_option_find ("timing"), rules);
}

static gboolean
can_stand_on_board (const Query *query, guint id)
{
  return query->position.squares[id] != RITH_NO_SQUARE ||
         (query->rules->prisoners != RITH_PRISONERS_REMOVED &&
          !rith_piece_is_pyramid (&query->position.pieces[id]));
}

/* The piece as the side would have it; FALSE if the side can never have it. */
static gboolean
obtain (const Query *query, guint id, RithPiece *piece)
{
  *piece = query->position.pieces[id];
  if (piece->side == query->side)
    return TRUE;

  *piece = rith_piece_captured (piece);
  return allows_captures (query->rules) && can_stand_on_board (query, id);
}

static gboolean
can_lose_faces (const Query *query, guint id)
{
  return query->position.pieces[id].n_faces > 1 && can_stand_on_board (query, id) &&
         query->rules->pyramid == RITH_PYRAMID_STACK &&
         rith_option_applies (rith_option_find ("pyramid"), query->rules);
}

/* Fills a hand with all that can be won. Each bit of @lost takes one face off a stack. Returns how
 * many faces could be taken off. */
static guint
win_everything (const Query *query, guint lost, RithPosition *won)
{
  guint n_loose = 0;

  rith_position_init (won);
  for (guint id = 0; id < query->position.n_pieces; id++)
    {
      const RithPiece *whole = &query->position.pieces[id];
      RithPiece piece;

      if (!obtain (query, id, &piece) || !piece.prisoner)
        continue;

      for (guint i = 0; i < whole->n_faces && can_lose_faces (query, id); i++, n_loose++)
        {
          RithPiece face =
              rith_piece_plain (query->side, whole->faces[i].shape, whole->faces[i].value);

          face.prisoner = TRUE;
          if (lost % 2 == 1 && piece.n_faces > 1)
            {
              rith_piece_remove_face (&piece, face.value);
              rith_position_add (won, &face, RITH_NO_SQUARE, NULL);
            }
          lost /= 2;
        }
      rith_position_add (won, &piece, RITH_NO_SQUARE, NULL);
    }
  return n_loose;
}

static gboolean
can_win_minor (const Query *query)
{
  RithPosition won;
  guint n_loose = win_everything (query, 0, &won);
  RithTally best;

  if (n_loose > MAX_LOOSE_FACES)
    return TRUE;

  for (guint lost = 0; lost < 1U << n_loose; lost++)
    {
      win_everything (query, lost, &won);
      if (rith_minor_find_best (query->rules, &won, query->side, query->victory, &best))
        return TRUE;
    }
  return FALSE;
}

/* @can_stand is whether the side can have it on the board. */
static void
offer_term (Query *query, Term term, gboolean can_stand)
{
  RithPool pool = query->rules->harmony;

  if ((term.is_prisoner && pool != RITH_POOL_BOARD) || (can_stand && pool != RITH_POOL_PRISONERS))
    query->terms[query->n_terms++] = term;
}

static void
offer_stack (Query *query, Term whole, const RithPiece *stack)
{
  gboolean pieces_return = query->rules->prisoners != RITH_PRISONERS_REMOVED;

  for (guint faces = 1; faces < 1U << stack->n_faces; faces++)
    {
      Term term = { 0, whole.id, faces, FALSE, whole.is_prisoner };

      for (guint i = 0; i < stack->n_faces; i++)
        term.value += (faces >> i & 1) * stack->faces[i].value;
      term.is_lost_face = (faces & (faces - 1)) == 0 && (whole.is_prisoner || pieces_return);
      offer_term (query, term, !term.is_prisoner || (term.is_lost_face && pieces_return));
    }
}

static void
offer_piece (Query *query, guint id)
{
  RithPiece piece;
  Term term;

  if (!obtain (query, id, &piece))
    return;

  term = (Term){ piece.value, (RithPieceId) id, G_MAXUINT, FALSE, piece.prisoner };
  if (can_lose_faces (query, id))
    offer_stack (query, term, &piece);
  else if (query->position.pieces[id].side == query->side)
    offer_term (query, term, can_stand_on_board (query, id));
  else
    offer_term (query, term,
                query->rules->prisoners != RITH_PRISONERS_REMOVED &&
                    !rith_piece_is_pyramid (&piece));
}

/* Whether the last of the terms can exist beside the earlier ones. */
static gboolean
fits (const Query *query, const guint *chosen, guint last)
{
  const Term *term = &query->terms[chosen[last]];

  for (guint i = 0; i < last; i++)
    {
      const Term *other = &query->terms[chosen[i]];

      if (other->id == term->id &&
          ((other->faces & term->faces) != 0 || !(other->is_lost_face || term->is_lost_face)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_needed_prisoner (const Query *query, const guint *chosen, guint size)
{
  for (guint i = 0; i < size; i++)
    if (query->terms[chosen[i]].is_prisoner)
      return TRUE;
  return !query->rules->harmony_needs_prisoner;
}

/* Backtracks through the terms that have each of the harmony's values. */
static gboolean
can_gather (const RithHarmony *harmony, gpointer user_data)
{
  const Query *query = user_data;
  guint chosen[4] = { 0 };
  guint place = 0;

  if (rith_harmony_grade (harmony) > query->victory)
    return FALSE;

  for (;;)
    {
      if (chosen[place] == query->n_terms)
        {
          if (place-- == 0)
            return FALSE;
        }
      else if (query->terms[chosen[place]].value == harmony->values[place] &&
               fits (query, chosen, place))
        {
          if (place + 1 < harmony->size)
            {
              chosen[++place] = 0;
              continue;
            }
          if (has_needed_prisoner (query, chosen, harmony->size))
            return TRUE;
        }
      chosen[place]++;
    }
}

static gboolean
can_win_harmony (Query *query)
{
  guint values[MAX_TERMS];
  guint count;

  for (guint id = 0; id < query->position.n_pieces; id++)
    offer_piece (query, id);
  for (guint i = 0; i < query->n_terms; i++)
    values[i] = query->terms[i].value;

  /* Only many stacks give more numbers than a search takes, and then nothing is ruled out. */
  count = rith_values_sort_unique (values, query->n_terms);
  return count > RITH_MAX_STUDY_NUMBERS ||
         rith_harmonies_foreach (values, count, query->victory == RITH_REASON_MAGNA ? 3 : 4,
                                 query->rules->four_term_proportion, can_gather, query);
}

gboolean
rith_victory_is_attainable (const RithRules *rules,
                            const RithPosition *start,
                            RithSide side,
                            RithReason victory)
{
  Query query = { .rules = rules, .position = *start, .side = side, .victory = victory };

  g_return_val_if_fail (rith_reason_is_victory (victory), FALSE);

  rith_rules_prepare (rules, &query.position);
  return rith_reason_is_minor (victory) ? can_win_minor (&query) : can_win_harmony (&query);
}
