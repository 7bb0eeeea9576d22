#include "config.h"

#include "solver/nonet-clue.h"

#include "solver/nonet-clues.h"
#include "solver/nonet-equation.h"
#include "solver/nonet-sum.h"

/* Ways with more digits in all take longer to read than other arguments. */
#define MAX_WAY_DIGITS 16

/* Receives a way that fits. Returns TRUE to stop. */
typedef gboolean (*WayFunc) (const NonetWay *way, gpointer data);

static gboolean
is_run (const NonetClue *self)
{
  return self->constraint != NULL && self->constraint->kind == NONET_CONSTRAINT_RENBAN;
}

static NonetWay
make_way (NonetCells cells, NonetCells ends, NonetDigits digits)
{
  NonetWay way = { cells, ends, .digits = digits };

  NONET_FOREACH_DIGIT (digit, digits)
    way.counts[digit] = 1;

  return way;
}

static gboolean
foreach_set (const NonetClue *self, const NonetOptions *options, WayFunc func, gpointer data)
{
  int size = nonet_cells_count (self->cells);

  for (guint set = (1U << size) - 1; set <= NONET_ALL_DIGITS;
       set = is_run (self) ? set << 1 : set + 1)
    if (nonet_digits_count (set) == size && nonet_digits_fit (set, self->cells, options->digits))
      {
        NonetWay way = make_way (self->cells, 0, set);

        if (func (&way, data))
          return TRUE;
      }

  return FALSE;
}

guint
nonet_sandwich_get_lengths (int sum)
{
  guint lengths = sum == 0;

  for (int length = 1; length < NONET_SIDE; length++)
    {
      const NonetCombinations *all = nonet_combinations_get (length, sum);

      for (int i = 0; i < all->count; i++)
        lengths |= (guint)((all->sets[i] & NONET_CRUSTS) == 0) << length;
    }

  return lengths;
}

static gboolean
foreach_filling_between (const NonetClue *self,
                         const NonetOptions *options,
                         NonetCells ends,
                         WayFunc func,
                         gpointer data)
{
  static const NonetCombinations nothing = { .count = 1 };
  NonetCells first = ends & -ends;
  NonetCells inside = self->cells & ((ends - first) - (first << 1));
  int sum = self->constraint->number;
  const NonetCombinations *all =
      inside == 0 && sum == 0 ? &nothing : nonet_combinations_get (nonet_cells_count (inside), sum);

  for (const NonetDigits *set = all->sets; set < all->sets + all->count; set++)
    if ((*set & NONET_CRUSTS) == 0 && nonet_digits_fit (*set, inside, options->digits) &&
        nonet_digits_fit (NONET_ALL_DIGITS & ~NONET_CRUSTS & ~*set, self->cells & ~ends & ~inside,
                          options->digits))
      {
        NonetWay way = make_way (inside, ends, *set);

        if (func (&way, data))
          return TRUE;
      }

  return FALSE;
}

static gboolean
foreach_sandwich (const NonetClue *self, const NonetOptions *options, WayFunc func, gpointer data)
{
  NonetCells places = 0;

  NONET_FOREACH_CELL (cell, self->cells)
    if ((options->digits[cell] & NONET_CRUSTS) != 0)
      places |= nonet_cells_of (cell);

  NONET_FOREACH_CELL (first, places)
    NONET_FOREACH_CELL (last, places & -nonet_cells_of (first + 1))
      {
        NonetCells ends = nonet_cells_of (first) | nonet_cells_of (last);

        if (nonet_digits_fit (NONET_CRUSTS, ends, options->digits) &&
            foreach_filling_between (self, options, ends, func, data))
          return TRUE;
      }

  return FALSE;
}

/* For the forms whose ways have distinct digits. */
static gboolean
foreach_way (const NonetClue *self, const NonetOptions *options, WayFunc func, gpointer data)
{
  return (self->form == NONET_CLUE_SET ? foreach_set : foreach_sandwich) (self, options, func,
                                                                          data);
}

/* Fills the @rest of a pair or a cluster in every way. The cells before it are in @grid. */
static gboolean
fill_related (const NonetClue *self,
              const NonetOptions *options,
              NonetCells rest,
              guint8 grid[NONET_CELLS],
              NonetFillingFunc func,
              gpointer data)
{
  int cell = nonet_cells_first (rest);
  NonetDigits digits;

  if (cell == NONET_NO_CELL)
    return func (grid, data);

  digits = options->digits[cell];

  NONET_FOREACH_CELL (other, self->cells & ~rest)
    digits &= nonet_clues_get_partners (self->owner, other, nonet_digits_of (grid[other]), cell);

  NONET_FOREACH_DIGIT (digit, digits)
    {
      grid[cell] = digit;
      if (fill_related (self, options, rest & (rest - 1), grid, func, data))
        return TRUE;
    }

  return FALSE;
}

