/* The evaluation's weights. Worths are in hundredths of a piece, and decays in hundredths left by
 * each move. docs/dev/engine.md says how they are tuned. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  int rank;     /* for each rank toward the enemy half */
  int advanced; /* for being there */
  int reserve;  /* for a piece in hand that can be entered */
  int ample;    /* a lead in material beyond this is less use than getting on with a victory */
  int surplus;  /* the hundredths that it then counts for */

  int harmony;      /* for each doubling of the harmonies' promise */
  int capture_ease; /* of a given piece, where one that is there already has 256 */
  int minor;        /* for the whole way to a minor victory, evenly */
  int minor_finish; /* and again, by the cube of the progress */

  int figure; /* for each doubling of the planned figures' promise */
  int figure_decay;
  int figure_capture; /* the moves added for each piece of a figure that is still the enemy's */
  int figure_setback; /* and those that another figure would take, should all the planned ones fail
                       */

  int hunt;         /* for a capture that is about to be made, of any piece */
  int hunt_needed;  /* more, if a victory needs that piece */
  int hunt_pyramid; /* more, if it is a pyramid that bars every harmony, or one of its faces */
  int hunt_decay;

  int barred;      /* the cost of such a pyramid */
  int barred_face; /* and of each face of a stack */
  int net;         /* for a piece that could land on it, and wherever it might go */
  int cornered;    /* more, if it has no safe move */

  int caution; /* the hundredths that count of what the enemy gains or loses in its aims */
  int fade;    /* the hundredths of a lead that are gone by the limit on quiet moves */
} RithWeights;

extern const RithWeights rith_tuned_weights;

G_END_DECLS
