#include <math.h>

#include "draw/rith-draw-board.h"
#include "draw/rith-draw-piece.h"
#include "draw/rith-scene.h"
#include "rules/rith-play.h"
#include "support/rith-test-boards.h"

#define WIDTH 420
#define HEIGHT 240
#define N_SETS 3

typedef struct
{
  guint32 pixels[HEIGHT][WIDTH];
} Picture;

static const RithRect bounds = { 20, 10, WIDTH - 40, HEIGHT - 20 };

static cairo_t *
begin (Picture *picture)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) picture, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, sizeof picture->pixels[0]);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static void
finish (cairo_t *cr)
{
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
}

static Picture *
draw_scene (const RithLook *look, const RithScene *scene)
{
  Picture *picture = g_new0 (Picture, 1);
  cairo_t *cr = begin (picture);

  rith_draw_scene (cr, look, scene, bounds);
  finish (cr);
  return picture;
}

static Picture *
draw_piece (const RithLook *look, const RithPiece *piece, gboolean ghost)
{
  Picture *picture = g_new0 (Picture, 1);
  cairo_t *cr = begin (picture);

  rith_draw_piece (cr, look, piece, (RithRect){ 20, 20, 100, 100 }, ghost);
  finish (cr);
  return picture;
}

static int
count_ink_outside (const Picture *picture, RithRect rect)
{
  int count = 0;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      count += picture->pixels[y][x] != 0 &&
               (x < rect.x || y < rect.y || x >= rect.x + rect.width || y >= rect.y + rect.height);
  return count;
}

static void
assert_all_differ (GPtrArray *pictures)
{
  for (guint i = 0; i < pictures->len; i++)
    for (guint j = 0; j < i; j++)
      ck_assert_msg (memcmp (pictures->pdata[i], pictures->pdata[j], sizeof (Picture)) != 0,
                     "Pictures %u and %u are the same", j, i);
}

RITH_TEST (sets_are_found_in_order)
{
  ck_assert_uint_eq (rith_piece_set_count (), N_SETS);
  ck_assert_str_eq (rith_piece_set_get_id (rith_piece_set_get (0)), RITH_DEFAULT_PIECE_SET);
  ck_assert_str_eq (rith_piece_set_get_name (rith_piece_set_find (RITH_HIGH_CONTRAST_PIECE_SET)),
                    "High Contrast");
  ck_assert_ptr_null (rith_piece_set_find ("marble"));
  ck_assert_ptr_null (rith_piece_set_find (NULL));
}

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
brightness (const RithLook *look, RithInk ink)
{
  RithColor color = rith_look_color (look, ink);

  return 0.2126 * linear (color.red) + 0.7152 * linear (color.green) +
         0.0722 * linear (color.blue) + 0.05;
}

/* 4.5 to 1 is the contrast that WCAG asks of small text. */
RITH_TEST_LOOP (lettering_stands_out, 2 * N_SETS)
{
  static const RithInk light_on_dark[][2] = {
    { RITH_INK_COORDINATES, RITH_INK_FRAME },  { RITH_INK_LABEL_TEXT, RITH_INK_LABEL },
    { RITH_INK_LABEL_TEXT, RITH_INK_CAPTURE }, { RITH_INK_LABEL_TEXT, RITH_INK_ESCAPE },
    { RITH_INK_GOLD, RITH_INK_LABEL },
  };
  RithLook look = { rith_piece_set_get ((guint) _i / 2), .dark = _i % 2 };

  for (guint i = 0; i < G_N_ELEMENTS (light_on_dark); i++)
    ck_assert_double_ge (
        brightness (&look, light_on_dark[i][0]) / brightness (&look, light_on_dark[i][1]), 4.5);
}

RITH_TEST_LOOP (pieces_differ_and_keep_to_their_square, 2 * N_SETS)
{
  static const char *const pieces[] = {
    "C8",  "C888", "T8",    "T888",   "S8",
    "S8*", "P91",  "P91=9", "P91=16", "P(C994+C995+T996+T997+S998+S999)=998"
  };
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  RithLook look = { rith_piece_set_get ((guint) _i / 2), .roman_numerals = _i % 2 };

  for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
    for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
      {
        RithPiece piece;

        ck_assert (rith_piece_parse (pieces[i], side, &piece, NULL));
        g_ptr_array_add (pictures, draw_piece (&look, &piece, FALSE));
        g_ptr_array_add (pictures, draw_piece (&look, &piece, TRUE));
      }
  assert_all_differ (pictures);
  for (guint i = 0; i < pictures->len; i++)
    ck_assert_int_eq (count_ink_outside (pictures->pdata[i], (RithRect){ 20, 20, 100, 100 }), 0);
}

