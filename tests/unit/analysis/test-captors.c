#include "analysis/rith-captors.h"
#include "support/rith-test-boards.h"
#include "text/rith-words.h"

#define ARMY "[Position]\nfiles=4\nranks=6\n1=wC3 wC6 wT9 wP(C2+S4)\n"

static const struct
{
  const char *options;
  guint value;
  const char *expected;
} cases[] = {
  { "", 12, "3 + 9 = 12, 6 + 6 = 12, 3 × 4 = 12, 4 × 3 = 12, 6 × 2 = 12" },
  /* One pyramid is never both agents, and 2 × 3 is its face at a distance. */
  { "", 6, "2 × 3 = 6, 3 × 2 = 6, 6 × 1 = 6" },
  /* The board is too short for 9 × 5. */
  { "", 45, "" },
  { "assault=inclusive", 45, "9 × 5 = 45" },
  { "assault-min-distance=2\nencounter=equal", 9, "9 = 9, 3 + 6 = 9, 3 × 3 = 9" },
  { "ambush=off\nassault-division=true", 1, "2 ÷ 2 = 1, 3 ÷ 3 = 1, 4 ÷ 4 = 1" },
  { "assault=off\nambush-operations=difference;quotient", 1, "3 − 2 = 1, 4 − 3 = 1, 6 ÷ 6 = 1" },
  { "capture-by-power=true", 81, "3⁴ = 81, 9² = 81" },
  { "assault=off\ncapture-by-progression=true", 27, "3 9 27 geometric" },
};

RITH_TEST_EACH (every_piece_of_arithmetic_is_listed_once, cases)
{
  g_autofree char *text = g_strdup_printf ("[Rules]\n%s\n" ARMY, cases[_i].options);
  g_autoptr (RithGame) game = sample_game (text);
  const RithPosition *start = rith_game_get_start (game);
  g_autoptr (GArray) captors = rith_captors_list (rith_game_get_rules (game), start,
                                                  start->army[RITH_WHITE], cases[_i].value);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < captors->len; i++)
    {
      g_autofree char *sum =
          rith_threat_write_arithmetic (&g_array_index (captors, RithCaptor, i).threat);

      g_string_append_printf (found, "%s%s", i > 0 ? ", " : "", sum);
    }
  ck_assert_str_eq (found->str, cases[_i].expected);
}
