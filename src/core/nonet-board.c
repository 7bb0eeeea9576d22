#include "config.h"

#include "core/nonet-board.h"

#include "core/nonet-combinations.h"

void
nonet_board_init (NonetBoard *self, const NonetPuzzle *puzzle)
{
  *self = (NonetBoard){ 0 };
  memcpy (self->digits, puzzle->givens, sizeof self->digits);
}

void
nonet_board_init_at_position (NonetBoard *self, const NonetPuzzle *puzzle)
{
  const NonetPuzzlePosition *position = puzzle->position;
  gboolean all_listed = TRUE;

  nonet_board_init (self, puzzle);
  if (position == NULL)
    return;

  NONET_FOREACH_CELL (cell, nonet_grid_find (puzzle->givens, 0))
    {
      self->digits[cell] = position->entries[cell];
      self->notes[cell] = position->candidates[cell];
      all_listed &= self->digits[cell] != 0 || self->notes[cell] != 0;
    }

  NONET_FOREACH_CELL (cell, all_listed ? nonet_grid_find (self->digits, 0) : 0)
    nonet_board_set_list (self, puzzle->rules, cell, position->candidates[cell]);
}

NonetPuzzle *
nonet_board_dup_position (const NonetBoard *self, const NonetPuzzle *puzzle, NonetCells ignored)
{
  NonetPuzzlePosition position = { 0 };
  NonetCells empty = nonet_grid_find (self->digits, 0);
  NonetDigits noted = 0;

  memcpy (position.entries, self->digits, sizeof position.entries);

  NONET_FOREACH_CELL (cell, empty)
    noted |= self->notes[cell];

  NONET_FOREACH_CELL (cell, noted != 0 ? empty : 0)
    position.candidates[cell] = nonet_board_get_candidates (self, puzzle->rules, cell, ignored);

  return nonet_puzzle_copy_at (puzzle, &position);
}

gboolean
nonet_board_equal (const NonetBoard *self, const NonetBoard *other)
{
  return nonet_board_diff (self, other) == 0;
}

NonetCells
nonet_board_diff (const NonetBoard *self, const NonetBoard *other)
{
  NonetCells cells = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    if (self->digits[cell] != other->digits[cell] || self->colors[cell] != other->colors[cell] ||
        self->notes[cell] != other->notes[cell] || self->corners[cell] != other->corners[cell] ||
        self->struck[cell] != other->struck[cell] ||
        self->complete[cell] != other->complete[cell] ||
        self->removed[cell] != other->removed[cell])
      cells |= nonet_cells_of (cell);

  for (int color = 0; color < NONET_N_NOTE_COLORS; color++)
    for (int cell = 0; cell < NONET_CELLS; cell++)
      if (self->note_colors[color][cell] != other->note_colors[color][cell])
        cells |= nonet_cells_of (cell);

  return cells;
}

NonetDigits
nonet_board_get_candidates (const NonetBoard *self,
                            const NonetRules *rules,
                            int cell,
                            NonetCells ignored)
{
  NonetCells seen = rules->peers[cell] & ~ignored;
  NonetDigits open =
      NONET_ALL_DIGITS & ~nonet_grid_collect (self->digits, seen) & ~self->removed[cell];
  const NonetCage *cage = nonet_rules_get_cage (rules, cell);
  const NonetCombinations *combinations;
  NonetDigits placed;
  NonetDigits fitting = 0;

  if (cage == NULL)
    return open;

  combinations = nonet_combinations_get (nonet_cells_count (cage->cells), cage->sum);
  placed = nonet_grid_collect (self->digits, cage->cells & seen);

  for (int i = 0; i < combinations->count; i++)
    if ((combinations->sets[i] & placed) == placed)
      fitting |= combinations->sets[i];

  return open & fitting;
}

