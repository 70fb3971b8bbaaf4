/* What the monkey sees of the program before each event. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  GtkWindow *window;   /* the newest */
  GtkWidget *front;    /* its menu or popover, if one is open; else the window */
  GtkWidget *view;     /* what fills a main window; else the window */
  GPtrArray *widgets;  /* all that show in front */
  GPtrArray *controls; /* those of them that take a click or a key */
} RithGlance;

/* NULL if there is none. */
GtkWindow *rith_find_newest_window (void);

/* There must be a window. Links that come into sight are made to lead nowhere. */
RithGlance *rith_glance_new (void);
void rith_glance_free (RithGlance *glance);

/* Controls of a common kind weigh less, or a board's squares would get every click. */
GtkWidget *rith_glance_choose_control (const RithGlance *glance, GRand *rand);

/* The first widget of that type; NULL if there is none. */
gpointer rith_glance_find (const RithGlance *glance, GType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithGlance, rith_glance_free)

G_END_DECLS
