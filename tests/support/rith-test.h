/* What every unit test includes. main() comes with it, and runs each case in a process of its own,
 * where a GLib warning is fatal. */

#pragma once

#include "support/rith-test-random.h"
#include "support/rith-test-text.h"

#include <check.h>

G_BEGIN_DECLS

/* A case that runs @count times, with _i counting from 0. It needs no entry in any list. */
#define RITH_TEST_LOOP(name, count)                                                                \
  static void name##_register (void) __attribute__ ((constructor));                                \
  static void name##_body (int _i);                                                                \
  START_TEST (test_##name) { name##_body (_i); }                                                   \
  static void name##_register (void) { rith_test_register (test_##name, (int) (count)); }          \
  static void name##_body (int _i)

#define RITH_TEST(name) RITH_TEST_LOOP (name, 1)

/* A case that runs once for each row of an array; the row is table[_i]. */
#define RITH_TEST_EACH(name, table) RITH_TEST_LOOP (name, G_N_ELEMENTS (table))

#define rith_assert_no_error(error)                                                                \
  ck_assert_msg ((error) == NULL, "Unexpected error: %s", (error) ? (error)->message : "")

#define rith_assert_contains(text, part)                                                           \
  ck_assert_msg (rith_test_contains (text, part), "“%s” lacks “%s”", text, part)

/* Compares a newly allocated string, and frees it. */
#define rith_assert_takes(string, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *rith_taken = (string);                                                        \
    ck_assert_pstr_eq (rith_taken, expected);                                                      \
  }                                                                                                \
  G_STMT_END

/* FALSE if @text is NULL. */
gboolean rith_test_contains (const char *text, const char *part);

/* The path, and the text, of a file under tests/data. */
char *rith_test_data_path (const char *name);
char *rith_test_read_data (const char *name);

/* The path of a file in a folder that belongs to this case, and goes when the program ends. */
char *rith_test_scratch_path (const char *name);

/* Runs the main loop until *@flag is set. */
void rith_test_wait_for (const gboolean *flag);

/*< private >*/
void rith_test_register (const TTest *test, int count);
int rith_test_run (const char *program, SFun set_up);

G_END_DECLS