static void
narrow_allowed (const NonetConstraint *constraint,
                const NonetRules *rules,
                const NonetDigits start[NONET_CELLS],
                NonetDigits allowed[NONET_CELLS])
{
  NonetDigits left[NONET_CELLS];

  memcpy (left, start, sizeof left);
  if (nonet_constraint_narrow (constraint, rules->peers, left))
    NONET_FOREACH_CELL (cell, constraint->area)
      allowed[cell] &= left[cell];
}

void
nonet_board_find_allowed (const NonetBoard *self,
                          const NonetRules *rules,
                          NonetCells cells,
                          NonetCells ignored,
                          NonetDigits allowed[NONET_CELLS])
{
  NonetDigits start[NONET_CELLS];

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      gboolean open = self->digits[cell] == 0 || nonet_cells_has (ignored, cell);

      start[cell] = open ? NONET_ALL_DIGITS : nonet_digits_of (self->digits[cell]);
      allowed[cell] = NONET_ALL_DIGITS;
    }

  for (int i = 0; i < rules->n_constraints; i++)
    if ((rules->constraints[i].area & cells) != 0)
      narrow_allowed (&rules->constraints[i], rules, start, allowed);
}

NonetDigits
nonet_board_get_fitting (const NonetBoard *self, const NonetRules *rules, int cell)
{
  NonetDigits allowed[NONET_CELLS];

  nonet_board_find_allowed (self, rules, nonet_cells_of (cell), nonet_cells_of (cell), allowed);

  return nonet_board_get_candidates (self, rules, cell, 0) & allowed[cell];
}

void
nonet_board_set_list (NonetBoard *self, const NonetRules *rules, int cell, NonetDigits digits)
{
  self->removed[cell] |= nonet_board_get_candidates (self, rules, cell, 0);
  self->removed[cell] &= ~digits;
  self->notes[cell] = digits;
  self->complete[cell] = TRUE;
}

void
nonet_board_clear_notes (NonetBoard *self, int cell)
{
  self->notes[cell] = self->removed[cell] = 0;
  self->complete[cell] = FALSE;

  for (int color = 0; color < NONET_N_NOTE_COLORS; color++)
    self->note_colors[color][cell] = 0;
}

gboolean
nonet_board_has_list (const NonetBoard *self, const NonetRules *rules, int cell)
{
  return self->complete[cell] ||
         (self->notes[cell] != 0 &&
          (nonet_board_get_fitting (self, rules, cell) & ~self->notes[cell]) == 0);
}

int
nonet_board_get_note_color (const NonetBoard *self, int cell, int digit)
{
  for (int color = 0; color < NONET_N_NOTE_COLORS; color++)
    if (nonet_digits_has (self->notes[cell] & self->note_colors[color][cell], digit))
      return color + 1;

  return 0;
}

/* The digits that fit each of @cells. Those of the others mean nothing. */
static void
find_fitting (const NonetBoard *self,
              const NonetRules *rules,
              NonetCells cells,
              NonetCells ignored,
              NonetDigits fitting[NONET_CELLS])
{
  nonet_board_find_allowed (self, rules, cells, ignored, fitting);

  NONET_FOREACH_CELL (cell, cells)
    fitting[cell] &= nonet_board_get_candidates (self, rules, cell, ignored);
}

NonetCells
nonet_board_find_pairs (const NonetBoard *self, const NonetRules *rules, NonetCells ignored)
{
  NonetCells empty = nonet_grid_find (self->digits, 0);
  NonetDigits fitting[NONET_CELLS];
  NonetCells pairs = 0;

  find_fitting (self, rules, empty, ignored, fitting);

  NONET_FOREACH_CELL (cell, empty)
    if (nonet_digits_count (fitting[cell]) == 2)
      pairs |= nonet_cells_of (cell);

  return pairs;
}

NonetCells
nonet_board_find_places (const NonetBoard *self,
                         const NonetRules *rules,
                         int digit,
                         NonetCells ignored)
{
  NonetCells empty = nonet_grid_find (self->digits, 0);
  NonetDigits fitting[NONET_CELLS];
  NonetCells places = 0;

  find_fitting (self, rules, empty, ignored, fitting);

  NONET_FOREACH_CELL (cell, empty)
    if (nonet_digits_has (fitting[cell], digit))
      places |= nonet_cells_of (cell);

  return places;
}

