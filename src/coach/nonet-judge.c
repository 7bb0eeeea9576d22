#include "config.h"

#include "coach/nonet-judge.h"

#include <glib/gi18n.h>

#include "solver/nonet-technique.h"

typedef struct
{
  const NonetTask *task;
  GArray *steps;
} Collection;

static gboolean
collect (const NonetStep *step, gpointer data)
{
  Collection *collection = data;
  GArray *steps = collection->steps;

  if (steps->len > 0 && (g_array_index (steps, NonetStep, 0).digit == 0) != (step->digit == 0))
    return FALSE;

  if (collection->task->houses == 0 || (step->houses & collection->task->houses) != 0)
    g_array_append_vals (steps, step, 1);

  return FALSE;
}

GArray *
nonet_judge_find (const NonetPosition *position, const NonetTask *task)
{
  Collection collection = { task, g_array_new (FALSE, FALSE, sizeof (NonetStep)) };

  nonet_technique_find (task->technique, position, NONET_SCOPE_BROAD, collect, &collection);

  return collection.steps;
}

NonetCells
nonet_judge_get_pattern (const NonetStep *step)
{
  return step->digit != 0 ? nonet_cells_of (step->cell) : step->cells | step->other_cells;
}

NonetCells
nonet_judge_get_ends (const NonetPosition *position, const NonetStep *step)
{
  if (step->n_links == 0)
    return step->other_cells;

  return nonet_link_get_cells (step->links[0], position) |
         nonet_link_get_cells (step->links[step->n_links - 1], position);
}

/* Whether strong and weak links lead in turn from @cell through all of @rest to one of @ends. */
static gboolean
is_chain (const NonetPosition *position, int digit, int cell, NonetCells rest, NonetCells ends)
{
  NONET_FOREACH_CELL (partner,
                      rest & nonet_position_find_linked (position, nonet_cells_of (cell), digit))
    {
      NonetCells left = rest & ~nonet_cells_of (partner);

      if (left == 0)
        return nonet_cells_has (ends, partner);

      NONET_FOREACH_CELL (next, left & position->rules->peers[partner] & position->places[digit])
        if (is_chain (position, digit, next, left & ~nonet_cells_of (next), ends))
          return TRUE;
    }

  return FALSE;
}

/* The solver knows only the shortest chain between two ends, but any other will do. */
static gboolean
is_other_chain (const NonetPosition *position, const NonetStep *step, NonetCells marked)
{
  NonetCells ends = nonet_judge_get_ends (position, step);
  int start = nonet_cells_first (ends);

  return start != NONET_NO_CELL && nonet_cells_count (ends) == 2 &&
         nonet_cells_has (marked, start) &&
         is_chain (position, nonet_digits_first (step->digits), start,
                   marked & ~nonet_cells_of (start), ends);
}

/* What people mark along with a pattern: the cells that lose a note, the filled cells of its cage,
 * and the unused crossings of a fish.
 */
static NonetCells
get_optional_cells (const NonetPosition *position, const NonetStep *step)
{
  NonetCells lines = nonet_houses_get_cells (step->houses, position->rules);
  NonetCells covers = nonet_houses_get_cells (step->cover_houses, position->rules);
  NonetCells cells = step->houses == 0 ? step->cages & ~position->empty : lines & covers;

  if (step->technique == NONET_TECHNIQUE_LEFTOVERS)
    cells = lines ^ covers;

  return cells | nonet_step_get_changed (step);
}

static gboolean
points_out (const NonetPosition *position, const NonetStep *step, NonetCells marked)
{
  NonetCells pattern = nonet_judge_get_pattern (step);
  NonetCells missed = pattern & position->empty & ~marked;
  NonetCells essential = marked & ~get_optional_cells (position, step);

  if (step->technique == NONET_TECHNIQUE_X_CHAIN &&
      (is_other_chain (position, step, marked) || is_other_chain (position, step, essential)))
    return TRUE;

  return missed == 0 && (essential & ~pattern) == 0;
}

GArray *
nonet_judge_match_pattern (const NonetPosition *position, GArray *steps, NonetCells marked)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (NonetStep));

  for (guint i = 0; i < steps->len; i++)
    if (points_out (position, &g_array_index (steps, NonetStep, i), marked))
      g_array_append_val (matches, g_array_index (steps, NonetStep, i));

  return matches;
}

const NonetStep *
nonet_judge_match_move (GArray *steps, int cell, int digit)
{
  for (guint i = 0; i < steps->len; i++)
    {
      const NonetStep *step = &g_array_index (steps, NonetStep, i);

      if ((step->cell == cell && step->digit == digit) ||
          nonet_cells_has (step->removals[digit], cell))
        return step;
    }

  return NULL;
}

char *
nonet_judge_dup_prompt (const NonetTask *task, const NonetStep *step)
{
  const char *summary = nonet_coach_get_summary (task->technique);

  if (task->prompt != NULL)
    return g_strdup (_ (task->prompt));

  if (step->digit != 0)
    /* Translators: %s is a sentence that describes a technique. */
    return g_strdup_printf (_ ("%s Find such a cell, select it, and press its digit."), summary);

  /* Translators: %s is a sentence that describes a technique. */
  return g_strdup_printf (
      _ ("%s Mark the cells of this pattern with a click, a tap or Space, then press Check."),
      summary);
}
