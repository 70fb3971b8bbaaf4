#include "support/rith-test.h"

#include <math.h>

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

/* How much of a frequency a quarter of a second of the samples holds, from @start on. */
static double
measure_strength (GBytes *bytes, double start, double frequency)
{
  const guint8 *wav = (const guint8 *) g_bytes_get_data (bytes, NULL) + HEADER;
  gsize first = (gsize) (start * RITH_TONE_RATE);
  double sines = 0;
  double cosines = 0;

  for (gsize i = first; i < first + RITH_TONE_RATE / 4; i++)
    {
      int sample = (gint16) (wav[2 * i] | wav[2 * i + 1] << 8);
      double phase = 2 * G_PI * frequency * (double) i / RITH_TONE_RATE;

      sines += sample * sin (phase);
      cosines += sample * cos (phase);
    }
  return hypot (sines, cosines) / (RITH_TONE_RATE / 8.0);
}

/* A hertz either way is less than equal temperament would move the third, 330 to 332.6. */
static void
assert_sounds (GBytes *wav, double start, double frequency)
{
  double strength = measure_strength (wav, start, frequency);

  ck_assert_double_gt (strength, G_MAXINT16 / 20.0);
  ck_assert_double_gt (strength, measure_strength (wav, start, frequency - 1));
  ck_assert_double_gt (strength, measure_strength (wav, start, frequency + 1));
}

static const struct
{
  guint count;
  guint values[6];
  double frequencies[RITH_MAX_SOUNDED_TERMS];
} harmonies[] = {
  { 3, { 4, 5, 6 }, { 264, 330, 396 } },
  { 4, { 6, 8, 9, 12 }, { 264, 352, 396, 528 } },
  { 3, { 4, 20, 100 }, { 132, 660, 1650 } },
  { 6, { 2, 3, 4, 5, 6, 7 }, { 264, 396, 528, 660, 792 } },
};

RITH_TEST_EACH (a_harmony_sounds_as_notes_and_then_a_chord_in_its_own_ratios, harmonies)
{
  RithTone tones[RITH_MAX_HARMONY_TONES];
  guint n_notes = rith_tones_of_harmony (harmonies[_i].values, harmonies[_i].count, tones) / 2;
  g_autoptr (GBytes) wav = rith_tones_to_wav (tones, 2 * n_notes);

  ck_assert_uint_eq (n_notes, MIN (harmonies[_i].count, RITH_MAX_SOUNDED_TERMS));
  for (guint i = 0; i < n_notes; i++)
    {
      assert_sounds (wav, tones[i].start, harmonies[_i].frequencies[i]);
      assert_sounds (wav, tones[n_notes].start, harmonies[_i].frequencies[i]);
    }
  ck_assert_double_lt (measure_strength (wav, 0, harmonies[_i].frequencies[1]), 100);
}
