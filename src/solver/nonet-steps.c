#include "config.h"

#include "solver/nonet-steps.h"

#include "solver/nonet-addition.h"
#include "solver/nonet-effort.h"

typedef struct
{
  int effort;
  int n_removals;
} Rank;

typedef struct
{
  Rank rank;
  NonetStep step;
} Entry;

/* What steps do: by digit, the cells that lose it, and at 0 those that are filled. */
typedef struct
{
  NonetCells cells[NONET_SIDE + 1];
} Outcome;

/* A step is ranked as it will be shown, with its shortest sum. */
static Entry
rank_step (const NonetStep *step, const NonetPosition *position)
{
  Entry entry = { .step = *step };

  nonet_step_shorten (&entry.step, position);
  entry.rank.effort = nonet_effort_measure (&entry.step, position);

  NONET_FOREACH_DIGIT (digit, step->removed)
    entry.rank.n_removals += nonet_cells_count (step->removals[digit]);

  return entry;
}

static int
compare_ranks (Rank one, Rank other)
{
  return one.effort != other.effort ? one.effort - other.effort : other.n_removals - one.n_removals;
}

static int
compare_entries (gconstpointer one, gconstpointer other)
{
  return compare_ranks (((const Entry *)one)->rank, ((const Entry *)other)->rank);
}

static Outcome
get_outcome (const NonetStep *step, NonetCells cells)
{
  Outcome outcome = { { step->digit != 0 ? nonet_cells_of (step->cell) & cells : 0 } };

  NONET_FOREACH_DIGIT (digit, step->removed)
    outcome.cells[digit] = step->removals[digit] & cells;

  return outcome;
}

/* Adds @outcome to @known, and tells whether any of it was new. */
static gboolean
add_outcome (Outcome *known, Outcome outcome)
{
  NonetCells fresh = 0;

  for (int i = 0; i <= NONET_SIDE; i++)
    {
      fresh |= outcome.cells[i] & ~known->cells[i];
      known->cells[i] |= outcome.cells[i];
    }

  return fresh != 0;
}

typedef struct
{
  const NonetPosition *position;
  NonetCells cells;
  GArray *entries;
  Rank best[NONET_SIDE + 1][NONET_CELLS]; /* of the present technique, as in Outcome; 0 for none */
} Collection;

/* A finder may report a great many steps, so only those are kept that beat all before them. */
static gboolean
collect_step (const NonetStep *step, gpointer data)
{
  Collection *collection = data;
  Outcome outcome = get_outcome (step, collection->cells);
  Entry entry = rank_step (step, collection->position);
  gboolean is_best = FALSE;

  for (int i = 0; i <= NONET_SIDE; i++)
    NONET_FOREACH_CELL (cell, outcome.cells[i])
      if (collection->best[i][cell].effort == 0 ||
          compare_ranks (entry.rank, collection->best[i][cell]) < 0)
        {
          collection->best[i][cell] = entry.rank;
          is_best = TRUE;
        }

  if (is_best)
    g_array_append_vals (collection->entries, &entry, 1);

  return FALSE;
}

static GArray *
drop_duplicates (const GArray *entries, NonetCells cells)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NonetStep));
  Outcome by_technique[NONET_N_TECHNIQUES] = { 0 };
  Outcome by_any = { 0 };

  for (guint i = 0; i < entries->len; i++)
    {
      const NonetStep *step = &g_array_index (entries, Entry, i).step;
      Outcome outcome = get_outcome (step, cells);
      NonetTechnique other_side = nonet_technique_get_other_side (step->technique);
      gboolean new_to_technique =
          add_outcome (&by_technique[MIN (step->technique, other_side)], outcome);
      gboolean new_to_all = add_outcome (&by_any, outcome);

      if (nonet_technique_get_tier (step->technique) < NONET_MAX_TIER ? new_to_technique
                                                                      : new_to_all)
        g_array_append_vals (steps, step, 1);
    }

  return steps;
}

GArray *
nonet_steps_list (const NonetPosition *position, NonetCells cells, int tier, NonetBudget *budget)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (NonetTechnique technique = 0; technique < nonet_technique_get_first_above (tier);
       technique++)
    if (!nonet_budget_spend (budget, 1) ||
        nonet_technique_find_within (technique, position, NONET_SCOPE_BROAD,
                                     &(NonetBounds){ budget }, collect_step,
                                     &(Collection){ position, cells, entries }))
      return NULL;

  g_array_sort (entries, compare_entries);

  return drop_duplicates (entries, cells);
}

typedef struct
{
  const NonetPosition *position;
  Entry easiest;
  int max_rating; /* of a step of the present technique that is no harder */
} Search;

static gboolean
keep_easiest (const NonetStep *step, gpointer data)
{
  Search *search = data;
  Entry entry = rank_step (step, search->position);

  if (compare_ranks (entry.rank, search->easiest.rank) < 0)
    {
      search->easiest = entry;
      search->max_rating = nonet_effort_get_max_rating (entry.rank.effort, step->technique);
    }

  return FALSE;
}

gboolean
nonet_steps_find_easiest (const NonetPosition *position,
                          int tier,
                          NonetBudget *budget,
                          NonetStep *step)
{
  Search search = { position, .easiest.rank.effort = G_MAXINT };

  if (position->empty == 0 || !nonet_budget_spend (budget, 1))
    return FALSE;

  for (NonetTechnique technique = 0; technique < nonet_technique_get_first_above (tier);
       technique++)
    {
      search.max_rating = nonet_effort_get_max_rating (search.easiest.rank.effort, technique);

      if (nonet_technique_get_rating (technique) <= search.max_rating &&
          nonet_technique_find_within (technique, position, NONET_SCOPE_BROAD,
                                       &(NonetBounds){ budget, &search.max_rating }, keep_easiest,
                                       &search))
        return FALSE;
    }

  *step = search.easiest.step;

  return search.easiest.rank.effort != G_MAXINT;
}