RITH_TEST (a_number_survives_a_clip_far_from_the_origin)
{
  g_autofree Picture *clipped = g_new0 (Picture, 1);
  g_autofree Picture *whole = g_new0 (Picture, 1);
  RithPiece piece = rith_piece_plain (RITH_WHITE, RITH_CIRCLE, 7);
  RithLook look = rith_look_default ();

  for (int clip = 0; clip < 2; clip++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2000, 100);
      cairo_t *cr = cairo_create (surface);
      cairo_t *copy = begin (clip ? clipped : whole);

      cairo_rectangle (cr, clip * 1900, 0, 2000, 100);
      cairo_clip (cr);
      rith_draw_piece (cr, &look, &piece, (RithRect){ 1900, 0, 100, 100 }, FALSE);
      finish (cr);
      cairo_set_source_surface (copy, surface, -1900, 0);
      cairo_paint (copy);
      finish (copy);
      cairo_surface_destroy (surface);
    }
  ck_assert (memcmp (clipped, whole, sizeof (Picture)) == 0);
}

RITH_TEST (each_mark_shows_on_a_square_piece)
{
  g_autoptr (RithGame) game =
      sample_game ("[Position]\n8=. . . wS49 . . . .\n16=bC3 . . . . . . .");
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  RithLook look = rith_look_default ();

  g_ptr_array_add (pictures, draw_scene (&look, &(RithScene){ rith_game_get_position (game) }));
  for (RithMark mark = 0; mark < RITH_N_MARKS; mark++)
    {
      g_autoptr (RithMarks) marks = rith_marks_new ();

      rith_marks_add_square (marks, mark, SQUARE ("d8"));
      g_ptr_array_add (pictures,
                       draw_scene (&look, &(RithScene){ rith_game_get_position (game), marks }));
    }
  assert_all_differ (pictures);
}

RITH_TEST_LOOP (drawn_marks_and_paths_all_differ, N_SETS)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  const RithSquare way[] = { SQUARE ("c4"), SQUARE ("c7"), SQUARE ("e8"), SQUARE ("e13") };
  RithLook look = { rith_piece_set_get ((guint) _i) };
  RithScene scene = { rith_game_get_position (game) };

  for (guint stop = 0; stop < G_N_ELEMENTS (way); stop++)
    {
      g_autoptr (RithMarks) path = rith_marks_new ();

      for (RithMarkColor color = 0; color <= RITH_MARK_COLOR_BLUE; color++)
        {
          g_autoptr (RithMarks) drawn = rith_marks_new ();

          rith_marks_add_drawn (drawn, &(RithNodeMark){ color, way[0], way[stop] }, 1);
          scene.marks = drawn;
          g_ptr_array_add (pictures, draw_scene (&look, &scene));
        }
      rith_marks_add_path (path, way, stop + 1);
      scene.marks = path;
      g_ptr_array_add (pictures, draw_scene (&look, &scene));
    }
  assert_all_differ (pictures);
}

static char *
name_squares (RithSet squares)
{
  GString *names = g_string_new (NULL);

  RITH_SET_FOREACH (square, squares)
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", rith_square_name (square));
  return g_string_free (names, FALSE);
}

static const struct
{
  const char *example, *victims, *winners, *extent;
} diagrams[] = {
  { "assault-two-victims", "g4 c9", "", "b4 c4 d4 e4 f4 g4 c5 c6 c7 c8 c9" },
  { "ransom-lower", "c9 g14", "", "b4 c4 c5 c6 c7 c8 c9 g14" },
  { "siege-edge-option", "a6", "", "a5 b5 a6 b6 a7" },
  { "figure-square", "", "c10 e10 c12 e12", "e9 c10 d10 e10 c11 e11 c12 d12 e12" },
};

