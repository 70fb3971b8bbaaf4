#include "support/rith-test.h"

#include "model/rith-tones.h"

#define HEADER 44

RITH_TEST (a_tone_has_its_pitch_and_its_time_and_is_quiet)
{
  g_autoptr (GBytes) bytes = rith_tones_to_wav (&(RithTone){ 440, 1, 1 }, 1);
  const guint8 *wav = g_bytes_get_data (bytes, NULL);
  guint waves = 0;
  int loudest = 0;
  int last = 0;

  ck_assert_uint_eq (g_bytes_get_size (bytes), HEADER + 2 * 2 * RITH_TONE_RATE);
  ck_assert_mem_eq (wav + 8, "WAVEfmt ", 8);
  for (gsize i = 0; i < (gsize) 2 * RITH_TONE_RATE; i++)
    {
      int sample = (gint16) (wav[HEADER + 2 * i] | wav[HEADER + 2 * i + 1] << 8);

      loudest = MAX (loudest, ABS (sample));
      waves += last <= 0 && sample > 0;
      last = sample;
      if (i == RITH_TONE_RATE)
        ck_assert_int_eq (loudest, 0);
    }
  ck_assert (waves > 430 && waves <= 440);
  ck_assert (loudest > G_MAXINT16 / 10 && loudest < G_MAXINT16 / 4);
}
