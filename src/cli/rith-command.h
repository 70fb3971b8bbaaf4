/* The commands of rithmo. They print UTF-8 with g_printf(), whatever the locale: g_print() would
 * turn the signs of arithmetic into question marks under LANG=C. */

#pragma once

#include <glib/gprintf.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

/* Runs with the words after "rithmo", the command's name first, as g_option_context_parse_strv()
 * takes them. On failure rithmo prints the error and exits with 1. */
typedef gboolean (*RithCommandFunc) (char ***words, GError **error);

/* Takes out the options in @entries, which may be NULL, and checks that from @least to @most
 * operands are left; they are then (*words)[1] and on. It also answers --help. */
gboolean rith_command_parse (
    char ***words, const GOptionEntry *entries, guint least, guint most, GError **error);

/* The option --at, of every command that answers about a position. */
GOptionEntry rith_command_at_option (char **at);

/* Loads a file of any kind, or standard input for "-", and goes to the position that @at names:
 * the file's own if that is NULL. An error names the file. */
RithGame *rith_command_load (const char *path, const char *at, GError **error);

gboolean rith_command_moves (char ***words, GError **error);
gboolean rith_command_show (char ***words, GError **error);
gboolean rith_command_perft (char ***words, GError **error);
gboolean rith_command_harmonies (char ***words, GError **error);
gboolean rith_command_render (char ***words, GError **error);
gboolean rith_command_print (char ***words, GError **error);
gboolean rith_command_best (char ***words, GError **error);
gboolean rith_command_review (char ***words, GError **error);
gboolean rith_command_match (char ***words, GError **error);
gboolean rith_command_measure (char ***words, GError **error);
gboolean rith_command_bench (char ***words, GError **error);
gboolean rith_command_puzzles (char ***words, GError **error);

G_END_DECLS
