/* Calculations that a player tries, which unlike a threat's may come out wrong. */

#pragma once

#include "rules/rith-operation.h"

G_BEGIN_DECLS

typedef struct
{
  guint first;
  RithOperation operation;
  guint second;
} RithCalculation;

/* 0, which is no piece's value, unless the result is a whole number above that. */
guint rith_calculation_result (RithCalculation calculation);

/* "6 × 4 = 24, not 30." */
char *rith_calculation_contrast (RithCalculation calculation, guint wanted);

/* Why a < b < c are not a progression of one @kind: "4 − 2 = 2, but 7 − 4 = 3." */
char *rith_progression_refute (guint kind, guint a, guint b, guint c);

G_END_DECLS
