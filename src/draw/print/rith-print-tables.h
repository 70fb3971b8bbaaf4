/* The harmonies that each side can make, and what can capture each piece. */

#pragma once

#include "draw/print/rith-pages.h"
#include "rules/rith-rules.h"

G_BEGIN_DECLS

void rith_print_tables (RithPages *pages,
                        const char *name,
                        const RithRules *rules,
                        const RithPosition *start);

G_END_DECLS
