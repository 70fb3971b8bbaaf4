/* Foresees which moves might capture, without playing them. A move that the filter passes over
 * captures nothing; about the few others, rith_play() has the last word. */

#pragma once

#include "rules/rith-move.h"
#include "rules/rith-options.h"

G_BEGIN_DECLS

typedef struct
{
  RithSet movers;                    /* the ids for which the two arrays are set */
  RithSet squares[RITH_MAX_NUMBERS]; /* where a move of that piece might capture */
  RithSet victims[RITH_MAX_NUMBERS]; /* the ids of what it might strike */
  RithSet standing;                  /* the ids of what any move at all might strike */
} RithChances;

typedef struct _RithCaptureFilter RithCaptureFilter;

/* Whether the filter has been taught what @option does as @rules set it. An option of victory, or a
 * switch that is off, needs no teaching. If any option is not known, the filter answers that any
 * move may capture anything, which is slow but right. */
gboolean rith_capture_filter_knows (const RithOption *option, const RithRules *rules);

RithCaptureFilter *rith_capture_filter_new (const RithRules *rules);
void rith_capture_filter_free (RithCaptureFilter *filter);

/* Readies the filter for @position and for all that play can lead to from there. */
void rith_capture_filter_prepare (RithCaptureFilter *filter, const RithPosition *position);

/* The chances that the side to move has against the pieces with the ids in @victims. */
void rith_capture_filter_find (RithCaptureFilter *filter,
                               const RithPosition *position,
                               RithSet victims,
                               RithChances *chances);

static inline void
rith_chances_add (RithChances *chances, RithPieceId mover, RithSet squares, RithSet victims)
{
  if (!rith_set_has (chances->movers, mover))
    {
      rith_set_toggle (&chances->movers, mover);
      chances->squares[mover] = chances->victims[mover] = RITH_SET_EMPTY;
    }
  rith_set_merge (&chances->squares[mover], squares);
  rith_set_merge (&chances->victims[mover], victims);
}

/* Leaves the standing threats aside. */
static inline gboolean
rith_chances_have (const RithChances *chances, RithPieceId mover, RithSquare to)
{
  return rith_set_has (chances->movers, mover) && rith_set_has (chances->squares[mover], to);
}

/* The ids of all that a move to an empty square might capture. */
static inline RithSet
rith_chances_suspects (const RithChances *chances, RithPieceId mover, RithSquare to)
{
  return rith_chances_have (chances, mover, to)
             ? rith_set_union (chances->victims[mover], chances->standing)
             : chances->standing;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithCaptureFilter, rith_capture_filter_free)

G_END_DECLS
