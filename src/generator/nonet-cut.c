/* Random cages seldom make a puzzle that techniques can finish. So wherever they give out, a few
 * cages are cut afresh, and the change is kept unless it makes things worse. A puzzle that
 * turns out too easy is recut anywhere, for as long as it can still be finished.
 */

#include "config.h"

#include "generator/nonet-cut.h"

#include "generator/nonet-pick.h"
#include "solver/nonet-solver.h"

#define MAX_RECUTS 150
#define CAGES_PER_RECUT 3

/* The slow tiers seldom finish a position that has more candidates than this. */
#define MAX_HOPEFUL_CANDIDATES 450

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

/* Grows a cage among @uncaged. Cornered cells go first, since they would soon be left alone. */
static NonetCells
grow_cage (const NonetDraft *draft, NonetCells uncaged)
{
  int size = 2 + nonet_random_below (draft->random, draft->recipe->max_cage - 1);
  NonetCells choices = uncaged;
  NonetCells usable = uncaged;
  NonetCells cage = 0;

  for (int i = 0; i < size && choices != 0; i++)
    {
      int cell = nonet_pick_cell (draft->random, find_cornered (choices, uncaged & ~cage, 0));

      cage |= nonet_cells_of (cell);
      usable &= ~nonet_grid_find (draft->solution, draft->solution[cell]);
      choices = nonet_cells_neighbors (cage) & usable;
    }

  return cage;
}

static void
set_cage (const NonetDraft *draft, NonetCage *cage, NonetCells cells)
{
  *cage = (NonetCage){ cells, nonet_digits_sum (nonet_grid_collect (draft->solution, cells)) };
}

/* Adds a lone cell to a cage beside it. */
static gboolean
adopt_cell (const NonetDraft *draft, Cages *cages, NonetCells lone)
{
  NonetDigits digit = nonet_grid_collect (draft->solution, lone);

  for (NonetCage *cage = cages->cages; cage < cages->cages + cages->count; cage++)
    if ((nonet_cells_neighbors (lone) & cage->cells) != 0 &&
        nonet_cells_count (cage->cells) < draft->recipe->max_cage &&
        (nonet_grid_collect (draft->solution, cage->cells) & digit) == 0)
      {
        set_cage (draft, cage, cage->cells | lone);
        return TRUE;
      }

  return FALSE;
}

/* Adds cages that cover @uncaged. FALSE if a cell is left alone. */
static gboolean
cover_cells (const NonetDraft *draft, Cages *cages, NonetCells uncaged)
{
  while (uncaged != 0)
    {
      NonetCells cells = grow_cage (draft, uncaged);

      if (nonet_cells_count (cells) > 1)
        set_cage (draft, &cages->cages[cages->count++], cells);
      else if (!adopt_cell (draft, cages, cells))
        return FALSE;

      uncaged &= ~cells;
    }

  return TRUE;
}

/* Removes the cage of @cell, and returns its cells. */
static NonetCells
remove_cage (Cages *cages, int cell)
{
  NonetCage *cage = cages->cages;
  NonetCells cells;

  while (!nonet_cells_has (cage->cells, cell))
    cage++;

  cells = cage->cells;
  *cage = cages->cages[--cages->count];

  return cells;
}

static gboolean
recut_around (const NonetDraft *draft, Cages *cages, int cell)
{
  NonetCells uncaged = remove_cage (cages, cell);

  for (int i = 1; i < CAGES_PER_RECUT; i++)
    uncaged |=
        remove_cage (cages, nonet_pick_cell (draft->random, nonet_cells_neighbors (uncaged)));

  return cover_cells (draft, cages, uncaged);
}

/* Makes the cages of @trial the rules of @draft, and solves as far as the tier goes. */
static void
run_trial (NonetDraft *draft, Trial *trial)
{
  int tier = draft->recipe->tier;
  NonetPosition position;

  nonet_rules_unref (draft->rules);
  draft->rules = nonet_rules_new_killer (trial->cages.cages, trial->cages.count, NULL);
  g_assert (draft->rules != NULL);

  nonet_draft_start (draft, draft->given_cells, &position);
  nonet_solver_reach (&position, NONET_ALL_CELLS, MIN (tier, NONET_MAX_QUICK_TIER),
                      NONET_READING_NARROW, draft->budget);

  if (tier > NONET_MAX_QUICK_TIER &&
      nonet_position_count_candidates (&position) <= MAX_HOPEFUL_CANDIDATES)
    nonet_solver_reach (&position, NONET_ALL_CELLS, tier, NONET_READING_NARROW, draft->budget);

  trial->unsolved = position.empty;
  trial->fits = position.empty == 0 && !nonet_draft_is_too_easy (draft);
  trial->n_candidates = nonet_position_count_candidates (&position);
}

static void
choose_givens (NonetDraft *draft)
{
  draft->given_cells = 0;

  while (nonet_cells_count (draft->given_cells) < draft->recipe->min_givens)
    draft->given_cells |= nonet_pick_group (draft->random, NONET_ALL_CELLS & ~draft->given_cells,
                                            draft->recipe->symmetric);
}

gboolean
nonet_cut (NonetDraft *draft)
{
  Trial best = { 0 };

  choose_givens (draft);
  if (nonet_cells_count (draft->given_cells) > draft->recipe->max_givens ||
      !cover_cells (draft, &best.cages, NONET_ALL_CELLS))
    return FALSE;

  run_trial (draft, &best);

  for (int i = 0; i < MAX_RECUTS && !best.fits && nonet_budget_spend (draft->budget, 0); i++)
    {
      NonetCells where = best.unsolved != 0 ? best.unsolved : NONET_ALL_CELLS;
      Trial trial = best;

      if (!recut_around (draft, &trial.cages, nonet_pick_cell (draft->random, where)))
        continue;

      run_trial (draft, &trial);
      if (trial.n_candidates <= best.n_candidates)
        best = trial;
    }

  return best.fits;
}
