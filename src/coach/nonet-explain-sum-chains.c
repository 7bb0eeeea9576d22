/* Forcing chains through totals and clues. Each frame shows the candidates that the
 * supposition has left so far.
 */

#include "config.h"

#include "coach/nonet-explainer.h"
#include "solver/nonet-addition.h"
#include "solver/nonet-reasoner.h"

/* The chain, as it is followed once more to be put into words. */
typedef struct
{
  NonetExplainer *explainer; /* its position is the one below */
  NonetReasoner *reasoner;
  NonetPosition position;
  NonetStep chain;
  GHashTable *told;   /* the NonetClues that were stated */
  NonetCells settled; /* the cells that a clue was said to leave one digit */
} Replay;

/* Keeps @trimmed in the place of inference @index, if the chain holds with it. */
static void
try_trimmed (Replay *replay, int index, NonetInference trimmed)
{
  NonetInference *inferences = replay->chain.inferences;
  NonetInference whole = inferences[index];

  inferences[index] = trimmed;
  if (nonet_reasoner_replay (replay->reasoner, replay->position, inferences,
                             replay->chain.n_inferences) == 0)
    inferences[index] = whole;
}

/* A total or a clue mostly tells more than the chain needs. The needed digits are tried first. */
static void
trim (Replay *replay, int index)
{
  for (int bit = 0; bit < NONET_INFERENCE_BITS; bit++)
    {
      NonetInference trimmed = replay->chain.inferences[index];

      trimmed.unused |= 1U << (bit + NONET_MAX_TERMS) % NONET_INFERENCE_BITS;
      try_trimmed (replay, index, trimmed);
    }
}

static void
start_frame (Replay *replay)
{
  NonetExplainer *self = replay->explainer;

  nonet_explainer_next_frame (self);
  nonet_explainer_clear_marks (self);
  nonet_explainer_mark_key (self, replay->chain.cells, replay->chain.digits);
}

/* Marks the candidates that @before has and that are gone now. */
static void
mark_losses (Replay *replay, const NonetPosition *before)
{
  NonetMarks *marks = &replay->explainer->marks;

  NONET_FOREACH_CELL (cell, before->empty)
    marks->other_key[cell] |= before->candidates[cell] & ~replay->position.candidates[cell];
}

static NonetEffect
infer (Replay *replay, NonetInference inference)
{
  NonetPosition before = replay->position;
  NonetEffect effect =
      nonet_reasoner_infer (replay->reasoner, inference, &before, &replay->position);

  mark_losses (replay, &before);

  return effect;
}

static void
follow_cell (Replay *replay, NonetInference inference)
{
  NonetExplainer *self = replay->explainer;
  const char *name = nonet_name_cell (self, inference.index);
  NonetDigits digits = replay->position.candidates[inference.index];

  self->marks.cells = nonet_cells_of (inference.index);
  nonet_explainer_mark_key (self, self->marks.cells, digits);

  if (infer (replay, inference) == NONET_EFFECT_CONTRADICTION)
    /* Translators: %s is a cell. */
    nonet_explainer_say (self, _ ("Then no digit is left for %s."), name);
  else if ((replay->settled & self->marks.cells) != 0)
    /* Translators: a cell and its digit. */
    nonet_explainer_say (self, _ ("Then no cell that sees %s can be %d."), name,
                         nonet_digits_first (digits));
  else
    /* Translators: a cell and a digit. */
    nonet_explainer_say (self, _ ("Then %s can only be %d."), name, nonet_digits_first (digits));
}

static void
follow_house (Replay *replay, NonetInference inference)
{
  NonetExplainer *self = replay->explainer;
  const char *name = nonet_name_house (self, inference.index);
  int digit = inference.digit;

  self->marks.area = self->rules->houses[inference.index].cells;
  self->marks.cells = self->marks.area & replay->position.places[digit];
  nonet_explainer_mark_key (self, self->marks.cells, nonet_digits_of (digit));

  if (infer (replay, inference) == NONET_EFFECT_CONTRADICTION)
    /* Translators: a digit, and a row, column or box. */
    nonet_explainer_say (self, _ ("Then %d has no place in %s."), digit, name);
  else
    /* Translators: a digit; a row, column or box; and a cell or a choice of cells. */
    nonet_explainer_say (self, _ ("Then the %d of %s must be in %s."), digit, name,
                         nonet_name_any_cell (self, self->marks.cells));
}

