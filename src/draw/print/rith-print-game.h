/* The record of a game, with its notes, side lines and diagrams. */

#pragma once

#include "draw/print/rith-pages.h"
#include "text/rith-record.h"

G_BEGIN_DECLS

void rith_print_game (RithPages *pages, const RithRecord *record);

G_END_DECLS
