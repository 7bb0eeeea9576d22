/* Where a digit can go, and what that rules out: locked candidates, and the sentences that other
 * techniques share with them.
 */

#include "config.h"

#include "coach/nonet-explainer.h"

static void
say_places (NonetExplainer *self, NonetCells area, const char *name, int digit, NonetCells places)
{
  nonet_explainer_mark_key (self, places, nonet_digits_of (digit));
  /* Translators: a row, column, box, region, diagonal or cage; a digit; and a choice of cells. */
  nonet_explainer_say (self, _ ("In %s, the %d can only go in %s."), name, digit,
                       nonet_name_within (self, area, places, NONET_LIST_OR));
}

NonetCells
nonet_explain_house_places (NonetExplainer *self, int house, int digit)
{
  NonetCells area = self->rules->houses[house].cells;
  NonetCells places = area & self->position->places[digit];

  self->marks.area |= area;
  say_places (self, area, nonet_name_house (self, house), digit, places);

  return places;
}

void
nonet_explain_candidates (NonetExplainer *self, NonetCells cells)
{
  nonet_explainer_show (self, cells, NONET_ALL_DIGITS);
  nonet_explainer_say (
      self,
      /* Translators: one or more cells, and a choice of digits. */
      ngettext ("%s can only be %s.", "%s can only be %s.", nonet_cells_count (cells)),
      nonet_name_cells (self, cells),
      nonet_name_any_digit (self, nonet_position_collect (self->position, cells)));
}

/* The houses, and the cage, through which @cell sees all of @places. NULL if it takes more. */
static const char *
name_sight (NonetExplainer *self, int cell, NonetCells places)
{
  const char *items[2] = { NULL };
  const NonetCage *cage = nonet_rules_get_cage (self->rules, cell);
  NonetHouses houses = 0;
  int count = 0;

  NONET_FOREACH_HOUSE (house, self->rules->houses_of[cell])
    if ((places & self->rules->houses[house].cells) != 0)
      {
        houses |= nonet_houses_of (house);
        places &= ~self->rules->houses[house].cells;
      }

  if ((places & ~(cage != NULL ? cage->cells : 0)) != 0)
    return NULL;

  if (houses != 0)
    items[count++] = nonet_name_houses (self, houses);

  if (places != 0)
    items[count++] = nonet_name_cages (self, places);

  return nonet_name_nouns (self, items, count, NONET_LIST_AND);
}

void
nonet_explain_sight (NonetExplainer *self,
                     NonetDigits digits,
                     NonetCells places,
                     NonetCells targets)
{
  int first = nonet_cells_first (targets);
  const char *sight;

  g_return_if_fail (first != NONET_NO_CELL);

  nonet_explain_peers (self, targets, places);
  sight = name_sight (self, first, places);

  /* Translators: %s is a choice of digits. A cell sees those in its row, column, box and cage. */
  nonet_explainer_say (self, _ ("A cell that sees each of these cannot be %s."),
                       nonet_name_any_digit (self, digits));

  if (sight != NULL)
    /* Translators: a cell, and rows, columns, boxes or cages. */
    nonet_explainer_describe (self, _ ("%s sees them through %s."), nonet_name_cell (self, first),
                              sight);
}

void
nonet_explain_somewhere (NonetExplainer *self, int digit, NonetCells places)
{
  /* Translators: a digit, and a choice of cells. */
  nonet_explainer_say (self, _ ("Whatever happens, %d is in %s."), digit,
                       nonet_name_any_cell (self, places));
}

void
nonet_explain_needed (NonetExplainer *self, int digit, NonetCells places)
{
  nonet_explainer_mark_key (self, places, nonet_digits_of (digit));
  /* Translators: a digit, and a cell or a choice of cells. */
  nonet_explainer_say (self, _ ("That needs %d, in %s."), digit,
                       nonet_name_any_cell (self, places));
}

void
nonet_explain_ends (NonetExplainer *self, NonetCells ends)
{
  int digit = nonet_digits_first (self->step->removed);

  nonet_explainer_next_frame (self);
  nonet_explainer_mark_other_key (self, ends, self->step->removed);
  NONET_FOREACH_CELL (cell, ends)
    self->marks.key[cell] &= ~self->step->removed;

  nonet_explain_somewhere (self, digit, ends);
  nonet_explain_sight (self, self->step->removed, ends, self->step->removals[digit]);
}