/* For the forms whose ways depend on the order of their digits. */
static gboolean
foreach_filling (const NonetClue *self,
                 const NonetOptions *options,
                 NonetFillingFunc func,
                 gpointer data)
{
  guint8 grid[NONET_CELLS] = { 0 };

  return self->form == NONET_CLUE_SUM
             ? nonet_balance_foreach_filling (&self->balance, options, func, data)
             : fill_related (self, options, self->cells, grid, func, data);
}

typedef struct
{
  const NonetClue *clue;
  const NonetOptions *options;
  NonetDigits *kept;
} Keeping;

static gboolean
keep_arrangements (const NonetWay *way, gpointer data)
{
  const Keeping *keeping = data;
  const NonetDigits *options = keeping->options->digits;

  nonet_digits_arrange (way->digits, way->cells, options, keeping->kept);

  if (way->ends != 0)
    {
      nonet_digits_arrange (NONET_CRUSTS, way->ends, options, keeping->kept);
      nonet_digits_arrange (NONET_ALL_DIGITS & ~NONET_CRUSTS & ~way->digits,
                            keeping->clue->cells & ~way->cells & ~way->ends, options,
                            keeping->kept);
    }

  return FALSE;
}

static gboolean
keep_filling (const guint8 grid[NONET_CELLS], gpointer data)
{
  const Keeping *keeping = data;

  NONET_FOREACH_CELL (cell, keeping->clue->cells)
    keeping->kept[cell] |= nonet_digits_of (grid[cell]);

  return TRUE;
}

/* One filling for each option is enough. */
static void
keep_fillings (const NonetClue *self, const NonetOptions *options, NonetDigits *kept)
{
  NonetOptions supposed = *options;

  NONET_FOREACH_CELL (cell, self->cells)
    {
      NONET_FOREACH_DIGIT (digit, options->digits[cell] & ~kept[cell])
        {
          supposed.digits[cell] = nonet_digits_of (digit);
          foreach_filling (self, &supposed, keep_filling, &(Keeping){ self, options, kept });
        }

      supposed.digits[cell] = kept[cell];
      if (kept[cell] == 0)
        return;
    }
}

static void
keep_rising (const NonetConstraint *line, const NonetOptions *options, NonetDigits *kept)
{
  int bound = 0;

  for (int i = 0; i < line->n_cells; i++)
    {
      kept[line->cells[i]] = options->digits[line->cells[i]] & nonet_digits_from (bound + 1);
      bound = nonet_digits_first (kept[line->cells[i]]);
    }

  bound = NONET_SIDE + 1;

  for (int i = line->n_cells - 1; i >= 0; i--)
    {
      kept[line->cells[i]] &= ~nonet_digits_from (bound);
      bound = nonet_digits_last (kept[line->cells[i]]);
    }
}

static void
keep_partners (const NonetRelation *relation, const NonetOptions *options, NonetDigits *kept)
{
  for (int side = 0; side < 2; side++)
    kept[relation->cells[1 - side]] =
        nonet_relation_get_partners (relation, side, options->digits[relation->cells[side]]);
}

static void
keep_in_range (const NonetBalance *balance, const NonetOptions *options, NonetDigits *kept)
{
  NonetDigits others[NONET_CELLS];

  nonet_balance_find_ranges (balance, options, 1, kept);
  nonet_balance_find_ranges (balance, options, -1, others);

  NONET_FOREACH_CELL (cell, balance->cells)
    kept[cell] &= others[cell];
}

gboolean
nonet_clue_is_small (const NonetClue *self, const NonetOptions *options)
{
  return (self->form != NONET_CLUE_SUM && self->form != NONET_CLUE_CLUSTER) ||
         nonet_cells_count (nonet_options_get_open (options, self->cells)) <= NONET_MAX_TERMS;
}

gboolean
nonet_clue_narrow (const NonetClue *self, NonetOptions *options)
{
  NonetDigits kept[NONET_CELLS] = { 0 };
  gboolean possible = TRUE;

  switch (self->form)
    {
    case NONET_CLUE_DIGITS:
      NONET_FOREACH_CELL (cell, self->cells)
        kept[cell] = self->digits;
      break;

    case NONET_CLUE_PAIR:
      keep_partners (&self->relation, options, kept);
      break;

    case NONET_CLUE_RISE:
      keep_rising (self->constraint, options, kept);
      break;

    case NONET_CLUE_CLUSTER:
    case NONET_CLUE_SUM:
      if (nonet_clue_is_small (self, options))
        keep_fillings (self, options, kept);
      else if (self->form == NONET_CLUE_SUM)
        keep_in_range (&self->balance, options, kept);
      else
        return TRUE;
      break;

    case NONET_CLUE_SET:
    case NONET_CLUE_SANDWICH:
      foreach_way (self, options, keep_arrangements, &(Keeping){ self, options, kept });
      break;
    }

  NONET_FOREACH_CELL (cell, self->cells)
    {
      options->digits[cell] &= kept[cell];
      possible = possible && options->digits[cell] != 0;
    }

  return possible;
}

static gboolean
stop_at_way (const NonetWay *way, gpointer data)
{
  return TRUE;
}

static gboolean
stop_at_filling (const guint8 grid[NONET_CELLS], gpointer data)
{
  return TRUE;
}

