#include "analysis/rith-captors.h"

#include "rules/rith-strike.h"

typedef struct
{
  RithFace face;
  RithPieceId id;
} Number;

typedef struct
{
  const RithRules *rules;
  RithSize size;
  guint value;
  GArray *captors;
} Listing;

static int
compare_captors (gconstpointer first, gconstpointer second)
{
  const RithThreat *a = &((const RithCaptor *) first)->threat;
  const RithThreat *b = &((const RithCaptor *) second)->threat;

  if (a->kind != b->kind)
    return (int) a->kind - (int) b->kind;
  if (a->operation != b->operation)
    return (int) a->operation - (int) b->operation;
  return a->operands[0] != b->operands[0] ? a->operands[0] - b->operands[0]
                                          : a->operands[1] - b->operands[1];
}

/* @second is a distance or an exponent if it is no piece's. */
static void
add (Listing *listing, RithCaptureKind kind, RithOperation operation, Number first, Number second)
{
  RithCaptor captor = { { kind,
                          operation,
                          { first.face.value, second.face.value },
                          (guint16) listing->value,
                          .n_agents = second.id == RITH_NO_PIECE ? 1 : 2 },
                        { first.id, second.id } };

  for (guint i = 0; i < listing->captors->len; i++)
    if (compare_captors (&g_array_index (listing->captors, RithCaptor, i), &captor) == 0)
      return;
  g_array_append_val (listing->captors, captor);
}

static Number
plain_number (guint value)
{
  return (Number){ { (guint16) value }, RITH_NO_PIECE };
}

static void
add_assaults (Listing *listing, Number agent)
{
  const RithRules *rules = listing->rules;
  RithSize size = listing->size;
  int longest = rith_assaults_along (rules, agent.face.shape, RITH_NORTH)
                    ? MAX (size.files, size.ranks)
                : rith_assaults_along (rules, agent.face.shape, RITH_NORTH_EAST)
                    ? MIN (size.files, size.ranks)
                    : 0;

  for (int steps = 1; steps < longest; steps++)
    {
      int distance = rith_assault_distance (rules, steps);

      if (distance < rules->assault_min_distance)
        continue;
      if (rith_operate (RITH_OPERATION_PRODUCT, agent.face.value, (guint) distance) ==
          listing->value)
        add (listing, RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT, agent,
             plain_number ((guint) distance));
      else if (rules->assault_division && rith_operate (RITH_OPERATION_QUOTIENT, agent.face.value,
                                                        (guint) distance) == listing->value)
        add (listing, RITH_CAPTURE_ASSAULT, RITH_OPERATION_QUOTIENT, agent,
             plain_number ((guint) distance));
    }
}

static void
add_alone (Listing *listing, Number agent)
{
  const RithRules *rules = listing->rules;
  guint exponent = rith_exponent_between (agent.face.value, listing->value);

  if (agent.face.value == listing->value &&
      (rules->encounter == RITH_ENCOUNTER_EQUAL || rules->encounter == RITH_ENCOUNTER_REACH))
    add (listing, RITH_CAPTURE_ENCOUNTER, 0, agent, plain_number (0));
  if (rules->capture_by_power && exponent > 0)
    add (listing, RITH_CAPTURE_POWER, 0, agent, plain_number (exponent));
  add_assaults (listing, agent);
}

static void
add_pair (Listing *listing, Number larger, Number smaller)
{
  const RithRules *rules = listing->rules;

  for (RithOperation operation = 0; operation < RITH_N_OPERATIONS; operation++)
    if (rules->ambush != RITH_AMBUSH_OFF && (rules->ambush_operations & 1U << operation) != 0 &&
        rith_operate (operation, larger.face.value, smaller.face.value) == listing->value)
      add (listing, RITH_CAPTURE_AMBUSH, operation, smaller, larger);
  if (rules->capture_by_progression &&
      rith_progression_among (larger.face.value, smaller.face.value, listing->value) != 0)
    add (listing, RITH_CAPTURE_PROGRESSION, 0, smaller, larger);
}

/* Any face can come to be the one in use. */
static GArray *
list_numbers (const RithRules *rules, const RithPosition *position, RithSet army)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (Number));
  RithRules with_every_face = *rules;

  with_every_face.pyramid_values = RITH_PYRAMID_VALUES_LAYERS;
  RITH_SET_FOREACH (id, army)
    {
      RithFace faces[RITH_MAX_AGENT_NUMBERS];

      for (guint i = rith_rules_numbers (&with_every_face, &position->pieces[id], faces); i > 0;
           i--)
        g_array_append_vals (numbers, &(Number){ faces[i - 1], id }, 1);
    }
  return numbers;
}

GArray *
rith_captors_list (const RithRules *rules, const RithPosition *position, RithSet army, guint value)
{
  g_autoptr (GArray) numbers = list_numbers (rules, position, army);
  Listing listing = { rules, position->size, value,
                      g_array_new (FALSE, FALSE, sizeof (RithCaptor)) };

  for (guint i = 0; i < numbers->len; i++)
    {
      Number first = g_array_index (numbers, Number, i);

      add_alone (&listing, first);
      for (guint j = 0; j < numbers->len; j++)
        {
          Number second = g_array_index (numbers, Number, j);

          if (first.id != second.id && first.face.value >= second.face.value)
            add_pair (&listing, first, second);
        }
    }
  g_array_sort (listing.captors, compare_captors);
  return listing.captors;
}
