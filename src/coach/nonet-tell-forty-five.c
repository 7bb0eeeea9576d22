/* The rule of 45, with its arithmetic. */

#include "config.h"

#include "coach/nonet-tell.h"

static int
add_placed (const NonetTeller *teller, NonetCells cells)
{
  return -nonet_sum_of_empty (teller->position, cells, 0).total;
}

static int
tell_houses_total (NonetTeller *teller)
{
  const char *name = nonet_name_houses (teller, teller->step->houses);
  int count = nonet_houses_count (teller->step->houses);

  if (count == 1)
    /* Translators: %s is a row, column or box. */
    nonet_teller_say (teller, _ ("%s holds 1 to 9, which add up to 45."), name);
  else
    /* Translators: several rows, columns or boxes; their number; and their total. */
    nonet_teller_say (teller, _ ("%s each hold 1 to 9, which makes %d × 45 = %d."), name, count,
                      count * NONET_HOUSE_SUM);

  return count * NONET_HOUSE_SUM;
}

/* Adds up the step's cages, which may be @within the houses or cover them. */
static int
tell_cages_total (NonetTeller *teller, gboolean within)
{
  const NonetRules *rules = teller->rules;
  const char *terms[NONET_CELLS] = { NULL };
  const char *sum;
  int count = 0;
  int total = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & teller->step->cages) != 0)
      {
        terms[count++] = nonet_teller_print (teller, "%d", cage->sum);
        total += cage->sum;
      }

  sum = nonet_name_list (teller, terms, count, NONET_LIST_SUM);
  if (count > 1)
    sum = nonet_teller_print (teller, "%s = %d", sum, total);

  nonet_teller_say (teller,
                    /* Translators: %s is a sum, such as "12 + 7 = 19". */
                    within ? _ ("Cages with all their empty cells inside make %s.")
                           : _ ("Cages with an empty cell inside make %s."),
                    sum);

  return total;
}

/* Adds up the cages and the placed digits, so that only the step's cells are left out or over. */
static int
tell_known_total (NonetTeller *teller, NonetCells area, gboolean within)
{
  NonetCells cages = teller->step->cages;
  int outside = add_placed (teller, cages & ~area);
  int inside = add_placed (teller, area & ~cages);
  int total;

  if (cages == 0)
    {
      nonet_teller_say (teller, _ ("The digits placed inside make %d."), inside);
      return inside;
    }

  total = tell_cages_total (teller, within) - outside;

  if (outside != 0)
    nonet_teller_say (teller, _ ("Take off %d for their digits placed outside, which leaves %d."),
                      outside, total);

  if (inside != 0)
    nonet_teller_say (teller, _ ("Add %d for the other digits placed inside, which makes %d."),
                      inside, total + inside);

  return total + inside;
}

/* For cells that may repeat a digit. */
static void
tell_range (NonetTeller *teller, int cell)
{
  const NonetStep *step = teller->step;
  const NonetDigits *candidates = teller->position->candidates;
  const char *name = nonet_name_cell (teller, cell);
  int least = 0;
  int most = 0;

  NONET_FOREACH_CELL (other, step->cells & ~nonet_cells_of (cell))
    {
      least += nonet_digits_first (candidates[other]);
      most += (int)g_bit_storage (candidates[other]);
    }

  if ((int)g_bit_storage (candidates[cell]) > step->sum - least)
    /* Translators: a cell, a sum and a digit. */
    nonet_teller_say (teller, _ ("Without %s, they make at least %d, so that cell is at most %d."),
                      name, least, step->sum - least);

  if (nonet_digits_first (candidates[cell]) < step->sum - most)
    /* Translators: a cell, a sum and a digit. */
    nonet_teller_say (teller, _ ("Without %s, they make at most %d, so that cell is at least %d."),
                      name, most, step->sum - most);
}

static void
tell_several (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetSum sum = { step->cells, step->sum };

  nonet_teller_next_frame (teller);
  nonet_teller_show (teller, step->cells, NONET_ALL_DIGITS);

  if (nonet_rules_are_peers (teller->rules, step->cells))
    {
      nonet_teller_say (teller, _ ("These cells add up to %d, and must all differ."), step->sum);
      nonet_tell_combinations (teller, &sum, 0);
      return;
    }

  nonet_teller_say (teller, _ ("These cells add up to %d."), step->sum);

  NONET_FOREACH_CELL (cell, step->cells)
    tell_range (teller, cell);
}

void
nonet_tell_forty_five (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetCells area = nonet_houses_get_cells (step->houses, teller->rules);
  gboolean within = (step->cells & area) != 0;
  const char *cells = nonet_name_cells (teller, step->cells);
  int whole;
  int known;

  teller->marks.area = area & ~step->cages;
  teller->marks.other_area = step->cages;
  teller->marks.cells = step->cells;

  whole = tell_houses_total (teller);
  known = tell_known_total (teller, area, within);

  if (within)
    /* Translators: cells, and the subtraction that gives their sum. */
    nonet_teller_say (teller, _ ("That counts everything inside except %s: %d − %d = %d."), cells,
                      whole, known, step->sum);
  else
    /* Translators: cells, and the subtraction that gives their sum. */
    nonet_teller_say (teller, _ ("That counts everything inside, and also %s: %d − %d = %d."),
                      cells, known, whole, step->sum);

  if (step->digit == 0)
    tell_several (teller);

  nonet_teller_conclude (teller);
}
