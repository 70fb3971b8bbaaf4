/* GTypes for the core's plain structs, so that they pass through signals and bindings. */

#pragma once

#include <glib-object.h>

#include "rules/rith-report.h"
#include "rules/rith-victory.h"

G_BEGIN_DECLS

#define RITH_TYPE_PIECE (rith_piece_get_type ())
GType rith_piece_get_type (void);

#define RITH_TYPE_MOVE (rith_move_get_type ())
GType rith_move_get_type (void);

#define RITH_TYPE_POSITION (rith_position_get_type ())
GType rith_position_get_type (void);

#define RITH_TYPE_RULES (rith_rules_get_type ())
GType rith_rules_get_type (void);

#define RITH_TYPE_REPORT (rith_report_get_type ())
GType rith_report_get_type (void);

#define RITH_TYPE_CAPTURE (rith_capture_get_type ())
GType rith_capture_get_type (void);

#define RITH_TYPE_HARMONY (rith_harmony_get_type ())
GType rith_harmony_get_type (void);

#define RITH_TYPE_OUTCOME (rith_outcome_get_type ())
GType rith_outcome_get_type (void);

G_END_DECLS
