/* The techniques that work on clues, each in the terms of the clue's own rule. */

#include "config.h"

#include "coach/nonet-explainer.h"

/* A step's clue, and the options that it had. */
typedef struct
{
  NonetClue clue;
  NonetOptions options;
} Subject;

static Subject
get_subject (NonetExplainer *self)
{
  Subject subject = { *nonet_clues_get (self->clues, self->step->clue),
                      nonet_position_get_options (self->position, NONET_ALL_CELLS) };
  const NonetClue *clue = &subject.clue;

  if (clue->houses != 0)
    nonet_explainer_look_at (self, nonet_houses_get_cells (clue->houses, self->rules),
                             nonet_name_houses (self, clue->houses));
  else
    nonet_explainer_look_at (self, clue->cells,
                             clue->form == NONET_CLUE_PAIR || clue->form == NONET_CLUE_CLUSTER
                                 ? nonet_name_cells (self, clue->cells)
                                 : nonet_name_constraint (self, clue->constraint));

  return subject;
}

/* States the step's clue. */
static Subject
say_subject (NonetExplainer *self)
{
  Subject subject = get_subject (self);

  nonet_explain_clue (self, &subject.clue, &subject.options);

  return subject;
}

/* For a step whose pattern is one cell. */
static int
get_own_cell (const NonetExplainer *self)
{
  int cell = nonet_cells_first (self->step->cells);

  g_assert (cell != NONET_NO_CELL);

  return cell;
}

/* The digits that @cell has now and not after the step. */
static NonetDigits
get_lost (const NonetExplainer *self, int cell)
{
  const NonetStep *step = self->step;

  return step->digit != 0 && step->cell == cell
             ? self->position->candidates[cell] & ~nonet_digits_of (step->digit)
             : nonet_step_get_removed (step, cell);
}

/* All nine candidates would say nothing, and hide the clue beneath them. */
static void
show_narrowed (NonetExplainer *self, NonetCells cells)
{
  NONET_FOREACH_CELL (cell, cells)
    if (self->position->candidates[cell] != NONET_ALL_DIGITS)
      nonet_explainer_show (self, nonet_cells_of (cell), NONET_ALL_DIGITS);
}

static void
say_length (NonetExplainer *self, const NonetConstraint *line)
{
  int count = line->n_cells;

  nonet_explainer_say (self,
                       /* Translators: the number of cells of a thermometer, and two digits. */
                       ngettext ("With %d cell, its bulb is at most %d and its tip at least %d.",
                                 "With %d cells, its bulb is at most %d and its tip at least %d.",
                                 count),
                       count, NONET_SIDE + 1 - count, count);

  if (count > 2)
    nonet_explainer_say (self, _ ("Each cell between them leaves room in the same way."));

  self->is_concluded = count > 2;
}

static void
say_bound (NonetExplainer *self, const Subject *subject)
{
  const NonetConstraint *line = subject->clue.constraint;
  const NonetStep *step = self->step;
  int source = get_own_cell (self);
  NonetDigits digits = subject->options.digits[source];
  int bound = step->direction > 0 ? nonet_digits_first (digits) : nonet_digits_last (digits);
  int index = (int)((const guint8 *)memchr (line->cells, source, line->n_cells) - line->cells);
  NonetCells changed = nonet_step_get_changed (step);

  self->marks.cells = step->cells;
  nonet_explainer_mark_key (self, step->cells, nonet_digits_of (bound));

  if ((step->cells & self->position->empty) == 0)
    nonet_explain_options (self, step->cells);
  else
    /* Translators: a cell and a digit. */
    nonet_explainer_say (self,
                         step->direction > 0 ? _ ("%s is at least %d.") : _ ("%s is at most %d."),
                         nonet_name_cell (self, source), bound);

  for (int i = index + step->direction; changed != 0; i += step->direction)
    {
      /* Translators: a cell and a digit. */
      nonet_explainer_say (
          self, step->direction > 0 ? _ ("Then %s is at least %d.") : _ ("Then %s is at most %d."),
          nonet_name_cell (self, line->cells[i]), bound + i - index);
      changed &= ~nonet_cells_of (line->cells[i]);
    }

  self->is_concluded = TRUE;
}

