#include "model/format/rith-extras.h"

typedef struct
{
  char *group;
  char *key;
  GString *lines;
} Place;

static void
place_free (gpointer data)
{
  Place *place = data;

  g_free (place->group);
  g_free (place->key);
  g_string_free (place->lines, TRUE);
  g_free (place);
}

GPtrArray *
rith_extras_new (void)
{
  return g_ptr_array_new_with_free_func (place_free);
}

static Place *
find_place (GPtrArray *extras, const char *group, const char *key)
{
  for (guint i = 0; extras != NULL && i < extras->len; i++)
    {
      Place *place = extras->pdata[i];

      if (g_strcmp0 (place->group, group) == 0 && g_str_equal (place->key, key))
        return place;
    }
  return NULL;
}

void
rith_extras_add (GPtrArray *extras, const char *group, const char *key, const char *lines)
{
  Place *place = find_place (extras, group, key);

  if (place != NULL)
    g_string_append (place->lines, lines);
  else if (lines[0] != '\0')
    {
      place = g_new (Place, 1);
      *place = (Place){ g_strdup (group), g_strdup (key), g_string_new (lines) };
      g_ptr_array_add (extras, place);
    }
}

void
rith_extras_add_first (GPtrArray *extras, const char *lines)
{
  Place *top = find_place (extras, NULL, RITH_EXTRAS_BEFORE);

  if (top != NULL)
    g_string_prepend (top->lines, lines);
  else
    rith_extras_add (extras, NULL, RITH_EXTRAS_BEFORE, lines);
}

static void
write_place (GString *text, GPtrArray *extras, const char *group, const char *key)
{
  const Place *place = find_place (extras, group, key);

  if (place != NULL)
    g_string_append (text, place->lines->str);
}

static gboolean
has_lost_its_key (const Place *place, GKeyFile *file)
{
  return !g_str_equal (place->key, RITH_EXTRAS_BEFORE) &&
         !g_str_equal (place->key, RITH_EXTRAS_AFTER) &&
         !g_key_file_has_key (file, place->group, place->key, NULL);
}

static void
write_group (GString *text, GPtrArray *extras, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  write_place (text, extras, group, RITH_EXTRAS_BEFORE);
  g_string_append_printf (text, "[%s]\n", group);
  for (guint i = 0; extras != NULL && i < extras->len; i++)
    {
      const Place *place = extras->pdata[i];

      if (g_strcmp0 (place->group, group) == 0 && has_lost_its_key (place, file))
        g_string_append (text, place->lines->str);
    }
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, keys[i], NULL);

      write_place (text, extras, group, keys[i]);
      g_string_append_printf (text, "%s=%s\n", keys[i], value);
    }
  write_place (text, extras, group, RITH_EXTRAS_AFTER);
}

char *
rith_extras_write (GPtrArray *extras, GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  GString *text = g_string_new (NULL);

  write_place (text, extras, NULL, RITH_EXTRAS_BEFORE);
  for (guint i = 0; groups[i] != NULL; i++)
    write_group (g_string_append (text, i > 0 ? "\n" : ""), extras, file, groups[i]);
  write_place (text, extras, NULL, RITH_EXTRAS_AFTER);
  return g_string_free (text, FALSE);
}
