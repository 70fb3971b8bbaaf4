/* Rows that show and change the options of some rules. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"
#include "rules/rith-options.h"

G_BEGIN_DECLS

/* Whose rules they are. It must last as long as its rows. */
typedef struct
{
  gpointer object;
  const char *signal; /* by which the object tells of a change */
  RithVariant *(*get_variant) (gpointer object);
  void (*set_rules) (gpointer object, const RithRules *rules);
} RithRulesSource;

GtkWidget *rith_option_row_new (const RithRulesSource *source, const RithOption *option);

/* These stand for several options at once: every shape's lines, and both sides' target sums. */
GtkWidget *rith_diagonals_row_new (const RithRulesSource *source);
GtkWidget *rith_target_sum_row_new (const RithRulesSource *source);

G_END_DECLS
