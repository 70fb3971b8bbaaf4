#include "model/editor/rith-built-in-layouts.h"

#include <glib/gi18n-lib.h>

#include "layouts-resources.h"
#include "model/rith-read-only-list.h"

/* In the order in which they are offered. */
static const char *const ids[] = { "standard", "back-ranks", "advanced", "natural-order",
                                   "teaching" };

static RithDocument *
load (const char *id)
{
  g_autofree char *path = g_strconcat (APP_PATH "/layouts/", id, ".rith", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resource_lookup_data (rith_layouts_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  RithDocument *layout = NULL;

  if (text != NULL)
    layout = rith_document_new_from_text (g_bytes_get_data (text, NULL), -1, &error);
  if (layout == NULL)
    g_error ("The built-in layout %s is broken: %s", id, error->message);

  rith_document_set_name (layout, _ (rith_document_get_name (layout)));
  rith_document_set_description (layout, _ (rith_document_get_description (layout)));
  rith_document_freeze (layout);
  return layout;
}

/**
 * rith_layout_list_built_in:
 *
 * Each of them leaves it to the variant who starts.
 *
 * Returns: (transfer none): a list of #RithLayout, the standard one first
 */
GListModel *
rith_layout_list_built_in (void)
{
  static GListModel *built_in;

  if (g_once_init_enter (&built_in))
    {
      g_autoptr (GListStore) store = g_list_store_new (RITH_TYPE_LAYOUT);

      for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
        {
          g_autoptr (RithDocument) layout = load (ids[i]);

          g_list_store_append (store, layout);
        }
      g_once_init_leave (&built_in, rith_read_only_list_new (G_LIST_MODEL (store)));
    }
  return built_in;
}

/**
 * rith_layout_find_built_in:
 * @id: such as `standard` or `teaching`
 *
 * Returns: (transfer none) (nullable): the built-in layout
 */
RithLayout *
rith_layout_find_built_in (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (ids[i], id))
      {
        g_autoptr (RithLayout) layout = g_list_model_get_item (rith_layout_list_built_in (), i);

        /* The list keeps it alive. */
        return layout;
      }
  return NULL;
}

/**
 * rith_layout_get_built_in_id:
 *
 * Returns: (nullable): what settings call a built-in layout; %NULL for any other
 */
const char *
rith_layout_get_built_in_id (RithLayout *self)
{
  g_return_val_if_fail (RITH_IS_LAYOUT (self), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (rith_layout_find_built_in (ids[i]) == self)
      return ids[i];
  return NULL;
}
