/* The variants that come with the program, read from its resources. */

#include "model/format/rith-reader.h"
#include "model/rith-read-only-list.h"
#include "model/rith-variant.h"
#include "variants-resources.h"

#define STANDARD_ID "standard"

/* In the order in which they are offered. A variant comes after the one that it builds on. */
static const char *const built_in_ids[] = { STANDARD_ID, "as-written",  "captives",    "turncoat",
                                            "arranged",  "classroom",   "duel",        "modern",
                                            "boissiere", "fulke-first", "fulke-third", "selenus" };

static RithVariant *
load_built_in (const char *id, GListModel *earlier)
{
  g_autofree char *path = g_strconcat (APP_PATH "/variants/", id, ".rith", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resource_lookup_data (rith_variants_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  RithDocument *document = NULL;

  if (text != NULL)
    document = rith_read_document (g_bytes_get_data (text, NULL), g_bytes_get_size (text), earlier,
                                   &error);
  if (document == NULL)
    g_error ("The built-in variant %s is broken: %s", id, error->message);

  rith_variant_make_built_in (RITH_VARIANT (document), id);
  return RITH_VARIANT (document);
}

/**
 * rith_variant_list_built_in:
 *
 * Returns: (transfer none): a list of #RithVariant, the standard game first
 */
GListModel *
rith_variant_list_built_in (void)
{
  static GListModel *built_in;

  if (g_once_init_enter (&built_in))
    {
      g_autoptr (GListStore) store = g_list_store_new (RITH_TYPE_VARIANT);

      for (guint i = 0; i < G_N_ELEMENTS (built_in_ids); i++)
        {
          g_autoptr (RithVariant) variant = load_built_in (built_in_ids[i], G_LIST_MODEL (store));

          g_list_store_append (store, variant);
        }
      g_once_init_leave (&built_in, rith_read_only_list_new (G_LIST_MODEL (store)));
    }
  return built_in;
}

/**
 * rith_variant_find_built_in:
 * @id: such as `standard` or `fulke-first`, or its English title
 *
 * Returns: (transfer none) (nullable): the built-in variant
 */
RithVariant *
rith_variant_find_built_in (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  return rith_find_variant (rith_variant_list_built_in (), id);
}

/**
 * rith_variant_get_standard:
 *
 * Returns: (transfer none): the standard game
 */
RithVariant *
rith_variant_get_standard (void)
{
  return rith_variant_find_built_in (STANDARD_ID);
}
