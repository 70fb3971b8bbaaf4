#pragma once

#include "model/rith-variant.h"
#include "setup/rith-army-slots.h"
#include "support/rith-test.h"

/* From a list such as "c4:wC2 d9:bP190 hand:wC3*". */
RithPosition position_of (const char *pieces);

const RithPosition *standard_position (void);
RithArmies armies_of (const RithPosition *position);

/* Fails unless @position is sound and holds just those pieces. */
void assert_pieces (const RithPosition *position, const char *pieces);
