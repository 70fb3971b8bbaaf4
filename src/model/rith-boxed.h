/* The core's plain structs, for signals and for scripts. A script can read one and pass it back in,
 * but not write to it; so the only ones that it can make are all zero, or come from a `new`. */

#pragma once

#include <glib-object.h>

#include "rules/rith-report.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

#define RITH_TYPE_FACE (rith_face_get_type ())
RITH_PUBLIC GType rith_face_get_type (void);

#define RITH_TYPE_PIECE (rith_piece_get_type ())
RITH_PUBLIC GType rith_piece_get_type (void);

#define RITH_TYPE_MOVE (rith_move_get_type ())
RITH_PUBLIC GType rith_move_get_type (void);

#define RITH_TYPE_POSITION (rith_position_get_type ())
RITH_PUBLIC GType rith_position_get_type (void);

#define RITH_TYPE_RULES (rith_rules_get_type ())
RITH_PUBLIC GType rith_rules_get_type (void);

#define RITH_TYPE_THREAT (rith_threat_get_type ())
RITH_PUBLIC GType rith_threat_get_type (void);

#define RITH_TYPE_CAPTURE (rith_capture_get_type ())
RITH_PUBLIC GType rith_capture_get_type (void);

#define RITH_TYPE_REPORT (rith_report_get_type ())
RITH_PUBLIC GType rith_report_get_type (void);

#define RITH_TYPE_TALLY (rith_tally_get_type ())
RITH_PUBLIC GType rith_tally_get_type (void);

#define RITH_TYPE_HARMONY (rith_harmony_get_type ())
RITH_PUBLIC GType rith_harmony_get_type (void);

#define RITH_TYPE_OUTCOME (rith_outcome_get_type ())
RITH_PUBLIC GType rith_outcome_get_type (void);

RITH_PUBLIC RithPosition *rith_position_new (void);

/* Bindings cannot read an array of structs. */
RITH_PUBLIC const RithPiece *
rith_position_get_piece (const RithPosition *position, const char *square, GError **error);
RITH_PUBLIC GPtrArray *rith_position_list_hand (const RithPosition *position, RithSide side);
RITH_PUBLIC GPtrArray *rith_piece_list_faces (const RithPiece *piece);
RITH_PUBLIC GPtrArray *rith_report_list_captures (const RithReport *report);
RITH_PUBLIC char **rith_threat_list_agents (const RithThreat *threat);

G_END_DECLS
