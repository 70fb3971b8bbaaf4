/* A match on several threads. */

#include "engine/rith-match.h"
#include "model/rith-variant.h"
#include "support/rith-test.h"

typedef struct
{
  guint64 digest; /* of every position of every game, in order */
  guint n_games;
  guint last;        /* the number of the game after which the match is ended */
  atomic_bool *stop; /* if set, it is ended through this */
} Watch;

static RithLine *
new_duel (void)
{
  RithVariant *duel = rith_variant_find_built_in ("duel");

  return rith_line_new (rith_variant_get_rules (duel), rith_variant_get_start (duel));
}

static gboolean
watch_game (guint number, RithLine *game, gpointer data)
{
  Watch *watch = data;

  ck_assert_uint_eq (number, watch->n_games++);
  for (guint i = 0; i <= rith_line_get_length (game); i++)
    watch->digest = rith_scramble (watch->digest ^ rith_line_get_hash (game, i));
  rith_line_free (game);

  if (number == watch->last && watch->stop != NULL)
    atomic_store (watch->stop, TRUE);
  return number != watch->last || watch->stop != NULL;
}

static guint64
digest_match (RithMatch match, guint jobs)
{
  Watch watch = { .last = G_MAXUINT };

  match.jobs = jobs;
  ck_assert (rith_match_play (&match, watch_game, &watch));
  ck_assert_uint_eq (watch.n_games, match.n_games);
  return watch.digest;
}

RITH_TEST (the_games_depend_on_the_seed_and_not_on_the_jobs)
{
  g_autoptr (RithLine) start = new_duel ();
  RithMatch match = rith_match_between_levels (start, 3, 1, 6, 1);
  guint64 alone = digest_match (match, 1);

  ck_assert_uint_eq (digest_match (match, 2), alone);
  ck_assert_uint_eq (digest_match (match, 9), alone);
  match.seed++;
  ck_assert_uint_ne (digest_match (match, 2), alone);
}

RITH_TEST_LOOP (a_match_can_be_ended_early, 2)
{
  g_autoptr (RithLine) start = new_duel ();
  RithMatch match = rith_match_between_levels (start, 1, 1, G_MAXINT, 1);
  atomic_bool stop = FALSE;
  Watch watch = { .last = 4, .stop = _i == 0 ? &stop : NULL };

  match.jobs = 3;
  match.stop = &stop;
  ck_assert (!rith_match_play (&match, watch_game, &watch));
  ck_assert_uint_eq (watch.n_games, 5);
}

RITH_TEST (a_stopped_match_gives_up_its_searches)
{
  g_autoptr (RithLine) start = new_duel ();
  atomic_bool stop = TRUE;
  RithMatch endless = { start, .n_games = 4, .jobs = 2, .stop = &stop };
  Watch watch = { 0 };

  ck_assert (!rith_match_play (&endless, watch_game, &watch));
  ck_assert_uint_eq (watch.n_games, 0);
}
