/* What a total tells about a house that it shares with a cage or a cell: the two cannot hold the
 * same digit there.
 */

#include "config.h"

#include "solver/techniques/nonet-totals.h"

#define MAX_CELLS 5
#define TOTALS (NONET_TOTALS_CAGES | NONET_TOTALS_INNIES | NONET_TOTALS_OUTIES)

/* A total and its neighbour, with the choices that each has in the house. */
typedef struct
{
  const NonetStep *total;
  int house;
  NonetChoices own;
  NonetChoices other;
} Meeting;

typedef gboolean (*MeetingFunc) (const NonetFinder *finder, const Meeting *meeting);

static gboolean
meet_neighbours (const NonetFinder *finder, Meeting *meeting, MeetingFunc func)
{
  const NonetPosition *position = finder->position;
  NonetCells others = finder->rules->houses[meeting->house].cells & position->empty;

  others &= ~meeting->own.cells;

  NONET_FOREACH_CELL (cell, others)
    {
      const NonetCage *cage = nonet_rules_get_cage (finder->rules, cell);
      NonetCells part = cage != NULL ? cage->cells & others : 0;

      if (nonet_choices_init (&meeting->other, position, nonet_cells_of (cell)) &&
          func (finder, meeting))
        return TRUE;

      if (nonet_cells_are_several (part) && cell == nonet_cells_first (part) &&
          nonet_choices_init (&meeting->other, position, part) && func (finder, meeting))
        return TRUE;
    }

  return FALSE;
}

static gboolean
foreach_meeting (const NonetFinder *finder, const NonetStep *total, MeetingFunc func)
{
  NonetEquation equation = nonet_total_get_equation (total);

  for (int house = 0; house < finder->rules->n_houses; house++)
    {
      NonetCells part = total->cells & finder->rules->houses[house].cells;
      Meeting meeting = { .total = total, .house = house };

      if (nonet_cells_are_several (part) &&
          nonet_equation_list_choices (&equation, finder->position, part, &meeting.own) &&
          meet_neighbours (finder, &meeting, func))
        return TRUE;
    }

  return FALSE;
}

static NonetStep
describe_meeting (const Meeting *meeting)
{
  NonetStep step = *meeting->total;

  step.cover_houses = nonet_houses_of (meeting->house);
  step.other_cells = meeting->other.cells;

  return step;
}

static gboolean
use_clash (const NonetFinder *finder, const Meeting *meeting)
{
  const NonetPosition *position = finder->position;
  NonetChoices left = nonet_choices_beside (&meeting->own, &meeting->other);
  NonetEquation equation = nonet_total_get_equation (meeting->total);
  NonetDigits candidates[NONET_CELLS];
  NonetDigits kept[NONET_CELLS];
  NonetStep step;

  if (left.count == meeting->own.count)
    return FALSE;

  memcpy (candidates, position->candidates, sizeof candidates);
  memset (kept, 0, sizeof kept);

  for (int i = 0; i < left.count; i++)
    {
      NONET_FOREACH_CELL (cell, left.cells)
        candidates[cell] = position->candidates[cell] & left.sets[i];

      nonet_equation_narrow (&equation, finder->rules, candidates, kept);
    }

  step = describe_meeting (meeting);
  nonet_step_keep (&step, position, step.cells, kept);

  return nonet_finder_report (finder, &step);
}

/* The digits that all of the @choices have. */
static NonetDigits
get_certain_digits (const NonetChoices *choices)
{
  NonetDigits digits = NONET_ALL_DIGITS;

  for (int i = 0; i < choices->count; i++)
    digits &= choices->sets[i];

  return digits;
}

static gboolean
use_shared_digits (const NonetFinder *finder, const Meeting *meeting)
{
  const NonetChoices *own = &meeting->own;
  const NonetChoices *other = &meeting->other;
  NonetCells rest = finder->rules->houses[meeting->house].cells & ~own->cells & ~other->cells;
  NonetDigits used = nonet_position_collect (finder->position, rest);
  NonetStep step;

  for (int i = 0; i < own->count; i++)
    for (int j = 0; j < other->count; j++)
      if ((own->sets[i] & other->sets[j]) == 0)
        used &= own->sets[i] | other->sets[j];

  /* What one of the two needs by itself has a simpler reason. */
  used &= ~get_certain_digits (own) & ~get_certain_digits (other);
  if (used == 0)
    return FALSE;

  step = describe_meeting (meeting);
  step.digits = used;
  nonet_step_remove (&step, finder->position, rest, used);

  return nonet_finder_report (finder, &step);
}

static gboolean
find_clashes (const NonetFinder *finder, const NonetStep *total)
{
  return foreach_meeting (finder, total, use_clash);
}

static gboolean
find_shared_digits (const NonetFinder *finder, const NonetStep *total)
{
  return foreach_meeting (finder, total, use_shared_digits);
}

gboolean
nonet_find_cage_clashes (const NonetFinder *finder)
{
  return nonet_totals_foreach (finder, TOTALS, MAX_CELLS, find_clashes);
}

gboolean
nonet_find_killer_subsets (const NonetFinder *finder)
{
  return nonet_totals_foreach (finder, TOTALS, MAX_CELLS, find_shared_digits);
}