static void
follow_subset (Replay *replay, NonetInference inference)
{
  NonetExplainer *self = replay->explainer;
  NonetCells cells = nonet_inference_get_subset (inference, &replay->position);
  NonetDigits digits = NONET_ALL_DIGITS & ~inference.unused;
  const char *house = nonet_name_house (self, inference.index);

  self->marks.area = self->rules->houses[inference.index].cells;
  self->marks.cells = cells;
  nonet_explainer_mark_key (self, cells, digits);

  if (cells == 0)
    /* Translators: a digit, and a row, column or box. */
    nonet_explainer_say (self, _ ("Then %d has no place in %s."), nonet_digits_first (digits),
                         house);
  else if (inference.kind == NONET_INFERENCE_NAKED)
    /* Translators: a row, column or box; two or more cells; and their digits. */
    nonet_explainer_say (self, _ ("Then in %s, %s have only %s between them."), house,
                         nonet_name_cells (self, cells), nonet_name_digits (self, digits));
  else
    /* Translators: a row, column or box; two or more digits; and cells. */
    nonet_explainer_say (self, _ ("Then in %s, the digits %s can only go in %s."), house,
                         nonet_name_digits (self, digits), nonet_name_cells (self, cells));

  if (infer (replay, inference) == NONET_EFFECT_CONTRADICTION && cells != 0)
    nonet_explainer_say (self, _ ("That is too few."));
}

/* As a step without a conclusion, with its shortest sum. */
static NonetStep
describe_total (const NonetTotal *total, const NonetPosition *position)
{
  NonetStep step = {
    .technique = total->equation.subtracted != 0 ? NONET_TECHNIQUE_INNIES_AND_OUTIES
                                                 : NONET_TECHNIQUE_WIDE_INNIES,
    .houses = total->houses,
    .cages = total->cages,
    .cells = total->equation.added,
    .other_cells = total->equation.subtracted,
    .sum = total->equation.total,
  };

  nonet_step_shorten (&step, position);

  return step;
}

/* "r1c1 + r1c2 − r3c4". */
static const char *
name_terms (NonetExplainer *self, NonetCells added, NonetCells subtracted)
{
  const char *terms = nonet_name_term (self, nonet_cells_first (added));

  NONET_FOREACH_CELL (cell, added & (added - 1))
    terms = nonet_explainer_print (self, "%s + %s", terms, nonet_name_term (self, cell));

  NONET_FOREACH_CELL (cell, subtracted)
    terms = nonet_explainer_print (self, "%s − %s", terms, nonet_name_term (self, cell));

  return terms;
}

static const char *
append_number (NonetExplainer *self, const char *sum, int number)
{
  if (sum == NULL)
    return nonet_explainer_print (self, "%d", number);

  return number == 0 ? sum
                     : nonet_explainer_print (self, "%s %s\u00a0%d", sum, number < 0 ? "−" : "+",
                                              ABS (number));
}

/* "r1c1 − r2c1 = 45 − 20 − 18 = 7": the houses, the cages, and then the placed digits as one
 * number. It is turned so that it comes to no less than 0.
 */
static const char *
name_count (NonetExplainer *self, NonetCells area)
{
  const NonetStep *total = self->step;
  NonetCells cells = total->cells | total->other_cells;
  gboolean turned = (cells & area) == 0 || total->sum < 0;
  int whole = NONET_HOUSE_SUM * nonet_houses_count (total->houses);
  int placed = ABS (total->sum) + (turned ? whole : -whole);
  const char *sum = turned ? NULL : append_number (self, NULL, whole);
  NonetCells added = turned ? cells & ~area : cells & area;

  for (const NonetCage *cage = self->rules->cages; cage < self->rules->cages + self->rules->n_cages;
       cage++)
    if ((cage->cells & total->cages) != 0)
      {
        sum = append_number (self, sum, turned ? cage->sum : -cage->sum);
        placed += turned ? -cage->sum : cage->sum;
      }

  sum = append_number (self, append_number (self, sum, turned ? -whole : 0), placed);

  return nonet_explainer_print (self, "%s = %s =\u00a0%d", name_terms (self, added, cells & ~added),
                                sum, ABS (total->sum));
}

