/* Totals: which digit can go in which of their cells, and what they leave for their neighbors. */

#include "config.h"

#include "coach/nonet-explainer.h"
#include "solver/nonet-equation.h"

static void
say_total (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  if (step->houses != 0)
    {
      nonet_explain_count (self);
      nonet_explainer_next_frame (self);
      return;
    }

  self->marks.area = step->cages;
  nonet_explain_cage_sum (self);
}

/* Leaves out the cells that can still hold any digit. */
static void
say_candidates (NonetExplainer *self, NonetCells cells)
{
  for (NonetCells alike; cells != 0; cells &= ~alike)
    {
      NonetDigits digits = self->position->candidates[nonet_cells_first (cells)];

      alike = nonet_cells_find_alike (cells, self->position->candidates);

      if (digits != NONET_ALL_DIGITS)
        {
          nonet_explainer_show (self, alike, digits);
          /* Translators: cells, and a list or a run of digits. */
          nonet_explainer_describe (self, _ ("The candidates at %s are %s."),
                                    nonet_name_cells (self, alike), nonet_name_run (self, digits));
        }
    }
}

/* "1+5", in the order of the cells. */
static const char *
name_terms (NonetExplainer *self, const guint8 *grid, NonetCells cells)
{
  const char *terms = NULL;

  NONET_FOREACH_CELL (cell, cells)
    terms = nonet_name_plus (self, terms, grid[cell]);

  return terms;
}

gboolean
nonet_explain_fillings (NonetExplainer *self, int most)
{
  const NonetStep *step = self->step;
  NonetEquation equation = { step->cells, step->other_cells, step->sum };
  const char *items[NONET_MAX_CHOICES];
  NonetFillings fillings;

  if (!nonet_equation_list_fillings (&equation, self->position, &fillings) || fillings.count > most)
    return FALSE;

  for (int i = 0; i < fillings.count; i++)
    {
      items[i] = name_terms (self, fillings.grids[i], step->cells);
      if (step->other_cells != 0)
        /* Translators: digits inside some houses and digits outside, such as "3+5" and "2". */
        items[i] = nonet_explainer_print (self, _ ("%s inside with %s outside"), items[i],
                                          name_terms (self, fillings.grids[i], step->other_cells));
    }

  nonet_explainer_say (self,
                       /* Translators: %s is such as "1+5 or 4+2", in the order of the cells. */
                       _ ("Cell by cell, the digits can only be %s."),
                       nonet_name_list (self, items, fillings.count, NONET_LIST_OR));

  return TRUE;
}

/* With a digit in one cell, the others add up to @base plus @sign times that digit. */
typedef struct
{
  int base;
  int sign; /* 0 if they lie on both sides, and so have no one sum */
} Rest;

static Rest
get_rest (const NonetStep *step, int cell)
{
  if (step->other_cells == 0)
    return (Rest){ step->sum, -1 };
  if (step->other_cells == nonet_cells_of (cell))
    return (Rest){ step->sum, 1 };

  return (Rest){ -step->sum, step->cells == nonet_cells_of (cell) };
}

/* Tells of those of @digits that leave no positive sum, and returns them. */
static NonetDigits
say_no_rest (NonetExplainer *self, int cell, NonetDigits digits)
{
  Rest rest = get_rest (self->step, cell);
  NonetDigits no_rest = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    if (rest.sign != 0 && rest.base + rest.sign * digit <= 0)
      no_rest |= nonet_digits_of (digit);

  if (no_rest != 0)
    /* Translators: a choice of digits, and one of several cells that have a known sum. */
    nonet_explainer_say (self, _ ("With %s at %s, nothing would be left for the rest."),
                         nonet_name_any_digit (self, no_rest), nonet_name_cell (self, cell));

  return no_rest;
}

