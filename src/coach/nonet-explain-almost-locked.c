/* Almost locked sets, and Sue de Coq. */

#include "config.h"

#include "coach/nonet-explainer.h"

/* Gives the set a frame of its own. */
static void
say_set (NonetExplainer *self, NonetCells cells, NonetCells *outline)
{
  NonetDigits digits = nonet_position_collect (self->position, cells);

  if (nonet_cells_count (cells) == 1)
    /* Translators: a cell and a choice of two digits. */
    nonet_explainer_say (self, _ ("%s can only be %s, and counts as a set of one cell."),
                         nonet_name_cells (self, cells), nonet_name_any_digit (self, digits));
  else
    /* Translators: several cells, and their candidates. */
    nonet_explainer_say (self,
                         _ ("%s form a set: they must all differ, so they hold all but one of %s."),
                         nonet_name_cells (self, cells), nonet_name_digits (self, digits));

  *outline |= cells;
  nonet_explainer_show (self, cells, NONET_ALL_DIGITS);
  nonet_explainer_next_frame (self);
}

static void
say_link (NonetExplainer *self, NonetCells one, NonetCells other, int digit)
{
  NonetNode from = { one & self->position->places[digit], digit };
  NonetNode to = { other & self->position->places[digit], digit };

  nonet_explain_peers (self, from.cells, to.cells);
  /* Translators: a digit and a choice of cells, twice. */
  nonet_explainer_say (
      self, _ ("%d in %s would rule out %d in %s, so those sets cannot both have it."), digit,
      nonet_name_any_cell (self, from.cells), digit, nonet_name_any_cell (self, to.cells));
  nonet_explainer_mark_other_key (self, one | other, nonet_digits_of (digit));
  nonet_explainer_add_arrow (self, from, to, FALSE);
  nonet_explainer_next_frame (self);
}

static void
say_consequence (NonetExplainer *self)
{
  nonet_explainer_next_frame (self);

  NONET_FOREACH_DIGIT (digit, self->step->removed)
    nonet_explain_peers (self, self->step->removals[digit],
                         (self->step->cells | self->step->other_cells) &
                             self->position->places[digit]);

  nonet_explainer_say (self, _ ("A cell that sees all those places of a digit cannot have it."));
}

/* Each of @digits is known to be somewhere in @cells. Names those that the step removes. */
static void
say_places (NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  digits &= self->step->removed & nonet_position_collect (self->position, cells);
  nonet_explainer_mark_key (self, cells, digits);

  NONET_FOREACH_DIGIT (digit, digits)
    /* Translators: a digit and a choice of cells. */
    nonet_explainer_say (self, _ ("Either way, %d is in %s."), digit,
                         nonet_name_any_cell (self, cells & self->position->places[digit]));
}

void
nonet_explain_als_xz (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  nonet_explainer_look_at (self, step->cells | step->other_cells,
                           nonet_name_cells (self, step->cells | step->other_cells));
  say_set (self, step->other_cells, &self->marks.other_cells);
  say_set (self, step->cells, &self->marks.cells);

  NONET_FOREACH_DIGIT (digit, step->digits)
    say_link (self, step->cells, step->other_cells, digit);

  if (nonet_digits_count (step->digits) == 1)
    {
      nonet_explainer_say (self,
                           _ ("Whichever set lacks it must hold all of its other candidates."));
      say_places (self, step->cells | step->other_cells, NONET_ALL_DIGITS);
    }
  else
    {
      nonet_explainer_say (self, _ ("A set can lack only one candidate, so each takes one of these "
                                    "two, and all of its others too."));
      say_places (self, step->cells | step->other_cells, step->digits);
      say_places (self, step->other_cells, ~step->digits);
      say_places (self, step->cells, ~step->digits);
    }

  say_consequence (self);
}

void
nonet_explain_als_xy_wing (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells second_wing = step->other_cells & ~step->first_wing;

  say_set (self, step->cells, &self->marks.cells);
  say_set (self, step->first_wing, &self->marks.other_cells);
  say_link (self, step->cells, step->first_wing, nonet_digits_first (step->digits));
  say_set (self, second_wing, &self->marks.other_cells);
  say_link (self, step->cells, second_wing, nonet_digits_last (step->digits));

  /* Translators: %s is a choice of two digits. */
  nonet_explainer_say (self,
                       _ ("The first set must have %s. One of the other two then lacks that digit, "
                          "and must hold all of its other candidates."),
                       nonet_name_any_digit (self, step->digits));
  say_places (self, step->other_cells, NONET_ALL_DIGITS);
  say_consequence (self);
}

void
nonet_explain_sue_de_coq (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells cells = step->cells | step->other_cells;
  NonetCells line = nonet_houses_get_cells (step->houses, self->rules);
  NonetDigits in_region = nonet_position_collect (self->position, cells & ~line);

  self->marks.area = line;
  self->marks.other_area = nonet_houses_get_cells (step->cover_houses, self->rules);
  self->marks.cells = step->cells;
  self->marks.other_cells = step->other_cells;
  nonet_explainer_show (self, cells, NONET_ALL_DIGITS);

  /* Translators: several cells, and their candidates. */
  nonet_explainer_say (self,
                       _ ("The cells at %s have only the candidates %s: as many digits as cells."),
                       nonet_name_cells (self, cells), nonet_name_digits (self, step->digits));
  nonet_explainer_next_frame (self);

  nonet_explainer_mark_key (self, cells, ~in_region);
  nonet_explainer_mark_other_key (self, cells, in_region);
  /* Translators: digits and a row or column, then digits and a box. */
  nonet_explainer_say (self,
                       _ ("Among these cells, the places for %s all lie in %s, and those for %s in "
                          "%s. No digit can be used twice, so every one of them is used."),
                       nonet_name_digits (self, step->digits & ~in_region),
                       nonet_name_houses (self, step->houses), nonet_name_digits (self, in_region),
                       nonet_name_houses (self, step->cover_houses));
  say_consequence (self);
}
