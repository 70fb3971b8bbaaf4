/* Roman numerals. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "CCLXXXIX". Thousands are repeated Ms, however many. */
char *rith_roman_format (guint value);

/* The same, with a long numeral broken into two lines between two of its decimal places. */
char *rith_roman_format_stacked (guint value);

G_END_DECLS