static void
say_equation (NonetExplainer *self)
{
  const NonetStep *total = self->step;
  NonetCells area = nonet_houses_get_cells (total->houses, self->rules);

  self->marks.area = area & ~total->cages;
  self->marks.other_area = total->cages;
  self->marks.cells = total->cells;
  self->marks.other_cells = total->other_cells;

  if (total->houses != 0)
    /* Translators: rows, columns or boxes; and such as "r1c1 + r1c2 = 45 − 20 − 18 = 7". */
    nonet_explainer_say (self, _ ("By the rule of 45 in %s, %s."),
                         nonet_name_houses (self, total->houses), name_count (self, area));
  else
    /* Translators: such as "r1c1 + r1c2", and a sum. */
    nonet_explainer_say (self, _ ("To complete the cage, %s = %d."),
                         name_terms (self, total->cells, 0), total->sum);
}

static void
say_narrowed (NonetExplainer *self, int cell, NonetDigits before)
{
  NonetDigits kept = self->position->candidates[cell];
  const char *name = nonet_name_cell (self, cell);

  if (nonet_digits_count (kept) <= nonet_digits_count (before & ~kept))
    /* Translators: a cell and its candidates. */
    nonet_explainer_say (self, ngettext ("%s can only be %s.", "%s can only be %s.", 1), name,
                         nonet_name_any_digit (self, kept));
  else if (kept != before)
    /* Translators: a cell, and a choice of digits. */
    nonet_explainer_say (self, _ ("%s cannot be %s."), name,
                         nonet_name_any_digit (self, before & ~kept));
}

static void
say_findings (Replay *replay, NonetInference inference, NonetCells cells)
{
  NonetExplainer *self = replay->explainer;
  NonetPosition before = replay->position;
  NonetInference part = inference;

  part.unused |= NONET_ALL_DIGITS << NONET_MAX_TERMS;
  if (infer (replay, part) == NONET_EFFECT_CONTRADICTION)
    {
      nonet_explainer_say (self, _ ("The candidates that are left cannot do that."));
      return;
    }

  NONET_FOREACH_CELL (cell, cells)
    say_narrowed (self, cell, before.candidates[cell]);

  NONET_FOREACH_DIGIT (digit, NONET_ALL_DIGITS & ~(inference.unused >> NONET_MAX_TERMS))
    {
      NonetCells places = replay->position.places[digit] & cells;

      part.unused |= NONET_ALL_DIGITS << NONET_MAX_TERMS;
      part.unused ^= nonet_digits_of (digit) << NONET_MAX_TERMS;
      infer (replay, part);
      nonet_explain_needed (self, digit, places);
    }
}

static void
follow_total (Replay *replay, NonetInference inference)
{
  NonetExplainer *self = replay->explainer;
  NonetStep total =
      describe_total (nonet_reasoner_get_total (replay->reasoner, inference.index), self->position);
  NonetCells cells = total.cells | total.other_cells;

  self->step = &total;
  say_equation (self);
  if (nonet_cells_count (cells) > 2)
    nonet_explain_fillings (self, NONET_FEW_FILLINGS);
  self->step = &replay->chain;

  say_findings (replay, inference, cells);
}

/* A sum by the rule of 45 is worked out only once in a chain. */
static void
say_clue (Replay *replay, const NonetClue *clue, const NonetOptions *options)
{
  if (!g_hash_table_add (replay->told, (gpointer)clue) && clue->n_parts > 0)
    nonet_explain_equation (replay->explainer, clue);
  else
    nonet_explain_clue (replay->explainer, clue, options);
}

static void
say_losses (Replay *replay, const NonetClue *clue, const NonetOptions *before)
{
  NONET_FOREACH_CELL (cell, clue->cells & replay->position.empty)
    if (replay->position.candidates[cell] != before->digits[cell])
      {
        say_narrowed (replay->explainer, cell, before->digits[cell]);
        if (nonet_digits_count (replay->position.candidates[cell]) == 1)
          replay->settled |= nonet_cells_of (cell);
      }
}

