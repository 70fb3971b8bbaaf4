#include "teach/rith-article-writer.h"

static void
write_encounter (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Encounter"));
  if (writer->rules->encounter == RITH_ENCOUNTER_ANY)
    rith_article_say (
        writer,
        _ ("End a straight move on an enemy piece, and it is captured, whatever its number."));
  else if (writer->rules->encounter == RITH_ENCOUNTER_EQUAL)
    rith_article_say (
        writer,
        _ ("End a straight move on an enemy piece of the same number, and it is captured."));
  else
    rith_article_say (writer,
                      _ ("Stand one straight move away from an enemy piece of the same number, and "
                         "it is captured. Your piece stays where it is."));
  rith_article_show (writer, rith_example_of_encounter (writer->rules, writer->size));
}

static void
write_ambush (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;
  gboolean only_sums = rules->ambush_operations == 1U << RITH_OPERATION_SUM;
  const char *const operations[] = {
    _ ("They may be added."),
    _ ("The smaller may be taken from the larger."),
    _ ("They may be multiplied."),
    _ ("The larger may be divided by the smaller, if that is exact."),
  };

  rith_article_open (writer, _ ("Ambush"));
  if (rules->ambush == RITH_AMBUSH_FLANK)
    rith_article_say (writer,
                      _ ("Put two of your pieces next to an enemy piece, on opposite sides."));
  else if (rules->ambush == RITH_AMBUSH_ADJACENT)
    rith_article_say (writer,
                      _ ("Put two of your pieces next to an enemy piece, on any two sides."));
  else
    rith_article_say (
        writer, _ ("Put two of your pieces each one straight move away from an enemy piece."));
  if (rules->ambush != RITH_AMBUSH_REACH)
    rith_article_say (writer, rules->ambush_lines == RITH_LINES_BOTH
                                  ? _ ("Diagonal neighbours count too.")
                                  : _ ("Diagonal neighbours do not count."));

  rith_article_say (writer, only_sums ? _ ("It falls if their numbers add up to its own.")
                                      : _ ("It falls if their numbers make its own."));
  for (RithOperation operation = 0; operation < G_N_ELEMENTS (operations); operation++)
    if (rules->ambush_operations & 1U << operation)
      {
        if (!only_sums)
          rith_article_say (writer, "%s", operations[operation]);
        rith_article_show (
            writer, rith_example_of_capture (rules, writer->size, RITH_CAPTURE_AMBUSH, operation));
      }
}

static void
write_assault (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;

  rith_article_open (writer, _ ("Assault"));
  rith_article_say (writer,
                    _ ("A piece captures from afar, along a clear line, when its number times the "
                       "distance equals the enemy’s number."));
  rith_article_show (writer, rith_example_of_capture (rules, writer->size, RITH_CAPTURE_ASSAULT,
                                                      RITH_OPERATION_PRODUCT));
  if (rules->assault_division)
    {
      rith_article_say (writer, _ ("Its number divided exactly by the distance captures too."));
      rith_article_show (writer, rith_example_of_capture (rules, writer->size, RITH_CAPTURE_ASSAULT,
                                                          RITH_OPERATION_QUOTIENT));
    }
  rith_article_say (
      writer,
      rules->assault == RITH_ASSAULT_BETWEEN
          ? _ ("The distance is the count of empty squares between the two.")
          : _ ("The distance counts the squares between the two, and their own squares as well."));
  rith_article_say (writer, rules->assault_lines == RITH_ASSAULT_LINES_OWN
                                ? _ ("The line is one that the piece moves along.")
                                : _ ("The line may be any rank, file or diagonal."));
  if (rules->assault_min_distance > 1)
    {
      rith_article_say (writer, _ ("The distance must be at least %d."),
                        rules->assault_min_distance);
      rith_article_show (writer, rith_example_of_short_assault (rules, writer->size));
    }
}