static void
say_sum_range (NonetExplainer *self, const Subject *subject)
{
  const NonetStep *step = self->step;

  self->marks.cells = step->cells;
  nonet_explain_extremes (self, &subject->clue, &subject->options, step->direction, step->cells);
}

static void
say_lengths (NonetExplainer *self, const NonetClue *clue)
{
  guint lengths = nonet_sandwich_get_lengths (clue->constraint->number);

  if (lengths == 1)
    nonet_explainer_say (self, _ ("The 1 and the 9 are side by side."));
  else
    /* Translators: %s is a number of digits, or a choice of numbers such as "2 or 3". */
    nonet_explainer_say (self, _ ("The number of digits between them must be %s."),
                         nonet_name_any_digit (self, lengths >> 1));

  nonet_explainer_mark_key (self, clue->cells, NONET_CRUSTS);

  for (NonetCells rest = nonet_step_get_changed (self->step), alike = 0; rest != 0;
       rest &= ~alike, alike = 0)
    {
      NonetDigits lost = get_lost (self, nonet_cells_first (rest));

      NONET_FOREACH_CELL (cell, rest)
        if (get_lost (self, cell) == lost)
          alike |= nonet_cells_of (cell);

      /* Translators: 1 or 9 or both, and a choice of cells; "the other" is the other digit. */
      nonet_explainer_say (self, _ ("With %s in %s, the other would have no place."),
                           nonet_name_any_digit (self, lost), nonet_name_any_cell (self, alike));
    }
}

void
nonet_explain_clue_range (NonetExplainer *self)
{
  Subject subject = say_subject (self);
  const NonetClue *clue = &subject.clue;

  if (clue->form != NONET_CLUE_SANDWICH)
    show_narrowed (self, clue->cells);

  if (clue->form == NONET_CLUE_SUM)
    say_sum_range (self, &subject);
  else if (clue->form == NONET_CLUE_SANDWICH)
    say_lengths (self, clue);
  else if (clue->form == NONET_CLUE_RISE && self->step->direction != 0)
    say_bound (self, &subject);
  else if (clue->form == NONET_CLUE_RISE)
    say_length (self, clue->constraint);
  else if (nonet_cells_are_several (clue->cells))
    /* Translators: %s is a choice of digits, none of which has a partner on a line or a dot. */
    nonet_explainer_say (self, _ ("No digit can go with %s in that way."),
                         nonet_name_choice (self, NONET_ALL_DIGITS & ~clue->digits));
}

static int
list_ways (const NonetExplainer *self, const Subject *subject, NonetWays *ways)
{
  const NonetStep *step = self->step;
  gboolean listed = step->houses != 0
                        ? nonet_clue_list_ways_with (&subject->clue, &subject->options, step->cells,
                                                     nonet_digits_first (step->digits), ways)
                        : nonet_clue_list_ways (&subject->clue, &subject->options, ways);

  return listed ? ways->count : 0;
}

/* The cells without whose options there would be more ways. */
static NonetCells
find_limits (const NonetExplainer *self, Subject subject, int n_ways)
{
  NonetCells cells = subject.clue.cells;
  NonetWays ways;

  /* A filled cell says the most, so the others go first. */
  for (int filled = FALSE; filled <= TRUE; filled++)
    NONET_FOREACH_CELL (cell, cells & (filled ? ~self->position->empty : self->position->empty))
      {
        NonetDigits digits = subject.options.digits[cell];

        subject.options.digits[cell] = NONET_ALL_DIGITS;

        if (list_ways (self, &subject, &ways) == n_ways)
          cells &= ~nonet_cells_of (cell);
        else
          subject.options.digits[cell] = digits;
      }

  return cells;
}

static void
say_ways (NonetExplainer *self, const Subject *subject)
{
  const NonetClue *clue = &subject->clue;
  NonetWays ways;
  NonetCells limits = find_limits (self, *subject, list_ways (self, subject, &ways));

  /* A single sum shows the digits that are placed. */
  if (clue->form == NONET_CLUE_SUM && ways.count == 1)
    limits &= self->position->empty | ~ways.ways[0].cells;

  /* Where the options of one cell go unsaid, the rules of the pair must stand for them. */
  if (clue->form == NONET_CLUE_PAIR)
    {
      NonetOptions said = subject->options;

      NONET_FOREACH_CELL (cell, clue->cells & ~limits)
        said.digits[cell] = NONET_ALL_DIGITS;

      nonet_explain_clue (self, clue, &said);
    }

  show_narrowed (self, clue->cells);
  nonet_explain_options (self, limits);
  nonet_explain_ways (self, clue, &ways);
}

