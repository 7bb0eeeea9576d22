/* Chains, link by link. A frame ends with each digit that the chain finds. */

#include "config.h"

#include "coach/nonet-explainer.h"

static NonetNode
get_node (const NonetExplainer *self, NonetChainLink link)
{
  return (NonetNode){ nonet_link_get_cells (link, self->position), link.digit };
}

static const char *
name_place (NonetExplainer *self, NonetChainLink link)
{
  return nonet_name_any_cell (self, get_node (self, link).cells);
}

/* The arrow says as much, unless a relation is the reason or the conclusion is about this very
 * candidate. */
static void
say_ruled_out (NonetExplainer *self, NonetChainLink link)
{
  NonetChainLink cause = self->step->links[link.cause];
  NonetChainLink last = self->step->links[self->step->n_links - 1];
  gboolean is_concluded = link.cell == last.cell && link.digit == last.digit;

  if (link.reason == NONET_REASON_RELATION)
    nonet_explain_relation (self, cause.cell, nonet_digits_of (cause.digit), link.cell,
                            nonet_digits_of (link.digit));
  else if (link.reason == NONET_REASON_PEER)
    nonet_explain_peers (self, get_node (self, cause).cells, get_node (self, link).cells);

  /* Translators: a digit, and a cell or a choice of cells, twice. */
  (is_concluded || link.reason == NONET_REASON_RELATION
       ? nonet_explainer_say
       : nonet_explainer_describe) (self, _ ("The %d in %s rules out %d in %s."), cause.digit,
                                    name_place (self, cause), link.digit, name_place (self, link));
}

/* Whether link @index ends its case. */
static gboolean
is_last (const NonetStep *step, int index)
{
  return index == step->n_links - 1 || step->links[index + 1].reason == NONET_REASON_SUPPOSED;
}

/* Such a removal is not worth a frame of its own. */
static gboolean
is_before_last_removal (const NonetStep *step, int index)
{
  return !is_last (step, index) && is_last (step, index + 1) && !step->links[index + 1].holds;
}

/* A link that is about no set has its one cell. */
static void
say_last_digit (NonetExplainer *self, NonetChainLink link)
{
  NonetCells set = nonet_link_get_set (link, self->rules);
  int lost = self->step->links[link.cause].digit;
  NonetDigits left = nonet_position_collect (self->position, set) & ~nonet_digits_of (lost);

  if (!nonet_cells_are_several (set))
    /* Translators: a cell and a digit. */
    nonet_explainer_say (self, _ ("Then %s can only be %d."), name_place (self, link), link.digit);
  else
    /* Translators: a digit, several cells, as many digits, one of those, and a choice of cells. */
    nonet_explainer_say (self, _ ("Without the %d, %s must hold %s, so %d is in %s."), lost,
                         nonet_name_cells (self, set), nonet_name_digits (self, left), link.digit,
                         name_place (self, link));
}

static void
say_link (NonetExplainer *self, int index)
{
  NonetChainLink link = self->step->links[index];

  switch ((NonetReason)link.reason)
    {
    case NONET_REASON_SUPPOSED:
      /* Translators: a digit, and a cell or a choice of cells. */
      nonet_explainer_say (
          self, link.holds ? _ ("Suppose that %d is in %s.") : _ ("Suppose that %d is not in %s."),
          link.digit, name_place (self, link));
      break;

    case NONET_REASON_PEER:
    case NONET_REASON_SAME_CELL:
    case NONET_REASON_RELATION:
      say_ruled_out (self, link);
      break;

    case NONET_REASON_CAGE_SUM:
      /* Translators: a cage, a digit and a cell. */
      nonet_explainer_say (self, _ ("Then %s cannot make its sum with %d in %s."),
                           nonet_name_cages (self, nonet_cells_of (link.cell)), link.digit,
                           name_place (self, link));
      break;

    case NONET_REASON_LAST_DIGIT:
    case NONET_REASON_LAST_IN_SET:
      say_last_digit (self, link);
      break;

    case NONET_REASON_LAST_PLACE:
      /* Translators: a digit; a row, column or box; and a cell or a choice of cells. */
      nonet_explainer_say (self, _ ("Then the %d of %s must be in %s."), link.digit,
                           nonet_name_house (self, link.house), name_place (self, link));
      break;
    }
}

static void
mark_node (NonetExplainer *self, NonetChainLink link)
{
  NonetNode node = get_node (self, link);

  if (link.holds)
    nonet_explainer_mark_key (self, node.cells, nonet_digits_of (link.digit));
  else
    nonet_explainer_mark_other_key (self, node.cells, nonet_digits_of (link.digit));

  if (link.reason != NONET_REASON_SUPPOSED)
    nonet_explainer_add_arrow (self, get_node (self, self->step->links[link.cause]), node,
                               link.holds != 0);
}

/* Marks @link, and the links that lead to it. */
static void
mark_branch (NonetExplainer *self, NonetChainLink link)
{
  if (link.reason != NONET_REASON_SUPPOSED)
    mark_branch (self, self->step->links[link.cause]);

  mark_node (self, link);
}

/* Also tints the house or cage that the link works in. */
static void
mark_link (NonetExplainer *self, NonetChainLink link)
{
  if (link.reason == NONET_REASON_LAST_PLACE)
    self->marks.area = self->rules->houses[link.house].cells;
  else if (link.reason == NONET_REASON_LAST_IN_SET)
    self->marks.area = nonet_link_get_set (link, self->rules);
  else if (link.reason == NONET_REASON_CAGE_SUM)
    self->marks.other_area = nonet_rules_get_cage (self->rules, link.cell)->cells;

  self->marks.cells = get_node (self, link).cells;
  mark_node (self, link);
}