static void
write_power (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Capture by Power"));
  rith_article_say (writer,
                    _ ("A piece captures an enemy that is one straight move away when either "
                       "number is the square, the cube or a higher power of the other: 3 takes 9, "
                       "27 or 81, and 81 takes 9 or 3. Your piece stays where it is."));
  rith_article_show (writer,
                     rith_example_of_capture (writer->rules, writer->size, RITH_CAPTURE_POWER, 0));
}

static void
write_progression (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Capture by Progression"));
  rith_article_say (
      writer, _ ("Put two of your pieces each one straight move away from an enemy piece. It falls "
                 "if the three numbers, taken in order of size, are a progression of any kind."));
  rith_article_show (
      writer, rith_example_of_capture (writer->rules, writer->size, RITH_CAPTURE_PROGRESSION, 0));
}

static void
write_quiet_flights (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Quiet Flights"));
  rith_article_say (writer, _ ("A piece that arrives by a flight can complete a siege, but no "
                               "other capture follows that move."));
  rith_article_show (writer, rith_example_of_quiet_flight (writer->rules, writer->size));
}

static void
write_landing (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Landing"));
  rith_article_say (
      writer, _ ("If a threat of yours already stands when your turn starts, any piece of that "
                 "threat may move onto its victim, however far away, and take it. A siege does not "
                 "allow this, nor does a threat against only a pyramid’s face."));
  rith_article_show (writer, rith_example_of_landing (writer->rules, writer->size));
}

static void
write_siege (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;

  rith_article_open (writer, _ ("Siege"));
  if (rules->siege == RITH_SIEGE_IMMOBILE)
    {
      rith_article_say (
          writer, _ ("An enemy piece is captured, whatever the numbers, when something stands "
                     "within its steps on every line that it moves along. Its own pieces and the "
                     "edge of the board count, but at least one piece must be yours."));
      rith_article_show (writer,
                         rith_example_of_siege (rules, writer->size, RITH_LINES_ORTHOGONAL, FALSE));
      rith_article_show (writer,
                         rith_example_of_siege (rules, writer->size, RITH_LINES_ORTHOGONAL, TRUE));
      return;
    }
  if (rules->siege == RITH_SIEGE_BLOCKADE)
    rith_article_say (writer,
                      _ ("Block every line that an enemy piece moves along, within its steps, and "
                         "it is captured, whatever the numbers."));
  else
    rith_article_say (
        writer,
        _ ("Stand on all four sides of an enemy piece, and it is captured, whatever the numbers."));
  rith_article_show (writer,
                     rith_example_of_siege (rules, writer->size, RITH_LINES_ORTHOGONAL, FALSE));

  if (rules->siege == RITH_SIEGE_EITHER)
    {
      rith_article_say (writer, _ ("Its four corners do as well."));
      rith_article_show (writer,
                         rith_example_of_siege (rules, writer->size, RITH_LINES_DIAGONAL, FALSE));
    }
  rith_article_say (writer, _ ("Pieces of its own side never help to shut it in."));
  rith_article_say (writer, rules->siege_edges
                                ? _ ("The edge of the board counts as one of your pieces.")
                                : _ ("The edge of the board does not help either."));
  if (rules->siege_edges)
    rith_article_show (writer,
                       rith_example_of_siege (rules, writer->size, RITH_LINES_ORTHOGONAL, TRUE));
}

static void
write_timing (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("When a Threat Captures"));
  rith_article_say (writer, _ ("Pieces that stand as a capture needs them make a threat."));
  if (writer->rules->timing == RITH_TIMING_NEW && writer->rules->landing)
    {
      rith_article_say (writer, _ ("A threat captures by itself only on the move that makes it: "
                                   "when one of its pieces arrives, or its line is uncovered."));
      return;
    }
  if (writer->rules->timing == RITH_TIMING_STANDING)
    {
      rith_article_say (
          writer,
          _ ("After your move, every threat of yours captures, old or new. A piece "
             "that walks into a threat falls on the enemy’s next turn, if it still stands."));
      return;
    }
  rith_article_say (writer,
                    _ ("A threat captures only on the move that makes it: when one of its pieces "
                       "arrives, or its line is uncovered. So a piece that walks into a threat is "
                       "safe until the enemy makes it anew."));
  rith_article_show (writer, rith_example_of_escape (writer->rules, writer->size));
}

