#include "rules/rith-operation.h"

#include <glib/gi18n-lib.h>

static guint
add (guint a, guint b)
{
  return a + b;
}

static guint
subtract (guint a, guint b)
{
  return a > b ? a - b : 0;
}

static guint
multiply (guint a, guint b)
{
  return a * b;
}

static guint
divide (guint a, guint b)
{
  return b != 0 && a % b == 0 ? a / b : 0;
}

const RithOperator rith_operators[RITH_N_OPERATIONS] = {
  [RITH_OPERATION_SUM] = { "+", N_ ("Plus"), "+", TRUE, add },
  [RITH_OPERATION_DIFFERENCE] = { "−", N_ ("Minus"), "-−", FALSE, subtract },
  [RITH_OPERATION_PRODUCT] = { "×", N_ ("Times"), "*xX×·", TRUE, multiply },
  [RITH_OPERATION_QUOTIENT] = { "÷", N_ ("Divided by"), "/:÷", FALSE, divide },
};
