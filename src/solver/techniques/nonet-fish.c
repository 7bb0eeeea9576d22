/* Fish: some rows have a digit only in as many columns, and so use it up there; or the other way
 * round. A finned fish has a few more places, and rules out only what sees all of those.
 */

#include "config.h"

#include "solver/techniques/nonet-finder.h"

/* As many as a box has room for beside the fish. */
#define MAX_FINS_IN_LINE 2

typedef struct
{
  const NonetFinder *finder;
  gboolean finned;
  int digit;
  NonetHouses crossing; /* the columns for a fish in rows, and the rows for one in columns */
} Fish;

static NonetHouses
get_houses_met (const NonetRules *rules, NonetHouses houses, NonetCells cells)
{
  NonetHouses met = 0;

  NONET_FOREACH_CELL (cell, cells)
    met |= rules->houses_of[cell];

  return met & houses;
}

static NonetStep
create_step (const Fish *fish, NonetHouses base, NonetHouses cover, NonetCells places)
{
  const NonetFinder *finder = fish->finder;
  NonetCells covered = nonet_houses_get_cells (cover, finder->rules);
  NonetStep step = {
    .digits = nonet_digits_of (fish->digit),
    .houses = base,
    .cover_houses = cover,
    .cells = places & covered,
    .other_cells = places & ~covered,
  };
  NonetCells targets = covered & ~places & nonet_finder_get_common_peers (finder, step.other_cells);

  if (get_houses_met (finder->rules, base | cover, step.cells) == (base | cover))
    nonet_step_remove (&step, finder->position, targets, step.digits);

  return step;
}

/* A cell that is to lose the digit settles the cover: its own line, and those of the places that
 * it does not see.
 */
static gboolean
report_finned (const Fish *fish, NonetHouses base, NonetCells places)
{
  const NonetFinder *finder = fish->finder;
  NonetCells done = 0;

  NONET_FOREACH_CELL (target, finder->position->places[fish->digit] & ~places)
    {
      NonetCells unseen = (places & ~finder->rules->peers[target]) | nonet_cells_of (target);
      NonetHouses cover = get_houses_met (finder->rules, fish->crossing, unseen);
      NonetStep step;

      if (nonet_houses_count (cover) != finder->size || nonet_cells_has (done, target))
        continue;

      step = create_step (fish, base, cover, places);
      done |= step.removals[fish->digit];
      if (step.other_cells != 0 && nonet_finder_report (finder, &step))
        return TRUE;
    }

  return FALSE;
}

static gboolean
report_plain (const Fish *fish, NonetHouses base, NonetCells places)
{
  NonetHouses cover = get_houses_met (fish->finder->rules, fish->crossing, places);
  NonetStep step;

  if (nonet_houses_count (cover) != fish->finder->size)
    return FALSE;

  step = create_step (fish, base, cover, places);

  return nonet_finder_report (fish->finder, &step);
}

/* Adds @missing more of the @usable lines to @base, whose places for the digit are @places. */
static gboolean
extend_base (const Fish *fish, NonetHouses usable, int missing, NonetHouses base, NonetCells places)
{
  if (missing == 0)
    return fish->finned ? report_finned (fish, base, places) : report_plain (fish, base, places);

  NONET_FOREACH_HOUSE (line, usable)
    {
      NonetCells more = nonet_finder_get_places (fish->finder, line, fish->digit);

      usable &= ~nonet_houses_of (line);
      if (extend_base (fish, usable, missing - 1, base | nonet_houses_of (line), places | more))
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_in_lines (const Fish *fish, NonetHouses lines)
{
  int most = fish->finder->size + (fish->finned ? MAX_FINS_IN_LINE : 0);
  NonetHouses usable = 0;

  NONET_FOREACH_HOUSE (line, lines)
    {
      int count = nonet_cells_count (nonet_finder_get_places (fish->finder, line, fish->digit));

      if (count > 1 && count <= most)
        usable |= nonet_houses_of (line);
    }

  return extend_base (fish, usable, fish->finder->size, 0, 0);
}

static gboolean
find_fish (const NonetFinder *finder, gboolean finned)
{
  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      Fish in_rows = { finder, finned, digit, NONET_COLUMNS };
      Fish in_columns = { finder, finned, digit, NONET_ROWS };

      if (find_in_lines (&in_rows, NONET_ROWS) || find_in_lines (&in_columns, NONET_COLUMNS))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_fish (const NonetFinder *finder)
{
  return find_fish (finder, FALSE);
}

gboolean
nonet_find_finned_fish (const NonetFinder *finder)
{
  return (finder->size == 2 || finder->reading == NONET_READING_BROAD) && find_fish (finder, TRUE);
}
