/* The rules of a variant on one sheet of paper. */

#pragma once

#include "draw/print/rith-pages.h"
#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* Adds two pages at most. */
void rith_print_rules (RithPages *pages,
                       const char *name,
                       const RithRules *rules,
                       const RithPosition *start);

G_END_DECLS