static NonetCells
find_open (const NonetBoard *self, NonetCells cells, NonetCells ignored)
{
  return cells & (nonet_grid_find (self->digits, 0) | ignored);
}

/* Whether each of @cells can take a different one of @digits, with none left over. */
static gboolean
can_share (NonetDigits digits, NonetCells cells, const NonetDigits candidates[NONET_CELLS])
{
  gboolean can_remain[NONET_ALL_DIGITS + 1] = { FALSE };
  int n_digits = nonet_digits_count (digits);

  if (n_digits != nonet_cells_count (cells))
    return FALSE;

  /* Each cell in turn takes a digit from every set that the cells before it can leave. */
  can_remain[digits] = TRUE;
  NONET_FOREACH_CELL (cell, cells)
    {
      for (NonetDigits rest = digits; rest != 0; rest = (rest - 1) & digits)
        if (can_remain[rest] && nonet_digits_count (rest) == n_digits)
          NONET_FOREACH_DIGIT (digit, rest & candidates[cell])
            can_remain[rest & ~nonet_digits_of (digit)] = TRUE;

      n_digits--;
    }

  return can_remain[0];
}

guint
nonet_board_find_combinations (const NonetBoard *self,
                               const NonetRules *rules,
                               const NonetCage *cage,
                               NonetCells ignored)
{
  const NonetCombinations *all =
      nonet_combinations_get (nonet_cells_count (cage->cells), cage->sum);
  NonetCells open = find_open (self, cage->cells, ignored);
  NonetDigits placed = nonet_grid_collect (self->digits, cage->cells & ~open);
  NonetDigits candidates[NONET_CELLS];
  guint possible = 0;

  find_fitting (self, rules, open, ignored, candidates);

  for (int i = 0; i < all->count; i++)
    if ((all->sets[i] & placed) == placed && can_share (all->sets[i] & ~placed, open, candidates))
      possible |= 1U << i;

  return possible;
}

NonetTally
nonet_board_add_digits (const NonetBoard *self, NonetCells cells, NonetCells ignored)
{
  NonetTally tally = { .unknown = find_open (self, cells, ignored) };

  NONET_FOREACH_CELL (cell, cells & ~tally.unknown)
    tally.sum += self->digits[cell];

  return tally;
}

NonetTally
nonet_board_add_cells (const NonetBoard *self,
                       const NonetRules *rules,
                       NonetCells cells,
                       NonetCells ignored)
{
  NonetTally tally;
  int caged = 0;

  for (int i = 0; i < rules->n_cages; i++)
    if ((rules->cages[i].cells & ~cells) == 0)
      {
        caged += rules->cages[i].sum;
        cells &= ~rules->cages[i].cells;
      }

  tally = nonet_board_add_digits (self, cells, ignored);
  tally.sum += caged;

  return tally;
}

NonetCageTotal
nonet_cages_add (const NonetRules *rules, NonetCells cells)
{
  NonetCageTotal total = { 0 };
  NonetCells caged = 0;
  NonetCells housed = 0;

  for (int i = 0; i < rules->n_cages; i++)
    if ((rules->cages[i].cells & cells) != 0)
      {
        total.n_cages++;
        total.sum += rules->cages[i].sum;
        caged |= rules->cages[i].cells;
      }

  /* Whole houses are meant as they are, however far their cages stick out. */
  for (int i = 0; i < rules->n_houses; i++)
    if ((rules->houses[i].cells & ~cells) == 0)
      housed |= rules->houses[i].cells;

  if (housed == cells)
    caged = cells;

  total.n_houses = MAX ((nonet_cells_count (caged) + NONET_SIDE / 2) / NONET_SIDE, 1);

  return total;
}
