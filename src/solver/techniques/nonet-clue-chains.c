/* Forcing chains through clues: a candidate is false if singles, locked digits, subsets, clues and
 * cages lead from it to a contradiction, in few enough inferences to be read.
 *
 * A setter's grid starts with hundreds of candidates that fail at once and lead nowhere. So of
 * those that fail soon, only the ones are reported that do the most for their length.
 */

#include "config.h"

#include "solver/techniques/nonet-supposition.h"

/* How much longer than the first to fail the others are followed. */
#define SPARE_ROUNDS 2
/* Cutting a proof down costs far more than finding it. */
#define MAX_PROOFS 6
#define MAX_TRIES 48
/* What any step costs the reader, in inferences. */
#define OVERHEAD 4

typedef struct
{
  NonetSupposition *supposition;
  int worth;
} Failure;

typedef struct
{
  const NonetFinder *finder;
  NonetReasoner *reasoner;
  NonetSupposition *all;
  int count;
  int round;
  int n_tries;
  GArray *failures;
} Search;

/* How open @position is: the logarithms of the choices in each cell, and for each digit of a house.
 */
static int
measure_openness (const NonetPosition *position)
{
  static const int logarithms[NONET_SIDE + 1] = { 0, 0, 69, 110, 139, 161, 179, 195, 208, 220 };
  const NonetRules *rules = position->rules;
  int openness = 0;

  NONET_FOREACH_CELL (cell, position->empty)
    openness += 3 * logarithms[nonet_digits_count (position->candidates[cell])];

  for (int house = 0; house < NONET_FIRST_EXTRA; house++)
    for (int digit = 1; digit <= NONET_SIDE; digit++)
      openness +=
          logarithms[nonet_cells_count (position->places[digit] & rules->houses[house].cells)];

  return openness;
}

/* What is settled by removing what @failed supposed, with all that follows from that. */
static int
measure_gain (const Search *search, const NonetSupposition *failed)
{
  const NonetPosition *position = search->finder->position;
  NonetSupposition opposite = { .before = *position, .after = *position };

  NONET_FOREACH_DIGIT (digit, failed->digits)
    nonet_position_remove (&opposite.after, failed->cells, digit);

  for (int round = 0; round < NONET_MAX_ROUNDS && !opposite.is_over; round++)
    nonet_supposition_follow (&opposite, search->reasoner);

  return measure_openness (position) - measure_openness (&opposite.after);
}

static int
compare_failures (gconstpointer one, gconstpointer other)
{
  return ((const Failure *)other)->worth - ((const Failure *)one)->worth;
}

/* Follows the suppositions until some have failed, and a little longer. FALSE if the budget ends.
 */
static gboolean
find_failures (Search *search)
{
  g_array_set_size (search->failures, 0);

  for (int spare = SPARE_ROUNDS; spare >= 0 && search->round < NONET_MAX_ROUNDS; search->round++)
    {
      for (NonetSupposition *each = search->all; each < search->all + search->count; each++)
        {
          Failure failure = { each };

          if (!each->is_over && !nonet_finder_spend (search->finder))
            return FALSE;

          if (each->is_over || !nonet_supposition_follow (each, search->reasoner))
            continue;

          each->is_over = TRUE;
          failure.worth = measure_gain (search, each) / (OVERHEAD + 2 * search->round);
          g_array_append_val (search->failures, failure);
        }

      spare -= search->failures->len > 0;
    }

  g_array_sort (search->failures, compare_failures);

  return TRUE;
}

static void
try_wider (const Search *search, NonetSupposition *self, NonetCells cells, NonetDigits digits)
{
  if (nonet_reasoner_replay (search->reasoner,
                             nonet_reasoner_suppose (search->reasoner, cells, digits), self->drawn,
                             self->count) == self->count)
    {
      self->cells = cells;
      self->digits = digits;
    }
}

/* The same inferences often refute other digits in the cell, or the digit in other cells. */
static void
widen (const Search *search, NonetSupposition *self)
{
  const NonetPosition *position = search->finder->position;
  int cell = nonet_cells_first (self->cells);
  int digit = nonet_digits_first (self->digits);

  NONET_FOREACH_DIGIT (other, position->candidates[cell] & ~self->digits)
    try_wider (search, self, self->cells, self->digits | nonet_digits_of (other));

  if (nonet_digits_count (self->digits) == 1)
    NONET_FOREACH_CELL (other, position->places[digit] & ~self->cells)
      try_wider (search, self, self->cells | nonet_cells_of (other), self->digits);
}

/* Keeps the most promising failures whose proofs are short enough, best first. */
static void
prove_failures (Search *search)
{
  Failure *failures = (Failure *)(gpointer)search->failures->data;
  guint n_proofs = 0;

  for (guint i = 0;
       i < search->failures->len && n_proofs < MAX_PROOFS && search->n_tries < MAX_TRIES; i++)
    {
      NonetSupposition *each = failures[i].supposition;

      search->n_tries++;
      nonet_supposition_cut_down (each, search->reasoner);
      if (each->count > NONET_MAX_INFERENCES)
        continue;

      widen (search, each);
      nonet_supposition_cut_down (each, search->reasoner);
      failures[n_proofs++] =
          (Failure){ each, measure_gain (search, each) / (OVERHEAD + each->count) };
    }

  g_array_set_size (search->failures, n_proofs);
  g_array_sort (search->failures, compare_failures);
}

gboolean
nonet_find_clue_chains (const NonetFinder *finder)
{
  g_autoptr (NonetReasoner) reasoner = nonet_reasoner_new (finder->position);
  g_autoptr (GArray) failures = g_array_new (FALSE, FALSE, sizeof (Failure));
  Search search = { finder, reasoner, .failures = failures };
  g_autofree NonetSupposition *all =
      nonet_suppositions_new (reasoner, finder->position, &search.count);

  search.all = all;

  while (failures->len == 0 && search.round < NONET_MAX_ROUNDS && search.n_tries < MAX_TRIES)
    {
      if (!find_failures (&search))
        return TRUE;

      prove_failures (&search);
    }

  /* The shortest that is reported will be shown, so it must be nearly as good as the best. */
  for (guint i = 0; i < failures->len; i++)
    if (4 * g_array_index (failures, Failure, i).worth >=
            3 * g_array_index (failures, Failure, 0).worth &&
        nonet_supposition_report (g_array_index (failures, Failure, i).supposition, finder))
      return TRUE;

  return FALSE;
}
