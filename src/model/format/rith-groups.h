/* The names of a file's groups. rith-tidier.c lists the keys of each. */

#pragma once

#define RITH_GROUP_HEADER "Rithmomachia"
#define RITH_GROUP_RULES "Rules"
#define RITH_GROUP_POSITION "Position"
#define RITH_GROUP_GAME "Game"

/* Keeps a custom variant's name with a game. Other readers ignore it. */
#define RITH_KEY_VARIANT_NAME "x-variant-name"
