/* Cuts a solution into the cages of a Killer, in pairs, so that they look the same upside down.
 *
 * Random cages seldom make a puzzle that techniques can finish. So wherever they give out, a few
 * cages are cut afresh, and the change is kept unless it makes things worse. A puzzle that
 * turns out too easy is recut anywhere, for as long as it can still be finished.
 */

#include "config.h"

#include "generator/nonet-attempt.h"
#include "solver/nonet-search.h"

#define MAX_RECUTS 150
#define CAGES_PER_RECUT 3
#define CENTER (NONET_CELLS / 2)

/* The slow tiers seldom finish a position that has more candidates than this. */
#define MAX_SLOW_TIER_CANDIDATES 450
/* With no more than this, the likely trouble is a second solution, which a search soon finds. */
#define MAX_SEARCHED_CANDIDATES 150

typedef struct
{
  int count;
  NonetCage cages[NONET_CELLS / 2];
} Cages;

/* How far the recipe's tier gets with some cages. */
typedef struct
{
  Cages cages;
  NonetCells unsolved;
  int n_candidates;
  gboolean fits; /* the tier finishes the puzzle, and the one below does not */
} Trial;

/* Those of @cells with at most @most neighbours among @uncaged; failing that, with the fewest. */
static NonetCells
find_cornered (NonetCells cells, NonetCells uncaged, int most)
{
  NonetCells cornered = 0;

  for (; cornered == 0; most++)
    NONET_FOREACH_CELL (cell, cells)
      if (nonet_cells_count (nonet_cells_neighbors (nonet_cells_of (cell)) & uncaged) <= most)
        cornered |= nonet_cells_of (cell);

  return cornered;
}

static NonetCells
get_opposites (NonetCells cells)
{
  NonetCells opposites = 0;

  NONET_FOREACH_CELL (cell, cells)
    opposites |= nonet_cells_of (nonet_cell_opposite (cell));

  return opposites;
}

static gboolean
are_distinct (const NonetAttempt *attempt, NonetCells cells)
{
  return nonet_digits_count (nonet_grid_collect (attempt->solution, cells)) ==
         nonet_cells_count (cells);
}

/* @cage with @cell. The cage in the center is its own opposite, and so takes two cells at once. */
static NonetCells
extend_cage (NonetCells cage, int cell)
{
  cage |= nonet_cells_of (cell);

  return nonet_cells_has (cage, CENTER) ? cage | get_opposites (cage) : cage;
}

/* Those of @cells that @cage can take, while its opposite takes theirs, and stay within @size. */
static NonetCells
find_extensions (const NonetAttempt *attempt, NonetCells cage, NonetCells cells, int size)
{
  NonetCells extensions = 0;

  NONET_FOREACH_CELL (cell, cells & nonet_cells_neighbors (cage) & ~get_opposites (cage))
    {
      NonetCells larger = extend_cage (cage, cell);

      if (nonet_cells_count (larger) <= size && are_distinct (attempt, larger) &&
          are_distinct (attempt, get_opposites (larger)))
        extensions |= nonet_cells_of (cell);
    }

  return extensions;
}

/* Grows a cage among @uncaged. The center goes first, and then cornered cells, since they would
 * soon be left alone.
 */
static NonetCells
grow_cage (const NonetAttempt *attempt, NonetCells uncaged)
{
  int size = 2 + nonet_random_below (attempt->random, attempt->recipe->max_cage - 1);
  NonetCells choices = uncaged;
  NonetCells cage = 0;

  if (nonet_cells_has (uncaged, CENTER))
    {
      choices = nonet_cells_of (CENTER);
      size = MAX (size, 3);
    }

  while (choices != 0)
    {
      cage = extend_cage (cage,
                          nonet_pick_cell (attempt->random, find_cornered (choices, uncaged, 0)));
      uncaged &= ~cage & ~get_opposites (cage);
      choices = find_extensions (attempt, cage, uncaged, size);
    }

  return cage;
}

static void
add_cage (const NonetAttempt *attempt, Cages *cages, NonetCells cells)
{
  cages->cages[cages->count++] =
      (NonetCage){ cells, nonet_digits_sum (nonet_grid_collect (attempt->solution, cells)) };
}

static void
add_pair (const NonetAttempt *attempt, Cages *cages, NonetCells cells)
{
  add_cage (attempt, cages, cells);

  if (!nonet_cells_has (cells, CENTER))
    add_cage (attempt, cages, get_opposites (cells));
}

/* Removes the cage of @cell and its opposite, and returns their cells. */
static NonetCells
remove_pair (Cages *cages, int cell)
{
  NonetCells both = nonet_cells_of (cell) | nonet_cells_of (nonet_cell_opposite (cell));
  NonetCells cells = 0;

  for (int i = cages->count - 1; i >= 0; i--)
    if ((cages->cages[i].cells & both) != 0)
      {
        cells |= cages->cages[i].cells;
        cages->cages[i] = cages->cages[--cages->count];
      }

  return cells;
}

/* Adds a lone cell to a cage beside it. */
static gboolean
join_to_neighbor (const NonetAttempt *attempt, Cages *cages, int lone)
{
  for (int i = 0; i < cages->count; i++)
    {
      NonetCells cage = cages->cages[i].cells;

      if (find_extensions (attempt, cage, nonet_cells_of (lone), attempt->recipe->max_cage) != 0)
        {
          remove_pair (cages, nonet_cells_first (cage));
          add_pair (attempt, cages, extend_cage (cage, lone));
          return TRUE;
        }
    }

  return FALSE;
}

