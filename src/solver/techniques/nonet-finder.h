/* NonetFinder: what a technique is given to find its steps. Private to the solver.
 *
 * A technique sees the position and the rules, and never a solution. Finding and reporting return
 * TRUE as soon as the receiver of a step asks to stop.
 */

#pragma once

#include "solver/nonet-technique.h"

typedef struct
{
  NonetTechnique technique;
  const NonetPosition *position;
  NonetScope scope;
  NonetBounds bounds;
  NonetStepFunc func;
  gpointer data;
  NonetPosition *after; /* if set, steps are only applied to this, and need not be spelt out */

  const NonetRules *rules;
  int rating;
  int size;                  /* tells the members of a family apart: 2 for a pair, 3 for a triple */
  const NonetChanges *fresh; /* a pattern that these leave untouched has nothing to give */
} NonetFinder;

/* Whether a step with @rating is worth looking for. */
static inline gboolean
nonet_finder_wants (const NonetFinder *self, int rating)
{
  return self->bounds.max_rating == NULL || rating <= *self->bounds.max_rating;
}

/* Counts one start of a long search. On FALSE, the search must stop. */
static inline gboolean
nonet_finder_spend (const NonetFinder *self)
{
  return nonet_budget_spend (self->bounds.budget, 1);
}

/* Passes @step on, unless it changes nothing. Fills in its technique, and its rating if unset. */
static inline gboolean
nonet_finder_report (const NonetFinder *self, NonetStep *step)
{
  if (step->removed == 0 && !nonet_digits_has (self->position->candidates[step->cell], step->digit))
    return FALSE;

  step->technique = self->technique;
  step->rating = MAX (step->rating, self->rating);

  return self->func (step, self->data);
}

/* Reports @step as the placement of its sum in its one cell. */
static inline gboolean
nonet_finder_report_total (const NonetFinder *self, NonetStep *step)
{
  step->cell = nonet_cells_first (step->cells);
  step->digit = step->sum;

  return step->sum >= 1 && step->sum <= NONET_SIDE && nonet_finder_report (self, step);
}

/* These two need at least one cell, and in return do not branch. */
static inline int
nonet_cells_get_lowest (NonetCells cells)
{
  int half = (guint64)cells == 0 ? 64 : 0;

  return half + __builtin_ctzll ((guint64)(cells >> half));
}

static inline int
nonet_cells_get_highest (NonetCells cells)
{
  int half = (cells >> 64) != 0 ? 64 : 0;

  return half + 63 - __builtin_clzll ((guint64)(cells >> half));
}

static inline NonetCells
nonet_finder_get_places (const NonetFinder *self, int house, int digit)
{
  return self->position->places[digit] & self->rules->houses[house].cells;
}

static inline NonetHouses
nonet_finder_get_fresh_houses (const NonetFinder *self)
{
  NonetHouses houses = 0;

  for (int house = 0; house < self->rules->n_houses; house++)
    houses |= (NonetHouses)((self->rules->houses[house].cells & self->fresh->cells) != 0) << house;

  return houses;
}

/* The cells that have exactly two candidates. */
static inline NonetCells
nonet_finder_get_cells_with_two (const NonetFinder *self)
{
  NonetCells once = 0;
  NonetCells twice = 0;
  NonetCells more = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      more |= twice & self->position->places[digit];
      twice |= once & self->position->places[digit];
      once |= self->position->places[digit];
    }

  return twice & ~more;
}

/* The houses that have exactly two places for @digit. */
static inline NonetHouses
nonet_finder_get_houses_with_two (const NonetFinder *self, int digit)
{
  NonetHouses once = 0;
  NonetHouses twice = 0;
  NonetHouses more = 0;

  NONET_FOREACH_CELL (cell, self->position->places[digit])
    {
      more |= twice & self->rules->houses_of[cell];
      twice |= once & self->rules->houses_of[cell];
      once |= self->rules->houses_of[cell];
    }

  return twice & ~more;
}

