#include "model/rith-tones.h"

#include <math.h>

/* Of one tone, as a share of the loudest sample. */
#define VOLUME 0.16

/* In seconds. A tone that began at once would click. */
#define ATTACK 0.004

/* In hertz: where a harmony starts, an octave lower if it is wide, and how high it may go. */
#define KEYNOTE 264.0
#define HIGHEST 2112.0

/* In seconds. */
#define NOTE_STEP 0.32
#define NOTE_LENGTH 0.6
#define CHORD_LENGTH 1.8

guint
rith_tones_of_harmony (const guint *values, guint count, RithTone *tones)
{
  guint n_notes = MIN (count, RITH_MAX_SOUNDED_TERMS);
  double lowest = KEYNOTE * values[n_notes - 1] / values[0] > HIGHEST ? KEYNOTE / 2 : KEYNOTE;

  for (guint i = 0; i < n_notes; i++)
    {
      double frequency = lowest * values[i] / values[0];

      while (frequency > HIGHEST)
        frequency /= 2;
      tones[i] = (RithTone){ frequency, i * NOTE_STEP, NOTE_LENGTH };
      tones[n_notes + i] = (RithTone){ frequency, (n_notes + 1) * NOTE_STEP, CHORD_LENGTH };
    }
  return 2 * n_notes;
}

static double
sample_tone (const RithTone *tone, double time)
{
  double age = time - tone->start;
  double phase = 2 * G_PI * tone->frequency * age;
  double fade = 1 - age / tone->length;

  if (age < 0 || fade <= 0)
    return 0;
  return VOLUME * fmin (age / ATTACK, 1) * fade * fade *
         (sin (phase) + 0.3 * fade * sin (2 * phase));
}

static void
append_number (GString *wav, guint32 number, guint size)
{
  for (guint i = 0; i < size; i++)
    g_string_append_c (wav, (char) (number >> (8 * i)));
}

static GString *
start_wav (guint n_samples)
{
  GString *wav = g_string_new ("RIFF");

  append_number (wav, 36 + 2 * n_samples, 4);
  g_string_append (wav, "WAVEfmt ");
  append_number (wav, 16, 4); /* the size of this chunk */
  append_number (wav, 1, 2);  /* not compressed */
  append_number (wav, 1, 2);  /* channels */
  append_number (wav, RITH_TONE_RATE, 4);
  append_number (wav, 2 * RITH_TONE_RATE, 4); /* bytes a second */
  append_number (wav, 2, 2);                  /* bytes a sample */
  append_number (wav, 16, 2);                 /* bits a sample */
  g_string_append (wav, "data");
  append_number (wav, 2 * n_samples, 4);
  return wav;
}

GBytes *
rith_tones_to_wav (const RithTone *tones, guint n_tones)
{
  guint n_samples = 0;
  GString *wav;

  for (guint i = 0; i < n_tones; i++)
    n_samples = MAX (n_samples, (guint) ((tones[i].start + tones[i].length) * RITH_TONE_RATE));

  wav = start_wav (n_samples);
  for (guint sample = 0; sample < n_samples; sample++)
    {
      double sum = 0;

      for (guint i = 0; i < n_tones; i++)
        sum += sample_tone (&tones[i], (double) sample / RITH_TONE_RATE);
      append_number (wav, (guint32) lround (CLAMP (sum, -1, 1) * G_MAXINT16), 2);
    }
  return g_string_free_to_bytes (wav);
}
