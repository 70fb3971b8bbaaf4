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

/* A WAV file, mono and of 16 bits, in which the tones sound together as their times say. */
GBytes *rith_tones_to_wav (const RithTone *tones, guint n_tones);

G_END_DECLS
