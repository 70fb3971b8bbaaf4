#include "draw/rith-piece-set.h"

#include <glib/gi18n-lib.h>
#include <librsvg/rsvg.h>
#include <pango/pango.h>

#include "rith-sets-resource.h"

#define SETS_PATH APP_PATH "/sets"
#define N_SHAPES (RITH_PYRAMID + 1)

/* A ghost is the same drawing, hollowed out. */
static const char ghost_style[] =
    ".detail { display: none; }"
    ".body { fill-opacity: 0.58; stroke: #88878c; stroke-width: 3.5; stroke-dasharray: 7 5; }";

static const char *const ink_keys[RITH_N_INKS] = {
  [RITH_INK_FRAME] = "frame",
  [RITH_INK_COORDINATES] = "coordinates",
  [RITH_INK_LIGHT_SQUARE] = "light-square",
  [RITH_INK_DARK_SQUARE] = "dark-square",
  [RITH_INK_RULING] = "ruling",
  [RITH_INK_WHITE_NUMBER] = "white-number",
  [RITH_INK_BLACK_NUMBER] = "black-number",
  [RITH_INK_LAST_MOVE] = "last-move",
  [RITH_INK_SELECTION] = "selection",
  [RITH_INK_CAPTURE] = "capture",
  [RITH_INK_ESCAPE] = "escape",
  [RITH_INK_HIGHLIGHT] = "highlight",
  [RITH_INK_HINT] = "hint",
  [RITH_INK_GOLD] = "gold",
  [RITH_INK_LABEL] = "label",
  [RITH_INK_LABEL_TEXT] = "label-text",
};

/* Each is parsed when it is first drawn. */
typedef struct
{
  RsvgHandle *bodies[RITH_N_SIDES][N_SHAPES];
  RsvgHandle *ghosts[RITH_N_SIDES][N_SHAPES];
  RsvgHandle *grain;
} Drawings;

struct _RithPieceSet
{
  char *id;
  char *name;
  char *font;
  int order;
  RithColor light[RITH_N_INKS];
  RithColor dark[RITH_N_INKS];
  Drawings *drawings;
};

/* The sets are compiled in, so a fault in one is a fault in the program. */
static void
require (const char *id, const GError *error)
{
  if (error != NULL)
    g_error ("The piece set “%s” is broken: %s", id, error->message);
}

static GBytes *
read_file (const char *id, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s/%s", SETS_PATH, id, name);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resource_lookup_data (rith_sets_get_resource (), path, 0, &error);

  require (id, error);
  return bytes;
}

static gboolean
read_color (GKeyFile *keys, const char *group, RithInk ink, RithColor *color)
{
  g_autofree char *text = g_key_file_get_string (keys, group, ink_keys[ink], NULL);
  PangoColor parsed;

  if (text == NULL || !pango_color_parse (&parsed, text))
    return FALSE;
  *color = (RithColor){ parsed.red / 65535.0, parsed.green / 65535.0, parsed.blue / 65535.0, 1 };
  return TRUE;
}

static RithPieceSet *
load_set (const char *folder)
{
  RithPieceSet *set = g_new0 (RithPieceSet, 1);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  set->id = g_path_get_basename (folder);
  bytes = read_file (set->id, "set.ini");
  g_key_file_load_from_bytes (keys, bytes, G_KEY_FILE_NONE, &error);
  require (set->id, error);

  set->name = g_key_file_get_string (keys, "Set", "name", NULL);
  set->font = g_key_file_get_string (keys, "Set", "font", NULL);
  set->order = g_key_file_get_integer (keys, "Set", "order", NULL);
  set->drawings = g_new0 (Drawings, 1);
  for (RithInk ink = 0; ink < RITH_N_INKS; ink++)
    {
      if (!read_color (keys, "Light", ink, &set->light[ink]))
        g_error ("The piece set “%s” has no colour “%s”", set->id, ink_keys[ink]);
      if (!read_color (keys, "Dark", ink, &set->dark[ink]))
        set->dark[ink] = set->light[ink];
    }
  return set;
}

static int
compare_order (gconstpointer a, gconstpointer b)
{
  return (*(const RithPieceSet *const *) a)->order - (*(const RithPieceSet *const *) b)->order;
}

static GPtrArray *
all_sets (void)
{
  static GPtrArray *sets;

  if (sets == NULL)
    {
      g_auto (GStrv) folders =
          g_resource_enumerate_children (rith_sets_get_resource (), SETS_PATH, 0, NULL);

      sets = g_ptr_array_new ();
      for (char **folder = folders; *folder != NULL; folder++)
        g_ptr_array_add (sets, load_set (*folder));
      g_ptr_array_sort (sets, compare_order);
    }
  return sets;
}

guint
rith_piece_set_count (void)
{
  return all_sets ()->len;
}

const RithPieceSet *
rith_piece_set_get (guint index)
{
  g_return_val_if_fail (index < rith_piece_set_count (), NULL);

  return g_ptr_array_index (all_sets (), index);
}

const RithPieceSet *
rith_piece_set_find (const char *id)
{
  for (guint i = 0; i < rith_piece_set_count (); i++)
    if (g_strcmp0 (rith_piece_set_get (i)->id, id) == 0)
      return rith_piece_set_get (i);
  return NULL;
}

const char *
rith_piece_set_get_id (const RithPieceSet *set)
{
  return set->id;
}

const char *
rith_piece_set_get_name (const RithPieceSet *set)
{
  return _ (set->name);
}

const char *
rith_piece_set_get_font (const RithPieceSet *set)
{
  return set->font;
}

RithColor
rith_piece_set_get_color (const RithPieceSet *set, RithInk ink, gboolean dark)
{
  return dark ? set->dark[ink] : set->light[ink];
}

static RsvgHandle *
load_drawing (const RithPieceSet *set, const char *name, const char *style)
{
  g_autoptr (GBytes) bytes = read_file (set->id, name);
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);

  if (handle != NULL && style != NULL)
    rsvg_handle_set_stylesheet (handle, (const guint8 *) style, strlen (style), &error);
  require (set->id, error);
  return handle;
}

static void
draw_in_unit_square (RsvgHandle *handle, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, 0.01, 0.01);
  rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, 100, 100 }, NULL);
  cairo_restore (cr);
}

void
rith_piece_set_draw_body (const RithPieceSet *set,
                          cairo_t *cr,
                          const RithPiece *piece,
                          gboolean ghost)
{
  static const char *const shapes[N_SHAPES] = { "circle", "triangle", "square", "pyramid" };
  RsvgHandle **handle =
      &(ghost ? set->drawings->ghosts : set->drawings->bodies)[piece->side][piece->shape];

  if (*handle == NULL)
    {
      g_autofree char *name =
          g_strdup_printf ("%s-%s.svg", rith_side_key (piece->side), shapes[piece->shape]);

      *handle = load_drawing (set, name, ghost ? ghost_style : NULL);
    }
  draw_in_unit_square (*handle, cr);
}

void
rith_piece_set_draw_grain (const RithPieceSet *set, cairo_t *cr)
{
  if (set->drawings->grain == NULL)
    set->drawings->grain = load_drawing (set, "grain.svg", NULL);
  draw_in_unit_square (set->drawings->grain, cr);
}
