/* Why marked cells are not the pattern. Each test says its reason and returns TRUE, or passes. */

#include "config.h"

#include "coach/nonet-explainer.h"
#include "coach/nonet-judge.h"

static NonetDigits
find_common_digits (const NonetPosition *position, NonetCells cells)
{
  NonetDigits digits = NONET_ALL_DIGITS;

  NONET_FOREACH_CELL (cell, cells)
    digits &= position->candidates[cell];

  return digits;
}

static gboolean
say_filled (NonetExplainer *self, NonetCells marked)
{
  int cell = nonet_cells_first (marked & ~self->position->empty);

  /* Filled cells are left over like any other. */
  if (self->step->technique == NONET_TECHNIQUE_LEFTOVERS)
    return FALSE;

  if (cell != NONET_NO_CELL)
    /* Translators: a cell. */
    nonet_explainer_say (self, _ ("%s is filled. A pattern is made of cells with notes."),
                         nonet_name_cell (self, cell));

  return cell != NONET_NO_CELL;
}

static gboolean
say_other_technique (NonetExplainer *self, NonetCells marked)
{
  for (NonetTechnique other = 0; nonet_technique_get_tier (other) < NONET_MAX_TIER; other++)
    if (other != self->step->technique && nonet_lesson_find_for_technique (other) != NULL)
      {
        g_autoptr (GArray) steps = nonet_judge_find (self->position, &(NonetTask){ other });
        g_autoptr (GArray) matches = nonet_judge_match_pattern (self->position, steps, marked);

        if (matches->len == 0)
          continue;

        /* Translators: two names of techniques. */
        nonet_explainer_say (
            self, _ ("That works, but by another technique: %s. Here, look for this one: %s."),
            nonet_coach_get_name (other), nonet_coach_get_name (self->step->technique));
        return TRUE;
      }

  return FALSE;
}

static gboolean
say_part (NonetExplainer *self, GArray *steps, NonetCells marked)
{
  for (guint i = 0; i < steps->len; i++)
    {
      NonetCells pattern = nonet_judge_get_pattern (&g_array_index (steps, NonetStep, i));
      int missed = nonet_cells_count (pattern & self->position->empty & ~marked);

      if ((marked & ~pattern) != 0)
        continue;

      nonet_explainer_say (self,
                           ngettext ("That is a good start, but the pattern has %d more cell.",
                                     "That is a good start, but the pattern has %d more cells.",
                                     missed),
                           missed);
      return TRUE;
    }

  return FALSE;
}

static gboolean
say_size (NonetExplainer *self, NonetCells marked)
{
  int size = nonet_cells_count (nonet_judge_get_pattern (self->step));

  if (nonet_cells_count (marked) != size)
    nonet_explainer_say (self,
                         ngettext ("This pattern has %d cell, and you marked %d.",
                                   "This pattern has %d cells, and you marked %d.", size),
                         size, nonet_cells_count (marked));

  return nonet_cells_count (marked) != size;
}

static gboolean
say_apart (NonetExplainer *self, NonetCells marked)
{
  gboolean apart = nonet_rules_get_common_houses (self->rules, marked) == 0;

  if (apart)
    nonet_explainer_say (self, _ ("Those cells do not all lie in one row, column or box."));

  return apart;
}

static gboolean
say_digit_count (NonetExplainer *self, NonetCells marked, int wanted)
{
  NonetDigits digits = nonet_position_collect (self->position, marked);

  if (nonet_digits_count (digits) != wanted)
    /* Translators: a list of digits, how many that is, and how many it should be. */
    nonet_explainer_say (self, _ ("Between them, those cells have %s: that makes %d, and not %d."),
                         nonet_name_digits (self, digits), nonet_digits_count (digits), wanted);

  return nonet_digits_count (digits) != wanted;
}

static gboolean
say_no_common_digit (NonetExplainer *self, NonetCells marked)
{
  gboolean none = find_common_digits (self->position, marked) == 0;

  if (none)
    nonet_explainer_say (
        self, _ ("This pattern is about one digit, but no note is in all of those cells."));

  return none;
}

/* Of @digits, names the one that comes nearest to having only @marked in all of @houses. */
static gboolean
say_strays (NonetExplainer *self, NonetCells marked, NonetDigits digits, NonetHouses houses)
{
  NonetCells area = nonet_houses_get_cells (houses, self->rules);
  NonetCells strays = NONET_ALL_CELLS;
  int best = 0;

  NONET_FOREACH_DIGIT (digit, digits)
    if (nonet_cells_count (area & ~marked & self->position->places[digit]) <
        nonet_cells_count (strays))
      {
        strays = area & ~marked & self->position->places[digit];
        best = digit;
      }

  if (best == 0 || strays == 0)
    return FALSE;

  self->marks.area = area;
  nonet_explainer_mark_other_key (self, strays, nonet_digits_of (best));
  /* Translators: rows, columns, boxes, regions or diagonals; a digit; and a choice of cells. */
  nonet_explainer_say (self, _ ("In %s, %d can also go at %s."), nonet_name_houses (self, houses),
                       best, nonet_name_any_cell (self, strays));

  return TRUE;
}

