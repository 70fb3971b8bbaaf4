#include "draw/rith-label-placer.h"
#include "support/rith-test-boards.h"

static const RithRect wide = { 0, 0, 1040, 680 };
static const RithRect tall = { 0, 0, 360, 540 };

static gboolean
holds (RithRect outer, RithRect inner)
{
  return rith_rect_overlap (outer, inner) == inner.width * inner.height;
}

static const struct
{
  gboolean tall, flipped;
  const char *top_left, *right_of_d8, *below_d8;
} stances[] = {
  { FALSE, FALSE, "a1", "d9", "e8" },
  { FALSE, TRUE, "h16", "d7", "c8" },
  { TRUE, FALSE, "a16", "e8", "d7" },
  { TRUE, TRUE, "h1", "c8", "d9" },
};

RITH_TEST_EACH (lies_or_stands_by_its_room, stances)
{
  RithGeometry geometry =
      rith_geometry_fit (RITH_SIZE_FULL, &(RithFraming){ .flipped = stances[_i].flipped }, TRUE,
                         stances[_i].tall ? tall : wide);
  RithSquare corner =
      rith_geometry_square_at (&geometry, (RithPoint){ geometry.squares.x, geometry.squares.y });

  ck_assert_int_eq (geometry.lying, !stances[_i].tall);
  ck_assert_str_eq (rith_square_name (corner), stances[_i].top_left);
  ck_assert_str_eq (rith_square_name (rith_geometry_step (&geometry, SQUARE ("d8"), 1, 0)),
                    stances[_i].right_of_d8);
  ck_assert_str_eq (rith_square_name (rith_geometry_step (&geometry, SQUARE ("d8"), 0, 1)),
                    stances[_i].below_d8);
  ck_assert_int_eq (rith_geometry_step (&geometry, corner, -1, 0), RITH_NO_SQUARE);

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithPoint heading = rith_geometry_heading (&geometry, direction);

      ck_assert_int_eq (
          rith_geometry_step (&geometry, SQUARE ("d8"), (int) heading.x, (int) heading.y),
          rith_square_step (SQUARE ("d8"), direction, 1));
    }
}

static RithFraming
random_framing (GRand *rand)
{
  RithSet corners = RITH_SET_EMPTY;

  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    rith_set_add (&corners, (guint) g_rand_int_range (rand, 0, RITH_N_SQUARES));
  return (RithFraming){ (RithStance) g_rand_int_range (rand, 0, 3), g_rand_boolean (rand),
                        rith_crop_around (corners, 1) };
}

RITH_TEST_LOOP (squares_and_points_agree, 30)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  RithFraming framing = random_framing (rand);
  RithRect bounds = { 7, 11, g_rand_int_range (rand, 100, 4000),
                      g_rand_int_range (rand, 100, 2200) };
  RithSize size = { (guint8) g_rand_int_range (rand, RITH_MIN_FILES, RITH_N_FILES + 1),
                    (guint8) g_rand_int_range (rand, RITH_MIN_RANKS, RITH_N_RANKS + 1) };
  RithGeometry geometry = rith_geometry_fit (size, &framing, _i % 2, bounds);
  int shown = 0;

  ck_assert (holds (bounds, geometry.board));
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    if (rith_geometry_shows (&geometry, square))
      {
        RithRect rect = rith_geometry_rect (&geometry, square);

        shown++;
        ck_assert (rith_size_has (size, square));
        ck_assert (holds (geometry.squares, rect));
        ck_assert_int_eq (rith_geometry_square_at (&geometry, (RithPoint){ rect.x, rect.y }),
                          square);
        ck_assert_int_eq (
            rith_geometry_square_at (
                &geometry, (RithPoint){ rect.x + rect.width - 0.1, rect.y + rect.height - 0.1 }),
            square);
      }
  ck_assert_int_eq (shown, geometry.columns * geometry.rows);
}

RITH_TEST (a_measured_size_gives_that_cell)
{
  for (int cell = 1; cell < 200; cell++)
    for (gboolean coordinates = FALSE; coordinates <= TRUE; coordinates++)
      {
        RithFraming framing = { RITH_STANCE_UPRIGHT };

        ck_assert_double_eq (
            rith_geometry_fit (RITH_SIZE_FULL, &framing, coordinates,
                               rith_geometry_measure (RITH_SIZE_FULL, &framing, coordinates, cell))
                .cell,
            cell);
      }
}

RITH_TEST (a_crop_stops_at_the_edge)
{
  RithCrop crop = rith_crop_around (
      rith_set_union (rith_set_of (SQUARE ("a15")), rith_set_of (SQUARE ("c12"))), 2);

  ck_assert_mem_eq (&crop, (&(RithCrop){ 0, 9, 5, 7 }), sizeof crop);
}

RITH_TEST_LOOP (labels_stay_in_view_and_apart, 8)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  RithGeometry geometry =
      rith_geometry_fit (RITH_SIZE_FULL, &(RithFraming){ 0 }, TRUE, _i % 2 ? tall : wide);
  RithSquare square = _i < 2 ? 0 : (RithSquare) g_rand_int_range (rand, 0, RITH_N_SQUARES);
  g_auto (RithLabelPlacer) placer = { 0 };
  RithRect placed[4];

  rith_label_placer_init (&placer, &geometry, RITH_SET_EMPTY, rith_set_of (square));
  for (guint i = 0; i < G_N_ELEMENTS (placed); i++)
    {
      placed[i] =
          rith_label_placer_place (&placer, rith_geometry_center (&geometry, square), 190, 34);
      ck_assert (holds (geometry.bounds, placed[i]));
      for (guint earlier = 0; earlier < i; earlier++)
        ck_assert_double_eq (rith_rect_overlap (placed[i], placed[earlier]), 0);
    }
  ck_assert_double_lt (rith_rect_overlap (placed[0], rith_geometry_rect (&geometry, square)),
                       geometry.cell * geometry.cell / 20);
}
