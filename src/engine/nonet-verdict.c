#include "config.h"

#include "engine/nonet-verdict.h"

#include <glib/gi18n.h>

#include "core/nonet-combinations.h"
#include "engine/nonet-embargo.h"
#include "generator/nonet-recipe.h"
#include "solver/nonet-search.h"

/* A nearly empty Jigsaw or Killer could keep the search busy almost without end. */
#define MAX_GUESSES 5000000
#define GRID_SUM (NONET_SIDE * NONET_HOUSE_SUM)

static void decide (NonetVerdict *self, NonetVerdictKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
decide (NonetVerdict *self, NonetVerdictKind kind, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  self->kind = kind;
  self->text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

static void
grade_puzzle (NonetVerdict *self,
              const NonetRules *rules,
              const guint8 *givens,
              NonetBudget *budget)
{
  NonetGrade grade = nonet_solver_grade (rules, givens, budget);

  if (!grade.solved)
    decide (self, NONET_VERDICT_ONE,
            _ ("One solution, which needs more than the techniques that Nonet knows."));
  else if (grade.tier == 0)
    decide (self, NONET_VERDICT_FULL, _ ("This puzzle has no empty cell to fill."));
  else
    {
      self->level = nonet_recipe_find_level (rules->mode, &grade);
      /* Translators: a level such as "Hard" */
      decide (self, NONET_VERDICT_ONE, _ ("One solution. Its level is %s."),
              nonet_level_get_name (self->level));
    }
}

static void
compare_solutions (NonetVerdict *self)
{
  int count;
  int first;

  self->differing = nonet_grid_diff (self->solutions[0], self->solutions[1]);
  count = nonet_cells_count (self->differing);
  first = nonet_cells_first (self->differing);
  decide (self, NONET_VERDICT_SEVERAL,
          ngettext ("Several solutions. Two of them differ in %d cell, from row %d, column %d.",
                    "Several solutions. Two of them differ in %d cells, from row %d, column %d.",
                    count),
          count, nonet_cell_row (first) + 1, nonet_cell_column (first) + 1);
}

static const char *
describe_no_solution (const NonetSketch *sketch)
{
  if (sketch->modes[NONET_MODE_KILLER])
    return _ ("No solution, though no givens clash. Check the cages and their sums.");

  if (sketch->modes[NONET_MODE_JIGSAW])
    return _ ("No solution, though no givens clash. Check the regions.");

  return _ ("No solution, though no givens clash.");
}

static gboolean
has_solution (const NonetSketch *sketch, NonetBudget *budget)
{
  g_autoptr (NonetRules) rules = nonet_sketch_make_rules (sketch, NULL);
  NonetSolutions found;

  budget->limit = budget->spent + MAX_GUESSES / NONET_CELLS;
  found = rules != NULL ? nonet_search_solve (rules, sketch->givens, budget, NULL)
                        : NONET_SOLUTIONS_NONE;
  budget->limit = 0;

  return found == NONET_SOLUTIONS_ONE || found == NONET_SOLUTIONS_MANY;
}

static void
suspect_givens (NonetVerdict *self, const NonetSketch *sketch, NonetBudget *budget)
{
  NonetSketch trial = *sketch;
  int count;
  int first;

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~nonet_grid_find (sketch->givens, 0))
    {
      trial.givens[cell] = 0;
      if (has_solution (&trial, budget))
        self->suspects |= nonet_cells_of (cell);

      trial.givens[cell] = sketch->givens[cell];
    }

  count = nonet_cells_count (self->suspects);
  first = nonet_cells_first (self->suspects);

  if (count == 0)
    decide (self, NONET_VERDICT_NO_SOLUTION, "%s", describe_no_solution (sketch));
  else if (count == 1)
    decide (self, NONET_VERDICT_NO_SOLUTION,
            _ ("No solution. There is one without the %d in row %d, column %d."),
            sketch->givens[first], nonet_cell_row (first) + 1, nonet_cell_column (first) + 1);
  else
    decide (self, NONET_VERDICT_NO_SOLUTION,
            ngettext ("No solution. There is one without the %d marked digit.",
                      "No solution. There is one if you take out any one of the %d marked digits.",
                      count),
            count);
}

/* By how much the sums of cages that cover the grid exceed its total. 0 if they leave a cell out.
 */
static int
measure_excess (const NonetRules *rules)
{
  NonetCells caged = 0;
  int excess = -GRID_SUM;

  for (int i = 0; i < rules->n_cages; i++)
    {
      caged |= rules->cages[i].cells;
      excess += rules->cages[i].sum;
    }

  return caged == NONET_ALL_CELLS ? excess : 0;
}

static void
suspect_sums (NonetVerdict *self, const NonetSketch *sketch, int excess, NonetBudget *budget)
{
  NonetSketch trial = *sketch;

  for (int i = 0; i < sketch->n_cages; i++)
    {
      trial.cages[i].sum -= excess;
      if (trial.cages[i].sum > 0 && has_solution (&trial, budget))
        self->suspects |= trial.cages[i].cells;

      trial.cages[i] = sketch->cages[i];
    }

  if (excess > 0)
    decide (self, NONET_VERDICT_NO_SOLUTION,
            _ ("No solution: the cages add up to %d, which is %d more than 405."),
            GRID_SUM + excess, excess);
  else
    decide (self, NONET_VERDICT_NO_SOLUTION,
            _ ("No solution: the cages add up to %d, which is %d less than 405."),
            GRID_SUM + excess, -excess);
}

static void
solve (NonetVerdict *self, const NonetSketch *sketch, const NonetRules *rules, NonetBudget *budget)
{
  NonetSolutions found;

  budget->limit = budget->spent + MAX_GUESSES;
  found = nonet_search_solve_twice (rules, sketch->givens, budget, self->solutions[0],
                                    self->solutions[1]);
  budget->limit = 0;

  if (found == NONET_SOLUTIONS_ONE)
    grade_puzzle (self, rules, sketch->givens, budget);
  else if (found == NONET_SOLUTIONS_MANY)
    compare_solutions (self);
  else if (found == NONET_SOLUTIONS_NONE)
    suspect_givens (self, sketch, budget);
  else
    decide (self, NONET_VERDICT_UNKNOWN, _ ("Too open to tell yet. Enter more of the puzzle."));
}

NonetVerdict *
nonet_verdict_new (const NonetSketch *sketch, NonetBudget *budget)
{
  NonetVerdict *self = g_new0 (NonetVerdict, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (NonetRules) rules = nonet_sketch_make_rules (sketch, &error);
  int clash = nonet_cells_first (nonet_sketch_find_faults (sketch));

  self->level = NONET_LEVEL_NONE;

  if (nonet_sketch_is_blank (sketch))
    decide (self, NONET_VERDICT_BLANK, _ ("Nothing is entered yet."));
  else if (rules == NULL)
    decide (self, NONET_VERDICT_UNFINISHED, "%s", error->message);
  else if (clash != NONET_NO_CELL)
    decide (self, NONET_VERDICT_CLASH,
            _ ("No solution: the %d in row %d, column %d breaks a rule."), sketch->givens[clash],
            nonet_cell_row (clash) + 1, nonet_cell_column (clash) + 1);
  else if (measure_excess (rules) != 0)
    suspect_sums (self, sketch, measure_excess (rules), budget);
  else
    solve (self, sketch, rules, budget);

  return self;
}

void
nonet_verdict_apply_embargo (NonetVerdict *self, const NonetSketch *sketch)
{
  gboolean solved = self->kind == NONET_VERDICT_ONE || self->kind == NONET_VERDICT_SEVERAL;

  if (!nonet_embargo_covers_sketch (sketch, solved ? self->solutions[0] : NULL))
    return;

  g_free (self->text);
  *self = (NonetVerdict){ .level = NONET_LEVEL_NONE };
  decide (self, NONET_VERDICT_WITHHELD, "%s", nonet_embargo_get_reason ());
}

void
nonet_verdict_free (NonetVerdict *self)
{
  g_free (self->text);
  g_free (self);
}
