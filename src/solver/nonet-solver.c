#include "config.h"

#include "solver/nonet-solver.h"

/* By technique: what has changed since it last had nothing more to give. */
typedef struct
{
  int n_techniques;
  NonetChanges fresh[NONET_N_TECHNIQUES];
} Pending;

/* One pass over a position: its easiest steps, and where they lead together. */
typedef struct
{
  const NonetPosition *before;
  NonetPosition after;
  NonetStep first;
} Pass;

static void
pending_init (Pending *pending, int tier)
{
  pending->n_techniques = nonet_technique_get_first_above (tier);

  for (int i = 0; i < pending->n_techniques; i++)
    pending->fresh[i] = (NonetChanges){ NONET_ALL_CELLS, NONET_ALL_DIGITS };
}

/* Notes the changes from @before to @after, and copies it. FALSE if they were the same. */
static gboolean
note_changes (Pending *pending, NonetPosition *before, const NonetPosition *after)
{
  NonetChanges changes = { 0 };

  if (memcmp (before->places, after->places, sizeof after->places) == 0)
    return FALSE;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    {
      NonetCells lost = before->places[digit] ^ after->places[digit];

      changes.cells |= lost;
      changes.digits |= lost != 0 ? nonet_digits_of (digit) : 0;
    }

  for (int i = 0; i < pending->n_techniques; i++)
    {
      pending->fresh[i].cells |= changes.cells;
      pending->fresh[i].digits |= changes.digits;
    }

  *before = *after;

  return TRUE;
}

static gboolean
keep_easiest (const NonetStep *step, gpointer data)
{
  Pass *pass = data;

  if (step->rating < pass->first.rating)
    {
      pass->first = *step;
      pass->after = *pass->before;
    }
  else if (step->rating == pass->first.rating && step->n_links > 0 &&
           step->n_links < pass->first.n_links)
    pass->first = *step;

  if (step->rating == pass->first.rating)
    nonet_step_apply (step, &pass->after);

  return FALSE;
}

/* A lower tier comes first, whatever the ratings. Once this fails, it does for all that follow. */
static gboolean
may_be_easier (NonetTechnique technique, const NonetStep *step)
{
  return step->technique == NONET_TECHNIQUE_NONE ||
         (nonet_technique_get_tier (technique) == nonet_technique_get_tier (step->technique) &&
          nonet_technique_get_rating (technique) < step->rating);
}

static gboolean
run_pass (Pass *pass, const NonetPosition *position, Pending *pending, NonetBudget *budget)
{
  pass->before = position;
  pass->first.technique = NONET_TECHNIQUE_NONE;
  pass->first.rating = G_MAXINT;

  if (position->empty == 0 || !nonet_budget_spend (budget, 1))
    return FALSE;

  for (NonetTechnique technique = 0;
       technique < pending->n_techniques && may_be_easier (technique, &pass->first); technique++)
    {
      NonetBounds bounds = { budget, &pass->first.rating, &pending->fresh[technique] };

      if (!nonet_technique_applies (technique, position->rules))
        continue;

      if (nonet_technique_find_within (technique, position, NONET_SCOPE_BROAD, &bounds,
                                       keep_easiest, pass))
        return FALSE;

      if (pass->first.technique == NONET_TECHNIQUE_NONE)
        pending->fresh[technique] = (NonetChanges){ 0 };
    }

  return pass->first.technique != NONET_TECHNIQUE_NONE;
}

gboolean
nonet_solver_find_step (const NonetPosition *position, NonetBudget *budget, NonetStep *step)
{
  return nonet_solver_find_step_within (position, NONET_MAX_TIER, budget, step);
}

gboolean
nonet_solver_find_step_within (const NonetPosition *position,
                               int tier,
                               NonetBudget *budget,
                               NonetStep *step)
{
  Pending pending;
  Pass pass;

  pending_init (&pending, tier);

  if (!run_pass (&pass, position, &pending, budget))
    return FALSE;

  *step = pass.first;

  return TRUE;
}

static int
find_fewest_candidates (const NonetPosition *position)
{
  int best = nonet_cells_first (position->empty);

  NONET_FOREACH_CELL (cell, position->empty)
    if (nonet_digits_count (position->candidates[cell]) <
        nonet_digits_count (position->candidates[best]))
      best = cell;

  return best;
}

int
nonet_solver_find_hint (const NonetRules *rules,
                        const guint8 grid[NONET_CELLS],
                        NonetBudget *budget)
{
  NonetPosition position;
  NonetStep step;

  nonet_position_init (&position, rules, grid);

  while (nonet_solver_find_step (&position, budget, &step))
    {
      if (step.digit != 0)
        return step.cell;

      nonet_step_apply (&step, &position);
    }

  return find_fewest_candidates (&position);
}

/* A solve in the quickest order. */
typedef struct
{
  NonetPosition *position;
  NonetPosition before; /* a copy, for a technique to read while it changes the position */
  NonetScope scope;
  NonetBudget *budget;
  Pending pending;
} Run;

/* Applies every step of @technique, and tells whether there was one. */
static gboolean
apply_technique (Run *run, NonetTechnique technique)
{
  NonetChanges *fresh = &run->pending.fresh[technique];

  if (fresh->cells == 0 || !nonet_technique_applies (technique, run->before.rules))
    return FALSE;

  nonet_technique_apply (technique, &run->before, run->scope,
                         &(NonetBounds){ .budget = run->budget, .fresh = fresh }, run->position);
  *fresh = (NonetChanges){ 0 };

  return note_changes (&run->pending, &run->before, run->position);
}

/* Applies each technique of @tier once, and tells whether any had a step. A slow tier stops at the
 * first that has.
 */
