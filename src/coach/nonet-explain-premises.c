/* What the techniques on clues have in common: stating a clue, and showing that it fails. */

#include "config.h"

#include "coach/nonet-explainer.h"

/* What more cells can hold is left to the picture. */
#define MAX_TOLD_OPTIONS 4

/* "r1c1 + 2 × r1c2". */
static const char *
name_terms (NonetExplainer *self, const NonetBalance *balance, NonetCells cells)
{
  const char *terms = NULL;

  NONET_FOREACH_CELL (cell, cells)
    {
      int weight = ABS (balance->weights[cell]);
      const char *term = nonet_name_term (self, cell);

      if (weight > 1)
        term = nonet_explainer_print (self, "%d\u00a0×\u00a0%s", weight, term);

      terms = terms == NULL ? term : nonet_explainer_print (self, "%s + %s", terms, term);
    }

  return terms;
}

/* One side of an equation, with @number unless that is below 1. */
static const char *
name_side (NonetExplainer *self, const NonetBalance *balance, int sign, int number)
{
  const char *terms = name_terms (self, balance, nonet_balance_get_side (balance, sign));

  if (terms == NULL)
    return nonet_explainer_print (self, "%d", MAX (number, 0));

  return number > 0 ? nonet_explainer_print (self, "%s + %d", terms, number) : terms;
}

void
nonet_explain_equation (NonetExplainer *self, const NonetClue *clue)
{
  const NonetBalance *balance = &clue->balance;

  self->marks.cells = clue->cells;
  /* Translators: rows, columns or boxes; and such as "r1c1 + r1c2 = 45 − 20 − 18 = 7". */
  nonet_explainer_say (
      self, _ ("By the rule of 45 in %s, %s."), nonet_name_houses (self, clue->houses),
      nonet_explainer_print (self, "%s = %s", name_side (self, balance, 1, -balance->total),
                             name_side (self, balance, -1, balance->total)));
}

static void
say_innies (NonetExplainer *self, const NonetClue *clue)
{
  const char *parts[NONET_MAX_PARTS + 1];
  int count = 0;

  self->marks.area = nonet_houses_get_cells (clue->houses, self->rules);
  self->marks.other_area = clue->cages;

  for (; count < clue->n_parts; count++)
    {
      parts[count] = nonet_name_constraint (self, clue->parts[count]);
      self->marks.other_area |= clue->parts[count]->area;
    }

  if (clue->cages != 0)
    parts[count++] = _ ("the tinted cages");

  self->marks.area &= ~self->marks.other_area;
  /* Translators: %s is arrows, diagonals or cages. */
  nonet_explainer_say (self, _ ("Use the sums of %s."),
                       nonet_name_nouns (self, parts, count, NONET_LIST_AND));
  nonet_explain_equation (self, clue);
}

static void
say_hidden_window (NonetExplainer *self, const NonetClue *clue)
{
  self->marks.area = clue->cells;
  self->marks.other_area = nonet_houses_get_cells (clue->windows, self->rules);
  /* Translators: two extra regions, and the three rows or columns that they lie in. */
  nonet_explainer_say (self, _ ("Beside %s, the other nine cells of %s hold 1 to 9 too."),
                       nonet_name_houses (self, clue->windows),
                       nonet_name_houses (self, clue->houses));
}

/* Of a pair, only the rules are said that keep any of its @options apart. */
static void
say_relations (NonetExplainer *self, const NonetClue *clue, const NonetOptions *options)
{
  NonetDigits all = clue->form == NONET_CLUE_CLUSTER ? NONET_ALL_DIGITS : 0;

  NONET_FOREACH_CELL (one, clue->cells)
    NONET_FOREACH_CELL (other, clue->cells & clue->owner->related[one] & -nonet_cells_of (one))
      nonet_explain_relation (self, one, options->digits[one] | all, other,
                              options->digits[other] | all);

  self->marks.area = clue->cells;

  if (clue->form == NONET_CLUE_CLUSTER)
    /* Translators: cells, and a row, column or box. */
    nonet_explainer_say (self, _ ("%s all lie in %s."), nonet_name_cells (self, clue->cells),
                         nonet_name_shared (self, clue->cells));
}

