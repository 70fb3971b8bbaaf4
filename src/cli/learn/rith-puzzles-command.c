#include <glib/gi18n.h>

#include "cli/learn/rith-puzzle-maker.h"
#include "cli/rith-command.h"
#include "disk/rith-write.h"
#include "rules/rith-error.h"

/* So that a file's number keeps to three digits. */
#define MOST_EACH 50

typedef struct
{
  char *folder;
  char *only;
  int seed;
  int each;
} Order;

static void
order_clear (Order *order)
{
  g_free (order->folder);
  g_free (order->only);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Order, order_clear)

/* Each puzzle has a generator of its own, so it is the same whichever others are made. */
static gboolean
make_one (const Order *order, const RithRecipe *recipe, guint index, GError **error)
{
  guint32 seeds[] = { (guint32) order->seed, g_str_hash (recipe->id), index };
  guint number = (guint) (recipe - rith_recipes_list ()) * (guint) order->each + index + 1;
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  g_autofree char *text = rith_puzzle_make (recipe, index % RITH_N_SIDES, rand);
  g_autofree char *name = g_strdup_printf ("%03u-%s-%u.rith", number, recipe->id, index + 1);
  g_autofree char *path = NULL;

  if (order->folder == NULL)
    {
      g_printf ("# %s\n%s\n", name, text);
      return TRUE;
    }
  path = g_build_filename (order->folder, name, NULL);
  return rith_write_file (path, text, -1, error);
}

static gboolean
make_all (const Order *order, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  gboolean made = FALSE;

  for (const RithRecipe *recipe = rith_recipes_list (); recipe->id != NULL; recipe++)
    {
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", recipe->id);
      if (order->only != NULL && g_ascii_strcasecmp (order->only, recipe->id) != 0)
        continue;
      for (guint i = 0; i < (guint) order->each; i++)
        if (!make_one (order, recipe, i, error))
          return FALSE;
      made = TRUE;
    }
  return made || rith_fail (error, RITH_ERROR_INVALID, _ ("“%s” is not one of: %s"), order->only,
                            known->str);
}

gboolean
rith_command_puzzles (char ***words, GError **error)
{
  g_auto (Order) order = { .seed = 1, .each = 4 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &order.folder,
      N_ ("Write a file for each puzzle in this folder, instead of printing it"), N_ ("FOLDER") },
    { "seed", 0, 0, G_OPTION_ARG_INT, &order.seed, N_ ("The same seed gives the same puzzles"),
      "N" },
    { "each", 0, 0, G_OPTION_ARG_INT, &order.each, N_ ("How many to make of each sort"), "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &order.only, N_ ("Make just one sort, such as “ambush”"),
      N_ ("SORT") },
    { NULL },
  };

  if (!rith_command_parse (words, entries, 0, 0, error))
    return FALSE;
  if (order.each < 1 || order.each > MOST_EACH)
    return rith_fail (error, RITH_ERROR_INVALID, _ ("--each takes a number from 1 to %d"),
                      MOST_EACH);
  return make_all (&order, error);
}
