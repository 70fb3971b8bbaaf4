/* What a move did, and why. Everything that explains a capture reads it from here. */

#pragma once

#include "rules/rith-threat.h"

G_BEGIN_DECLS

/* What came of a threat. */
typedef enum
{
  RITH_FATE_TAKEN,      /* the victim went to the captor's hand */
  RITH_FATE_TURNED,     /* it changed sides where it stands */
  RITH_FATE_FACE_LOST,  /* a stacked pyramid lost the face that was struck */
  RITH_FATE_RANSOMED,   /* another piece was paid for a solid pyramid's face */
  RITH_FATE_UNRANSOMED, /* nothing was left to pay with, and the pyramid fell */
  RITH_FATE_LAST_FACES, /* every face of a stacked pyramid was struck, and it fell */
} RithFate;

typedef struct
{
  RithThreat threat;
  RithFate fate;
  RithPiece victim; /* as it stood */
  RithPiece taken;  /* what changed sides, as it was: the victim, a face or a ransom */
  RithSquare taken_from;
  RithPieceId taken_id; /* its id in the position after the move */
} RithCapture;

typedef struct
{
  RithMove move;
  RithPiece mover; /* as it arrived, or as it was given */

  /*< private >*/
  GArray *captures;
  GArray *escapes;
  GArray *demands;
} RithReport;

RITH_PUBLIC RithReport *rith_report_new (void);
RithReport *rith_report_copy (const RithReport *report);
void rith_report_free (RithReport *report);

/* One capture for each piece or face that changed sides. */
RITH_PUBLIC guint rith_report_get_n_captures (const RithReport *report);
RITH_PUBLIC const RithCapture *rith_report_get_capture (const RithReport *report, guint index);

/* The enemy's threats that the moved piece walked into, and that do not capture it for that
 * reason. There are none under timing=standing. */
RITH_PUBLIC guint rith_report_get_n_escapes (const RithReport *report);
RITH_PUBLIC const RithThreat *rith_report_get_escape (const RithReport *report, guint index);

/* The threats that struck a face whose ransom is left for the owner to pick. */
RITH_PUBLIC guint rith_report_get_n_demands (const RithReport *report);
RITH_PUBLIC const RithThreat *rith_report_get_demand (const RithReport *report, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithReport, rith_report_free)

G_END_DECLS