void
nonet_explain_clue (NonetExplainer *self, const NonetClue *clue, const NonetOptions *options)
{
  if (clue->windows != 0)
    say_hidden_window (self, clue);
  else if (clue->houses != 0)
    say_innies (self, clue);
  else if (clue->form == NONET_CLUE_PAIR || clue->form == NONET_CLUE_CLUSTER)
    say_relations (self, clue, options);
  else
    nonet_explain_rule (self, clue->constraint);

  if (clue->form == NONET_CLUE_SUM)
    for (int sign = 1; sign >= -1; sign -= 2)
      nonet_explain_peers (self, nonet_balance_get_side (&clue->balance, sign),
                           nonet_balance_get_side (&clue->balance, sign));
}

static const char *
state_options (NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  const char *name = nonet_name_cells (self, cells);
  int count = nonet_cells_count (cells);

  if ((cells & self->position->empty) == 0 && count == 1)
    /* Translators: a cell and its digit. */
    return nonet_explainer_print (self, _ ("%s is %d."), name, nonet_digits_first (digits));

  if (2 * nonet_digits_count (digits) > NONET_SIDE + 1 && count == 1)
    /* Translators: a cell, and a choice of digits. */
    return nonet_explainer_print (self, _ ("%s cannot be %s."), name,
                                  nonet_name_any_digit (self, NONET_ALL_DIGITS & ~digits));

  /* Translators: one or more cells, and a choice of digits. */
  return nonet_explainer_print (self, ngettext ("%s can only be %s.", "%s can only be %s.", count),
                                name, nonet_name_choice (self, digits));
}

void
nonet_explain_options (NonetExplainer *self, NonetCells cells)
{
  NonetOptions options = nonet_position_get_options (self->position, cells);
  const char *sentences[NONET_CELLS];
  int count = 0;

  nonet_explainer_show (self, cells, NONET_ALL_DIGITS);

  for (NonetCells alike; cells != 0; cells &= ~alike)
    {
      NonetDigits digits = options.digits[nonet_cells_first (cells)];

      alike = nonet_digits_count (digits) > 1 ? nonet_cells_find_alike (cells, options.digits)
                                              : cells & -cells;

      if (digits != NONET_ALL_DIGITS)
        sentences[count++] = state_options (self, alike, digits);
    }

  for (int i = 0; i < count; i++)
    (count <= MAX_TOLD_OPTIONS ? nonet_explainer_say : nonet_explainer_describe) (self, "%s",
                                                                                  sentences[i]);
}

/* "1+2+2", or @with_total "1+2+2 = 5". */
static const char *
name_addends (NonetExplainer *self, const NonetWay *way, gboolean with_total)
{
  const char *terms = NULL;
  int total = 0;

  for (int digit = 1; digit <= NONET_SIDE; digit++)
    for (int i = 0; i < way->counts[digit]; i++)
      {
        terms = nonet_name_plus (self, terms, digit);
        total += digit;
      }

  return with_total && nonet_cells_are_several (way->cells)
             ? nonet_explainer_print (self, "%s\u00a0=\u00a0%d", terms, total)
             : terms;
}

/* The extreme sum of @cells: @with_terms as "1+2+4 = 7", unless a cell has a weight. */
static const char *
name_extreme (NonetExplainer *self,
              const NonetBalance *balance,
              const NonetOptions *options,
              NonetCells cells,
              int direction,
              gboolean with_terms)
{
  guint8 grid[NONET_CELLS];
  int sum = ABS (nonet_balance_fill_extreme (balance, options, cells, direction, grid));
  NonetWay way = { cells };

  NONET_FOREACH_CELL (cell, cells)
    {
      way.counts[grid[cell]]++;
      with_terms = with_terms && ABS (balance->weights[cell]) == 1;
    }

  return with_terms && sum > 0 ? name_addends (self, &way, TRUE)
                               : nonet_explainer_print (self, "%d", sum);
}

static const char *
name_part (NonetExplainer *self, const NonetClue *clue, int side, NonetCells cells)
{
  if (cells != nonet_balance_get_side (&clue->balance, side) || (clue->houses != 0 && side < 0))
    return name_terms (self, &clue->balance, cells);

  if (clue->houses != 0)
    return _ ("that sum");

  if (clue->constraint->kind != NONET_CONSTRAINT_ARROW)
    return _ ("the diagonal");

  /* Translators: the two parts of an arrow. */
  return side > 0 ? _ ("the shaft") : _ ("the circle");
}