/* Adds cages that cover @uncaged. FALSE if a cell is left alone. */
static gboolean
cover_cells (const NonetAttempt *attempt, Cages *cages, NonetCells uncaged)
{
  while (uncaged != 0)
    {
      NonetCells cells = grow_cage (attempt, uncaged);

      if (nonet_cells_count (cells) > 1)
        add_pair (attempt, cages, cells);
      else if (cells == nonet_cells_of (CENTER) ||
               !join_to_neighbor (attempt, cages, nonet_cells_first (cells)))
        return FALSE;

      uncaged &= ~cells & ~get_opposites (cells);
    }

  return TRUE;
}

static gboolean
recut_around (const NonetAttempt *attempt, Cages *cages, int cell)
{
  NonetCells uncaged = remove_pair (cages, cell);

  for (int i = 1; i < CAGES_PER_RECUT; i++)
    uncaged |=
        remove_pair (cages, nonet_pick_cell (attempt->random, nonet_cells_neighbors (uncaged)));

  return cover_cells (attempt, cages, uncaged);
}

static gboolean
are_same_cages (const Cages *cages, const Cages *others)
{
  int n_shared = 0;

  for (int i = 0; i < cages->count; i++)
    for (int j = 0; j < others->count; j++)
      n_shared += cages->cages[i].cells == others->cages[j].cells;

  return n_shared == cages->count;
}

/* No technique removes a candidate that is part of a solution, so where two solutions differ, two
 * candidates stay. 0 if there is but one.
 */
static int
count_lasting_candidates (const NonetAttempt *attempt, const NonetPosition *position)
{
  guint8 one[NONET_CELLS];
  guint8 other[NONET_CELLS];
  int count = 0;

  if (nonet_search_solve_twice (attempt->rules, position->digits, attempt->budget, one, other) !=
      NONET_SOLUTIONS_MANY)
    return 0;

  NONET_FOREACH_CELL (cell, position->empty)
    if (one[cell] != other[cell])
      count += 2;

  return count;
}

/* Whether the slow tiers might remove some candidates and leave no more than @most. */
static gboolean
is_worth_slow_tiers (const NonetAttempt *attempt, const NonetPosition *position, int most)
{
  int count = nonet_position_count_candidates (position);

  if (count > MAX_SEARCHED_CANDIDATES)
    return count <= MAX_SLOW_TIER_CANDIDATES;

  return count_lasting_candidates (attempt, position) <= MIN (most, count - 1);
}

static void
adopt_cages (NonetAttempt *attempt, const Cages *cages)
{
  NonetRulesSpec spec = nonet_rules_preset (attempt->rules->mode, NULL, cages->cages, cages->count);

  nonet_rules_unref (attempt->rules);
  attempt->rules = nonet_rules_new (spec, NULL);
  g_assert (attempt->rules != NULL);
}

/* Makes the cages of @trial the rules of @attempt, and solves as far as the tier goes. It may give
 * up once it is plain that more than @most candidates will be left.
 */
static void
run_trial (NonetAttempt *attempt, Trial *trial, int most)
{
  int tier = attempt->recipe->tier;
  gboolean is_slow = tier > NONET_MAX_QUICK_TIER;
  gboolean is_finished_quickly;
  NonetPosition position;

  adopt_cages (attempt, &trial->cages);
  nonet_attempt_start (attempt, &position);
  is_finished_quickly =
      nonet_solver_reach (&position, NONET_ALL_CELLS, MIN (tier, NONET_MAX_QUICK_TIER),
                          NONET_SCOPE_NARROW, attempt->budget);

  if (is_slow && !is_finished_quickly && is_worth_slow_tiers (attempt, &position, most))
    nonet_solver_reach (&position, NONET_ALL_CELLS, tier, NONET_SCOPE_NARROW, attempt->budget);

  trial->unsolved = position.empty;
  trial->n_candidates = nonet_position_count_candidates (&position);
  trial->fits = position.empty == 0 && !(is_slow && is_finished_quickly) &&
                !nonet_attempt_is_finished (attempt, tier - 1, NONET_SCOPE_BROAD);
}

static void
choose_givens (NonetAttempt *attempt)
{
  attempt->given_cells = 0;

  while (nonet_cells_count (attempt->given_cells) < attempt->recipe->min_givens)
    attempt->given_cells |= nonet_pick_group (
        attempt->random, NONET_ALL_CELLS & ~attempt->given_cells, attempt->recipe->symmetric);
}

gboolean
nonet_attempt_cut_cages (NonetAttempt *attempt)
{
  Trial best = { 0 };

  choose_givens (attempt);
  if (nonet_cells_count (attempt->given_cells) > attempt->recipe->max_givens ||
      !cover_cells (attempt, &best.cages, NONET_ALL_CELLS))
    return FALSE;

  /* Cages alone seldom call for a chain: sums finish the puzzle, or nothing does. */
  if (attempt->recipe->tier == NONET_MAX_TIER)
    {
      adopt_cages (attempt, &best.cages);
      return nonet_attempt_dig (attempt);
    }

  run_trial (attempt, &best, G_MAXINT);

  for (int i = 0; i < MAX_RECUTS && !best.fits && nonet_budget_spend (attempt->budget, 0); i++)
    {
      NonetCells where = best.unsolved != 0 ? best.unsolved : NONET_ALL_CELLS;
      Trial trial = best;

      if (!recut_around (attempt, &trial.cages, nonet_pick_cell (attempt->random, where)))
        continue;

      if (!are_same_cages (&trial.cages, &best.cages))
        run_trial (attempt, &trial, best.n_candidates);

      if (trial.n_candidates <= best.n_candidates)
        best = trial;
    }

  return best.fits;
}
