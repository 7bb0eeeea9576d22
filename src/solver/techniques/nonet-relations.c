/* What a digit does to the cells that are related to its own, as by a dot or a line: to one of
 * them, wherever in a house it goes, and to a clue that they belong to.
 */

#include "config.h"

#include "solver/techniques/nonet-clue-search.h"

#define MAX_POINTING_PLACES 4

/* The cells that get the same partners from @cell make one step. */
static gboolean
find_from_cell (NonetClueSearch *search, int cell)
{
  const NonetClues *clues = search->clues;
  NonetDigits digits = search->options.digits[cell];
  NonetDigits partners[NONET_CELLS];
  NonetCells narrowed = 0;

  NONET_FOREACH_CELL (other, clues->related[cell] & search->finder->position->empty)
    {
      partners[other] = nonet_clues_get_partners (clues, cell, digits, other);
      if ((search->options.digits[other] & ~partners[other]) != 0 &&
          !nonet_clues_get (clues, clues->pair_at[cell][other])->only_rises)
        narrowed |= nonet_cells_of (other);
    }

  while (narrowed != 0)
    {
      NonetDigits kept = partners[nonet_cells_first (narrowed)];
      NonetStep step = { .cells = nonet_cells_of (cell), .n_things = nonet_digits_count (digits) };

      step.other_cells = nonet_cells_find_alike (narrowed, partners);
      narrowed &= ~step.other_cells;
      step.rating = nonet_digits_count (kept) == 1 ? 0 : NONET_RATING_CLUE_REMOVAL;
      nonet_clue_search_keep (search, &step, step.other_cells, kept);
      if (nonet_clue_search_report (search, &step))
        return TRUE;
    }

  return FALSE;
}

gboolean
nonet_find_clue_relations (const NonetFinder *finder)
{
  g_autoptr (NonetClues) clues = nonet_clues_new (finder->rules);
  NonetClueSearch search = { finder, clues,
                             nonet_position_get_options (finder->position, NONET_ALL_CELLS) };

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (find_from_cell (&search, cell))
      return TRUE;

  return FALSE;
}

/* What @cell can hold while @digit is in one of @places. */
static NonetDigits
get_survivors (const NonetClues *clues, NonetCells places, int digit, int cell)
{
  NonetDigits digits = 0;

  NONET_FOREACH_CELL (place, places)
    digits |= place == cell
                  ? nonet_digits_of (digit)
                  : nonet_clues_get_partners (clues, place, nonet_digits_of (digit), cell);

  return digits;
}

static gboolean
find_from_places (const NonetClueSearch *search, int house, int digit)
{
  const NonetFinder *finder = search->finder;
  NonetCells places = nonet_finder_get_places (finder, house, digit);
  int count = nonet_cells_count (places);
  NonetCells related = 0;
  NonetStep step;

  if (count < 2 || count > MAX_POINTING_PLACES)
    return FALSE;

  step = (NonetStep){ .houses = nonet_houses_of (house), .cells = places, .n_things = 2 * count };
  step.digits = nonet_digits_of (digit);

  NONET_FOREACH_CELL (place, places)
    related |= search->clues->related[place];

  /* That a cell sees all the places is no news. */
  NONET_FOREACH_CELL (cell, related & finder->position->empty)
    nonet_clue_search_keep (
        search, &step, nonet_cells_of (cell),
        get_survivors (search->clues, places, digit, cell) |
            ((places & ~finder->rules->peers[cell]) == 0 ? nonet_digits_of (digit) : 0));

  return nonet_clue_search_report (search, &step);
}

gboolean
nonet_find_clue_pointing (const NonetFinder *finder)
{
  g_autoptr (NonetClues) clues = nonet_clues_new (finder->rules);
  NonetClueSearch search = { finder, clues,
                             nonet_position_get_options (finder->position, NONET_ALL_CELLS) };

  for (int house = 0; house < finder->rules->n_houses; house++)
    for (int digit = 1; digit <= NONET_SIDE; digit++)
      if (find_from_places (&search, house, digit))
        return TRUE;

  return FALSE;
}

/* A candidate, and what it leaves its peers and related cells. */
typedef struct
{
  const NonetClueSearch *search;
  int cell;
  int digit;
  NonetOptions options;
  NonetCells changed;
} Trial;

/* @cells are those whose losses break the clue at @index, or with NONET_NO_CLUE each other. */
static gboolean
report_clash (const Trial *trial, int index, NonetCells cells, int n_things)
{
  const NonetFinder *finder = trial->search->finder;
  NonetStep step = {
    .cells = nonet_cells_of (trial->cell),
    .digits = nonet_digits_of (trial->digit),
    .other_cells = cells,
    .clue = index,
    .n_things = n_things + 2 * nonet_cells_count (cells),
  };

  nonet_step_remove (&step, finder->position, step.cells, step.digits);

  return nonet_finder_report (finder, &step);
}

/* Two related cells that see each other, and are left the same one digit. 0 if there are none. */
static NonetCells
find_twins (const Trial *trial)
{
  const NonetDigits *digits = trial->options.digits;

  NONET_FOREACH_CELL (one, trial->changed & trial->search->clues->related[trial->cell])
    if (nonet_digits_count (digits[one]) == 1)
      NONET_FOREACH_CELL (other, trial->changed & trial->options.rules->peers[one])
        if (digits[other] == digits[one])
          return nonet_cells_of (one) | nonet_cells_of (other);

  return 0;
}

static gboolean
try_clues (const Trial *trial)
{
  const NonetClues *clues = trial->search->clues;

  for (int i = 0; i < nonet_clues_count (clues); i++)
    {
      const NonetClue *clue = nonet_clues_get (clues, i);
      NonetCells inside = trial->changed & clue->cells;
      NonetCells causes;

      /* A clue minds by itself which of its cells see each other. */
      if (nonet_cells_has (clue->cells, trial->cell))
        inside &= clue->form != NONET_CLUE_PAIR && clue->form != NONET_CLUE_CLUSTER
                      ? clues->related[trial->cell]
                      : 0;

      if (inside == 0 || clue->form == NONET_CLUE_DIGITS || clue->only_rises ||
          nonet_clue_is_possible (clue, &trial->options))
        continue;

      causes = nonet_clue_find_causes (clue, &trial->options, &trial->search->options,
                                       trial->changed & clue->cells);
      if (causes != 0 &&
          report_clash (trial, i, causes,
                        nonet_cells_count (nonet_options_get_open (&trial->options, clue->cells))))
        return TRUE;
    }

  return FALSE;
}

static gboolean
try_candidate (const NonetClueSearch *search, int cell, int digit)
{
  Trial trial = { search, cell, digit, search->options };
  NonetCells twins;

  trial.changed = nonet_clues_suppose (search->clues, &trial.options, cell, digit);

  /* That has a simpler reason. */
  NONET_FOREACH_CELL (other, trial.changed)
    if (trial.options.digits[other] == 0)
      return FALSE;

  twins = find_twins (&trial);

  return twins != 0 ? report_clash (&trial, NONET_NO_CLUE, twins, 0) : try_clues (&trial);
}

gboolean
nonet_find_clue_clashes (const NonetFinder *finder)
{
  g_autoptr (NonetClues) clues = nonet_clues_new (finder->rules);
  NonetClueSearch search = { finder, clues,
                             nonet_position_get_options (finder->position, NONET_ALL_CELLS) };

  NONET_FOREACH_CELL (cell, finder->position->empty)
    NONET_FOREACH_DIGIT (digit, finder->position->candidates[cell])
      if (try_candidate (&search, cell, digit))
        return TRUE;

  return FALSE;
}