static void
say_extreme (NonetExplainer *self,
             const NonetClue *clue,
             const NonetOptions *options,
             int side,
             int direction,
             NonetCells spared)
{
  const NonetBalance *balance = &clue->balance;
  NonetCells cells = nonet_balance_get_side (balance, side);
  NonetCells rest = cells & ~(spared & -spared);
  gboolean is_least = side == direction;
  const char *extreme;

  if (rest == 0)
    return;

  extreme = name_extreme (self, balance, options, rest, direction, TRUE);

  /* Without another of the cells, the same sum may have other terms. */
  NONET_FOREACH_CELL (cell, spared & cells)
    if (!g_str_equal (extreme, name_extreme (self, balance, options, cells & ~nonet_cells_of (cell),
                                             direction, TRUE)))
      extreme = name_extreme (self, balance, options, rest, direction, FALSE);

  if (rest != cells && side > 0)
    nonet_explainer_say (self,
                         /* Translators: a cell or a choice of cells, and such as "1+2 = 3". */
                         is_least ? _ ("Without %s, the rest makes at least %s.")
                                  : _ ("Without %s, the rest makes at most %s."),
                         nonet_name_any_cell (self, spared), extreme);
  else
    nonet_explainer_say (self,
                         /* Translators: such as "the shaft" or "r1c1 + r1c2", and "1+2 = 3". */
                         is_least ? _ ("%s makes at least %s.") : _ ("%s makes at most %s."),
                         name_part (self, clue, side, rest), extreme);
}

void
nonet_explain_extremes (NonetExplainer *self,
                        const NonetClue *clue,
                        const NonetOptions *options,
                        int direction,
                        NonetCells spared)
{
  say_extreme (self, clue, options, 1, direction, spared);
  say_extreme (self, clue, options, -1, direction, spared);
}

void
nonet_explain_failure (NonetExplainer *self, const NonetClue *clue, const NonetOptions *options)
{
  int miss = clue->form == NONET_CLUE_SUM ? nonet_balance_find_miss (&clue->balance, options) : 0;

  if (miss != 0)
    nonet_explain_extremes (self, clue, options, miss, 0);
  else
    nonet_explainer_say (self, _ ("The candidates that are left cannot do that."));
}

void
nonet_explain_premises (NonetExplainer *self,
                        const NonetClue *clue,
                        const NonetOptions *options,
                        NonetCells cells)
{
  NonetOptions any;

  NONET_FOREACH_CELL (cell, cells)
    any.digits[cell] = NONET_ALL_DIGITS;

  nonet_explain_options (self, nonet_clue_find_causes (clue, options, &any, cells));
}

static const char *
name_way (NonetExplainer *self, const NonetClue *clue, const NonetWay *way)
{
  int first = nonet_digits_first (way->digits);
  int last = nonet_digits_last (way->digits);

  if (clue->form == NONET_CLUE_SUM)
    return name_addends (self, way, clue->constraint->kind == NONET_CONSTRAINT_ARROW);

  if (clue->form == NONET_CLUE_SANDWICH)
    return way->cells == 0
               /* Translators: %s is two cells. */
               ? nonet_explainer_print (self, _ ("1 and 9 in %s"),
                                        nonet_name_cells (self, way->ends))
               /* Translators: such as "2+5", and two cells. */
               : nonet_explainer_print (self, _ ("%s between %s"), name_addends (self, way, FALSE),
                                        nonet_name_cells (self, way->ends));

  if (nonet_cells_count (way->cells) == 2)
    /* Translators: the digits of two cells. */
    return nonet_explainer_print (self, _ ("%d with %d"), first, last);

  if (last - first + 1 == nonet_digits_count (way->digits))
    /* Translators: a run of digits, or of the numbers of rows or columns. */
    return nonet_explainer_print (self, _ ("%d to %d"), first, last);

  return nonet_explainer_print (self, "(%s)", nonet_name_digits (self, way->digits));
}

void
nonet_explain_ways (NonetExplainer *self, const NonetClue *clue, const NonetWays *ways)
{
  const char *names[NONET_MAX_WAYS];

  for (int i = 0; i < ways->count; i++)
    names[i] = name_way (self, clue, &ways->ways[i]);

  /* Translators: %s is such as "1+5 or 2+4". */
  nonet_explainer_say (self, _ ("That leaves only %s."),
                       nonet_name_list (self, names, ways->count, NONET_LIST_OR));
}
