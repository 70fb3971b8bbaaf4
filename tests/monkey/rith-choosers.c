#include "monkey/rith-choosers.h"

#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-folders.h"

typedef struct
{
  GtkWidget *parent;
  GFile *file;
  RithFileFunc chosen;
} Answer;

static GRand *dice;
static GPtrArray *files; /* all in the home folder */

/* The linker sends the application's calls here. */
void rith_choosers_open (GtkWidget *parent,
                         const char *title,
                         RithFileFunc chosen) __asm__("__wrap_rith_choose_file_to_open");
void rith_choosers_save (GtkWidget *parent,
                         const char *title,
                         RithFileKind kind,
                         const char *name,
                         RithFileFunc chosen) __asm__("__wrap_rith_choose_file_to_save");
GtkPrintOperationResult
rith_choosers_print (GtkPrintOperation *operation,
                     GtkPrintOperationAction action,
                     GtkWindow *parent,
                     GError **error) __asm__("__wrap_gtk_print_operation_run");
GtkPrintOperationResult rith_real_print (GtkPrintOperation *operation,
                                         GtkPrintOperationAction action,
                                         GtkWindow *parent,
                                         GError **error) __asm__("__real_gtk_print_operation_run");

static GFile *
add_file (const char *name)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  g_ptr_array_add (files, file);
  return file;
}

static void
copy_samples (const char *path)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (SOURCE_DIR, path, NULL);
  g_autoptr (GPtrArray) samples = rith_folder_list (folder);

  g_assert_cmpuint (samples->len, >, 0);
  for (guint i = 0; i < samples->len; i++)
    {
      g_autoptr (GFile) sample =
          g_file_get_child (folder, g_file_info_get_name (samples->pdata[i]));
      g_autofree char *name = g_strdup_printf ("<%u> & co.rith", files->len);
      g_autoptr (GError) error = NULL;

      g_file_copy (sample, add_file (name), G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL,
                   &error);
      g_assert_no_error (error);
    }
}

void
rith_choosers_init (GRand *rand)
{
  static const char *const folders[] = { "data/variants", "data/layouts", "data/learn/lessons",
                                         "tests/data/whole-games", "tests/data/version-1" };

  dice = rand;
  files = g_ptr_array_new ();
  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    copy_samples (folders[i]);
  add_file ("missing.rith");
  add_file (".config");
}

static void
deliver (gpointer data)
{
  g_autofree Answer *answer = data;

  if (gtk_widget_get_mapped (answer->parent))
    answer->chosen (answer->parent, answer->file);
  g_object_unref (answer->parent);
}

static void
answer_with (GtkWidget *parent, GFile *file, RithFileFunc chosen)
{
  Answer answer = { parent, file, chosen };

  if (g_rand_int_range (dice, 0, 10) == 0)
    return;
  g_object_ref (parent);
  g_idle_add_once (deliver, g_memdup2 (&answer, sizeof answer));
}

void
rith_choosers_open (GtkWidget *parent, const char *title, RithFileFunc chosen)
{
  answer_with (parent, files->pdata[g_rand_int_range (dice, 0, (int) files->len)], chosen);
}

void
rith_choosers_save (
    GtkWidget *parent, const char *title, RithFileKind kind, const char *name, RithFileFunc chosen)
{
  static const char *const names[] = { "saved.rith", "saved.png", "saved.svg",        "saved.pdf",
                                       "saved.csv",  "<saved>",   "missing/saved.svg" };

  answer_with (parent, add_file (names[g_rand_int_range (dice, 0, G_N_ELEMENTS (names))]), chosen);
}

/* GTK's print dialog waits for an answer in a loop of its own, where the monkey cannot give one. */
GtkPrintOperationResult
rith_choosers_print (GtkPrintOperation *operation,
                     GtkPrintOperationAction action,
                     GtkWindow *parent,
                     GError **error)
{
  gtk_print_operation_set_export_filename (operation, g_file_peek_path (add_file ("printed.pdf")));
  return rith_real_print (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, parent, error);
}
