/* "Find the victim": which pieces a move strikes, asked before any sum. */

#pragma once

#include "teach/rith-try.h"

G_BEGIN_DECLS

/* Their squares, but for a piece that is landed on. A payment has none. */
RithSet rith_victims_list (const RithTry *trial);

/* The squares to show: the move, the victims with their captors, and the enemies nearest to the
 * move, so that there is a choice. */
RithSet rith_victims_frame (const RithTry *trial);

/* For when the victims on the squares @found have been pointed out, and some are left. */
char *rith_victims_ask (const RithTry *trial, RithSet found);

/* Why @square is not one of those that are left. */
char *rith_victims_refute (const RithTry *trial, RithSet found, RithSquare square);

G_END_DECLS
