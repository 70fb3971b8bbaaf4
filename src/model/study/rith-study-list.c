#include "model/study/rith-study-list.h"

#include "model/study/rith-lazy-list.h"
#include "model/study/rith-progression-private.h"

typedef struct
{
  RithValueIndex value_index;
  gboolean is_catalogue;
} Context;

static gpointer
make_progression (gconstpointer entry, gconstpointer data)
{
  const Context *context = data;

  return rith_progression_new_for_entry (entry, &context->value_index, context->is_catalogue);
}

GListModel *
rith_study_list_new (GArray *entries, const RithValueIndex *value_index, gboolean is_catalogue)
{
  RithLazyList *list = rith_lazy_list_new (RITH_TYPE_PROGRESSION, make_progression);
  Context *context = g_rc_box_new (Context);

  *context = (Context){ *value_index, is_catalogue };
  rith_lazy_list_set (list, entries, context);
  g_rc_box_release (context);
  return G_LIST_MODEL (list);
}
