#include "app/board/rith-board-look.h"

#include "app/board/rith-bitmap.h"
#include "draw/rith-draw-piece.h"
#include "rules/rith-notation.h"

/* Resizing a window leaves pieces of every size behind; past this many pixels they are dropped.
 * That is more than a 4K screen has. */
#define MOST_CACHED_PIXELS 9e6

struct _RithBoardLook
{
  GObject parent_instance;

  const RithPieceSet *chosen_set; /* high contrast may override it */
  RithLook look;
  GHashTable *bodies; /* of cairo_surface_t */
  GHashTable *pieces; /* of GskRenderNode */
  double n_pixels;    /* in both */
};

enum
{
  PROP_PIECE_SET = 1,
  PROP_COORDINATES,
  PROP_ROMAN_NUMERALS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithBoardLook, rith_board_look, G_TYPE_OBJECT)

static void
clear_cache (RithBoardLook *self)
{
  g_hash_table_remove_all (self->pieces);
  g_hash_table_remove_all (self->bodies);
  self->n_pixels = 0;
}

static double
desktop_text_size (void)
{
  g_autoptr (PangoFontDescription) font = NULL;
  g_autofree char *name = NULL;
  double size;
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, "gtk-xft-dpi", &dpi, NULL);
  font = pango_font_description_from_string (name);
  size = pango_units_to_double (pango_font_description_get_size (font));
  if (!pango_font_description_get_size_is_absolute (font))
    size *= (dpi > 0 ? dpi / 1024.0 : 96) / 72;
  return size > 0 ? size : rith_look_default ().text_size;
}

static void
update (RithBoardLook *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->look.set = adw_style_manager_get_high_contrast (style)
                       ? rith_piece_set_find (RITH_HIGH_CONTRAST_PIECE_SET)
                       : self->chosen_set;
  self->look.dark = adw_style_manager_get_dark (style);
  self->look.text_size = desktop_text_size ();
  clear_cache (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
rith_board_look_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithBoardLook *self = RITH_BOARD_LOOK (object);

  switch (id)
    {
    case PROP_PIECE_SET:
      g_value_set_string (value, rith_piece_set_get_id (self->chosen_set));
      break;
    case PROP_COORDINATES:
      g_value_set_boolean (value, self->look.coordinates);
      break;
    case PROP_ROMAN_NUMERALS:
      g_value_set_boolean (value, self->look.roman_numerals);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_board_look_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithBoardLook *self = RITH_BOARD_LOOK (object);

  switch (id)
    {
    case PROP_PIECE_SET:
      /* The settings may name a set that this version does not have. */
      self->chosen_set = rith_piece_set_find (g_value_get_string (value));
      if (self->chosen_set == NULL)
        self->chosen_set = rith_look_default ().set;
      break;
    case PROP_COORDINATES:
      self->look.coordinates = g_value_get_boolean (value);
      break;
    case PROP_ROMAN_NUMERALS:
      self->look.roman_numerals = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  update (self);
}

static void
rith_board_look_finalize (GObject *object)
{
  g_hash_table_unref (RITH_BOARD_LOOK (object)->pieces);
  g_hash_table_unref (RITH_BOARD_LOOK (object)->bodies);
  G_OBJECT_CLASS (rith_board_look_parent_class)->finalize (object);
}

static void
rith_board_look_class_init (RithBoardLookClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rith_board_look_get_property;
  object_class->set_property = rith_board_look_set_property;
  object_class->finalize = rith_board_look_finalize;

  props[PROP_PIECE_SET] =
      g_param_spec_string ("piece-set", NULL, NULL, RITH_DEFAULT_PIECE_SET, flags);
  props[PROP_COORDINATES] = g_param_spec_boolean ("coordinates", NULL, NULL, TRUE, flags);
  props[PROP_ROMAN_NUMERALS] = g_param_spec_boolean ("roman-numerals", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  changed_signal = g_signal_new ("changed", RITH_TYPE_BOARD_LOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
follow (RithBoardLook *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
rith_board_look_init (RithBoardLook *self)
{
  self->look = rith_look_default ();
  self->chosen_set = self->look.set;
  self->bodies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) cairo_surface_destroy);
  self->pieces = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                        (GDestroyNotify) gsk_render_node_unref);

  follow (self, adw_style_manager_get_default (), "notify::dark");
  follow (self, adw_style_manager_get_default (), "notify::high-contrast");
  follow (self, gtk_settings_get_default (), "notify::gtk-font-name");
  follow (self, gtk_settings_get_default (), "notify::gtk-xft-dpi");
  update (self);
}

RithBoardLook *
rith_board_look_get_default (void)
{
  static RithBoardLook *instance;

  if (instance == NULL)
    instance = g_object_new (RITH_TYPE_BOARD_LOOK, NULL);
  return instance;
}

const RithLook *
rith_board_look_get_look (RithBoardLook *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_LOOK (self), NULL);

  return &self->look;
}

static RithBitmap
begin_cached (RithBoardLook *self, const RithScreen *screen, double size)
{
  self->n_pixels += size * screen->scale * size * screen->scale;
  return rith_bitmap_begin (screen, (RithRect){ 0, 0, size, size });
}

/* The SVG is the slow part of a piece, so those of one side and shape share a bitmap of it. */
static cairo_surface_t *
ensure_body (RithBoardLook *self,
             const RithPiece *piece,
             gboolean ghost,
             double size,
             const RithScreen *screen)
{
  g_autofree char *key =
      g_strdup_printf ("%d %d %d %g %g", piece->shape, piece->side, ghost, size, screen->scale);

  if (!g_hash_table_contains (self->bodies, key))
    {
      RithBitmap bitmap = begin_cached (self, screen, size);

      rith_draw_piece_body (bitmap.cr, &self->look, piece, bitmap.bounds, ghost);
      g_hash_table_insert (self->bodies, g_strdup (key), rith_bitmap_finish_image (&bitmap));
    }
  return g_hash_table_lookup (self->bodies, key);
}

static GskRenderNode *
render_piece (RithBoardLook *self,
              const RithPiece *piece,
              gboolean ghost,
              double size,
              const RithScreen *screen)
{
  RithBitmap bitmap = begin_cached (self, screen, size);

  cairo_set_source_surface (bitmap.cr, ensure_body (self, piece, ghost, size, screen), 0, 0);
  cairo_paint (bitmap.cr);
  rith_draw_piece_inscription (bitmap.cr, &self->look, piece, bitmap.bounds, ghost);
  return rith_bitmap_finish (&bitmap);
}

void
rith_board_look_snapshot_piece (RithBoardLook *self,
                                GtkSnapshot *snapshot,
                                const RithPiece *piece,
                                gboolean ghost,
                                double size,
                                const RithScreen *screen)
{
  g_autofree char *notation = NULL;
  g_autofree char *key = NULL;
  GskRenderNode *node;

  g_return_if_fail (RITH_IS_BOARD_LOOK (self));

  notation = rith_piece_to_string (piece);
  key = g_strdup_printf ("%s %d %d %g %g %d", notation, piece->side, ghost, size, screen->scale,
                         screen->has_gpu);
  node = g_hash_table_lookup (self->pieces, key);
  if (node == NULL)
    {
      if (self->n_pixels > MOST_CACHED_PIXELS)
        clear_cache (self);
      node = render_piece (self, piece, ghost, size, screen);
      g_hash_table_insert (self->pieces, g_steal_pointer (&key), node);
    }
  gtk_snapshot_append_node (snapshot, node);
}
