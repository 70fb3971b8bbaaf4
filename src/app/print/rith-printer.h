/* Sends finished pages to the desktop's print dialog. */

#pragma once

#include <gtk/gtk.h>

#include "draw/print/rith-pages.h"

G_BEGIN_DECLS

/* Returns when the dialog has closed and the pages are sent. It shows any error itself. */
void rith_printer_run (GtkWindow *parent, RithPages *pages);

G_END_DECLS
