#include "rules/rith-options.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-minor.h"

#define FIELD(name) G_STRUCT_OFFSET (RithRules, name)
#define HISTORICAL TRUE

static const RithChoice move_lines[] = {
  { "orthogonal", RITH_LINES_ORTHOGONAL, N_ ("Ranks and files") },
  { "diagonal", RITH_LINES_DIAGONAL, N_ ("Diagonals"), HISTORICAL },
  { "both", RITH_LINES_BOTH, N_ ("All eight ways") },
  { NULL },
};

static const RithChoice pyramid_values[] = {
  { "face", RITH_PYRAMID_VALUES_FACE, N_ ("The face in use") },
  { "layers", RITH_PYRAMID_VALUES_LAYERS, N_ ("Any face"), HISTORICAL },
  { NULL },
};

static const RithChoice encounters[] = {
  { "any", RITH_ENCOUNTER_ANY, N_ ("Land on any value") },
  { "equal", RITH_ENCOUNTER_EQUAL, N_ ("Land on an equal value"), HISTORICAL },
  { "reach", RITH_ENCOUNTER_REACH, N_ ("Reach an equal value"), HISTORICAL },
  /* Translators: a way of capturing that is not played. */
  { "off", RITH_ENCOUNTER_OFF, N_ ("Not played") },
  { NULL },
};

static const RithChoice ambushes[] = {
  { "flank", RITH_AMBUSH_FLANK, N_ ("On opposite sides") },
  { "adjacent", RITH_AMBUSH_ADJACENT, N_ ("On any two sides") },
  { "reach", RITH_AMBUSH_REACH, N_ ("Both one move away"), HISTORICAL },
  { "off", RITH_AMBUSH_OFF, N_ ("Not played") },
  { NULL },
};

static const RithChoice ambush_lines[] = {
  { "orthogonal", RITH_LINES_ORTHOGONAL, N_ ("Ranks and files") },
  { "both", RITH_LINES_BOTH, N_ ("All eight ways") },
  { NULL },
};

static const RithChoice operations[] = {
  { "sum", 1 << RITH_OPERATION_SUM, N_ ("Sum") },
  { "difference", 1 << RITH_OPERATION_DIFFERENCE, N_ ("Difference") },
  { "product", 1 << RITH_OPERATION_PRODUCT, N_ ("Product") },
  { "quotient", 1 << RITH_OPERATION_QUOTIENT, N_ ("Quotient") },
  { NULL },
};

static const RithChoice assaults[] = {
  { "between", RITH_ASSAULT_BETWEEN, N_ ("Squares between") },
  { "inclusive", RITH_ASSAULT_INCLUSIVE, N_ ("Both ends counted") },
  { "off", RITH_ASSAULT_OFF, N_ ("Not played") },
  { NULL },
};

static const RithChoice assault_lines[] = {
  { "own", RITH_ASSAULT_LINES_OWN, N_ ("As the piece moves") },
  { "both", RITH_ASSAULT_LINES_BOTH, N_ ("All eight ways") },
  { NULL },
};

static const RithChoice sieges[] = {
  { "orthogonal", RITH_SIEGE_ORTHOGONAL, N_ ("Four sides") },
  { "either", RITH_SIEGE_EITHER, N_ ("Four sides or corners"), HISTORICAL },
  { "blockade", RITH_SIEGE_BLOCKADE, N_ ("Every move blocked"), HISTORICAL },
  { "immobile", RITH_SIEGE_IMMOBILE, N_ ("Blocked by anything"), HISTORICAL },
  { "off", RITH_SIEGE_OFF, N_ ("Not played") },
  { NULL },
};

static const RithChoice timings[] = {
  { "new", RITH_TIMING_NEW, N_ ("New ones only") },
  { "standing", RITH_TIMING_STANDING, N_ ("All that stand"), HISTORICAL },
  { NULL },
};

static const RithChoice pyramid_builds[] = {
  { "solid", RITH_PYRAMID_SOLID, N_ ("A ransom is paid") },
  { "stack", RITH_PYRAMID_STACK, N_ ("The face is lost") },
  { NULL },
};

static const RithChoice ransoms[] = {
  { "fixed", RITH_RANSOM_FIXED, N_ ("The nearest value") },
  { "owner", RITH_RANSOM_OWNER, N_ ("The owner picks") },
  { NULL },
};

static const RithChoice right_angles[] = {
  { "any", RITH_RIGHT_ANGLES_ANY, N_ ("All eight ways") },
  { "orthogonal", RITH_RIGHT_ANGLES_ORTHOGONAL, N_ ("Ranks and files") },
  { "none", RITH_RIGHT_ANGLES_NONE, N_ ("Not played") },
  { NULL },
};

