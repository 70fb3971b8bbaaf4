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
 * text of the user's. */
void rith_choose_file_to_open (GtkWidget *parent, const char *title, RithFileFunc chosen);
void rith_choose_file_to_save (
    GtkWidget *parent, const char *title, RithFileKind kind, const char *name, RithFileFunc chosen);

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

/* The same with a widget, such as an entry for a name, under the body. */
void rith_ask_with (GtkWidget *parent,
                    const char *heading,
                    const char *body,
                    GtkWidget *extra,
                    const RithAnswer *answers,
                    RithAnswerFunc answered);

void rith_show_error (GtkWidget *parent, const char *heading, const char *message);

/* Shows a toast in the nearest overlay or preferences window, and returns it for a button to be
 * added; that is not a new reference. */
AdwToast *rith_show_toast (GtkWidget *parent, const char *text);

/* Has a screen reader say something, where the toolkit can. */
void rith_announce (GtkWidget *parent, const char *text);

void rith_show_about (GtkWidget *parent);

G_END_DECLS
