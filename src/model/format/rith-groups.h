/* The names of a file's groups. rith-tidier.c lists the keys of each. */

#pragma once

#define RITH_GROUP_HEADER "Rithmomachia"
#define RITH_GROUP_RULES "Rules"
#define RITH_GROUP_POSITION "Position"
#define RITH_GROUP_GAME "Game"

/* Starts a puzzle of a set. The [Rules] and [Position] that follow are its own. */
#define RITH_GROUP_PUZZLE "Puzzle"
#define RITH_KIND_PUZZLES "puzzles"
#define RITH_MAX_PUZZLES 200

/* Makes a whole file one lesson. To a reader of games it is like any other “x-” group. */
#define RITH_GROUP_LESSON "X-Lesson"

/* Keeps a custom variant's name with a game. Other readers ignore it. */
#define RITH_KEY_VARIANT_NAME "x-variant-name"