static const RithChoice prisoner_fates[] = {
  { "removed", RITH_PRISONERS_REMOVED, N_ ("Leave the game") },
  { "reserve", RITH_PRISONERS_RESERVE, N_ ("Can be entered"), HISTORICAL },
  { "turned", RITH_PRISONERS_TURNED, N_ ("Are turned over") },
  { NULL },
};

static const RithChoice victories[] = {
  { "magna", 1 << RITH_REASON_MAGNA, N_ ("Victoria magna") },
  { "major", 1 << RITH_REASON_MAJOR, N_ ("Victoria major") },
  { "grand", 1 << RITH_REASON_GRAND, N_ ("Grand victory") },
  { "corpore", 1 << RITH_REASON_CORPORE, N_ ("De corpore") },
  { "bonis", 1 << RITH_REASON_BONIS, N_ ("De bonis") },
  { "lite", 1 << RITH_REASON_LITE, N_ ("De lite") },
  { "honore", 1 << RITH_REASON_HONORE, N_ ("De honore") },
  { "liteque", 1 << RITH_REASON_LITEQUE, N_ ("De honore liteque") },
  { NULL },
};

static const RithChoice pools[] = {
  { "advanced", RITH_POOL_ADVANCED, N_ ("Prisoners and advanced") },
  { "army", RITH_POOL_ARMY, N_ ("Prisoners and army") },
  { "prisoners", RITH_POOL_PRISONERS, N_ ("Prisoners only") },
  { "board", RITH_POOL_BOARD, N_ ("Advanced, in a figure"), HISTORICAL },
  { NULL },
};

static gboolean
has_ambush (const RithRules *rules)
{
  return rules->ambush != RITH_AMBUSH_OFF;
}

static gboolean
has_close_ambush (const RithRules *rules)
{
  return has_ambush (rules) && rules->ambush != RITH_AMBUSH_REACH;
}

static gboolean
has_assault (const RithRules *rules)
{
  return rules->assault != RITH_ASSAULT_OFF;
}

static gboolean
has_siege (const RithRules *rules)
{
  return rules->siege != RITH_SIEGE_OFF;
}

static gboolean
has_siege_by_agents (const RithRules *rules)
{
  return has_siege (rules) && rules->siege != RITH_SIEGE_IMMOBILE;
}

static gboolean
flights_can_strike (const RithRules *rules)
{
  return rules->flights && rith_rules_strike_by_number (rules);
}

static gboolean
has_ransoms (const RithRules *rules)
{
  return rules->pyramid == RITH_PYRAMID_SOLID && rith_rules_strike_by_number (rules);
}

static gboolean
has_threats (const RithRules *rules)
{
  return rith_rules_strike_by_number (rules) || has_siege (rules);
}

static gboolean
lists_minor (const RithRules *rules, gboolean (*counts) (RithReason victory))
{
  for (RithReason victory = RITH_REASON_LITEQUE; victory <= RITH_REASON_CORPORE; victory++)
    if (rith_rules_lists (rules, victory) && counts (victory))
      return TRUE;
  return FALSE;
}

static gboolean
counts_pieces (const RithRules *rules)
{
  return lists_minor (rules, rith_minor_counts_pieces);
}

static gboolean
counts_sum (const RithRules *rules)
{
  return lists_minor (rules, rith_minor_counts_sum);
}

static gboolean
counts_digits (const RithRules *rules)
{
  return lists_minor (rules, rith_minor_counts_digits);
}

/* Free study wins by nothing, but still shows harmonies. */
static gboolean
seeks_harmonies (const RithRules *rules)
{
  return rules->victories == 0 || rith_rules_lists_harmony (rules);
}

static gboolean
seeks_figures_of_three (const RithRules *rules)
{
  return rules->harmony == RITH_POOL_BOARD &&
         (rules->victories == 0 || rith_rules_lists (rules, RITH_REASON_MAGNA));
}

static gboolean
seeks_fours (const RithRules *rules)
{
  return rules->victories == 0 || rith_rules_lists (rules, RITH_REASON_MAJOR) ||
         rith_rules_lists (rules, RITH_REASON_GRAND);
}