static void
say_misfit (NonetExplainer *self, int cell, NonetDigits digits)
{
  const NonetStep *step = self->step;
  const char *choice = nonet_name_any_digit (self, digits);
  const char *name = nonet_name_cell (self, cell);
  Rest rest = get_rest (step, cell);

  if (rest.sign == 0)
    /* Translators: digits, a cell and a number. */
    nonet_explainer_say (self, _ ("With %s at %s, the rest cannot bring the difference to %d."),
                         choice, name, ABS (step->sum));
  else
    nonet_explainer_say (
        self,
        nonet_cells_count (step->cells | step->other_cells) == 2
            /* Translators: digits, a cell, and a number for each of the digits. */
            ? _ ("With %s at %s, the other cell would have to be %s, which it cannot.")
            /* Translators: digits, a cell, and a sum for each of the digits. */
            : _ ("With %s at %s, the rest would have to make %s, which they cannot."),
        choice, name, nonet_name_sums (self, rest.base, rest.sign, digits, NONET_LIST_OR));
}

static void
say_misfits (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  nonet_explainer_describe (self, _ ("Cells that share a row, column, box or cage must differ."));

  NONET_FOREACH_CELL (cell, step->cells | step->other_cells)
    {
      NonetDigits digits = nonet_step_get_removed (step, cell);

      digits &= ~say_no_rest (self, cell, digits);
      if (digits != 0)
        say_misfit (self, cell, digits);
    }
}

void
nonet_explain_permutations (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells cells = step->cells | step->other_cells;

  self->marks.other_cells = step->other_cells;
  say_total (self);
  nonet_explain_peers (self, cells, cells);
  say_candidates (self, cells);

  /* Of two cells, what fails is as easily checked as what is left, and often quicker told. */
  if (!nonet_explain_fillings (self, nonet_cells_count (cells) > 2 ? NONET_MAX_CHOICES
                                                                   : NONET_FEW_FILLINGS))
    say_misfits (self);
}

void
nonet_explain_hidden_cage (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = nonet_digits_first (step->digits);
  NonetCells places = step->cells & self->position->places[digit];

  say_total (self);
  say_candidates (self, step->cells);
  nonet_explainer_mark_key (self, step->cells, step->digits);

  /* Translators: a sum, a digit, and the cells that can have the digit. */
  nonet_explainer_say (self,
                       _ ("These cells cannot make %d without %d, which must therefore be at %s."),
                       step->sum, digit, nonet_name_any_cell (self, places));
  nonet_explain_sight (self, step->removed, places, step->removals[digit]);
}

G_STATIC_ASSERT (NONET_MAX_CHOICES <= NONET_MAX_COMBINATIONS);

static const char *
name_choices (NonetExplainer *self, const NonetChoices *choices)
{
  NonetCombinations combinations = { .count = choices->count };

  memcpy (combinations.sets, choices->sets, sizeof choices->sets);

  return nonet_name_combinations (self, &combinations);
}

static void
say_choices (NonetExplainer *self, const NonetChoices *choices)
{
  /* Translators: several cells, and such as "1+5 or 2+4". */
  nonet_explainer_say (self, _ ("With the candidates that are left, %s can only hold %s."),
                       nonet_name_cells (self, choices->cells), name_choices (self, choices));
}

/* Says which of @own have a digit in common with every one of @other, if any do. */
static void
say_clashing (NonetExplainer *self, const NonetChoices *own, const NonetChoices *other)
{
  NonetChoices clashing = { 0 };

  for (int i = 0; i < own->count; i++)
    if (nonet_choices_beside (&(NonetChoices){ own->cells, 1, { own->sets[i] } }, other).count == 0)
      clashing.sets[clashing.count++] = own->sets[i];

  if (clashing.count > 0)
    /* Translators: such as "1+5 or 2+4", its cells, and other cells. */
    nonet_explainer_say (self, _ ("%s at %s would leave nothing for %s."),
                         name_choices (self, &clashing), nonet_name_cells (self, own->cells),
                         nonet_name_cells (self, other->cells));
}