static gboolean
say_not_hidden (NonetExplainer *self, NonetCells marked)
{
  NonetDigits digits = nonet_position_collect (self->position, marked);
  NonetHouses houses = nonet_rules_get_common_houses (self->rules, marked);

  NONET_FOREACH_HOUSE (house, houses)
    {
      NonetCells others = self->rules->houses[house].cells & ~marked;
      NonetDigits loose = digits & nonet_position_collect (self->position, others);

      if (nonet_digits_count (digits & ~loose) >= nonet_cells_count (marked))
        return FALSE;

      if (houses >> house == 1)
        {
          nonet_explainer_say (self, _ ("Too few digits fit only in those cells."));
          say_strays (self, marked, loose, nonet_houses_of (house));
        }
    }

  return TRUE;
}

/* @kinds are the houses from which the technique starts. */
static gboolean
say_not_locked (NonetExplainer *self, NonetCells marked, NonetHouses kinds)
{
  int house = nonet_houses_first (nonet_rules_get_common_houses (self->rules, marked) & kinds);

  if (house >= 0)
    return say_no_common_digit (self, marked) ||
           say_strays (self, marked, find_common_digits (self->position, marked),
                       nonet_houses_of (house));

  if (kinds == NONET_REGIONS)
    nonet_explainer_say (self, _ ("Those cells do not all lie in one box."));
  else
    nonet_explainer_say (self, _ ("Those cells do not all lie on one line."));

  return TRUE;
}

static gboolean
say_span (NonetExplainer *self, NonetCells marked, int size)
{
  NonetHouses houses = nonet_rules_get_touched_houses (self->rules, marked);

  if (nonet_houses_count (houses & NONET_ROWS) == size &&
      nonet_houses_count (houses & NONET_COLUMNS) == size)
    return FALSE;

  /* Translators: rows, columns, and a number. */
  nonet_explainer_say (self,
                       _ ("Those cells lie in %s and in %s, but the pattern needs %d of each."),
                       nonet_name_houses (self, houses & NONET_ROWS),
                       nonet_name_houses (self, houses & NONET_COLUMNS), size);

  return TRUE;
}

static gboolean
say_not_fish (NonetExplainer *self, NonetCells marked)
{
  NonetHouses houses = nonet_rules_get_touched_houses (self->rules, marked);
  NonetDigits digits = find_common_digits (self->position, marked);

  return say_span (self, marked, nonet_houses_count (self->step->houses)) ||
         say_no_common_digit (self, marked) ||
         (say_strays (self, marked, digits, houses & NONET_ROWS) &&
          say_strays (self, marked, digits, houses & NONET_COLUMNS));
}

/* Every cell of a chain is in a strong link. */
static gboolean
say_unlinked (NonetExplainer *self, NonetCells marked)
{
  NonetCells linked = 0;

  NONET_FOREACH_DIGIT (digit, find_common_digits (self->position, marked))
    linked |= marked & nonet_position_find_linked (self->position, marked, digit);

  if (linked != marked)
    /* Translators: a cell. */
    nonet_explainer_say (self,
                         _ ("%s has no partner: it and another marked cell must be the only two "
                            "places for the digit in a row, column or box."),
                         nonet_name_cell (self, nonet_cells_first (marked & ~linked)));
  else
    nonet_explainer_say (self, _ ("Those cells pair up, but the pairs do not join so that another "
                                  "cell with the digit sees both far ends."));

  return TRUE;
}

static gboolean
say_not_wing (NonetExplainer *self, NonetCells marked)
{
  NonetCells pivots = 0;

  NONET_FOREACH_CELL (cell, marked)
    {
      if (nonet_digits_count (self->position->candidates[cell]) != 2)
        {
          /* Translators: a cell. */
          nonet_explainer_say (self, _ ("%s does not have exactly two notes."),
                               nonet_name_cell (self, cell));
          return TRUE;
        }

      if (nonet_cells_count (marked & self->rules->peers[cell]) == 2)
        pivots |= nonet_cells_of (cell);
    }

  if (pivots == 0)
    nonet_explainer_say (self,
                         _ ("None of those cells sees both of the others, so there is no pivot."));
  else if (find_common_digits (self->position, marked) != 0)
    nonet_explainer_say (self, _ ("All three cells share a note, but the pivot must lack the one "
                                  "that the pincers share."));
  else
    return say_digit_count (self, marked, 3);

  return TRUE;
}

static gboolean
say_not_rectangle (NonetExplainer *self, NonetCells marked)
{
  if (nonet_houses_count (nonet_rules_get_touched_houses (self->rules, marked) & NONET_REGIONS) !=
      2)
    nonet_explainer_say (
        self,
        _ ("The corners must lie in exactly two boxes, or their digits could not be swapped."));
  else
    nonet_explainer_say (
        self,
        _ ("Three corners must have only the same two notes, and the fourth those two and more."));

  return TRUE;
}

