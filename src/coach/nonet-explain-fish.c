/* Patterns of one digit in a few houses: fish, and turbot fish. */

#include "config.h"

#include "coach/nonet-explainer.h"

/* Marks the fish, and returns its digit. */
static int
mark_fish (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = nonet_digits_first (step->digits);

  nonet_explainer_look_at_digit (self, digit);
  self->marks.area = nonet_houses_get_cells (step->houses, self->rules);
  self->marks.cells = step->cells;
  self->marks.other_cells = step->other_cells;
  nonet_explainer_mark_key (self, step->cells, step->digits);
  nonet_explainer_mark_other_key (self, step->other_cells, step->digits);

  return digit;
}

static void
mark_cover (NonetExplainer *self)
{
  self->marks.other_area =
      nonet_houses_get_cells (self->step->cover_houses, self->rules) & ~self->marks.area;
}

static void
say_cover (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  mark_cover (self);
  /* Translators: two to four rows or columns, each of which needs the digit just named. */
  nonet_explainer_say (self, _ ("Each of %s needs its own."),
                       nonet_name_houses (self, step->houses));
  nonet_explain_used_up (self, step->digits, nonet_name_houses (self, step->cover_houses));
}

void
nonet_explain_fish (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = mark_fish (self);

  nonet_explainer_say (self, _ ("In %s, the %d can only go in %s."),
                       nonet_name_houses (self, step->houses), digit,
                       nonet_name_houses (self, step->cover_houses));
  say_cover (self);
}

/* Gives a fish with fins its first frame, and returns its digit. */
static int
say_finned (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = mark_fish (self);

  /* Translators: rows, columns or boxes; a digit; others of them; and a choice of cells. */
  nonet_explainer_say (self, _ ("In %s, the %d can only go in %s, or in the fin: %s."),
                       nonet_name_houses (self, step->houses), digit,
                       nonet_name_houses (self, step->cover_houses),
                       nonet_name_any_cell (self, step->other_cells));
  nonet_explainer_next_frame (self);

  return digit;
}

void
nonet_explain_finned_fish (NonetExplainer *self)
{
  int digit = say_finned (self);

  nonet_explainer_say (self, _ ("Suppose that the fin has no %d."), digit);
  say_cover (self);
  nonet_explainer_next_frame (self);

  nonet_explain_peers (self, self->step->other_cells, self->step->removals[digit]);
  nonet_explainer_say (self,
                       _ ("If the fin has the %d, no cell that sees all of the fin can. Some cells "
                          "lose it either way."),
                       digit);
}

void
nonet_explain_complex_fish (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = say_finned (self);

  mark_cover (self);
  /* Translators: a digit, a count of rows, columns and boxes, and a smaller count. */
  nonet_explainer_say (
      self,
      _ ("Without the fin, the %d would be needed in %d different cells, with room for only %d."),
      digit, nonet_houses_count (step->houses), nonet_houses_count (step->cover_houses));
  nonet_explain_ends (self, step->other_cells);
}

void
nonet_explain_turbot (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  int digit = nonet_digits_first (step->digits);
  NonetCells first = nonet_explain_house_places (self, nonet_houses_first (step->houses), digit);
  NonetCells second =
      nonet_explain_house_places (self, nonet_houses_first (step->cover_houses), digit);
  const NonetNode path[] = {
    { first & step->other_cells, digit },
    { first & step->cells, digit },
    { second & step->cells, digit },
    { second & step->other_cells, digit },
  };

  nonet_explainer_look_at_digit (self, digit);

  for (gsize i = 1; i < G_N_ELEMENTS (path); i++)
    nonet_explainer_add_arrow (self, path[i - 1], path[i], i % 2 == 1);

  self->marks.cells = step->cells;
  self->marks.other_cells = step->other_cells;

  nonet_explain_peers (self, path[1].cells, path[2].cells);
  /* Translators: "it" is a digit, and each %s a cell or a choice of cells. */
  nonet_explainer_say (
      self, _ ("If it is not in %s, it is in %s, so not in %s, so in %s."),
      nonet_name_any_cell (self, path[0].cells), nonet_name_any_cell (self, path[1].cells),
      nonet_name_any_cell (self, path[2].cells), nonet_name_any_cell (self, path[3].cells));
  nonet_explain_ends (self, step->other_cells);
}