void
nonet_explain_split_cage (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  const NonetCage *cage = nonet_rules_get_cage (self->rules, nonet_cells_first (step->cells));
  int whole = nonet_sum_of_empty (self->position, cage->cells, cage->sum).total;
  NonetChoices inside;
  NonetChoices outside;

  nonet_choices_init_sum (&inside, self->position, step->cells, step->sum);
  nonet_choices_init_sum (&outside, self->position, step->other_cells, whole - step->sum);

  say_total (self);
  self->marks.other_cells = step->other_cells;
  nonet_explainer_show (self, cage->cells, NONET_ALL_DIGITS);

  /* Translators: a cage, a subtraction with its result, and cells. */
  nonet_explainer_say (self, _ ("That splits %s, and leaves %d − %d = %d for %s."),
                       nonet_name_cages (self, cage->cells), whole, step->sum, whole - step->sum,
                       nonet_name_cells (self, step->other_cells));
  say_choices (self, &inside);
  say_choices (self, &outside);
  say_clashing (self, &inside, &outside);
  say_clashing (self, &outside, &inside);
}

static void
say_neighbor (NonetExplainer *self, const NonetChoices *other)
{
  const NonetCage *cage = nonet_rules_get_cage (self->rules, nonet_cells_first (other->cells));

  self->marks.other_cells = other->cells;

  if (!nonet_cells_are_several (other->cells))
    {
      nonet_explain_candidates (self, other->cells);
      return;
    }

  nonet_explainer_show (self, cage->cells, NONET_ALL_DIGITS);
  /* Translators: a cage, some of its cells, and such as "1+5 or 2+4". */
  nonet_explainer_say (self, _ ("To complete %s, the cells at %s can only hold %s."),
                       nonet_name_cages (self, cage->cells), nonet_name_cells (self, other->cells),
                       name_choices (self, other));
}

/* Says what the step's total and its neighbour can hold in the house that they share. */
static void
say_overlap (NonetExplainer *self, NonetChoices *own, NonetChoices *other)
{
  const NonetStep *step = self->step;
  NonetCells house = nonet_houses_get_cells (step->cover_houses, self->rules);
  NonetEquation equation = { step->cells, 0, step->sum };

  nonet_equation_list_choices (&equation, self->position, step->cells & house, own);
  nonet_choices_init (other, self->position, step->other_cells);

  say_total (self);
  nonet_explainer_show (self, step->cells, NONET_ALL_DIGITS);
  say_choices (self, own);
  nonet_explainer_next_frame (self);

  self->marks.area = 0;
  self->marks.other_area = house;
  say_neighbor (self, other);
  /* Translators: %s is a row, column or box. */
  nonet_explainer_say (self, _ ("All these cells are in %s, where no digit can repeat."),
                       nonet_name_houses (self, step->cover_houses));
}

void
nonet_explain_cage_clash (NonetExplainer *self)
{
  NonetChoices own;
  NonetChoices other;
  NonetChoices left;

  say_overlap (self, &own, &other);
  say_clashing (self, &own, &other);

  left = nonet_choices_beside (&own, &other);
  if (left.count > 0)
    /* Translators: %s is such as "1+5 or 2+4". */
    nonet_explainer_say (self, _ ("That leaves only %s."), name_choices (self, &left));

  if (own.cells != self->step->cells)
    /* Translators: other cells, and a sum. */
    nonet_explainer_say (self, _ ("Together with %s, that must still make %d."),
                         nonet_name_cells (self, self->step->cells & ~own.cells), self->step->sum);
}

void
nonet_explain_killer_subset (NonetExplainer *self)
{
  NonetDigits digits = self->step->digits;
  NonetChoices own;
  NonetChoices other;

  say_overlap (self, &own, &other);
  nonet_explainer_mark_key (self, own.cells | other.cells, digits);
  /* Translators: %s is a digit or a list of digits. */
  nonet_explainer_say (self, _ ("Whichever choices go together, they use up %s."),
                       nonet_name_digits (self, digits));
}
