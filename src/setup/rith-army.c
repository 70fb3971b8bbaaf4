#include "setup/rith-army.h"

#include <math.h>

typedef enum
{
  ROW_BASE,
  ROW_BASE_SQUARED,
  ROW_SUM,
  ROW_NEXT_SQUARED,
  ROW_TRIANGLES,
  ROW_ODD_SQUARED,
} Row;

const guint *
rith_army_standard_bases (RithSide side)
{
  static const guint bases[][RITH_ARMY_COLUMNS] = { { 2, 4, 6, 8 }, { 3, 5, 7, 9 } };

  return bases[side];
}

static void
derive_column (RithArmy *army, RithSide side, guint column, guint n)
{
  guint sum = n + n * n;
  guint next_squared = (n + 1) * (n + 1);
  guint values[] = { n, n * n, sum, next_squared, sum + next_squared, (2 * n + 1) * (2 * n + 1) };

  army->bases[column] = n;
  for (guint row = 0; row < RITH_ARMY_ROWS; row++)
    if (row != ROW_TRIANGLES ||
        !rith_piece_standard_pyramid (side, values[row], &army->pieces[row][column]))
      army->pieces[row][column] = rith_piece_plain (side, (RithShape) (row / 2), values[row]);
}

void
rith_army_derive (RithArmy *army, RithSide side, const guint *bases)
{
  for (guint column = 0; column < RITH_ARMY_COLUMNS; column++)
    {
      g_return_if_fail (bases[column] >= 1 && bases[column] <= RITH_MAX_BASE);

      derive_column (army, side, column, bases[column]);
    }
}

const char *
rith_army_row_formula (guint row)
{
  static const char *const formulas[] = { "n", "n²", "n + n²", "(n + 1)²", "△ + △", "(2n + 1)²" };

  g_return_val_if_fail (row < RITH_ARMY_ROWS, NULL);

  return formulas[row];
}

static char *
explain_sum_of_triangles (const RithArmy *army, guint column)
{
  const RithPiece *piece = &army->pieces[ROW_TRIANGLES][column];
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u + %u = %u", army->pieces[ROW_SUM][column].value,
                   army->pieces[ROW_NEXT_SQUARED][column].value, piece->value);
  for (guint i = 0; i < piece->n_faces; i++)
    g_string_append_printf (text, " %c %ld²", i == 0 ? '=' : '+',
                            lround (sqrt (piece->faces[i].value)));
  return g_string_free (text, FALSE);
}

char *
rith_army_explain (const RithArmy *army, guint row, guint column)
{
  guint n = army->bases[column];
  guint value = army->pieces[row][column].value;

  switch ((Row) row)
    {
    case ROW_BASE:
      return g_strdup_printf ("n = %u", n);
    case ROW_BASE_SQUARED:
      return g_strdup_printf ("%u² = %u", n, value);
    case ROW_SUM:
      return g_strdup_printf ("%u + %u² = %u", n, n, value);
    case ROW_NEXT_SQUARED:
      return g_strdup_printf ("(%u + 1)² = %u", n, value);
    case ROW_TRIANGLES:
      return explain_sum_of_triangles (army, column);
    default:
      return g_strdup_printf ("(2 × %u + 1)² = %u", n, value);
    }
}

guint
rith_army_row_sources (guint row)
{
  if (row == ROW_TRIANGLES)
    return 1U << ROW_SUM | 1U << ROW_NEXT_SQUARED;
  if (row == ROW_SUM)
    return 1U << ROW_BASE | 1U << ROW_BASE_SQUARED;
  return row == ROW_BASE ? 0 : 1U << ROW_BASE;
}
