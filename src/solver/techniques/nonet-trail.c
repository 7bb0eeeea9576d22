#include "config.h"

#include "solver/techniques/nonet-trail.h"

#include "solver/nonet-equation.h"
#include "solver/nonet-sum.h"
#include "solver/techniques/nonet-finder.h"

/* Following a trail, fact by fact. */
typedef struct
{
  NonetTrail *trail;
  const NonetRules *rules;
  int current;
  NonetPosition left; /* the position, less the facts so far unless the trail is static */
  NonetCells stirred; /* cells that have lost a candidate since their cage was looked at */
} Walk;

static inline void
add_facts (Walk *walk, NonetCells cells, NonetLink link)
{
  NonetTrail *trail = walk->trail;

  NONET_FOREACH_CELL (cell, cells & ~trail->known[link.holds][link.digit])
    {
      if (trail->absurd || trail->n_facts == NONET_MAX_BITS)
        return;

      link.cell = cell;
      trail->known[link.holds][link.digit] |= nonet_cells_of (cell);
      trail->index[link.holds][link.digit][cell] = trail->n_facts;
      trail->facts[trail->n_facts++] = (NonetFact){ link, walk->current };
      trail->absurd = trail->kind != NONET_TRAIL_STATIC &&
                      nonet_cells_has (trail->known[!link.holds][link.digit], cell);
    }
}

static void
deny (Walk *walk, int cell, NonetDigits digits, NonetReason reason)
{
  NONET_FOREACH_DIGIT (digit, digits)
    add_facts (walk, nonet_cells_of (cell), (NonetLink){ .digit = digit, .reason = reason });
}

NonetCells
nonet_trail_fit_cage (const NonetPosition *position,
                      int cell,
                      const NonetDigits candidates[NONET_CELLS],
                      NonetDigits fitting[NONET_CELLS])
{
  const NonetCage *cage = nonet_rules_get_cage (position->rules, cell);
  NonetSum rest = nonet_sum_of_empty (position, cage->cells, cage->sum);

  if (nonet_cells_count (rest.cells) > NONET_MAX_TERMS)
    return 0;

  memset (fitting, 0, NONET_CELLS * sizeof *fitting);
  nonet_equation_narrow (&(NonetEquation){ rest.cells, 0, rest.total }, position->rules, candidates,
                         fitting);

  return rest.cells;
}

/* With @digit, looks at the cage as if @cell had only that. */
static void
follow_cage (Walk *walk, int cell, int digit)
{
  NonetDigits candidates[NONET_CELLS];
  NonetDigits fitting[NONET_CELLS];
  NonetCells cells;

  if (walk->rules->cage_of[cell] < 0 || walk->trail->absurd)
    return;

  memcpy (candidates, walk->left.candidates, sizeof candidates);
  if (digit != 0)
    candidates[cell] = nonet_digits_of (digit);

  /* If nothing fits, to say so of one cell is enough. */
  cells = nonet_trail_fit_cage (&walk->left, cell, candidates, fitting);
  if (cells != 0 && fitting[cell] == 0)
    cells = nonet_cells_of (cell);

  NONET_FOREACH_CELL (other, cells)
    deny (walk, other, candidates[other] & ~fitting[other], NONET_REASON_CAGE_SUM);
}

static void
follow_stirred_cages (Walk *walk)
{
  for (int i = 0; i < walk->rules->n_cages; i++)
    if ((walk->rules->cages[i].cells & walk->stirred) != 0)
      follow_cage (walk, nonet_cells_first (walk->rules->cages[i].cells & walk->stirred), 0);

  walk->stirred = 0;
}

static void
follow_placement (Walk *walk, int cell, int digit)
{
  if (walk->trail->kind != NONET_TRAIL_ONE_DIGIT)
    deny (walk, cell, walk->left.candidates[cell] & ~nonet_digits_of (digit),
          NONET_REASON_SAME_CELL);

  add_facts (walk, walk->rules->peers[cell] & walk->left.places[digit],
             (NonetLink){ .digit = digit, .reason = NONET_REASON_PEER });

  if (walk->trail->kind != NONET_TRAIL_ONE_DIGIT)
    follow_cage (walk, cell, digit);
}

static void
follow_removal (Walk *walk, int cell, int digit)
{
  NonetDigits digits = walk->left.candidates[cell] & ~nonet_digits_of (digit);
  NonetCells places = walk->left.places[digit] & ~nonet_cells_of (cell);
  NonetLink link = { .holds = TRUE, .reason = NONET_REASON_LAST_DIGIT };

  if (walk->trail->kind != NONET_TRAIL_STATIC)
    {
      walk->left.candidates[cell] = digits;
      walk->left.places[digit] = places;
      walk->stirred |= nonet_cells_of (cell);
    }

  link.digit = nonet_digits_first (digits);
  if (walk->trail->kind != NONET_TRAIL_ONE_DIGIT && digits != 0 && (digits & (digits - 1)) == 0)
    add_facts (walk, nonet_cells_of (cell), link);

  link.digit = digit;
  link.reason = NONET_REASON_LAST_PLACE;

  NONET_FOREACH_HOUSE (house, walk->rules->houses_of[cell])
    if (!nonet_cells_are_several (places & walk->rules->houses[house].cells))
      {
        link.house = house;
        add_facts (walk, places & walk->rules->houses[house].cells, link);
      }
}

void
nonet_trail_follow (NonetTrail *self,
                    const NonetPosition *position,
                    NonetTrailKind kind,
                    NonetLink supposed)
{
  Walk walk = { .trail = self, .rules = position->rules, .left = *position };
  int round_end = 0;

  memset (self, 0, offsetof (NonetTrail, index));
  self->position = position;
  self->kind = kind;
  add_facts (&walk, nonet_cells_of (supposed.cell), supposed);

  for (; walk.current < self->n_facts && !self->absurd; walk.current++)
    {
      NonetLink link = self->facts[walk.current].link;

      if (link.holds)
        follow_placement (&walk, link.cell, link.digit);
      else
        follow_removal (&walk, link.cell, link.digit);

      /* Cages are slow to look at, so they wait until all facts of one distance are in. */
      if (walk.current == round_end && kind == NONET_TRAIL_DYNAMIC)
        {
          follow_stirred_cages (&walk);
          round_end = self->n_facts - 1;
        }
    }
}
