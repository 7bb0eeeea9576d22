/* Two groups of cells that cannot share a digit, told by the choices that each has. */

#include "config.h"

#include "coach/nonet-tell.h"
#include "solver/nonet-equation.h"

G_STATIC_ASSERT (NONET_MAX_CHOICES <= NONET_MAX_COMBINATIONS);

static const char *
name_choices (NonetTeller *teller, const NonetChoices *choices)
{
  NonetCombinations combinations = { .count = choices->count };

  memcpy (combinations.sets, choices->sets, sizeof choices->sets);

  return nonet_name_combinations (teller, &combinations);
}

static void
tell_choices (NonetTeller *teller, const NonetChoices *choices)
{
  /* Translators: several cells, and such as "1+5 or 2+4". */
  nonet_teller_say (teller, _ ("With the candidates that are left, %s can only hold %s."),
                    nonet_name_cells (teller, choices->cells), name_choices (teller, choices));
}

/* Says which of @own have a digit in common with every one of @other, if any do. */
static void
tell_clashing (NonetTeller *teller, const NonetChoices *own, const NonetChoices *other)
{
  NonetChoices clashing = { 0 };

  for (int i = 0; i < own->count; i++)
    if (nonet_choices_beside (&(NonetChoices){ own->cells, 1, { own->sets[i] } }, other).count == 0)
      clashing.sets[clashing.count++] = own->sets[i];

  if (clashing.count > 0)
    /* Translators: such as "1+5 or 2+4", its cells, and other cells. */
    nonet_teller_say (teller, _ ("%s at %s would leave nothing for %s."),
                      name_choices (teller, &clashing), nonet_name_cells (teller, own->cells),
                      nonet_name_cells (teller, other->cells));
}

void
nonet_tell_split_cage (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, nonet_cells_first (step->cells));
  int whole = nonet_sum_of_empty (teller->position, cage->cells, cage->sum).total;
  NonetChoices inside;
  NonetChoices outside;

  nonet_choices_init_sum (&inside, teller->position, step->cells, step->sum);
  nonet_choices_init_sum (&outside, teller->position, step->other_cells, whole - step->sum);

  nonet_tell_total (teller);
  teller->marks.other_cells = step->other_cells;
  nonet_teller_show (teller, cage->cells, NONET_ALL_DIGITS);

  /* Translators: a cage, a subtraction with its result, and cells. */
  nonet_teller_say (teller, _ ("That splits %s, and leaves %d − %d = %d for %s."),
                    nonet_name_cages (teller, cage->cells), whole, step->sum, whole - step->sum,
                    nonet_name_cells (teller, step->other_cells));
  tell_choices (teller, &inside);
  tell_choices (teller, &outside);
  tell_clashing (teller, &inside, &outside);
  tell_clashing (teller, &outside, &inside);
  nonet_teller_conclude (teller);
}

static void
tell_neighbour (NonetTeller *teller, const NonetChoices *other)
{
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, nonet_cells_first (other->cells));

  teller->marks.other_cells = other->cells;
  nonet_teller_show (teller, other->cells, NONET_ALL_DIGITS);

  if (nonet_cells_count (other->cells) == 1)
    {
      /* Translators: a cell and its candidates. */
      nonet_teller_say (teller, _ ("%s can only be %s."), nonet_name_cells (teller, other->cells),
                        name_choices (teller, other));
      return;
    }

  nonet_teller_show (teller, cage->cells, NONET_ALL_DIGITS);
  /* Translators: a cage, some of its cells, and such as "1+5 or 2+4". */
  nonet_teller_say (teller, _ ("To complete %s, the cells at %s can only hold %s."),
                    nonet_name_cages (teller, cage->cells), nonet_name_cells (teller, other->cells),
                    name_choices (teller, other));
}

/* Says what the step's total and its neighbour can hold in the house that they share. */
static void
tell_meeting (NonetTeller *teller, NonetChoices *own, NonetChoices *other)
{
  const NonetStep *step = teller->step;
  NonetCells house = nonet_houses_get_cells (step->cover_houses, teller->rules);
  NonetEquation equation = { step->cells, 0, step->sum };

  nonet_equation_list_choices (&equation, teller->position, step->cells & house, own);
  nonet_choices_init (other, teller->position, step->other_cells);

  nonet_tell_total (teller);
  nonet_teller_show (teller, step->cells, NONET_ALL_DIGITS);
  tell_choices (teller, own);
  nonet_teller_next_frame (teller);

  teller->marks.area = 0;
  teller->marks.other_area = house;
  tell_neighbour (teller, other);
  /* Translators: %s is a row, column or box. */
  nonet_teller_say (teller, _ ("All these cells are in %s, where no digit can repeat."),
                    nonet_name_houses (teller, step->cover_houses));
}

void
nonet_tell_cage_clash (NonetTeller *teller)
{
  NonetChoices own;
  NonetChoices other;
  NonetChoices left;

  tell_meeting (teller, &own, &other);
  tell_clashing (teller, &own, &other);

  left = nonet_choices_beside (&own, &other);
  if (left.count > 0)
    /* Translators: %s is such as "1+5 or 2+4". */
    nonet_teller_say (teller, _ ("That leaves only %s."), name_choices (teller, &left));

  if (own.cells != teller->step->cells)
    /* Translators: other cells, and a sum. */
    nonet_teller_say (teller, _ ("Together with %s, that must still make %d."),
                      nonet_name_cells (teller, teller->step->cells & ~own.cells),
                      teller->step->sum);

  nonet_teller_conclude (teller);
}

void
nonet_tell_killer_subset (NonetTeller *teller)
{
  NonetDigits digits = teller->step->digits;
  NonetChoices own;
  NonetChoices other;

  tell_meeting (teller, &own, &other);
  nonet_teller_mark_key (teller, own.cells | other.cells, digits);
  /* Translators: %s is a digit or a list of digits. */
  nonet_teller_say (teller, _ ("Whichever choices go together, they use up %s."),
                    nonet_name_digits (teller, digits));
  nonet_teller_conclude (teller);
}