static gboolean
say_not_cage (NonetExplainer *self, NonetCells marked)
{
  const NonetCage *cage = nonet_rules_get_cage (self->rules, nonet_cells_first (marked));

  if (cage == NULL || (marked & ~cage->cells) != 0)
    nonet_explainer_say (self, _ ("Those cells are not all in one cage."));
  else
    /* Translators: a cage. */
    nonet_explainer_say (self, _ ("Every note in %s is part of some way to make its sum."),
                         nonet_name_cages (self, cage->cells));

  return TRUE;
}

static gboolean
say_flaw (NonetExplainer *self, NonetCells marked)
{
  switch ((int)self->step->technique)
    {
    case NONET_TECHNIQUE_CAGE_COMBINATION:
      return say_not_cage (self, marked);
    case NONET_TECHNIQUE_POINTING:
      return say_not_locked (self, marked, NONET_REGIONS);
    case NONET_TECHNIQUE_CLAIMING:
      return say_not_locked (self, marked, ~NONET_REGIONS);
    case NONET_TECHNIQUE_COMMON_PEER:
      return say_not_locked (self, marked, nonet_rules_get_houses (self->rules));
    case NONET_TECHNIQUE_NAKED_PAIR:
    case NONET_TECHNIQUE_NAKED_TRIPLE:
      return say_size (self, marked) || say_apart (self, marked) ||
             say_digit_count (self, marked, nonet_cells_count (marked));
    case NONET_TECHNIQUE_HIDDEN_PAIR:
    case NONET_TECHNIQUE_HIDDEN_TRIPLE:
      return say_size (self, marked) || say_apart (self, marked) || say_not_hidden (self, marked);
    case NONET_TECHNIQUE_X_WING:
    case NONET_TECHNIQUE_SWORDFISH:
      return say_not_fish (self, marked);
    case NONET_TECHNIQUE_SKYSCRAPER:
    case NONET_TECHNIQUE_TWO_STRING_KITE:
      return say_size (self, marked) || say_no_common_digit (self, marked) ||
             say_unlinked (self, marked);
    case NONET_TECHNIQUE_X_CHAIN:
      return say_no_common_digit (self, marked) || say_unlinked (self, marked);
    case NONET_TECHNIQUE_XY_WING:
      return say_size (self, marked) || say_not_wing (self, marked);
    case NONET_TECHNIQUE_UNIQUE_RECTANGLE:
      return say_size (self, marked) || say_span (self, marked, 2) ||
             say_not_rectangle (self, marked);
    default:
      return FALSE;
    }
}

/* The one of @steps whose pattern has the most of @marked, or NULL if none has any. */
static const NonetStep *
find_nearest (GArray *steps, NonetCells marked)
{
  const NonetStep *nearest = NULL;
  int most = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const NonetStep *step = &g_array_index (steps, NonetStep, i);
      int count = nonet_cells_count (marked & nonet_judge_get_pattern (step));

      if (count > most)
        {
          most = count;
          nearest = step;
        }
    }

  return nearest;
}

static void
say_not_left_over (NonetExplainer *self, const NonetStep *step, int cell)
{
  const char *name = nonet_name_cell (self, cell);
  const char *lines = nonet_name_houses (self, step->houses);
  const char *regions = nonet_name_houses (self, step->cover_houses);

  self->marks.area = nonet_houses_get_cells (step->houses, self->rules);

  if (nonet_cells_has (self->marks.area, cell))
    /* Translators: a cell, rows or columns, and as many regions. */
    nonet_explainer_say (self, _ ("%s is not left over: it lies both in %s and in %s."), name,
                         lines, regions);
  else
    /* Translators: a cell, rows or columns, and as many regions. */
    nonet_explainer_say (self, _ ("%s is not left over: it lies neither in %s nor in %s."), name,
                         lines, regions);
}

/* The last resort: names what keeps @marked from being the instance that is most like it. */
static void
say_surplus (NonetExplainer *self, GArray *steps, NonetCells marked)
{
  const NonetStep *nearest = find_nearest (steps, marked);
  NonetCells surplus = nearest != NULL ? marked & ~nonet_judge_get_pattern (nearest) : marked;

  if (nearest == NULL)
    nonet_explainer_say (self, _ ("This technique removes no note by way of those cells."));
  else if (nearest->technique == NONET_TECHNIQUE_LEFTOVERS)
    say_not_left_over (self, nearest, nonet_cells_first (surplus));
  else
    /* Translators: cells. */
    nonet_explainer_say (self, _ ("Some of those cells belong to the pattern, but not %s."),
                         nonet_name_cells (self, surplus));
}

NonetExplanation *
nonet_judge_refuse_pattern (const NonetPosition *position, GArray *steps, NonetCells marked)
{
  NonetExplainer explainer;

  nonet_explainer_init (&explainer, position, &g_array_index (steps, NonetStep, 0));
  explainer.marks.cells = marked;

  if (marked == 0)
    nonet_explainer_say (&explainer,
                         _ ("No cell is marked yet. Mark one with a click, a tap or Space."));
  else if (!say_filled (&explainer, marked) && !say_part (&explainer, steps, marked) &&
           !say_other_technique (&explainer, marked) && !say_flaw (&explainer, marked))
    say_surplus (&explainer, steps, marked);

  return nonet_explainer_finish (&explainer);
}