/* A layout of a digit: @chosen, and more of its places from @open, one in each of @houses. None of
 * them sees another. 0 if there is no such layout.
 */
static inline NonetCells
nonet_layout_find (const NonetRules *rules, NonetCells chosen, NonetCells open, NonetHouses houses)
{
  if (houses == 0)
    return chosen;

  NONET_FOREACH_CELL (cell, open & rules->houses[nonet_houses_first (houses)].cells)
    {
      NonetCells layout = nonet_layout_find (rules, chosen | nonet_cells_of (cell),
                                             open & ~rules->peers[cell] & ~nonet_cells_of (cell),
                                             houses & ~rules->houses_of[cell]);

      if (layout != 0)
        return layout;
    }

  return 0;
}

/* By house: the digits that have a place in it, and those that have several. */
typedef struct
{
  NonetDigits some[NONET_MAX_HOUSES];
  NonetDigits several[NONET_MAX_HOUSES];
} NonetHouseTally;

void nonet_house_tally_init (NonetHouseTally *self, const NonetPosition *position);

/* The finders, each in the file of its family. One that serves several techniques tells them apart
 * by NonetFinder.technique or NonetFinder.size.
 */
gboolean nonet_find_hidden_singles (const NonetFinder *finder);
gboolean nonet_find_naked_singles (const NonetFinder *finder);
gboolean nonet_find_pointing (const NonetFinder *finder);
gboolean nonet_find_claiming (const NonetFinder *finder);
gboolean nonet_find_common_peers (const NonetFinder *finder);
gboolean nonet_find_naked_subsets (const NonetFinder *finder);
gboolean nonet_find_hidden_subsets (const NonetFinder *finder);
gboolean nonet_find_fish (const NonetFinder *finder);
gboolean nonet_find_finned_fish (const NonetFinder *finder);
gboolean nonet_find_complex_fish (const NonetFinder *finder);
gboolean nonet_find_turbots (const NonetFinder *finder);
gboolean nonet_find_wings (const NonetFinder *finder);
gboolean nonet_find_coloring (const NonetFinder *finder);
gboolean nonet_find_rectangles (const NonetFinder *finder);
gboolean nonet_find_avoidable_rectangles (const NonetFinder *finder);
gboolean nonet_find_bug (const NonetFinder *finder);
gboolean nonet_find_leftovers (const NonetFinder *finder);
gboolean nonet_find_cage_remainders (const NonetFinder *finder);
gboolean nonet_find_cage_combinations (const NonetFinder *finder);
gboolean nonet_find_cage_digits (const NonetFinder *finder);
gboolean nonet_find_cage_claiming (const NonetFinder *finder);
gboolean nonet_find_innies (const NonetFinder *finder);
gboolean nonet_find_outies (const NonetFinder *finder);
gboolean nonet_find_by_arithmetic (const NonetFinder *finder);
gboolean nonet_find_clue_ranges (const NonetFinder *finder);
gboolean nonet_find_clue_innies (const NonetFinder *finder);
gboolean nonet_find_clue_combinations (const NonetFinder *finder);
gboolean nonet_find_clue_digits (const NonetFinder *finder);
gboolean nonet_find_clue_claiming (const NonetFinder *finder);
gboolean nonet_find_clue_permutations (const NonetFinder *finder);
gboolean nonet_find_clue_relations (const NonetFinder *finder);
gboolean nonet_find_clue_pointing (const NonetFinder *finder);
gboolean nonet_find_clue_clashes (const NonetFinder *finder);
gboolean nonet_find_chains (const NonetFinder *finder);
gboolean nonet_find_almost_locked (const NonetFinder *finder);
gboolean nonet_find_death_blossoms (const NonetFinder *finder);
gboolean nonet_find_sue_de_coq (const NonetFinder *finder);
gboolean nonet_find_forcing_chains (const NonetFinder *finder);
gboolean nonet_find_clue_chains (const NonetFinder *finder);
gboolean nonet_find_sum_chains (const NonetFinder *finder);
