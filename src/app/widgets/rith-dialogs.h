/* Dialogs and notices. Later toolkits replace each of them, so they are kept behind this file.
 * @parent is any widget in a window, and all text is plain text. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  RITH_FILES_RITH,
  RITH_FILES_BOARD_PICTURE, /* PNG, SVG or PDF */
  RITH_FILES_PICTURE,       /* SVG or PNG */
  RITH_FILES_CSV,
} RithFileKind;

/* The callbacks below receive @parent, and are not called if it has left its window by then. */
typedef void (*RithFileFunc) (GtkWidget *parent, GFile *file);
typedef void (*RithAnswerFunc) (GtkWidget *parent, const char *answer_id);

/* @chosen is called only if a file is. A @name to save under has its extension, and may hold any
 * text of the user's. A chosen name with no extension of its @kind gets the first. */
void rith_choose_file_to_open (GtkWidget *parent, const char *title, RithFileFunc chosen);
void rith_choose_file_to_save (
    GtkWidget *parent, const char *title, RithFileKind kind, const char *name, RithFileFunc chosen);

/* Choosers over @window start in the folder of @file or, if that is NULL, in the last one used. */
void rith_start_choosers_beside (GtkWidget *window, GFile *file);

typedef struct
{
  const char *id;
  const char *label; /* with a mnemonic */
  AdwResponseAppearance appearance;
} RithAnswer;

/* @answers ends with a NULL id. The first is also what Escape answers, and a suggested one is what
 * Enter does. @answered may be NULL. */
void rith_ask (GtkWidget *parent,
               const char *heading,
               const char *body,
               const RithAnswer *answers,
               RithAnswerFunc answered);

/* Asks for a name, and offers @name. The answer is "accept" or "cancel". */
void rith_ask_name (GtkWidget *parent,
                    const char *heading,
                    const char *verb,
                    const char *name,
                    RithAnswerFunc answered);

/* What was typed when @parent last asked for a name, without spaces round it. */
char *rith_dup_given_name (GtkWidget *parent);

/* Shows a transient window at its default size, or at its parent's if that is smaller. */
void rith_present_dialog (GtkWindow *dialog);

void rith_show_error (GtkWidget *parent, const char *heading, const char *message);

/* Shows a toast in the nearest overlay, in place of any other. */
void rith_show_toast (GtkWidget *parent, const char *text);

/* The same with a @button, and it stays until it is closed or replaced. Not a new reference. */
AdwToast *rith_show_offer (GtkWidget *parent, const char *text, const char *button);

/* Has a screen reader say something, where the toolkit can. */
void rith_announce (GtkWidget *parent, const char *text);

void rith_show_about (GtkWidget *parent);

G_END_DECLS