gboolean
nonet_clue_is_possible (const NonetClue *self, const NonetOptions *options)
{
  NonetOptions narrowed;

  if (self->form == NONET_CLUE_SET || self->form == NONET_CLUE_SANDWICH)
    return foreach_way (self, options, stop_at_way, NULL);

  if (self->form == NONET_CLUE_SUM || self->form == NONET_CLUE_CLUSTER)
    return nonet_clue_is_small (self, options)
               ? foreach_filling (self, options, stop_at_filling, NULL)
               : nonet_balance_find_miss (&self->balance, options) == 0;

  narrowed = *options;

  return nonet_clue_narrow (self, &narrowed);
}

NonetCells
nonet_clue_find_causes (const NonetClue *self,
                        const NonetOptions *options,
                        const NonetOptions *wider,
                        NonetCells cells)
{
  NonetOptions tried = *options;

  NONET_FOREACH_CELL (cell, cells)
    {
      tried.digits[cell] = wider->digits[cell];

      if (nonet_clue_is_possible (self, &tried))
        tried.digits[cell] = options->digits[cell];
      else
        cells &= ~nonet_cells_of (cell);
    }

  return cells;
}

gboolean
nonet_clue_needs (const NonetClue *self, const NonetOptions *options, int digit)
{
  NonetOptions without = *options;

  NONET_FOREACH_CELL (cell, self->cells)
    {
      without.digits[cell] &= ~nonet_digits_of (digit);
      if (without.digits[cell] == 0)
        return TRUE;
    }

  return !nonet_clue_is_possible (self, &without);
}

typedef struct
{
  const NonetClue *clue;
  NonetWays *ways;
} Listing;

/* TRUE if there is no room for @way. */
static gboolean
add_way (const NonetWay *way, gpointer data)
{
  const Listing *listing = data;
  NonetWays *ways = listing->ways;

  for (const NonetWay *known = ways->ways; known < ways->ways + ways->count; known++)
    if (known->ends == way->ends && memcmp (known->counts, way->counts, sizeof way->counts) == 0)
      return FALSE;

  if (ways->count == NONET_MAX_WAYS)
    return TRUE;

  ways->ways[ways->count++] = *way;

  NONET_FOREACH_CELL (cell, way->ends != 0 ? listing->clue->cells : way->cells)
    ways->allowed[cell] |= nonet_cells_has (way->cells, cell) ? way->digits
                           : nonet_cells_has (way->ends, cell)
                               ? NONET_CRUSTS
                               : NONET_ALL_DIGITS & ~NONET_CRUSTS & ~way->digits;

  return FALSE;
}

/* The way of an arrow is that of its shaft, which settles the circle. */
static gboolean
add_filling (const guint8 grid[NONET_CELLS], gpointer data)
{
  const Listing *listing = data;
  const NonetClue *clue = listing->clue;
  NonetCells circle = nonet_balance_get_side (&clue->balance, -1);
  NonetWay way = { clue->cells & ~circle };

  way.digits = nonet_grid_collect (grid, way.cells);

  NONET_FOREACH_CELL (cell, way.cells)
    way.counts[grid[cell]]++;

  NONET_FOREACH_CELL (cell, circle)
    listing->ways->allowed[cell] |= nonet_digits_of (grid[cell]);

  return add_way (&way, data);
}

/* FALSE unless all the ways were added. */
static gboolean
add_ways (const NonetClue *self, const NonetOptions *options, NonetWays *ways)
{
  Listing listing = { self, ways };

  if (self->form == NONET_CLUE_SET || self->form == NONET_CLUE_SANDWICH)
    return !foreach_way (self, options, add_way, &listing);

  return self->form != NONET_CLUE_DIGITS && self->form != NONET_CLUE_RISE && self->houses == 0 &&
         nonet_clue_is_small (self, options) &&
         !foreach_filling (self, options, add_filling, &listing);
}

/* A run is told by its ends. */
static gboolean
are_few (const NonetClue *self, const NonetWays *ways)
{
  int n_digits = 0;

  for (int i = 0; i < ways->count; i++)
    n_digits += nonet_cells_count (ways->ways[i].cells | ways->ways[i].ends);

  return ways->count > 0 && (is_run (self) || ways->count == 1 || n_digits <= MAX_WAY_DIGITS);
}

gboolean
nonet_clue_list_ways (const NonetClue *self, const NonetOptions *options, NonetWays *ways)
{
  *ways = (NonetWays){ 0 };

  return add_ways (self, options, ways) && are_few (self, ways);
}

gboolean
nonet_clue_list_ways_with (const NonetClue *self,
                           const NonetOptions *options,
                           NonetCells places,
                           int digit,
                           NonetWays *ways)
{
  *ways = (NonetWays){ 0 };

  NONET_FOREACH_CELL (place, places)
    {
      NonetOptions supposed = *options;

      supposed.digits[place] = nonet_digits_of (digit);
      if (!add_ways (self, &supposed, ways))
        return FALSE;
    }

  return are_few (self, ways);
}
