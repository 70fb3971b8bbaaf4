/* The arithmetic of captures: how each operation is worked, written and said. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_N_OPERATIONS (RITH_OPERATION_QUOTIENT + 1)

typedef struct
{
  const char *sign;
  const char *word;  /* the sign read aloud; pass it through gettext */
  const char *typed; /* the characters that a player may type for the sign */
  gboolean commutes;
  guint (*work) (guint a, guint b);
} RithOperator;

extern const RithOperator rith_operators[RITH_N_OPERATIONS];

/* 0, which is no piece's value, unless the result is a whole number above that. */
static inline guint
rith_operate (RithOperation operation, guint a, guint b)
{
  return rith_operators[operation].work (a, b);
}

G_END_DECLS
