#include "model/rith-boxed.h"

#define DEFINE_PLAIN_BOXED_TYPE(Type, prefix)                                                      \
  static Type *prefix##_duplicate (const Type *value) { return g_memdup2 (value, sizeof *value); } \
  G_DEFINE_BOXED_TYPE (Type, prefix, prefix##_duplicate, g_free)

/* clang-format off */
DEFINE_PLAIN_BOXED_TYPE (RithPiece, rith_piece)
DEFINE_PLAIN_BOXED_TYPE (RithMove, rith_move)
DEFINE_PLAIN_BOXED_TYPE (RithPosition, rith_position)
DEFINE_PLAIN_BOXED_TYPE (RithRules, rith_rules)
DEFINE_PLAIN_BOXED_TYPE (RithCapture, rith_capture)
DEFINE_PLAIN_BOXED_TYPE (RithHarmony, rith_harmony)
DEFINE_PLAIN_BOXED_TYPE (RithOutcome, rith_outcome)
G_DEFINE_BOXED_TYPE (RithReport, rith_report, rith_report_copy, rith_report_free)
/* clang-format on */

/* Functions of the core that bindings cannot call: most return a struct by value. */

/**
 * rith_flight_targets: (skip)
 */

/**
 * rith_harmonies_foreach: (skip)
 */

/**
 * rith_harmonies_list: (skip)
 */

/**
 * rith_piece_captured: (skip)
 */

/**
 * rith_piece_plain: (skip)
 */

/**
 * rith_piece_pyramid: (skip)
 */

/**
 * rith_position_ids_on: (skip)
 */

/**
 * rith_position_squares_of: (skip)
 */

/**
 * rith_rules_piece_as_shown: (skip)
 */

/**
 * rith_tally_pieces: (skip)
 */

/**
 * rith_victory_pool: (skip)
 */