static void
write_faces (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Striking a Pyramid"));
  rith_article_say (writer,
                    _ ("A pyramid falls whole when its total is struck, or to a capture that lands "
                       "on it or shuts it in."));
  if (writer->rules->pyramid == RITH_PYRAMID_SOLID && writer->rules->ransom == RITH_RANSOM_OWNER)
    rith_article_say (
        writer,
        _ ("When only a face is struck, the pyramid’s owner picks a ransom, and then moves as "
           "usual. It is a plain piece of that number; if there is none, any lower one; and "
           "failing that, any higher one. With nothing left to pay, the pyramid falls."));
  else if (writer->rules->pyramid == RITH_PYRAMID_SOLID)
    rith_article_say (writer,
                      _ ("When only a face is struck, its owner pays a ransom: a plain piece of "
                         "that number, or else the nearest lower, or else the nearest higher. "
                         "With nothing left to pay, the pyramid falls."));
  else
    rith_article_say (writer,
                      _ ("When only a face is struck, that face is captured. The total shrinks, "
                         "and a shape’s move goes with its last face."));
  rith_article_show (writer, rith_example_of_face (writer->rules, writer->size));
  if (writer->rules->ransom == RITH_RANSOM_OWNER)
    rith_article_show (writer, rith_example_of_choice (writer->rules, writer->size));
}

static void
write_prisoners (RithArticleWriter *writer)
{
  rith_article_open (writer, _ ("Prisoners"));
  if (writer->rules->prisoners == RITH_PRISONERS_REMOVED)
    {
      rith_article_say (writer,
                        _ ("A captured piece is your prisoner, and leaves the board for good."));
      return;
    }

  if (writer->rules->prisoners == RITH_PRISONERS_RESERVE)
    rith_article_say (writer, _ ("A captured piece is your prisoner, and goes to your hand."));
  else
    rith_article_say (
        writer,
        _ ("A captured piece is your prisoner: it is turned over where it stands, and "
           "fights for you. One that was landed on, a lost face and a ransom go to your hand."));
  rith_article_say (
      writer, _ ("In place of a move, you may enter a piece from your hand on an empty square "
                 "of your back rank. A captured pyramid stays out. A piece that is won back "
                 "is nobody’s prisoner."));
}

void
rith_write_captures (RithArticleWriter *writer)
{
  const RithRules *rules = writer->rules;
  gboolean by_number = rith_rules_strike_by_number (rules);
  gboolean by_threat = by_number || rules->siege != RITH_SIEGE_OFF;

  writer->chapter = _ ("Captures");
  rith_article_open (writer, NULL);
  if (!by_threat && rules->encounter == RITH_ENCOUNTER_OFF)
    {
      rith_article_say (writer, _ ("Nothing is captured under these rules."));
      return;
    }

  rith_article_say (writer,
                    _ ("Captures happen by themselves, all at once, after your move. Lines that "
                       "they open capture nothing on that turn."));
  if (rules->encounter != RITH_ENCOUNTER_OFF)
    write_encounter (writer);
  if (rules->ambush != RITH_AMBUSH_OFF)
    write_ambush (writer);
  if (rules->assault != RITH_ASSAULT_OFF)
    write_assault (writer);
  if (rules->capture_by_power)
    write_power (writer);
  if (rules->capture_by_progression)
    write_progression (writer);
  if (rules->siege != RITH_SIEGE_OFF)
    write_siege (writer);
  if (by_threat)
    write_timing (writer);
  if (by_number && rules->flights && rules->quiet_flights)
    write_quiet_flights (writer);
  if (by_number && rules->landing)
    write_landing (writer);
  if (by_number)
    write_faces (writer);
  write_prisoners (writer);
}