static void
follow_clue (Replay *replay, NonetInference inference)
{
  NonetExplainer *self = replay->explainer;
  const NonetClue *clue = nonet_clues_get (self->clues, inference.index);
  NonetOptions before = nonet_position_get_options (&replay->position, clue->cells);
  NonetWays ways;

  /* A cell without a digit is the plainer contradiction. */
  NONET_FOREACH_CELL (cell, clue->cells)
    if (before.digits[cell] == 0)
      {
        follow_cell (replay, (NonetInference){ NONET_INFERENCE_CELL, cell });
        return;
      }

  say_clue (replay, clue, &before);

  if (!nonet_clue_is_possible (clue, &before))
    {
      nonet_explain_premises (self, clue, &before, clue->cells);
      nonet_explain_failure (self, clue, &before);
      return;
    }

  if (clue->windows == 0 && (clue->form != NONET_CLUE_PAIR || inference.digit != 0) &&
      nonet_clue_list_ways (clue, &before, &ways))
    nonet_explain_ways (self, clue, &ways);

  if (inference.digit != 0)
    nonet_explain_needed (self, inference.digit,
                          replay->position.places[inference.digit] & clue->cells);

  /* A long sum may fail in one cell, though its range as a whole fits. */
  if (infer (replay, inference) == NONET_EFFECT_CONTRADICTION)
    nonet_explain_failure (self, clue, &before);
  else if (inference.digit == 0)
    say_losses (replay, clue, &before);
}

static void
follow_inference (Replay *replay, NonetInference inference)
{
  NonetPosition after = replay->position;

  /* After trimming, the earlier inferences may leave this one nothing to do. */
  if (nonet_reasoner_infer (replay->reasoner, inference, &replay->position, &after) ==
      NONET_EFFECT_NONE)
    return;

  start_frame (replay);

  if (inference.kind == NONET_INFERENCE_CELL)
    follow_cell (replay, inference);
  else if (inference.kind == NONET_INFERENCE_HOUSE)
    follow_house (replay, inference);
  else if (inference.kind == NONET_INFERENCE_CLUE)
    follow_clue (replay, inference);
  else if (inference.kind == NONET_INFERENCE_TOTAL)
    follow_total (replay, inference);
  else
    follow_subset (replay, inference);
}

static void
say_supposed (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  const char *cells = nonet_name_any_cell (self, step->cells);

  if (nonet_digits_count (step->digits) == 1)
    /* Translators: a digit, and a cell or a choice of cells. */
    nonet_explainer_say (self, _ ("Suppose that %d is in %s."), nonet_digits_first (step->digits),
                         cells);
  else
    /* Translators: a cell, and a choice of digits. */
    nonet_explainer_say (self, _ ("Suppose that %s is %s."), cells,
                         nonet_name_choice (self, step->digits));
}

void
nonet_explain_sum_chain (NonetExplainer *self)
{
  const NonetPosition *position = self->position;
  const NonetStep *step = self->step;
  g_autoptr (NonetReasoner) reasoner = nonet_reasoner_new (position);
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);
  Replay replay = { self, reasoner, nonet_reasoner_suppose (reasoner, step->cells, step->digits),
                    *step, told };

  for (int i = step->n_inferences - 1; i >= 0; i--)
    if (step->inferences[i].kind == NONET_INFERENCE_TOTAL ||
        step->inferences[i].kind == NONET_INFERENCE_CLUE)
      trim (&replay, i);

  start_frame (&replay);
  self->marks.cells = step->cells;
  mark_losses (&replay, position);
  say_supposed (self);

  /* Any link may rest on a move of chess, so that is said once. */
  nonet_explain_peers (
      self, step->cells,
      nonet_globals_get_peers (self->rules->globals, nonet_cells_first (step->cells)));

  self->position = &replay.position;
  for (int i = 0; i < step->n_inferences; i++)
    follow_inference (&replay, replay.chain.inferences[i]);

  self->position = position;
  self->step = step;
  start_frame (&replay);
  self->marks.cells = step->cells;
  memset (self->marks.key, 0, sizeof self->marks.key);
  nonet_explainer_say (self, _ ("What was supposed is wrong."));
}
