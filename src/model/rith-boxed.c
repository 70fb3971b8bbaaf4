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