static gboolean
apply_tier (Run *run, int tier)
{
  NonetTechnique end = nonet_technique_get_first_above (tier);
  gboolean changed = FALSE;

  for (NonetTechnique technique = nonet_technique_get_first_above (tier - 1);
       technique < end &&
       (tier <= NONET_MAX_QUICK_TIER || (!changed && nonet_budget_spend (run->budget, 0)));
       technique++)
    changed |= apply_technique (run, technique);

  return changed;
}

gboolean
nonet_solver_reach (NonetPosition *position,
                    NonetCells goal,
                    int tier,
                    NonetScope scope,
                    NonetBudget *budget)
{
  Run run = { position, *position, scope, budget };
  int current = 1;

  pending_init (&run.pending, tier);

  while ((position->empty & goal) != 0)
    {
      if (current > tier || !nonet_budget_spend (budget, 1))
        return FALSE;

      current = apply_tier (&run, current) ? 1 : current + 1;
    }

  return TRUE;
}

/* The scale has lower, "direct" ratings for patterns that at once leave a hidden single, and so
 * need no notes. They lower the rating of a puzzle, and never change its steps.
 */
#define MAX_DIRECT_TIER 3
#define MIN_DIRECT_RATING 17
#define MAX_DIRECT_RATING 25

static const int direct_ratings[NONET_N_TECHNIQUES] = {
  [NONET_TECHNIQUE_POINTING] = MIN_DIRECT_RATING,
  [NONET_TECHNIQUE_CLAIMING] = 19,
  [NONET_TECHNIQUE_HIDDEN_PAIR] = 20,
  [NONET_TECHNIQUE_HIDDEN_TRIPLE] = MAX_DIRECT_RATING,
};

typedef struct
{
  NonetPosition before;
  NonetPosition after;
  int rating;
} Round;

/* Where the single must be: in a house of the kind that the pattern starts from, or in its own. */
static NonetHouses
get_single_houses (const NonetStep *step, const NonetRules *rules)
{
  if (step->technique == NONET_TECHNIQUE_POINTING)
    return NONET_REGIONS;

  if (step->technique == NONET_TECHNIQUE_CLAIMING)
    return nonet_rules_get_houses (rules) & ~NONET_REGIONS;

  return step->houses;
}

static gboolean
place_singles (const NonetStep *step, gpointer data)
{
  Round *round = data;
  const NonetRules *rules = round->before.rules;

  NONET_FOREACH_DIGIT (digit, step->removed)
    NONET_FOREACH_HOUSE (house, get_single_houses (step, rules))
      {
        NonetCells left =
            round->before.places[digit] & ~step->removals[digit] & rules->houses[house].cells;

        if (nonet_cells_count (left) == 1 && (left & round->after.places[digit]) != 0)
          nonet_position_place (&round->after, nonet_cells_first (left), digit);
      }

  return FALSE;
}

static gboolean
apply_if_easy (const NonetStep *step, gpointer data)
{
  Round *round = data;

  if (step->rating <= round->rating)
    nonet_step_apply (step, &round->after);

  return FALSE;
}

/* Applies the first technique that has anything to offer at the round's rating. */
static gboolean
run_round (Round *round)
{
  round->before = round->after;

  for (NonetTechnique technique = 0; technique < NONET_N_TECHNIQUES; technique++)
    {
      gboolean direct = direct_ratings[technique] != 0;

      if ((direct ? direct_ratings[technique] : nonet_technique_get_rating (technique)) >
          round->rating)
        continue;

      nonet_technique_find (technique, &round->before, NONET_SCOPE_BROAD,
                            direct ? place_singles : apply_if_easy, round);
      if (memcmp (round->before.places, round->after.places, sizeof round->after.places) != 0)
        return TRUE;
    }

  return FALSE;
}

/* The lowest rating at which direct patterns and steps that are no harder finish the puzzle, if
 * that is below @rating. Otherwise @rating.
 */
static int
rate_directly (const NonetRules *rules, const guint8 givens[NONET_CELLS], int rating)
{
  Round round = { .rating = MIN_DIRECT_RATING };

  nonet_position_init (&round.after, rules, givens);

  while (round.rating < rating && round.rating <= MAX_DIRECT_RATING)
    {
      if (round.after.empty == 0)
        return round.rating;

      if (!run_round (&round))
        round.rating++;
    }

  return rating;
}

/* A person scans the empty cells and takes the steps on offer, so the scarcer those are, the more
 * passes a puzzle needs. A pass for a higher tier is far slower: it comes after the lower tiers
 * have failed, and needs notes.
 */
static int
measure_pass (const Pass *pass)
{
  int tier = nonet_technique_get_tier (pass->first.technique);

  return nonet_cells_count (pass->before->empty) * pass->first.rating * tier * tier * tier / 10;
}

NonetGrade
nonet_solver_grade (const NonetRules *rules, const guint8 givens[NONET_CELLS], NonetBudget *budget)
{
  NonetGrade grade = { .hardest = NONET_TECHNIQUE_NONE };
  NonetPosition position;
  Pending pending;
  Pass pass;

  nonet_position_init (&position, rules, givens);
  pending_init (&pending, NONET_MAX_TIER);

  while (run_pass (&pass, &position, &pending, budget))
    {
      if (pass.first.rating > grade.rating)
        {
          grade.rating = pass.first.rating;
          grade.hardest = pass.first.technique;
        }

      grade.tier = MAX (grade.tier, nonet_technique_get_tier (pass.first.technique));
      grade.work += measure_pass (&pass);
      note_changes (&pending, &position, &pass.after);
    }

  grade.solved = nonet_rules_is_solution (rules, position.digits);

  if (grade.solved && grade.tier <= MAX_DIRECT_TIER)
    grade.rating = rate_directly (rules, givens, grade.rating);

  return grade;
}
