/* What is drawn on a board besides its pieces: marked squares, arrows, diagrams and labels. */

#pragma once

#include "draw/rith-sign.h"
#include "rules/rith-report.h"
#include "rules/rith-victory.h"
#include "text/rith-node-mark.h"

G_BEGIN_DECLS

/* Each has a form of its own as well as a colour. */
typedef enum
{
  RITH_MARK_LAST_MOVE,        /* a tint */
  RITH_MARK_SELECTED,         /* a tint in a frame */
  RITH_MARK_TARGET,           /* a dot: a piece can go here */
  RITH_MARK_CAPTURING_TARGET, /* cross-hairs: it can, and would capture */
  RITH_MARK_VICTIM,           /* a tint with corners */
  RITH_MARK_HIGHLIGHT,        /* a rounded frame: look at this */
  RITH_MARK_WANTED,           /* a dashed frame: a piece that is lacking, or a square to reach */
  RITH_MARK_ENDANGERED,       /* a warning badge */
  RITH_MARK_WINNING,          /* a golden frame and a star */
  RITH_MARK_REGION,           /* a faint tint, with a dotted edge round all such squares */
  RITH_N_MARKS,
} RithMark;

/* Reference-counted. Fill it in, then hand it over and leave it unchanged. */
typedef struct _RithMarks RithMarks;

RithMarks *rith_marks_new (void);
RithMarks *rith_marks_ref (RithMarks *marks);
void rith_marks_unref (RithMarks *marks);

/* RITH_NO_SQUARE marks nothing. */
void rith_marks_add_square (RithMarks *marks, RithMark mark, RithSquare square);
void rith_marks_add_squares (RithMarks *marks, RithMark mark, RithSet squares);

/* A piece that is not there; it shows only while the square is empty. */
void rith_marks_add_ghost (RithMarks *marks, const RithPiece *piece, RithSquare square);

/* A suggested move. A flight is an arc, and an entering move comes in over the edge. */
void rith_marks_add_arrow (RithMarks *marks, const RithMove *move);

/* A person's coloured arrows, and rings on his marked squares. */
void rith_marks_add_drawn (RithMarks *marks, const RithNodeMark *drawn, guint count);

/* A piece's way from the first square through the others, with each stop numbered. The first is
 * RITH_NO_SQUARE for a piece in hand. */
void rith_marks_add_path (RithMarks *marks, const RithSquare *squares, guint count);

/* The half of the board that is the enemy's to @side, as a region. */
void rith_marks_add_enemy_half (RithMarks *marks, RithSize size, RithSide side);

/* Joins up three or four squares, given in order of their pieces' values, if they are a figure. */
void rith_marks_add_figure (RithMarks *marks, const RithSquare *squares, guint count);

/* The faces of the pyramid on @square, laid out beside it. */
void rith_marks_add_faces (RithMarks *marks, const RithPiece *pyramid, RithSquare square);

/* A threat's agents, lines and victim. @label is plain text, or NULL for none. */
void rith_marks_add_threat (RithMarks *marks, const RithThreat *threat, const char *label);

/* What a move would do, for the position before it. */
void rith_marks_add_preview (RithMarks *marks, const RithReport *report);

/* What a move did, and the threats that it walked into, for the position after it. */
void rith_marks_add_played (RithMarks *marks, const RithReport *report);

/* The pieces of a victory that stand on the board, and their figure where the rules need one. */
void rith_marks_add_outcome (RithMarks *marks,
                             const RithRules *rules,
                             const RithPosition *position,
                             const RithOutcome *outcome);

/* Adds all of @other. */
void rith_marks_add_marks (RithMarks *marks, const RithMarks *other);

/* Takes out the labels and the pyramids' faces. */
void rith_marks_remove_labels (RithMarks *marks);

guint rith_marks_get_n_signs (const RithMarks *marks);
const RithSign *rith_marks_get_sign (const RithMarks *marks, guint index);

RithSet rith_marks_get_squares (const RithMarks *marks, RithMark mark);

/* Every square that something in @marks is drawn on, as for rith_crop_around(). */
RithSet rith_marks_get_extent (const RithMarks *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithMarks, rith_marks_unref)

G_END_DECLS