NonetCells
nonet_explain_places (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  gboolean in_house = step->houses != 0;

  self->marks.area = in_house ? nonet_houses_get_cells (step->houses, self->rules) : step->cages;
  self->marks.cells = step->cells;
  say_places (self, self->marks.area,
              in_house ? nonet_name_houses (self, step->houses)
                       : nonet_name_cages (self, step->cages),
              nonet_digits_first (step->digits), step->cells);

  return self->marks.area;
}

/* Those of the removed digits that the step's cells can have only in @places. */
static NonetDigits
get_digits_within (const NonetExplainer *self, NonetCells places)
{
  return self->step->removed &
         ~nonet_position_collect (self->position, self->step->cells & ~places);
}

/* Takes out of @rest, by digit, what @area loses because the step's cells have the digit in it. */
static NonetDigits
take_used_up (NonetExplainer *self, NonetCells area, NonetCells rest[NONET_SIDE + 1])
{
  NonetDigits digits = 0;

  NONET_FOREACH_DIGIT (digit, get_digits_within (self, area))
    if ((rest[digit] & area) != 0)
      {
        rest[digit] &= ~area;
        digits |= nonet_digits_of (digit);
        self->marks.other_area |= area & ~self->marks.area;
      }

  return digits;
}

static void
say_used_up (NonetExplainer *self, NonetHouses houses, NonetCells rest[NONET_SIDE + 1])
{
  NonetHouses by_digits[NONET_ALL_DIGITS + 1] = { 0 };

  NONET_FOREACH_HOUSE (house, houses)
    by_digits[take_used_up (self, self->rules->houses[house].cells, rest)] |=
        nonet_houses_of (house);

  for (NonetDigits digits = NONET_ALL_DIGITS; digits > 0; digits--)
    if (by_digits[digits] != 0)
      nonet_explain_used_up (self, digits, nonet_name_houses (self, by_digits[digits]));
}

void
nonet_explain_used_up (NonetExplainer *self, NonetDigits digits, const char *name)
{
  nonet_explainer_say (
      self,
      /* Translators: digits, and rows, columns, boxes, regions, diagonals or a cage. */
      ngettext ("That uses up the %s in %s.", "That uses up %s in %s.",
                nonet_digits_count (digits)),
      nonet_name_digits (self, digits), name);
}

/* Takes @digit out of @rest, and with it the digits that have the same places. */
static void
say_seen (NonetExplainer *self, int digit, NonetCells rest[NONET_SIDE + 1])
{
  NonetCells places = self->step->cells & self->position->places[digit];
  NonetCells target = rest[digit] & -rest[digit];
  NonetCells targets = 0;
  NonetDigits digits = 0;

  NONET_FOREACH_DIGIT (other, get_digits_within (self, places))
    if (rest[other] != 0 && (places & ~self->position->places[other]) == 0)
      {
        digits |= nonet_digits_of (other);
        targets |= rest[other];
        rest[other] = 0;
      }

  if (places != self->step->cells)
    nonet_explain_somewhere (self, digit, places);

  nonet_explain_peers (self, targets, places);
  nonet_explain_sight (self, digits, places, target);

  /* Arrows from one cell make the point; from all of them they would hide it. */
  NONET_FOREACH_CELL (cell, places)
    nonet_explainer_add_arrow (self, (NonetNode){ target, digit },
                               (NonetNode){ nonet_cells_of (cell), digit }, FALSE);
}

void
nonet_explain_lock (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells rest[NONET_SIDE + 1];
  NonetDigits in_cage;

  memcpy (rest, step->removals, sizeof rest);
  say_used_up (self, nonet_rules_get_common_houses (self->rules, step->cells), rest);

  in_cage = take_used_up (self, step->cages, rest);
  if (in_cage != 0)
    nonet_explain_used_up (self, in_cage, nonet_name_cages (self, step->cages));

  /* One digit of several may be held to a house that the others are not. */
  if (step->sum != 0)
    say_used_up (self, nonet_rules_get_houses (self->rules), rest);

  NONET_FOREACH_DIGIT (digit, step->removed)
    if (rest[digit] != 0)
      say_seen (self, digit, rest);
}

void
nonet_explain_locked (NonetExplainer *self)
{
  nonet_explain_places (self);
  nonet_explain_lock (self);
}
