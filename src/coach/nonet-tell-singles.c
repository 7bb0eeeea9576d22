/* Singles, told with the digits that force them. */

#include "config.h"

#include "coach/nonet-tell.h"
#include "core/nonet-board.h"

/* What the placed digits and its cage's sum leave for @cell, as automatic notes show it. */
static NonetDigits
get_plain_candidates (const NonetTeller *teller, int cell)
{
  NonetBoard board = { 0 };

  memcpy (board.digits, teller->position->digits, sizeof board.digits);

  return nonet_board_get_candidates (&board, teller->rules, cell, 0);
}

/* Says why the step's digit is in none of @cells, which no placed digit blocks. */
static void
tell_unblocked (NonetTeller *teller, NonetCells cells)
{
  int digit = teller->step->digit;
  NonetCells by_sum = 0;

  NONET_FOREACH_CELL (cell, cells)
    if (!nonet_digits_has (get_plain_candidates (teller, cell), digit))
      by_sum |= nonet_cells_of (cell);

  if (by_sum != 0)
    /* Translators: a digit and cells. */
    nonet_teller_say (teller, _ ("Cage sums do not allow %d at %s."), digit,
                      nonet_name_cells (teller, by_sum));

  if (by_sum != cells)
    /* Translators: a digit and cells. */
    nonet_teller_say (teller, _ ("%d has already been removed from %s."), digit,
                      nonet_name_cells (teller, cells & ~by_sum));
}

/* The filled cell, among @holders, that sees the most of @cells. */
static int
find_best_blocker (const NonetRules *rules, NonetCells holders, NonetCells cells)
{
  int best = NONET_NO_CELL;
  int most = 0;

  NONET_FOREACH_CELL (holder, holders)
    if (nonet_cells_count (rules->peers[holder] & cells) > most)
      {
        best = holder;
        most = nonet_cells_count (rules->peers[holder] & cells);
      }

  return best;
}

/* Says why the step's digit is in none of @others. */
static void
tell_blockers (NonetTeller *teller, NonetCells others)
{
  int digit = teller->step->digit;
  NonetCells holders = nonet_grid_find (teller->position->digits, digit);
  NonetCells blockers = 0;
  int blocker;

  while ((blocker = find_best_blocker (teller->rules, holders, others)) != NONET_NO_CELL)
    {
      blockers |= nonet_cells_of (blocker);
      teller->marks.other_area |= others & teller->rules->peers[blocker];
      others &= ~teller->rules->peers[blocker];
    }

  teller->marks.cells = blockers;

  tell_unblocked (teller, others);

  if (blockers != 0)
    nonet_teller_say (teller,
                      /* Translators: a digit and the cells that hold it. */
                      ngettext ("The %d at %s blocks all but one of the cells left for it.",
                                "The %ds at %s block all but one of the cells left for it.",
                                nonet_cells_count (blockers)),
                      digit, nonet_name_cells (teller, blockers));
}

void
nonet_tell_hidden_single (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  NonetCells house = nonet_houses_get_cells (step->houses, teller->rules);
  NonetCells others = house & teller->position->empty & ~nonet_cells_of (step->cell);
  const char *name = nonet_name_houses (teller, step->houses);

  teller->marks.area = house;

  if (others == 0)
    /* Translators: a row, column, box, region or diagonal, and a digit. */
    nonet_teller_say (teller, _ ("%s has one empty cell, and lacks only %d."), name, step->digit);
  else
    {
      /* Translators: a digit, and a row, column, box, region or diagonal. */
      nonet_teller_say (teller, _ ("%d must go somewhere in %s."), step->digit, name);
      tell_blockers (teller, others);
    }

  nonet_teller_conclude (teller);
}

/* Says which of @open the digits in @cells rule out, and returns the rest. */
static NonetDigits
tell_holders (NonetTeller *teller, NonetDigits open, NonetCells cells, const char *name)
{
  const guint8 *grid = teller->position->digits;
  NonetDigits held = open & nonet_grid_collect (grid, cells);

  NONET_FOREACH_DIGIT (digit, held)
    teller->marks.cells |= cells & nonet_grid_find (grid, digit);

  if (held != 0)
    {
      teller->marks.area |= cells;
      /* Translators: a row, column, box, region, diagonal or cage, and digits. */
      nonet_teller_say (teller, _ ("%s already has %s."), name, nonet_name_digits (teller, held));
    }

  return open & ~held;
}

void
nonet_tell_naked_single (NonetTeller *teller)
{
  const NonetStep *step = teller->step;
  const NonetCage *cage = nonet_rules_get_cage (teller->rules, step->cell);
  NonetDigits plain = get_plain_candidates (teller, step->cell);
  NonetDigits open = NONET_ALL_DIGITS & ~nonet_digits_of (step->digit);

  /* Translators: %s is a cell. */
  nonet_teller_say (teller, _ ("Only one digit fits %s."), nonet_name_cell (teller, step->cell));

  NONET_FOREACH_HOUSE (house, teller->rules->houses_of[step->cell])
    open = tell_holders (teller, open, teller->rules->houses[house].cells,
                         nonet_name_house (teller, house));

  if (cage != NULL)
    open = tell_holders (teller, open, cage->cells, nonet_name_cages (teller, cage->cells));

  if ((open & ~plain) != 0)
    /* Translators: %s is a choice of digits. */
    nonet_teller_say (teller, _ ("No way to make the sum of its cage uses %s."),
                      nonet_name_any_digit (teller, open & ~plain));

  open &= plain;
  if (open != 0)
    nonet_teller_say (teller,
                      /* Translators: %s is a digit or a list of digits. */
                      ngettext ("%s has already been removed from the cell.",
                                "%s have already been removed from the cell.",
                                nonet_digits_count (open)),
                      nonet_name_digits (teller, open));

  nonet_teller_conclude (teller);
}