RITH_TEST_EACH (marks_follow_the_report, diagrams)
{
  g_autoptr (RithGame) game = sample_example (diagrams[_i].example);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_played (marks, sample_last_report (game));
  rith_marks_add_outcome (marks, rith_game_get_rules (game), rith_game_get_position (game),
                          rith_game_get_outcome (game));
  rith_assert_takes (name_squares (rith_marks_get_squares (marks, RITH_MARK_VICTIM)),
                     diagrams[_i].victims);
  rith_assert_takes (name_squares (rith_marks_get_squares (marks, RITH_MARK_WINNING)),
                     diagrams[_i].winners);
  rith_assert_takes (name_squares (rith_marks_get_extent (marks)), diagrams[_i].extent);
}

RITH_TEST (a_strike_is_drawn_while_its_ransom_is_owed)
{
  g_autoptr (RithGame) game =
      rith_test_game ("ransom=owner", "b4:wC4 c9:bP190 g14:bT12 h14:bC9", "b4-c4");
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_played (marks, sample_last_report (game));
  rith_assert_takes (name_squares (rith_marks_get_squares (marks, RITH_MARK_VICTIM)), "c9");
}

RITH_TEST_LOOP (any_move_is_drawn_within_bounds, 20)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  RithLook look = rith_look_default ();
  RithPosition position;
  RithRules rules;
  RithMove move;

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &position);
  for (int turn = 0; turn < 4 && rith_test_random_move (rand, &rules, &position, &move); turn++)
    {
      g_autoptr (RithReport) report = rith_preview (&rules, &position, &move, &position);
      g_autoptr (RithMarks) marks = rith_marks_new ();
      g_autofree Picture *picture = NULL;

      rith_marks_add_played (marks, report);
      rith_marks_add_faces (marks, &report->mover, move.to);
      picture = draw_scene (&look, &(RithScene){ &position, marks, { .flipped = turn % 2 } });
      ck_assert_int_eq (count_ink_outside (picture, bounds), 0);
    }
}

static const double scales[] = { 1, 1.25, 4.0 / 3, 1.5, 1.75, 2 };

/* An edge that fell inside a pixel would let the background through. */
RITH_TEST_EACH (squares_meet_without_a_seam_at_any_scale, scales)
{
  double scale = scales[_i];
  RithLook look = rith_look_default ();
  RithGeometry geometry =
      rith_geometry_fit (RITH_SIZE_FULL, &(RithFraming){ 0 }, FALSE, (RithRect){ 0, 0, 209, 117 });
  g_autofree Picture *picture = g_new0 (Picture, 1);
  RithPen pen = { begin (picture), &look, &geometry };
  RithRect squares;
  int clear = 0;

  rith_geometry_align (&geometry, scale);
  squares = geometry.squares;
  cairo_scale (pen.cr, scale, scale);
  rith_draw_board (&pen);
  finish (pen.cr);
  for (int y = (int) (squares.y * scale); y < (squares.y + squares.height) * scale; y++)
    for (int x = (int) (squares.x * scale); x < (squares.x + squares.width) * scale; x++)
      clear += picture->pixels[y][x] >> 24 != 0xff;
  ck_assert_int_eq (clear, 0);
}

/* Down the middle of file a, as the numbers of the ranks that a line lies in. */
static const struct
{
  RithSize size;
  const char *ruled;
} halves[] = { { { 4, 6 }, "4 3 " }, { { 5, 7 }, "5 3 " }, { { 8, 9 }, "6 4 " } };

RITH_TEST_EACH (a_line_ends_each_half, halves)
{
  RithLook look = rith_look_default ();
  RithGeometry geometry =
      rith_geometry_fit (halves[_i].size, &(RithFraming){ RITH_STANCE_UPRIGHT }, FALSE, bounds);
  g_autofree Picture *picture = g_new0 (Picture, 1);
  g_autoptr (GString) ruled = g_string_new (NULL);
  RithPen pen = { begin (picture), &look, &geometry };
  RithPoint point = rith_geometry_center (&geometry, 0);

  rith_draw_board (&pen);
  finish (pen.cr);
  for (int y = 0; y < geometry.squares.height; y++)
    {
      point.y = geometry.squares.y + y;
      if ((picture->pixels[(int) point.y][(int) point.x] >> 16 & 0xff) < 0x80)
        g_string_append_printf (ruled, "%d ",
                                rith_square_rank (rith_geometry_square_at (&geometry, point)) + 1);
    }
  ck_assert_str_eq (ruled->str, halves[_i].ruled);
}
