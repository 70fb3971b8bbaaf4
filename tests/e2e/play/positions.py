"""Games and positions that the tests of play share."""

# White's triangle 9 takes the 7 and the 5, and stands in the enemy half.
STANDARD_GAME = "a3-a6 d13-d12 a6-a9 e13-e12 a9-d9 e12-f12 d9-d12 f12-g12 d12-g12"

# c4-c5 captures by assault, and so does g4-g5 as the face 4, but not as the face 1.
CAPTURES = """
[Position]
turn=white
16=. . . . . . . bC7
9=. . bT12 . . . bT12 .
4=. . wC4 . . . wP91 .
[Game]
"""


def standard_game(moves: str) -> str:
    return f"[Game]\nmoves={moves}\n"
