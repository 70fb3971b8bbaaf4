#include "cli/learn/rith-puzzle-maker.h"

#define CAPTURE(kind, count)                                                                       \
  {                                                                                                \
    RITH_TASK_CAPTURE, RITH_NO_SQUARE, RITH_CAPTURE_##kind, count                                  \
  }
#define WIN(moves, kind)                                                                           \
  {                                                                                                \
    RITH_TASK_WIN, RITH_NO_SQUARE, RITH_ANY_CAPTURE, moves, kind                                   \
  }

#define ASSAULT "A number times the empty squares between makes the victim’s number."
#define AMBUSH "Two numbers on opposite sides add up to the victim’s number."
#define SIEGE "Four of your pieces shut the victim in."
#define POOL "Your prisoners count, and so do your pieces in the enemy half."
#define FORCED "The enemy will defend as well as can be."

/* clang-format off */
static const RithRecipe recipes[] = {
  { "assault", "Assault", 1, CAPTURE (ASSAULT, 1), "none", 3, 0, RITH_TWIST_SMALL, ASSAULT,
    "Capture by assault.", "Which enemy number is a multiple of this one?" },
  { "uncovered", "Assault", 2, CAPTURE (ASSAULT, 1), "none", 6, 0, RITH_TWIST_UNCOVERED, ASSAULT,
    "Capture by assault.", "This piece is in the way of another." },
  { "double", "Assault", 3, CAPTURE (ASSAULT, 2), "none", 7, 0, RITH_TWIST_NONE, ASSAULT,
    "Make two assaults with one move.", "Look along every line that this piece can join or open." },

  { "ambush", "Ambush", 1, CAPTURE (AMBUSH, 1), "none", 4, 0, RITH_TWIST_SMALL, AMBUSH,
    "Capture by ambush.", "This piece has a partner already in place." },
  { "crowd", "Ambush", 2, CAPTURE (AMBUSH, 1), "none", 8, 0, RITH_TWIST_NONE, AMBUSH,
    "Capture by ambush.", "This piece has a partner already in place." },
  { "faces", "Ambush", 3, CAPTURE (AMBUSH, 1), "none", 7, 0, RITH_TWIST_PYRAMID, AMBUSH,
    "Capture by ambush.", "Remember that a pyramid has faces as well as a total." },

  { "siege", "Siege", 1, CAPTURE (SIEGE, 1), "none", 6, 0, RITH_TWIST_NONE, SIEGE,
    "Capture by siege.", "Find the enemy with only one side open." },
  { "ring", "Siege", 2, CAPTURE (SIEGE, 1), "none", 11, 0, RITH_TWIST_NONE, SIEGE,
    "Capture by siege.", "Find the enemy with only one side open." },

  { "arithmetic", "Progressions", 1, WIN (1, RITH_KIND_ARITHMETIC), "magna", 4, 1, RITH_TWIST_NONE, POOL,
    "Complete an arithmetic progression.", "Look for equal differences between the numbers." },
  { "geometric", "Progressions", 2, WIN (1, RITH_KIND_GEOMETRIC), "magna", 4, 1, RITH_TWIST_NONE, POOL,
    "Complete a geometric progression.", "Look for equal ratios between the numbers." },
  { "harmonic", "Progressions", 3, WIN (1, RITH_KIND_HARMONIC), "magna", 4, 1, RITH_TWIST_NONE, POOL,
    "Complete a harmonic progression.",
    "The last number must be to the first as the second difference is to the first difference." },

  { "win-one", "Win in One", 2, WIN (1, 0), "magna", 5, 1, RITH_TWIST_ARITHMETIC, POOL,
    "Win in one move.", "The number that you lack is captured by arithmetic." },
  { "win-major", "Win in One", 3, WIN (1, 0), "major", 5, 2, RITH_TWIST_NONE,
    "Only a victoria major wins here: four numbers that hold two kinds of progression.",
    "Win in one move.", "Find three numbers in progression, and then a fourth." },

  { "win-two", "Win in Two", 2, WIN (2, 0), "magna", 4, 1, RITH_TWIST_NONE, FORCED,
    "Win in two moves.", "Make a threat that cannot be stopped." },
  { "win-two-crowd", "Win in Two", 3, WIN (2, 0), "magna", 7, 1, RITH_TWIST_NONE, FORCED,
    "Win in two moves.", "Make a threat that cannot be stopped." },

  { "win-three", "Win in Three", 3, WIN (3, 0), "magna", 4, 1, RITH_TWIST_NONE, FORCED,
    "Win in three moves.", "Decide on your progression first, and then on the order of moves." },
  { "win-three-crowd", "Win in Three", 3, WIN (3, 0), "magna", 6, 1, RITH_TWIST_NONE, FORCED,
    "Win in three moves.", "Decide on your progression first, and then on the order of moves." },
  { NULL },
};
/* clang-format on */

const RithRecipe *
rith_recipes_list (void)
{
  return recipes;
}