void
nonet_explain_clue_combination (NonetExplainer *self)
{
  Subject subject = say_subject (self);
  NonetCells holders = 0;

  if (subject.clue.windows == 0)
    {
      say_ways (self, &subject);
      return;
    }

  NONET_FOREACH_CELL (cell, nonet_step_get_changed (self->step))
    NONET_FOREACH_DIGIT (digit, get_lost (self, cell))
      holders |= subject.clue.cells & nonet_grid_find (self->position->digits, digit);

  self->marks.cells = holders;
  nonet_explain_options (self, holders);
}

void
nonet_explain_clue_digit (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  Subject subject = say_subject (self);

  if (subject.clue.form == NONET_CLUE_RISE)
    nonet_explain_options (self, subject.clue.cells);
  else if (subject.clue.windows == 0)
    say_ways (self, &subject);

  self->marks.cells = step->cells;
  nonet_explain_needed (self, nonet_digits_first (step->digits), step->cells);
  nonet_explain_lock (self);
}

void
nonet_explain_clue_claiming (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells house = nonet_explain_places (self);
  Subject subject;

  self->marks.area = 0;
  subject = say_subject (self);
  self->marks.other_area = house & ~self->marks.area;
  /* Translators: "it" is a line, an arrow or a cage. */
  nonet_explainer_say (self, _ ("The %d must be part of it."), nonet_digits_first (step->digits));
  say_ways (self, &subject);
}

/* Says the rules by which @digits in @from take @lost from @to, and draws that. */
static void
say_influence (NonetExplainer *self, int from, NonetDigits digits, int to, NonetDigits lost)
{
  nonet_explain_relation (self, from, digits, to, lost);

  if (nonet_digits_count (digits) == 1 && nonet_cells_has (self->position->empty, from))
    nonet_explainer_add_arrow (
        self, (NonetNode){ nonet_cells_of (from), nonet_digits_first (digits) },
        (NonetNode){ nonet_cells_of (to), nonet_digits_first (lost) }, FALSE);
}

/* Says that @digits in the step's one cell leave @cell only @left. */
static void
say_effect (NonetExplainer *self, NonetDigits digits, int cell, NonetDigits left)
{
  NonetDigits lost = self->position->candidates[cell] & ~left;
  gboolean few_left = nonet_digits_count (left) <= nonet_digits_count (lost) + 1;

  nonet_explainer_mark_other_key (self, nonet_cells_of (cell), lost);
  nonet_explainer_say (
      self,
      /* Translators: a choice of digits and a cell; another cell and its digits. */
      few_left ? _ ("With %s in %s, %s could only be %s.")
               : _ ("With %s in %s, %s could not be %s."),
      nonet_name_choice (self, digits), nonet_name_cells (self, self->step->cells),
      nonet_name_cell (self, cell), nonet_name_choice (self, few_left ? left : lost));
}

static void
say_effects_in_cluster (NonetExplainer *self, const NonetClue *clue, int source, NonetDigits digits)
{
  NONET_FOREACH_CELL (cell, clue->cells & self->clues->related[source])
    {
      NonetDigits left = self->position->candidates[cell] &
                         nonet_clues_get_partners (self->clues, source, digits, cell);

      if (left != 0 && left != self->position->candidates[cell])
        say_effect (self, digits, cell, left);
    }
}

/* Whether the other cells on the added side have a known sum once @cell has a digit. */
static gboolean
has_plain_rest (const Subject *subject, int cell)
{
  const NonetClue *clue = &subject->clue;
  NonetCells others = clue->cells & ~nonet_cells_of (cell);

  if (clue->form != NONET_CLUE_SUM || ABS (clue->balance.weights[cell]) != 1)
    return FALSE;

  NONET_FOREACH_CELL (other, others)
    if (clue->balance.weights[other] != 1)
      return FALSE;

  return nonet_cells_are_several (others);
}

