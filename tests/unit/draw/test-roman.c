#include "draw/rith-roman.h"
#include "support/rith-test.h"

static const struct
{
  guint value;
  const char *plain;
  const char *stacked;
} numerals[] = {
  { 1, "I", "I" },
  { 4, "IV", "IV" },
  { 49, "XLIX", "XLIX" },
  { 91, "XCI", "XCI" },
  { 36, "XXXVI", "XXX\nVI" },
  { 289, "CCLXXXIX", "CC\nLXXXIX" },
  { 361, "CCCLXI", "CCC\nLXI" },
  { 999, "CMXCIX", "CM\nXCIX" },
  { 5000, "MMMMM", "MMMMM" },
  { 5994, "MMMMMCMXCIV", "MMMMM\nCMXCIV" },
};

RITH_TEST_EACH (writes_numerals, numerals)
{
  rith_assert_takes (rith_roman_format (numerals[_i].value), numerals[_i].plain);
  rith_assert_takes (rith_roman_format_stacked (numerals[_i].value), numerals[_i].stacked);
}

static int
read_numeral (const char *text)
{
  static const char letters[] = "IVXLCDM";
  static const int values[] = { 1, 5, 10, 50, 100, 500, 1000 };
  int total = 0;
  int previous = 0;

  for (; *text != '\0'; text++)
    if (*text != '\n')
      {
        int value = values[strchr (letters, *text) - letters];

        total += value > previous ? value - 2 * previous : value;
        previous = value;
      }
  return total;
}

RITH_TEST (every_total_reads_back)
{
  for (int value = 1; value <= RITH_MAX_FACES * RITH_MAX_VALUE; value++)
    {
      g_autofree char *text = rith_roman_format_stacked ((guint) value);

      ck_assert_int_eq (read_numeral (text), value);
    }
}
