/* Pieces to cut out, for the printed board. */

#pragma once

#include "draw/print/rith-pages.h"
#include "rules/rith-rules.h"

G_BEGIN_DECLS

void rith_print_pieces (RithPages *pages,
                        const char *name,
                        const RithRules *rules,
                        const RithPosition *start);

G_END_DECLS
