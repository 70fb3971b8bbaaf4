#include "teach/rith-article-writer.h"
#include "text/rith-words.h"

static void
write_halves (RithArticleWriter *writer)
{
  int ranks = writer->size.ranks;

  rith_article_say (writer,
                    _ ("The enemy half is ranks %d to %d for White, and 1 to %d for Black."),
                    rith_size_ranks_to_enemy_half (writer->size) + 1, ranks, ranks / 2);
  if (ranks % 2 == 1)
    rith_article_say (writer, _ ("The middle rank is in neither half."));
}

static void
write_figures (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;

  rith_article_open (writer, _ ("Figures"));
  rith_article_say (writer,
                    _ ("The pieces of a figure are evenly spaced. Three or four make a line, in "
                       "order of their numbers, and four also make the corners of a square."));
  if (!rith_rules_lists (rules, RITH_REASON_MAGNA))
    return;

  if (rules->right_angles == RITH_RIGHT_ANGLES_NONE)
    rith_article_say (writer, _ ("A right angle is no figure."));
  else if (rules->right_angles == RITH_RIGHT_ANGLES_ORTHOGONAL)
    rith_article_say (writer, _ ("Three in order also make a right angle, along a rank and a file "
                                 "but not along diagonals."));
  else
    rith_article_say (writer, _ ("Three in order also make a right angle, along a rank and a file "
                                 "or along two diagonals."));
  rith_article_show (writer,
                     rith_example_of_right_angle (rules, writer->size, RITH_LINES_ORTHOGONAL));
  rith_article_show (writer,
                     rith_example_of_right_angle (rules, writer->size, RITH_LINES_DIAGONAL));
}

static void
write_pool (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;
  const char *const pools[] = {
    [RITH_POOL_ADVANCED] =
        _ ("Your prisoners count, and so do your pieces that stand in the enemy half."),
    [RITH_POOL_ARMY] = _ ("Your prisoners count, and so do all your pieces on the board."),
    [RITH_POOL_PRISONERS] = _ ("Only your prisoners count."),
    [RITH_POOL_BOARD] =
        _ ("Only your pieces in the enemy half count, and they must stand in a figure."),
  };

  rith_article_open (writer, _ ("Pieces in a Harmony"));
  rith_article_say (writer, "%s", pools[rules->harmony]);
  if (rules->harmony == RITH_POOL_ADVANCED || rules->harmony == RITH_POOL_BOARD)
    write_halves (writer);
  if (rules->harmony_needs_prisoner && rules->harmony != RITH_POOL_PRISONERS)
    rith_article_say (writer, _ ("At least one of the pieces must be a prisoner."));
  rith_article_say (writer,
                    _ ("Their numbers must all differ, and a pyramid counts as its total."));
  if (rules->pyramid_first)
    rith_article_say (writer, _ ("No harmony wins while an enemy pyramid is on the board."));
}

static void
write_progressions (RithArticleWriter *writer)
{
  static const guint examples[][3] = { { 2, 3, 4 }, { 4, 8, 16 }, { 3, 4, 6 } };

  rith_article_open (writer, _ ("Progressions"));
  rith_article_say (
      writer, _ ("Three numbers are an arithmetic progression if they rise by the same difference "
                 "(+2, +2), and a geometric one if they rise by the same ratio (×2, ×2). They are "
                 "harmonic if the last is to the first as the second difference is to the first "
                 "difference. A set of pieces whose numbers can win in this way is a harmony."));
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    rith_article_show (writer,
                       rith_example_of_harmony (writer->rules, writer->size, examples[i], 3));
}

static void
write_major (RithArticleWriter *writer, RithReason victory)
{
  static const guint two_kinds[] = { 2, 3, 4, 8 };
  static const guint three_kinds[] = { 4, 6, 9, 12 };

  rith_article_open (writer, rith_reason_title (victory));
  if (victory == RITH_REASON_MAGNA)
    {
      rith_article_say (writer, _ ("You win with three numbers in a progression of any kind."));
      return;
    }

  rith_article_say (
      writer,
      victory == RITH_REASON_MAJOR
          ? _ ("You win with four numbers whose groups of three show two kinds of progression.")
          : _ ("You win with four numbers whose groups of three show all three kinds of "
               "progression."));
  if (writer->rules->four_term_proportion)
    rith_article_say (
        writer,
        _ ("Four numbers in proportion, as 2 is to 3 and 4 to 6, also count as geometric."));
  rith_article_show (
      writer, rith_example_of_harmony (writer->rules, writer->size,
                                       victory == RITH_REASON_MAJOR ? two_kinds : three_kinds, 4));
}

static void
write_minor (RithArticleWriter *writer, RithReason victory)
{
  const RithRules *rules = writer->rules;
  guint pieces = rules->target_pieces;
  guint digits = rules->target_digits;

  rith_article_open (writer, rith_reason_title (victory));
  if (victory == RITH_REASON_CORPORE)
    {
      rith_article_say (writer,
                        g_dngettext (GETTEXT_PACKAGE, "You win by holding %u prisoner.",
                                     "You win by holding %u prisoners.", pieces),
                        pieces);
      return;
    }

  rith_article_say (
      writer,
      _ ("You win when some of your prisoners add up to %u or more as White, or %u or "
         "more as Black."),
      rules->target_value[RITH_WHITE], rules->target_value[RITH_BLACK]);
  if (rith_minor_counts_pieces (victory))
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE, "The sum must be made of exactly %u piece.",
                                   "The sum must be made of exactly %u pieces.", pieces),
                      pieces);
  if (rith_minor_counts_digits (victory))
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE,
                                   "Their numbers may have %u digit in all, and no more.",
                                   "Their numbers may have %u digits in all, and no more.", digits),
                      digits);
}

void
rith_write_victories (RithArticleWriter *writer)
{
  writer->chapter = _ ("Winning");
  rith_article_open (writer, NULL);
  rith_article_say (writer,
                    writer->rules->victories == 0
                        ? _ ("No victory is played for: these rules are for free study.")
                        : _ ("The game is won by the move that completes a victory below."));

  if (rith_rules_lists_harmony (writer->rules))
    {
      write_progressions (writer);
      write_pool (writer);
      if (writer->rules->harmony == RITH_POOL_BOARD)
        write_figures (writer);
    }
  for (RithReason victory = RITH_REASON_MAGNA; rith_reason_is_harmony (victory); victory--)
    if (rith_rules_lists (writer->rules, victory))
      write_major (writer, victory);
  for (RithReason victory = RITH_REASON_CORPORE; rith_reason_is_minor (victory); victory--)
    if (rith_rules_lists (writer->rules, victory))
      write_minor (writer, victory);
}
