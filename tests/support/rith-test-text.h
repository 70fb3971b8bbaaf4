/* Rules, positions and games from short texts. A text that cannot be read ends the program.
 *
 *   options  keys of [Rules], on one line:  "variant=modern victories=magna;bonis"
 *   pieces   a place and a cell each:       "c4:wC2 g15:bP190=25 hand:wT16* turn:black"
 *   moves    as in a file:                  "c4-c5 g15-g12=25" */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* The standard rules, with some options changed. */
RithRules rith_test_rules (const char *options);

/* White is to move unless it says otherwise. */
RithPosition rith_test_position (const char *pieces);

/* The other way: the board from a1 up, then each hand in order of value, and not the turn. */
char *rith_test_list_pieces (const RithPosition *position);

/* NULL @pieces is the variant's own start. */
RithGame *rith_test_game (const char *options, const char *pieces, const char *moves);

/* From the text of a file of any kind. */
RithDocument *rith_test_document (const char *text);
RithGame *rith_test_game_from_text (const char *text);

void rith_test_play (RithGame *game, const char *moves);

/* A move that is legal in the game's position. */
RithMove rith_test_move (RithGame *game, const char *notation);

/* The report of the last move that is made. */
const RithReport *rith_test_last_report (RithGame *game);

G_END_DECLS