static void
end_frame (NonetExplainer *self)
{
  nonet_explainer_next_frame (self);
  self->marks.area = self->marks.other_area = self->marks.cells = 0;
}

static void
say_links (NonetExplainer *self)
{
  for (int i = 0; i < self->step->n_links; i++)
    {
      NonetChainLink link = self->step->links[i];

      /* The cases of a forcing chain contradict each other, so each has the board to itself. */
      if (link.reason == NONET_REASON_SUPPOSED)
        {
          end_frame (self);
          nonet_explainer_clear_marks (self);
        }

      say_link (self, i);
      mark_link (self, link);

      if (link.holds && link.reason != NONET_REASON_SUPPOSED &&
          !is_before_last_removal (self->step, i))
        {
          end_frame (self);

          /* A net shows one branch at a time. */
          self->marks.n_arrows = 0;
          mark_branch (self, link);
        }
    }

  end_frame (self);
}

static void
say_alternating_links (NonetExplainer *self)
{
  NonetNode start = get_node (self, self->step->links[0]);

  if (self->step->digits == nonet_digits_of (start.digit))
    nonet_explainer_look_at_digit (self, start.digit);
  else
    nonet_explainer_look_at (self, start.cells, nonet_name_cells (self, start.cells));

  say_links (self);
}

void
nonet_explain_chain (NonetExplainer *self)
{
  NonetChainLink first = self->step->links[0];
  NonetChainLink last = self->step->links[self->step->n_links - 1];

  say_alternating_links (self);
  self->marks.cells = get_node (self, first).cells | get_node (self, last).cells;
  nonet_explain_peers (self, nonet_step_get_changed (self->step), self->marks.cells);

  if (first.digit == last.digit && get_node (self, first).cells == get_node (self, last).cells)
    nonet_explain_somewhere (self, last.digit, self->marks.cells);
  else
    /* Translators: a digit and its cell, twice. */
    nonet_explainer_say (
        self, _ ("Either %d is in %s after all, or %d is in %s. What clashes with both must go."),
        first.digit, name_place (self, first), last.digit, name_place (self, last));
}

void
nonet_explain_loop (NonetExplainer *self)
{
  NonetChainLink first = self->step->links[0];
  NonetChainLink last = self->step->links[self->step->n_links - 1];

  say_alternating_links (self);
  nonet_explainer_add_arrow (self, get_node (self, last), get_node (self, first), FALSE);

  if (last.cell != first.cell)
    nonet_explain_relation (self, last.cell, nonet_digits_of (last.digit), first.cell,
                            nonet_digits_of (first.digit));

  /* Translators: a digit and its cell. */
  nonet_explainer_say (self,
                       _ ("That rules out %d in %s, and closes a loop. With the digit there "
                          "instead, the loop runs backward."),
                       first.digit, name_place (self, first));
  nonet_explainer_say (self, _ ("What is ruled out either way must go."));
}

static void
say_contradiction (NonetExplainer *self)
{
  NonetChainLink last = self->step->links[self->step->n_links - 1];

  say_links (self);
  nonet_explainer_clear_marks (self);

  for (const NonetChainLink *link = self->step->links;
       link < self->step->links + self->step->n_links; link++)
    if (link->cell == last.cell && link->digit == last.digit)
      mark_branch (self, *link);

  self->marks.cells = self->step->cells;
  self->marks.other_cells = nonet_cells_of (last.cell);

  /* Translators: a digit and a cell. */
  nonet_explainer_say (self, _ ("Now %d is both in %s and not, so what was supposed is wrong."),
                       last.digit, name_place (self, last));
}

static void
mark_cases (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  nonet_explainer_clear_marks (self);
  self->marks.area = nonet_houses_get_cells (step->houses, self->rules);
  self->marks.cells = step->cells;
  nonet_explainer_mark_key (self, step->cells, step->digits);
}

static void
say_cases (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  mark_cases (self);

  if (step->houses != 0)
    nonet_explain_house_places (self, nonet_houses_first (step->houses),
                                nonet_digits_first (step->digits));
  else
    nonet_explain_candidates (self, step->cells);

  nonet_explainer_say (self, _ ("Try each in turn."));
  say_links (self);
  mark_cases (self);

  for (int i = 0; i < step->n_links; i++)
    if (is_last (step, i))
      mark_branch (self, step->links[i]);
}

void
nonet_explain_death_blossom (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  say_cases (self);
  self->marks.other_cells = step->other_cells;
  nonet_explain_ends (self, step->other_cells &
                                self->position->places[nonet_digits_first (step->removed)]);
}

void
nonet_explain_forcing_chain (NonetExplainer *self)
{
  if (nonet_cells_count (self->step->cells) == 1 && nonet_digits_count (self->step->digits) == 1)
    say_contradiction (self);
  else
    {
      say_cases (self);
      /* Translators: a choice of digits and a cell, or a digit and a choice of cells. */
      nonet_explainer_say (self, _ ("%s must be in %s, and each branch ends the same way."),
                           nonet_name_any_digit (self, self->step->digits),
                           nonet_name_any_cell (self, self->step->cells));
    }
}
