/* The rule of 45, with its arithmetic. */

#include "config.h"

#include "coach/nonet-tell.h"

/* Keeps a short calculation on one line. */
#define NO_BREAK "\u00a0"
#define TERMS_PER_LINE 5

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

/* Says how the step's cages fit the empty cells of @area. */
static void
tell_cover (NonetTeller *teller, NonetCells area)
{
  NonetCells innies = area & ~teller->step->cages & teller->position->empty;
  NonetCells outies = teller->step->cages & ~area & teller->position->empty;

  if (innies == 0)
    nonet_teller_say (teller, _ ("Cages cover all the empty cells there."));
  else
    /* Translators: %s is cells. */
    nonet_teller_say (teller, _ ("Cages cover the empty cells there, except %s."),
                      nonet_name_cells (teller, innies));

  if (outies != 0)
    /* Translators: "they" are cages, and %s is cells outside some rows, columns or boxes. */
    nonet_teller_say (teller, _ ("They stick out at %s."), nonet_name_cells (teller, outies));
}

static int
tell_cages_total (NonetTeller *teller)
{
  const NonetRules *rules = teller->rules;
  const char *sum = NULL;
  int count = 0;
  int total = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & teller->step->cages) != 0)
      {
        const char *space = count % TERMS_PER_LINE == 0 ? " " : NO_BREAK;

        sum = count++ == 0
                  ? nonet_teller_print (teller, "%d", cage->sum)
                  : nonet_teller_print (teller, "%s" NO_BREAK "+%s%d", sum, space, cage->sum);
        total += cage->sum;
      }

  if (count > 1)
    sum = nonet_teller_print (teller, "%s" NO_BREAK "=" NO_BREAK "%d", sum, total);

  /* Translators: %s is a sum, such as "12 + 7 = 19". */
  nonet_teller_say (teller, ngettext ("That cage makes %s.", "These cages make %s.", count), sum);

  return total;
}

/* Adds up the cages and the placed digits, so that only the step's cells are left out or over. */
static int
tell_known_total (NonetTeller *teller, NonetCells area)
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

  tell_cover (teller, area);
  total = tell_cages_total (teller) - outside;

  if (outside != 0)
    nonet_teller_say (teller,
                      _ ("Take off %d for their digits already placed outside, which leaves %d."),
                      outside, total);

  if (inside != 0)
    nonet_teller_say (teller, _ ("Add %d for the other digits placed inside, which makes %d."),
                      inside, total + inside);

  return total + inside;
}

/* "45 − 38 = 7", with the larger number first. */
static const char *
name_gap (NonetTeller *teller, int one, int other)
{
  return nonet_teller_print (teller, "%d" NO_BREAK "−" NO_BREAK "%d" NO_BREAK "=" NO_BREAK "%d",
                             MAX (one, other), MIN (one, other), ABS (one - other));
}

/* For a step with cells on both sides. */
static void
tell_difference (NonetTeller *teller, const char *gap)
{
  if (teller->step->sum == 0)
    nonet_teller_say (teller, _ ("So what is left over inside equals what sticks out."));
  else if (teller->step->sum > 0)
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_teller_say (teller, _ ("So what is left over inside is %s more than what sticks out."),
                      gap);
  else
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_teller_say (teller, _ ("So what is left over inside is %s less than what sticks out."),
                      gap);
}

void
nonet_tell_count (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetCells area = nonet_houses_get_cells (step->houses, teller->rules);
  NonetCells outies = step->cages & ~area & teller->position->empty;
  const char *cells = nonet_name_cells (teller, step->cells);
  const char *gap;
  int whole;

  teller->marks.area = area & ~step->cages;
  teller->marks.other_area = step->cages & ~outies;
  teller->marks.cells = step->cells;

  whole = tell_houses_total (teller);
  gap = name_gap (teller, whole, tell_known_total (teller, area));

  if (outies == 0)
    /* Translators: a subtraction such as "45 − 38 = 7", and cells. */
    nonet_teller_say (teller, _ ("That leaves %s for %s."), gap, cells);
  else if ((step->cells & area) == 0)
    /* Translators: a subtraction such as "52 − 45 = 7", and cells. */
    nonet_teller_say (teller, _ ("The extra %s comes from %s."), gap, cells);
  else
    tell_difference (teller, gap);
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

  if (nonet_rules_are_peers (teller->rules, step->cells))
    {
      nonet_teller_say (teller, _ ("These cells add up to %d, and must all differ."), step->sum);
      nonet_tell_combinations (teller, &sum, 0);
      return;
    }

  nonet_teller_show (teller, step->cells, NONET_ALL_DIGITS);
  nonet_teller_say (teller, _ ("These cells add up to %d."), step->sum);

  NONET_FOREACH_CELL (cell, step->cells)
    tell_range (teller, cell);
}

void
nonet_tell_forty_five (NonetTeller *teller)
{
  nonet_tell_count (teller);

  if (teller->step->digit == 0)
    tell_several (teller);

  nonet_teller_conclude (teller);
}
