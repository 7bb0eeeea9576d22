/* Complex fish: any houses that each need a digit, with all of its places but the fins in one house
 * fewer. So a fin has the digit. Franken and mutant fish are of this kind, with fins or without.
 *
 * The search starts from a candidate to remove, and counts as fins whatever that sees.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

#define MIN_SIZE 2
/* A person can hardly check a larger one, and Nishio makes its removals. */
#define MAX_SIZE 4

typedef struct
{
  const NonetFinder *finder;
  int digit;
  NonetCells body; /* the places that the candidate does not see */
  NonetHouses bases;
  NonetHouses covers;
} Fish;

/* Only a place that is in no layout of its digit can fall to a fish, and few are. */
static NonetCells
find_targets (const NonetRules *rules, NonetCells places)
{
  NonetHouses houses = nonet_rules_get_touched_houses (rules, places);
  NonetCells targets = places;

  NONET_FOREACH_CELL (cell, places)
    if (nonet_cells_has (targets, cell))
      targets &= ~nonet_layout_find (rules, nonet_cells_of (cell),
                                     places & ~rules->peers[cell] & ~nonet_cells_of (cell),
                                     houses & ~rules->houses_of[cell]);

  return targets;
}

static gboolean
choose_covers (Fish *self, NonetCells cells, int count)
{
  const NonetRules *rules = self->finder->rules;

  if (cells == 0 || count == 0)
    return cells == 0;

  NONET_FOREACH_HOUSE (house, rules->houses_of[nonet_cells_get_lowest (cells)] & ~self->bases)
    if (choose_covers (self, cells & ~rules->houses[house].cells, count - 1))
      {
        self->covers |= nonet_houses_of (house);
        return TRUE;
      }

  return FALSE;
}

/* Adds bases from @options until there are @size. They share no place but fins. */
static gboolean
choose_bases (Fish *self, NonetCells cells, NonetHouses options, int size)
{
  const NonetRules *rules = self->finder->rules;
  int n_missing = size - nonet_houses_count (self->bases);

  if (n_missing == 0)
    return choose_covers (self, cells, size - 1);

  NONET_FOREACH_HOUSE (house, options)
    {
      NonetCells more = self->body & rules->houses[house].cells;
      NonetHouses rest;

      options &= ~nonet_houses_of (house);
      rest = options & ~nonet_rules_get_touched_houses (rules, more);
      self->bases |= nonet_houses_of (house);

      if (nonet_houses_count (rest) >= n_missing - 1 &&
          choose_bases (self, cells | more, rest, size))
        return TRUE;

      self->bases &= ~nonet_houses_of (house);
    }

  return FALSE;
}

static int
rate (const NonetFinder *finder, int size)
{
  return finder->rating + (size == MAX_SIZE);
}

static NonetStep
get_step (const Fish *self)
{
  const NonetFinder *finder = self->finder;
  NonetStep step = {
    .rating = rate (finder, nonet_houses_count (self->bases)),
    .digits = nonet_digits_of (self->digit),
    .houses = self->bases,
    .cover_houses = self->covers,
  };

  NONET_FOREACH_HOUSE (house, self->bases)
    {
      NonetCells places = nonet_finder_get_places (finder, house, self->digit);

      step.other_cells |= places & step.cells;
      step.cells |= places;
    }

  step.other_cells |= step.cells & ~nonet_houses_get_cells (self->covers, finder->rules);
  step.cells &= ~step.other_cells;

  if (step.other_cells != 0)
    nonet_step_remove (&step, finder->position,
                       nonet_rules_get_common_peers (finder->rules, step.other_cells), step.digits);

  return step;
}

/* Finds the smallest fish that takes @digit from @target. */
static gboolean
find_fish (const NonetFinder *finder, int digit, int target, NonetStep *step)
{
  const NonetRules *rules = finder->rules;
  NonetCells places = finder->position->places[digit];
  NonetHouses options = nonet_rules_get_touched_houses (rules, places) & ~rules->houses_of[target];
  Fish fish = { finder, digit, places & ~rules->peers[target] };

  /* A house of fins alone is a simpler technique. */
  if ((options & ~nonet_rules_get_touched_houses (rules, fish.body)) != 0)
    return FALSE;

  for (int size = MIN_SIZE; size <= MAX_SIZE && nonet_finder_wants (finder, rate (finder, size));
       size++)
    if (choose_bases (&fish, 0, options, size))
      {
        *step = get_step (&fish);
        return TRUE;
      }

  return FALSE;
}

gboolean
nonet_find_complex_fish (const NonetFinder *finder)
{
  NONET_FOREACH_DIGIT (digit, finder->fresh->digits)
    {
      NonetStep step;

      if (!nonet_finder_spend (finder))
        return TRUE;

      NONET_FOREACH_CELL (target, find_targets (finder->rules, finder->position->places[digit]))
        if (!nonet_finder_spend (finder) ||
            (find_fish (finder, digit, target, &step) && nonet_finder_report (finder, &step)))
          return TRUE;
    }

  return FALSE;
}
