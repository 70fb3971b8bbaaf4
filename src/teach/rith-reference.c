#include "teach/rith-reference.h"

#include "teach/rith-article-writer.h"

static void
article_free (gpointer data)
{
  RithArticle *article = data;

  g_string_free (article->text, TRUE);
  g_ptr_array_unref (article->examples);
  g_free (article);
}

static void
write_overview (RithArticleWriter *writer, const RithPosition *start)
{
  writer->chapter = _ ("The Game");
  rith_article_open (writer, NULL);
  rith_article_say (
      writer,
      _ ("Two armies of numbers meet on a board of %u files (the columns) and %u ranks (the rows). "
         "A piece’s shape says how it moves, and its number what it can capture."),
      start->size.files, start->size.ranks);
  rith_article_say (writer, start->turn == RITH_WHITE ? _ ("White moves first.")
                                                      : _ ("Black moves first."));
  rith_article_say (writer, _ ("The sides take turns, and cannot pass."));
  rith_article_show (writer, rith_example_of_start (start));
}

static void
write_shape (RithArticleWriter *writer, RithShape shape)
{
  static const char *const titles[] = { N_ ("Circles"), N_ ("Triangles"), N_ ("Squares") };
  guint steps = (guint) writer->rules->steps[shape];

  rith_article_open (writer, _ (titles[shape]));
  if (writer->rules->lines[shape] == RITH_LINES_ORTHOGONAL)
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE,
                                   "They move exactly %u step along a rank or a file.",
                                   "They move exactly %u steps along a rank or a file.", steps),
                      steps);
  else if (writer->rules->lines[shape] == RITH_LINES_DIAGONAL)
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE, "They move exactly %u step along a diagonal.",
                                   "They move exactly %u steps along a diagonal.", steps),
                      steps);
  else
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE,
                                   "They move exactly %u step along a rank, a file or a diagonal.",
                                   "They move exactly %u steps along a rank, a file or a diagonal.",
                                   steps),
                      steps);

  if (writer->rules->flights && shape != RITH_CIRCLE)
    rith_article_say (writer,
                      _ ("They may also fly, over anything, to an empty square that is as far "
                         "along a rank or a file and one step to the side."));
  if (steps >= writer->size.ranks && steps >= writer->size.files)
    rith_article_say (writer, _ ("This board is too small for that move."));
  else
    rith_article_show (writer, rith_example_of_moves (writer->rules, writer->size, shape));
}

static void
write_moves (RithArticleWriter *writer)
{
  writer->chapter = _ ("Moves");
  rith_article_open (writer, NULL);
  rith_article_say (writer,
                    _ ("A piece moves in one straight line, over empty squares only, and never "
                       "stops short."));
  for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
    write_shape (writer, shape);

  rith_article_open (writer, _ ("Pyramids"));
  rith_article_say (
      writer,
      _ ("A pyramid is made of faces, each a shape with a number, and is worth their total."));
  if (writer->rules->pyramid_values == RITH_PYRAMID_VALUES_FACE)
    rith_article_say (writer,
                      _ ("Each time, you choose a face and it moves as that shape. Until it moves "
                         "again, it captures with that face’s number or with its total."));
  else
    rith_article_say (writer,
                      _ ("It moves as any shape that it has, and captures with any face’s number "
                         "or with its total."));
  rith_article_show (writer, rith_example_of_moves (writer->rules, writer->size, RITH_PYRAMID));
}

static void
write_ending (RithArticleWriter *writer)
{
  guint limit = writer->rules->quiet_limit;

  rith_article_open (writer, _ ("Other Endings"));
  rith_article_say (writer,
                    _ ("A side with no legal move loses. The game is drawn when the same position "
                       "stands for the third time."));
  if (limit > 0)
    rith_article_say (writer,
                      g_dngettext (GETTEXT_PACKAGE,
                                   "It is also drawn after %u move that captures nothing.",
                                   "It is also drawn after %u moves in a row that capture nothing, "
                                   "counting those of both sides.",
                                   limit),
                      limit);
  rith_article_say (writer, _ ("Players may resign, or agree a draw."));
}

static void
write_history (RithArticleWriter *writer)
{
  writer->chapter = _ ("History");
  rith_article_open (writer, NULL);
  rith_article_say (writer,
                    _ ("The name means “battle of numbers”. The game is first recorded around "
                       "1030, when Asilo, a cleric of Würzburg, devised it to teach the "
                       "arithmetic of Boethius. From the schools of southern Germany it spread "
                       "through Europe: Roger Bacon recommended it to students, and Thomas More "
                       "had his Utopians play it. Accounts of it were printed from about 1480 to "
                       "1616, and England knew it as the Philosophers’ Game. It faded at the end "
                       "of the seventeenth century. Its rules were never the same for long, which "
                       "is why there are variants."));
  rith_article_open (writer, _ ("Sources"));
  rith_article_say (writer,
                    _ ("Peter Mebben, “Rithmomachia, the Philosophers’ Game: A Mediaeval Battle "
                       "of Numbers” (jducoeur.org/game-hist/mebben.ryth.html); “Zahlenkampfspiel” "
                       "in the German Wikipedia. The historical variants follow Lever and Fulke "
                       "(1563); Boissière (1556), as Boutin retells him; and Selenus (1616), who "
                       "reaches us through Illmer and Mebben."));
}

GPtrArray *
rith_reference_write (const RithRules *rules, const RithPosition *start)
{
  RithArticleWriter writer = { rules, start->size, g_ptr_array_new_with_free_func (article_free) };

  write_overview (&writer, start);
  write_moves (&writer);
  rith_write_captures (&writer);
  rith_write_victories (&writer);
  write_ending (&writer);
  write_history (&writer);
  return writer.articles;
}