/* clang-format off */
static const RithOption options[] = {
  { "circle-steps", RITH_OPTION_NUMBER, RITH_TOPIC_MOVES, FIELD (steps[RITH_CIRCLE]),
    N_ ("Circle’s Steps"), N_ ("A circle moves exactly this many squares"),
    .least = 1, .most = 7 },
  { "triangle-steps", RITH_OPTION_NUMBER, RITH_TOPIC_MOVES, FIELD (steps[RITH_TRIANGLE]),
    N_ ("Triangle’s Steps"), N_ ("A triangle moves exactly this many squares"),
    .least = 1, .most = 7 },
  { "square-steps", RITH_OPTION_NUMBER, RITH_TOPIC_MOVES, FIELD (steps[RITH_SQUARE]),
    N_ ("Square’s Steps"), N_ ("A square piece moves exactly this many squares"),
    .least = 1, .most = 7 },
  { "circle-lines", RITH_OPTION_CHOICE, RITH_TOPIC_MOVES, FIELD (lines[RITH_CIRCLE]),
    N_ ("Circle’s Lines"), N_ ("The directions that a circle moves in"), move_lines },
  { "triangle-lines", RITH_OPTION_CHOICE, RITH_TOPIC_MOVES, FIELD (lines[RITH_TRIANGLE]),
    N_ ("Triangle’s Lines"), N_ ("The directions that a triangle moves in"), move_lines },
  { "square-lines", RITH_OPTION_CHOICE, RITH_TOPIC_MOVES, FIELD (lines[RITH_SQUARE]),
    N_ ("Square’s Lines"), N_ ("The directions that a square piece moves in"), move_lines },
  { "flights", RITH_OPTION_SWITCH, RITH_TOPIC_MOVES, FIELD (flights),
    N_ ("Flights"), N_ ("Triangles and squares may jump their steps and one to the side"),
    .historical = TRUE },
  { "quiet-flights", RITH_OPTION_SWITCH, RITH_TOPIC_MOVES, FIELD (quiet_flights),
    N_ ("Quiet Flights"), N_ ("After a flight, only a siege captures"),
    .historical = TRUE, .since_version_2 = TRUE, .applies = flights_can_strike },
  { "pyramid-values", RITH_OPTION_CHOICE, RITH_TOPIC_PYRAMIDS, FIELD (pyramid_values),
    N_ ("A Pyramid Strikes With"), N_ ("What it can use besides its total"), pyramid_values },

  { "encounter", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (encounter),
    N_ ("Encounter"), N_ ("One piece captures another that is a move away"), encounters },
  { "ambush", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (ambush),
    N_ ("Ambush"), N_ ("Two pieces combine their numbers against a victim"), ambushes },
  { "ambush-lines", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (ambush_lines),
    N_ ("Ambush Lines"), N_ ("Which squares count as next to the victim"), ambush_lines,
    .applies = has_close_ambush },
  { "ambush-operations", RITH_OPTION_LIST, RITH_TOPIC_CAPTURES, FIELD (ambush_operations),
    N_ ("Ambush Arithmetic"), N_ ("How the two numbers may be combined"), operations,
    .least = 1, .applies = has_ambush },
  { "assault", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (assault),
    N_ ("Assault"), N_ ("A piece strikes with its number times the distance"), assaults },
  { "assault-lines", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (assault_lines),
    N_ ("Assault Lines"), N_ ("The directions that an assault can go in"), assault_lines,
    .applies = has_assault },
  { "assault-division", RITH_OPTION_SWITCH, RITH_TOPIC_CAPTURES, FIELD (assault_division),
    N_ ("Assault by Division"), N_ ("A piece also strikes with its number over the distance"),
    .historical = TRUE, .applies = has_assault },
  { "assault-min-distance", RITH_OPTION_NUMBER, RITH_TOPIC_CAPTURES, FIELD (assault_min_distance),
    N_ ("Shortest Assault"), N_ ("An assault needs at least this distance"),
    .least = 1, .most = 15, .historical = TRUE, .since_version_2 = TRUE, .applies = has_assault },
  { "capture-by-power", RITH_OPTION_SWITCH, RITH_TOPIC_CAPTURES, FIELD (capture_by_power),
    N_ ("Capture by Power"), N_ ("A piece strikes a power or a root of its number, a move away"),
    .historical = TRUE, .since_version_2 = TRUE },
  { "capture-by-progression", RITH_OPTION_SWITCH, RITH_TOPIC_CAPTURES,
    FIELD (capture_by_progression),
    N_ ("Capture by Progression"), N_ ("Two pieces a move away make a progression with a victim"),
    .historical = TRUE, .since_version_2 = TRUE },
  { "siege", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (siege),
    N_ ("Siege"), N_ ("A piece that enemies shut in falls, whatever its value"), sieges },
  { "siege-edges", RITH_OPTION_SWITCH, RITH_TOPIC_CAPTURES, FIELD (siege_edges),
    N_ ("Siege at the Edge"), N_ ("The edge of the board helps to shut a piece in"),
    .applies = has_siege_by_agents },
  { "timing", RITH_OPTION_CHOICE, RITH_TOPIC_CAPTURES, FIELD (timing),
    N_ ("Threats That Capture"), N_ ("Which threats capture by themselves after a move"),
    timings, .applies = has_threats },
  { "landing", RITH_OPTION_SWITCH, RITH_TOPIC_CAPTURES, FIELD (landing),
    N_ ("Landing"), N_ ("A piece may move onto an enemy that it already strikes"),
    .historical = TRUE, .since_version_2 = TRUE, .applies = rith_rules_strike_by_number },
  { "pyramid", RITH_OPTION_CHOICE, RITH_TOPIC_PYRAMIDS, FIELD (pyramid),
    N_ ("When a Face Is Struck"), N_ ("A solid pyramid keeps its faces; a stack does not"),
    pyramid_builds, .applies = rith_rules_strike_by_number },
  { "ransom", RITH_OPTION_CHOICE, RITH_TOPIC_PYRAMIDS, FIELD (ransom),
    N_ ("Ransom"), N_ ("Which piece is given for a face"), ransoms,
    .since_version_2 = TRUE, .applies = has_ransoms },
  { "prisoners", RITH_OPTION_CHOICE, RITH_TOPIC_PRISONERS, FIELD (prisoners),
    N_ ("Captured Pieces"), N_ ("Whether they go on to play for their captor"), prisoner_fates },

  { "victories", RITH_OPTION_LIST, RITH_TOPIC_VICTORY, FIELD (victories),
    N_ ("Victories"), N_ ("Any of these wins; choose none for free study"), victories },
  { "target-pieces", RITH_OPTION_NUMBER, RITH_TOPIC_VICTORY, FIELD (target_pieces),
    N_ ("Target Pieces"), N_ ("The prisoners that de corpore and de honore ask for"),
    .least = 1, .most = 128, .applies = counts_pieces },
  { "target-value-white", RITH_OPTION_NUMBER, RITH_TOPIC_VICTORY, FIELD (target_value[RITH_WHITE]),
    N_ ("White’s Target Sum"), N_ ("What White’s prisoners must add up to"),
    .least = 1, .most = 99999, .applies = counts_sum },
  { "target-value-black", RITH_OPTION_NUMBER, RITH_TOPIC_VICTORY, FIELD (target_value[RITH_BLACK]),
    N_ ("Black’s Target Sum"), N_ ("What Black’s prisoners must add up to"),
    .least = 1, .most = 99999, .applies = counts_sum },
  { "target-digits", RITH_OPTION_NUMBER, RITH_TOPIC_VICTORY, FIELD (target_digits),
    N_ ("Target Digits"), N_ ("The most digits that de lite lets the prisoners have"),
    .least = 1, .most = 512, .applies = counts_digits },
  { "harmony", RITH_OPTION_CHOICE, RITH_TOPIC_VICTORY, FIELD (harmony),
    N_ ("Pieces in a Harmony"), N_ ("Advanced pieces are those in the enemy half"), pools,
    .applies = seeks_harmonies },
  { "right-angles", RITH_OPTION_CHOICE, RITH_TOPIC_VICTORY, FIELD (right_angles),
    N_ ("Right Angles"), N_ ("The lines along which a right angle makes a figure"), right_angles,
    .historical = TRUE, .since_version_2 = TRUE, .applies = seeks_figures_of_three },
  { "harmony-needs-prisoner", RITH_OPTION_SWITCH, RITH_TOPIC_VICTORY,
    FIELD (harmony_needs_prisoner),
    N_ ("A Harmony Needs a Prisoner"), N_ ("At least one of its pieces was captured"),
    .applies = seeks_harmonies },
  { "pyramid-first", RITH_OPTION_SWITCH, RITH_TOPIC_VICTORY, FIELD (pyramid_first),
    N_ ("Pyramid First"), N_ ("No harmony wins while an enemy pyramid stands"),
    .applies = seeks_harmonies },
  { "four-term-proportion", RITH_OPTION_SWITCH, RITH_TOPIC_VICTORY, FIELD (four_term_proportion),
    N_ ("Four-Term Proportion"), N_ ("Four values such as 2 3 4 6 also count as geometric"),
    .historical = TRUE, .applies = seeks_fours },
  { "quiet-limit", RITH_OPTION_NUMBER, RITH_TOPIC_VICTORY, FIELD (quiet_limit),
    N_ ("Quiet Limit"), N_ ("This many moves without a capture are a draw; 0 for no limit"),
    .least = 0, .most = 1000 },
  { NULL },
};
/* clang-format on */

const RithOption *
rith_options_list (void)
{
  return options;
}