static void
say_misfits (NonetExplainer *self, Subject *subject)
{
  const NonetClue *clue = &subject->clue;
  int cell = get_own_cell (self);
  NonetDigits lost = get_lost (self, cell);
  const char *choice = nonet_name_any_digit (self, lost);

  self->marks.cells = self->step->cells;
  show_narrowed (self, clue->cells);
  subject->options.digits[cell] = lost;
  nonet_explain_premises (self, clue, &subject->options, clue->cells & ~self->step->cells);

  if (clue->form == NONET_CLUE_CLUSTER)
    say_effects_in_cluster (self, clue, cell, lost);

  if (has_plain_rest (subject, cell))
    /* Translators: digits, a cell, and a sum for each of the digits. */
    nonet_explainer_say (self,
                         _ ("With %s at %s, the rest would have to make %s, which they cannot."),
                         choice, nonet_name_cell (self, cell),
                         nonet_name_sums (self, clue->balance.total, -clue->balance.weights[cell],
                                          lost, NONET_LIST_OR));
  else
    /* Translators: a choice of digits, and a cell of a line, an arrow or a sum. */
    nonet_explainer_say (self, _ ("With %s at %s, the other cells cannot be filled."), choice,
                         nonet_name_cell (self, cell));
}

void
nonet_explain_clue_permutation (NonetExplainer *self)
{
  Subject subject = say_subject (self);

  say_misfits (self, &subject);
}

void
nonet_explain_clue_innies (NonetExplainer *self)
{
  Subject subject = say_subject (self);

  nonet_explainer_next_frame (self);
  nonet_explainer_show (self, subject.clue.cells, NONET_ALL_DIGITS);

  if (self->step->direction != 0)
    say_sum_range (self, &subject);
  else
    say_misfits (self, &subject);
}

void
nonet_explain_clue_relation (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells cells = step->cells | step->other_cells;
  int source = get_own_cell (self);
  NonetOptions options = nonet_position_get_options (self->position, step->cells);

  nonet_explainer_look_at (self, cells, nonet_name_cells (self, cells));
  nonet_explain_options (self, step->cells);

  NONET_FOREACH_CELL (cell, step->other_cells)
    nonet_explain_relation (self, source, options.digits[source], cell, get_lost (self, cell));

  self->marks.area |= cells;
  self->marks.cells = step->cells;
  show_narrowed (self, cells);
  nonet_explainer_mark_key (self, step->cells, NONET_ALL_DIGITS);
}

void
nonet_explain_clue_pointing (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells house = nonet_explain_places (self);

  NONET_FOREACH_CELL (cell, nonet_step_get_changed (step))
    NONET_FOREACH_CELL (place, step->cells & ~nonet_cells_of (cell))
      say_influence (self, place, step->digits, cell, get_lost (self, cell));

  self->marks.other_area = self->marks.area & ~house;
  self->marks.area = house;
  nonet_explainer_say (self, _ ("Wherever the %d goes, it rules out the same candidates."),
                       nonet_digits_first (step->digits));
}

void
nonet_explain_clue_clash (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  const NonetClue *clue;
  NonetOptions options = nonet_position_get_options (self->position, NONET_ALL_CELLS);
  NonetOptions supposed = options;
  int source = get_own_cell (self);
  int digit = nonet_digits_first (step->digits);

  nonet_clues_suppose (self->clues, &supposed, source, digit);
  options.digits[source] = step->digits;
  self->marks.cells = step->cells;
  self->marks.other_cells = step->other_cells;
  nonet_explainer_mark_key (self, step->cells, step->digits);

  NONET_FOREACH_CELL (cell, step->other_cells)
    {
      options.digits[cell] = supposed.digits[cell];
      say_influence (self, source, step->digits, cell,
                     self->position->candidates[cell] & ~options.digits[cell]);
      say_effect (self, step->digits, cell, options.digits[cell]);
    }

  nonet_explainer_next_frame (self);
  self->marks.area = 0;
  self->marks.key[source] = 0;

  if (step->clue == NONET_NO_CLUE)
    {
      nonet_explain_peers (self, step->other_cells, step->other_cells);
      /* Translators: %s is two cells. */
      nonet_explainer_say (self, _ ("But %s must differ."),
                           nonet_name_cells (self, step->other_cells));
      return;
    }

  clue = nonet_clues_get (self->clues, step->clue);
  nonet_explain_clue (self, clue, &options);
  nonet_explain_premises (self, clue, &options, clue->cells & ~step->other_cells & ~step->cells);
  nonet_explain_failure (self, clue, &options);
}
