/* "Work it out": what a player is asked about a move, and whether an answer is right. */

#pragma once

#include "teach/rith-arithmetic.h"
#include "teach/rith-task.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_QUESTION_CALCULATION, /* how does this capture come about? */
  RITH_QUESTION_EXPONENT,    /* to what power is the one number of the other? */
  RITH_QUESTION_KINDS,       /* what progression do these values show? */
} RithQuestionType;

typedef struct
{
  RithQuestionType type;

  RithThreat threat; /* with no agents for a winning harmony */
  guint operations;  /* a bit, 1 << operation, for each that the rules allow it */
  RithFace numbers[2][RITH_MAX_AGENT_NUMBERS]; /* what each operand may be, ended by 0 if fewer */

  RithHarmony harmony;
} RithQuestion;

/* An array of RithQuestion: one for each ambush, assault, power and progression, then one for a
 * winning harmony. The payment of a ransom asks nothing. */
GArray *rith_questions_list (const RithTry *trial);

char *rith_question_ask (const RithQuestion *question);

/* The smaller of a power's two numbers; and what a power or a calculation comes to. */
guint rith_question_get_base (const RithQuestion *question);
guint rith_question_get_result (const RithQuestion *question);

/* NULL for a right answer; else what is wrong with it, and a hint. */
char *rith_question_check_calculation (const RithQuestion *question,
                                       const RithRules *rules,
                                       RithCalculation answer);
char *rith_question_check_exponent (const RithQuestion *question, guint answer);
char *rith_question_check_kinds (const RithQuestion *question, RithKinds answer);

G_END_DECLS
