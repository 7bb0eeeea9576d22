/* The rule of 45, with its arithmetic. */

#include "config.h"

#include "coach/nonet-explainer.h"

/* Keeps a short calculation on one line. */
#define NO_BREAK "\u00a0"
#define TERMS_PER_LINE 5

static int
add_placed (const NonetExplainer *self, NonetCells cells)
{
  return -nonet_sum_of_empty (self->position, cells, 0).total;
}

static int
say_houses_total (NonetExplainer *self)
{
  const char *name = nonet_name_houses (self, self->step->houses);
  int count = nonet_houses_count (self->step->houses);

  if (count == 1)
    /* Translators: %s is a row, column or box. */
    nonet_explainer_say (self, _ ("%s holds 1 to 9, which add up to 45."), name);
  else
    /* Translators: several rows, columns or boxes; their number; and their total. */
    nonet_explainer_say (self, _ ("%s each hold 1 to 9, which makes %d × 45 = %d."), name, count,
                         count * NONET_HOUSE_SUM);

  return count * NONET_HOUSE_SUM;
}

/* Says how the step's cages fit the empty cells of @area. */
static void
say_cover (NonetExplainer *self, NonetCells area)
{
  NonetCells innies = area & ~self->step->cages & self->position->empty;
  NonetCells outies = self->step->cages & ~area & self->position->empty;

  if (innies == 0)
    nonet_explainer_say (self, _ ("Cages cover all the empty cells there."));
  else
    /* Translators: %s is cells. */
    nonet_explainer_say (self, _ ("Cages cover the empty cells there, except %s."),
                         nonet_name_cells (self, innies));

  if (outies != 0)
    /* Translators: "they" are cages, and %s is cells outside some rows, columns or boxes. */
    (innies != 0 ? nonet_explainer_say : nonet_explainer_describe) (
        self, _ ("They stick out at %s."), nonet_name_cells (self, outies));
}

static int
say_cages_total (NonetExplainer *self)
{
  const NonetRules *rules = self->rules;
  const char *sum = NULL;
  int count = 0;
  int total = 0;

  for (const NonetCage *cage = rules->cages; cage < rules->cages + rules->n_cages; cage++)
    if ((cage->cells & self->step->cages) != 0)
      {
        const char *space = count % TERMS_PER_LINE == 0 ? " " : NO_BREAK;

        sum = count++ == 0
                  ? nonet_explainer_print (self, "%d", cage->sum)
                  : nonet_explainer_print (self, "%s" NO_BREAK "+%s%d", sum, space, cage->sum);
        total += cage->sum;
      }

  if (count > 1)
    sum = nonet_explainer_print (self, "%s" NO_BREAK "=" NO_BREAK "%d", sum, total);

  /* Translators: %s is a sum, such as "12 + 7 = 19". */
  nonet_explainer_say (self, ngettext ("That cage makes %s.", "These cages make %s.", count), sum);

  return total;
}

/* Adds up the cages and the placed digits, so that only the step's cells are left out or over. */
static int
say_known_total (NonetExplainer *self, NonetCells area)
{
  NonetCells cages = self->step->cages;
  int outside = add_placed (self, cages & ~area);
  int inside = add_placed (self, area & ~cages);
  int total;

  if (cages == 0)
    {
      nonet_explainer_say (self, _ ("The digits placed inside make %d."), inside);
      return inside;
    }

  say_cover (self, area);
  total = say_cages_total (self) - outside;

  if (outside != 0)
    nonet_explainer_say (
        self, _ ("Take off %d for their digits already placed outside, which leaves %d."), outside,
        total);

  if (inside != 0)
    nonet_explainer_say (self, _ ("Add %d for the other digits placed inside, which makes %d."),
                         inside, total + inside);

  return total + inside;
}

/* "45 − 38 = 7", with the larger number first. */
static const char *
name_gap (NonetExplainer *self, int one, int other)
{
  return nonet_explainer_print (self, "%d" NO_BREAK "−" NO_BREAK "%d" NO_BREAK "=" NO_BREAK "%d",
                                MAX (one, other), MIN (one, other), ABS (one - other));
}

/* For a step with cells on both sides. */
static void
say_difference (NonetExplainer *self, const char *gap)
{
  if (self->step->sum == 0)
    nonet_explainer_say (self, _ ("So what is left over inside equals what sticks out."));
  else if (self->step->sum > 0)
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_explainer_say (self, _ ("So what is left over inside is %s more than what sticks out."),
                         gap);
  else
    /* Translators: %s is a subtraction such as "45 − 38 = 7". */
    nonet_explainer_say (self, _ ("So what is left over inside is %s less than what sticks out."),
                         gap);
}

void
nonet_explain_count (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells area = nonet_houses_get_cells (step->houses, self->rules);
  NonetCells outies = step->cages & ~area & self->position->empty;
  const char *cells = nonet_name_cells (self, step->cells);
  const char *gap;
  int whole;

  self->marks.area = area & ~step->cages;
  self->marks.other_area = step->cages & ~outies;
  self->marks.cells = step->cells;

  whole = say_houses_total (self);
  gap = name_gap (self, whole, say_known_total (self, area));

  if (outies == 0)
    /* Translators: a subtraction such as "45 − 38 = 7", and cells. */
    nonet_explainer_say (self, _ ("That leaves %s for %s."), gap, cells);
  else if ((step->cells & area) == 0)
    /* Translators: a subtraction such as "52 − 45 = 7", and cells. */
    nonet_explainer_say (self, _ ("The extra %s comes from %s."), gap, cells);
  else
    say_difference (self, gap);
}

/* For cells that may repeat a digit. */
static void
say_range (NonetExplainer *self, int cell)
{
  const NonetStep *step = self->step;
  const NonetDigits *candidates = self->position->candidates;
  const char *name = nonet_name_cell (self, cell);
  int least = 0;
  int most = 0;

  NONET_FOREACH_CELL (other, step->cells & ~nonet_cells_of (cell))
    {
      least += nonet_digits_first (candidates[other]);
      most += nonet_digits_last (candidates[other]);
    }

  if (nonet_digits_last (candidates[cell]) > step->sum - least)
    /* Translators: a cell, a sum and a digit. */
    nonet_explainer_say (self, _ ("Without %s, they make at least %d, so that cell is at most %d."),
                         name, least, step->sum - least);

  if (nonet_digits_first (candidates[cell]) < step->sum - most)
    /* Translators: a cell, a sum and a digit. */
    nonet_explainer_say (self, _ ("Without %s, they make at most %d, so that cell is at least %d."),
                         name, most, step->sum - most);
}

static void
say_several (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetSum sum = { step->cells, step->sum };

  nonet_explainer_next_frame (self);

  if (nonet_rules_are_peers (self->rules, step->cells))
    {
      nonet_explain_peers (self, step->cells, step->cells);
      nonet_explainer_describe (self, _ ("These cells add up to %d, and must all differ."),
                                step->sum);
      nonet_explain_combinations (self, &sum, 0);
      return;
    }

  nonet_explainer_show (self, step->cells, NONET_ALL_DIGITS);
  nonet_explainer_say (self, _ ("These cells add up to %d."), step->sum);

  NONET_FOREACH_CELL (cell, step->cells)
    say_range (self, cell);
}

void
nonet_explain_forty_five (NonetExplainer *self)
{
  nonet_explain_count (self);

  if (self->step->digit == 0)
    say_several (self);
}
