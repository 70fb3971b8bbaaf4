/* Soft, plucked tones, made as samples. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Samples a second. */
#define RITH_TONE_RATE 22050

typedef struct
{
  double frequency; /* in hertz */
  double start;     /* in seconds, as is the length */
  double length;
} RithTone;

/* A longer run sounds by its first terms, since a chord of more would be too loud. */
#define RITH_MAX_SOUNDED_TERMS 5
#define RITH_MAX_HARMONY_TONES (2 * RITH_MAX_SOUNDED_TERMS)

/* Lists the tones of rising @values, one by one and then as a chord, and returns how many there
 * are. Their frequencies are in the ratios of the values, but for a tone that would be shrill,
 * which comes down by octaves. */
guint rith_tones_of_harmony (const guint *values, guint count, RithTone *tones);

/* A WAV file, mono and of 16 bits, in which the tones sound together as their times say. */
GBytes *rith_tones_to_wav (const RithTone *tones, guint n_tones);

G_END_DECLS
