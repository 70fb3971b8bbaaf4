#include "app/print/rith-printer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-folders.h"

/* The printer and its options, as they were last chosen. */
static GtkPrintSettings *last_settings;

/* Pages keep their size on any paper that holds what is inside their margins, so that pieces fit
 * the board. */
static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, RithPages *pages)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  RithRect page = rith_paper_measure (rith_pages_get_paper (pages));
  double width = gtk_print_context_get_width (context);
  double height = gtk_print_context_get_height (context);
  double scale = fmin (
      1, fmin (width / (page.width - RITH_PAGE_MARGIN), height / (page.height - RITH_PAGE_MARGIN)));

  cairo_translate (cr, (width - scale * page.width) / 2, (height - scale * page.height) / 2);
  cairo_scale (cr, scale, scale);
  rith_pages_draw (pages, (guint) index, cr);
}

static GtkPrintOperation *
new_operation (RithPages *pages)
{
  GtkPaperSize *paper = gtk_paper_size_new (
      rith_pages_get_paper (pages) == RITH_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings =
      last_settings != NULL ? gtk_print_settings_copy (last_settings) : gtk_print_settings_new ();
  g_autofree char *stem = rith_file_stem_for (rith_pages_get_title (pages));

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_print_settings_set_paper_size (settings, paper);
  gtk_paper_size_free (paper);

  /* These belonged to the last document. */
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_N_COPIES);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);

  return g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", rith_pages_get_title (pages),
                       "n-pages", (int) rith_pages_count (pages), "default-page-setup", setup,
                       "print-settings", settings, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS,
                       NULL);
}

void
rith_printer_run (GtkWindow *parent, RithPages *pages)
{
  g_autoptr (GtkPrintOperation) operation = new_operation (pages);
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result;

  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), pages);
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, &error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
  if (error != NULL)
    rith_show_error (GTK_WIDGET (parent), _ ("Could Not Print"), error->message);
}
