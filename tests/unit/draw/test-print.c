#include "draw/print/rith-line-art.h"
#include "draw/print/rith-print-board.h"
#include "draw/print/rith-print.h"
#include "model/session/rith-game-record.h"
#include "support/rith-test-boards.h"

static RithPages *
print (RithGame *game, RithPrintKind kind, RithPaper paper)
{
  g_autoptr (RithRecord) record = rith_record_new (game);
  g_autoptr (GError) error = NULL;
  RithPages *pages =
      rith_print_record (record, kind, paper, (RithWorksheetOptions){ 4, 3, 1 }, &error);

  rith_assert_no_error (error);
  return pages;
}

/* A pixel to the point, and one that is not clear is ink. */
static cairo_surface_t *
render (const RithPages *pages, guint index)
{
  RithRect paper = rith_paper_measure (rith_pages_get_paper (pages));
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) paper.width, (int) paper.height);
  cairo_t *cr = cairo_create (image);

  rith_pages_draw (pages, index, cr);
  ck_assert_int_eq (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static guint8 *
row_of (cairo_surface_t *image, int y)
{
  return cairo_image_surface_get_data (image) +
         (gsize) y * (gsize) cairo_image_surface_get_stride (image);
}

static void
assert_within_margins (const RithPages *pages)
{
  ck_assert_uint_gt (rith_pages_count (pages), 0);
  for (guint i = 0; i < rith_pages_count (pages); i++)
    {
      cairo_surface_t *image = render (pages, i);
      int width = cairo_image_surface_get_width (image);
      int height = cairo_image_surface_get_height (image);

      for (int y = 0; y < height; y++)
        {
          gboolean is_margin = y < RITH_PAGE_MARGIN || y > height - RITH_PAGE_MARGIN;
          const guint8 *row = row_of (image, y);

          for (int x = 0; x < (is_margin ? width : RITH_PAGE_MARGIN - 1); x++)
            if (row[x] != 0 || row[width - 1 - x] != 0)
              ck_abort_msg ("Page %u of “%s” has ink %d from the side and %d from the top", i + 1,
                            rith_pages_get_title (pages), x, y);
        }
      cairo_surface_destroy (image);
    }
}

static RithGame *
wordy_game (void)
{
  g_autofree char *word = g_strnfill (400, 'W');
  g_autofree char *text = g_strdup_printf (
      "[Rithmomachia]\nname=%s\ndescription=%s\nx-variant-name=%s\n"
      "[Rules]\nvariant=turncoat\ncapture-by-progression=true\nambush-operations=sum;difference\n"
      "[Game]\nwhite=%s\nmoves={%s} c4-c5! {%s %s %s [%%cal Ga1h16]} ({%s} d4-d5?) c13-c12\n",
      word, word, word, word, word, word, word, word, word);

  return sample_game (text);
}

RITH_TEST_LOOP (nothing_leaves_the_margins, RITH_N_PRINT_KINDS)
{
  g_autoptr (RithGame) small = sample_game (
      "[Position]\nfiles=6\nranks=8\n8=bC3 bC9 bT12 bS16 . .\n1=wC2 wC4 wT6 wP(C1+S7) . .\n");
  g_autoptr (RithGame) wordy = wordy_game ();

  for (RithPaper paper = RITH_PAPER_A4; paper <= RITH_PAPER_LETTER; paper++)
    {
      g_autoptr (RithPages) small_pages = print (small, _i, paper);
      g_autoptr (RithPages) wordy_pages = print (wordy, _i, paper);

      assert_within_margins (small_pages);
      assert_within_margins (wordy_pages);
    }
}

static const struct
{
  const char *size;
  guint sheets;
} boards[] = { { "files=4\nranks=6", 1 }, { "files=6\nranks=8", 1 },  { "files=8\nranks=6", 1 },
               { "files=7\nranks=8", 2 }, { "files=8\nranks=12", 2 }, { "files=8\nranks=16", 3 } };

RITH_TEST_EACH (a_board_takes_as_few_sheets_as_hold_it, boards)
{
  g_autofree char *text = g_strdup_printf ("[Position]\n%s\n", boards[_i].size);
  g_autoptr (RithGame) game = sample_game (text);
  g_autoptr (RithPages) pages = print (game, RITH_PRINT_BOARD, RITH_PAPER_LETTER);

  ck_assert_uint_eq (rith_pages_count (pages), boards[_i].sheets);
  assert_within_margins (pages);
}

/* The longest run of ink, or of clear paper between inks, in the row at @y. */
static int
longest_run (cairo_surface_t *image, int y, gboolean ink)
{
  const guint8 *row = row_of (image, y);
  int longest = 0;
  int start = -1;

  for (int x = 1; x < cairo_image_surface_get_width (image); x++)
    if ((row[x] != 0) != (row[x - 1] != 0))
      {
        if ((row[x] != 0) == ink)
          start = x;
        else if (start >= 0)
          longest = MAX (longest, x - start);
      }
  return longest;
}

RITH_TEST (a_piece_fits_a_square)
{
  g_autoptr (RithGame) game = sample_game ("[Position]\nfiles=4\nranks=6\n1=wC2 wT6 wS15 .\n");
  g_autoptr (RithPages) board = print (game, RITH_PRINT_BOARD, RITH_PAPER_LETTER);
  g_autoptr (RithPages) pieces = print (game, RITH_PRINT_PIECES, RITH_PAPER_A4);
  cairo_surface_t *squares = render (board, 0);
  cairo_surface_t *sheet = render (pieces, 0);
  int square = longest_run (squares, 240, FALSE);
  int widest = 0;

  /* The rules under the headings are no pieces. */
  for (int y = 0; y < cairo_image_surface_get_height (sheet); y++)
    if (longest_run (sheet, y, TRUE) < 500)
      widest = MAX (widest, longest_run (sheet, y, TRUE));
  ck_assert_double_eq_tol (square, RITH_PRINT_SQUARE, 3);
  ck_assert_int_lt (widest, square);
  ck_assert_int_gt (widest, square * 4 / 5);
  cairo_surface_destroy (squares);
  cairo_surface_destroy (sheet);
}

RITH_TEST (the_longest_rules_take_two_pages)
{
  g_autoptr (RithGame) game = sample_game (
      "[Rules]\nvariant=fulke-first\nassault=between\nassault-division=true\nassault-min-distance="
      "2\n"
      "capture-by-power=true\ncapture-by-progression=true\nsiege=either\nsiege-edges=true\n"
      "pyramid=solid\nransom=owner\nright-angles=any\n"
      "victories=magna;major;grand;corpore;bonis;lite;honore;liteque\n");
  g_autoptr (RithPages) pages = print (game, RITH_PRINT_RULES, RITH_PAPER_LETTER);

  ck_assert_uint_eq (rith_pages_count (pages), 2);
  assert_within_margins (pages);
}

RITH_TEST (numbers_that_turn_into_others_are_known)
{
  static const guint turning[] = { 6, 9, 16, 66, 81, 91, 169, 109 };
  static const guint safe[] = { 1, 8, 69, 88, 90, 190, 36, 121 };

  for (guint i = 0; i < G_N_ELEMENTS (turning); i++)
    {
      ck_assert (rith_number_turns_into_another (turning[i]));
      ck_assert (!rith_number_turns_into_another (safe[i]));
    }
}

RITH_TEST (a_list_of_exercises_is_a_worksheet)
{
  g_autoptr (RithGame) game = sample_game ("[Rules]\n");
  g_autoptr (GPtrArray) exercises =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rith_exercise_free);
  g_autofree char *question = g_strnfill (5000, 'W');
  g_autoptr (RithPages) pages = NULL;
  RithMoveList all;

  rith_moves_generate (rith_game_get_rules (game), rith_game_get_start (game), &all);
  g_ptr_array_add (exercises,
                   rith_exercise_new_on_board (rith_game_get_rules (game),
                                               rith_game_get_start (game), question, "Any", &all));
  pages = rith_print_exercises ("Mine", exercises, RITH_PAPER_A4);
  ck_assert_uint_gt (rith_pages_count (pages), 2);
  assert_within_margins (pages);
}
