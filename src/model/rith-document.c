/**
 * RithDocument:
 *
 * What a `.rith` file holds: a #RithGame, a #RithVariant or a #RithLayout.
 */

#include "model/rith-document.h"

#include "model/format/rith-file-text.h"
#include "model/rith-property.h"

G_STATIC_ASSERT (RITH_MAX_FILE_SIZE == RITH_FILE_TEXT_LIMIT);

typedef struct
{
  char *name;
  char *description;
  GPtrArray *extras;
  gboolean is_frozen;
} RithDocumentPrivate;

enum
{
  PROP_NAME = 1,
  PROP_DESCRIPTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RithDocument, rith_document, G_TYPE_OBJECT)

static RithDocumentPrivate *
private_of (RithDocument *self)
{
  return rith_document_get_instance_private (self);
}

static void
rith_document_finalize (GObject *object)
{
  g_free (private_of (RITH_DOCUMENT (object))->name);
  g_free (private_of (RITH_DOCUMENT (object))->description);
  rith_document_set_extras (RITH_DOCUMENT (object), NULL);

  G_OBJECT_CLASS (rith_document_parent_class)->finalize (object);
}

static void
rith_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithDocumentPrivate *priv = private_of (RITH_DOCUMENT (object));

  g_value_set_string (value, id == PROP_NAME ? priv->name : priv->description);
}

static void
rith_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NAME)
    rith_document_set_name (RITH_DOCUMENT (object), g_value_get_string (value));
  else
    rith_document_set_description (RITH_DOCUMENT (object), g_value_get_string (value));
}

static void
rith_document_class_init (RithDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_document_finalize;
  object_class->get_property = rith_document_get_property;
  object_class->set_property = rith_document_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", RITH_READ_WRITE);
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, "", RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_document_init (RithDocument *self)
{
  private_of (self)->name = g_strdup ("");
  private_of (self)->description = g_strdup ("");
}

/**
 * rith_document_load:
 * @file: a `.rith` file
 *
 * Returns: (transfer full): the game, variant or layout in the file
 */
RithDocument *
rith_document_load (GFile *file, GError **error)
{
  g_autofree char *text = NULL;
  gsize length;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  text = rith_file_load_text (file, &length, error);
  return text != NULL ? rith_document_new_from_text (text, (gssize) length, error) : NULL;
}

/**
 * rith_document_save:
 * @file: where to write
 *
 * Replaces the file atomically: after a failure, what it held is still whole. It keeps its
 * permissions, a symbolic link is followed, and a read-only file is refused.
 */
gboolean
rith_document_save (RithDocument *self, GFile *file, GError **error)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (RITH_IS_DOCUMENT (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  text = rith_document_to_text (self);
  g_return_val_if_fail (text != NULL, FALSE);
  return rith_file_save_text (file, text, error);
}

/**
 * rith_document_get_name:
 *
 * Returns: the name as plain text, which may be empty
 */
const char *
rith_document_get_name (RithDocument *self)
{
  g_return_val_if_fail (RITH_IS_DOCUMENT (self), NULL);

  return private_of (self)->name;
}

void
rith_document_set_name (RithDocument *self, const char *name)
{
  g_return_if_fail (RITH_IS_DOCUMENT (self));
  g_return_if_fail (!private_of (self)->is_frozen);

  if (rith_set_text (&private_of (self)->name, name))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

/**
 * rith_document_get_description:
 *
 * Returns: the description as plain text, which may be empty
 */
const char *
rith_document_get_description (RithDocument *self)
{
  g_return_val_if_fail (RITH_IS_DOCUMENT (self), NULL);

  return private_of (self)->description;
}

void
rith_document_set_description (RithDocument *self, const char *description)
{
  g_return_if_fail (RITH_IS_DOCUMENT (self));
  g_return_if_fail (!private_of (self)->is_frozen);

  if (rith_set_text (&private_of (self)->description, description))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DESCRIPTION]);
}

/**
 * rith_document_get_extras: (skip)
 */
GPtrArray *
rith_document_get_extras (RithDocument *self)
{
  return private_of (self)->extras;
}

/**
 * rith_document_set_extras: (skip)
 */
void
rith_document_set_extras (RithDocument *self, GPtrArray *extras)
{
  if (extras != NULL)
    g_ptr_array_ref (extras);
  g_clear_pointer (&private_of (self)->extras, g_ptr_array_unref);
  private_of (self)->extras = extras;
}

void
rith_document_freeze (RithDocument *self)
{
  private_of (self)->is_frozen = TRUE;
}
