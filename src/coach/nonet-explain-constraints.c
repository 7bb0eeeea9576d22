/* The constraints in words: what each is called, what it demands, and which cells it makes peers.
 */

#include "config.h"

#include "coach/nonet-explainer.h"

static const char *
name_line (NonetExplainer *self, const NonetConstraint *line)
{
  const char *first = nonet_name_cell (self, line->cells[0]);
  const char *last = nonet_name_cell (self, line->cells[line->n_cells - 1]);

  if (line->kind == NONET_CONSTRAINT_THERMOMETER)
    /* Translators: its bulb and its tip. */
    return nonet_explainer_print (self, _ ("the thermometer from %s to %s"), first, last);

  if (line->kind == NONET_CONSTRAINT_ARROW)
    /* Translators: its circle and its head. */
    return nonet_explainer_print (self, _ ("the arrow from %s to %s"), first, last);

  if (line->kind == NONET_CONSTRAINT_LITTLE_KILLER)
    /* Translators: its first and its last cell. */
    return nonet_explainer_print (self, _ ("the diagonal from %s to %s"), first, last);

  /* Translators: a line that is drawn through cells, by the first and the last of them. */
  return nonet_explainer_print (self, _ ("the line from %s to %s"), first, last);
}

const char *
nonet_name_constraint (NonetExplainer *self, const NonetConstraint *constraint)
{
  NonetCells cells = constraint->area;

  if (constraint->kind == NONET_CONSTRAINT_SANDWICH)
    return nonet_name_shared (self, cells);

  if (constraint->kind == NONET_CONSTRAINT_CAGE)
    /* Translators: a cage without a sum, by its first cell. */
    return nonet_explainer_print (self, _ ("the cage at %s"),
                                  nonet_name_cell (self, nonet_cells_first (cells)));

  if (constraint->kind == NONET_CONSTRAINT_XV)
    /* Translators: the letter X or V, and two cells. */
    return nonet_explainer_print (self, _ ("the %s between %s"),
                                  constraint->number == NONET_X_SUM ? "X" : "V",
                                  nonet_name_cells (self, cells));

  if (constraint->n_cells == 1 ||
      (constraint->kind >= NONET_CONSTRAINT_WHITE_DOT &&
       constraint->kind <= NONET_CONSTRAINT_BLACK_DOT) ||
      constraint->kind >= NONET_N_STATED_KINDS)
    return nonet_name_cells (self, cells);

  return name_line (self, constraint);
}

static const char *
name_ratio (NonetExplainer *self, int ratio)
{
  /* Translators: how many times one digit is as large as another; %d is 3 to 9. */
  return ratio == 2 ? C_ ("ratio", "twice")
                    : nonet_explainer_print (self, C_ ("ratio", "%d times"), ratio);
}

static const char *
state_rule (NonetExplainer *self, const NonetConstraint *constraint)
{
  const char *name = nonet_name_constraint (self, constraint);
  int number = constraint->number;
  int size = nonet_cells_count (constraint->area);

  switch (constraint->kind)
    {
    case NONET_CONSTRAINT_CAGE:
      /* Translators: %s is a cage, a line or a region. */
      return nonet_explainer_print (self, _ ("No digit repeats in %s."), name);
    case NONET_CONSTRAINT_ODD:
      /* Translators: %s is a cell. */
      return nonet_explainer_print (self, _ ("The circle in %s makes it odd."), name);
    case NONET_CONSTRAINT_EVEN:
      /* Translators: %s is a cell. */
      return nonet_explainer_print (self, _ ("The square in %s makes it even."), name);
    case NONET_CONSTRAINT_THERMOMETER:
      /* Translators: %s is a thermometer. */
      return nonet_explainer_print (self, _ ("Digits rise along %s."), name);
    case NONET_CONSTRAINT_ARROW:
      /* Translators: %s is an arrow. */
      return nonet_explainer_print (self, _ ("On %s, the shaft adds up to the circle."), name);
    case NONET_CONSTRAINT_WHITE_DOT:
      /* Translators: two cells, and mostly 1. */
      return nonet_explainer_print (self, _ ("A white dot joins %s, so they differ by %d."), name,
                                    number);
    case NONET_CONSTRAINT_BLACK_DOT:
      /* Translators: two cells, and "twice" or such as "3 times". */
      return nonet_explainer_print (self, _ ("A black dot joins %s, so one is %s the other."), name,
                                    name_ratio (self, number));
    case NONET_CONSTRAINT_XV:
      /* Translators: the X or the V between two cells, and their sum. */
      return nonet_explainer_print (self, _ ("%s makes them add up to %d."), name, number);
    case NONET_CONSTRAINT_WHISPER:
      /* Translators: a line, and mostly 5. */
      return nonet_explainer_print (
          self, _ ("Along %s, a whisper, neighbors differ by at least %d."), name, number);
    case NONET_CONSTRAINT_RENBAN:
      return nonet_explainer_print (self,
                                    /* Translators: a line, and its number of cells. */
                                    ngettext ("%s is a renban, and holds %d digit.",
                                              "%s is a renban, and holds %d consecutive digits.",
                                              size),
                                    name, size);
    case NONET_CONSTRAINT_PALINDROME:
      /* Translators: %s is a line. */
      return nonet_explainer_print (self, _ ("%s reads the same both ways."), name);
    case NONET_CONSTRAINT_LITTLE_KILLER:
      /* Translators: a diagonal and its sum. */
      return nonet_explainer_print (self, _ ("%s adds up to %d."), name, number);
    case NONET_CONSTRAINT_SANDWICH:
      /* Translators: a row or a column, and a sum. */
      return nonet_explainer_print (
          self, _ ("In %s, the digits between the 1 and the 9 add up to %d."), name, number);
    case NONET_CONSTRAINT_NO_WHITE_DOT:
      return _ ("Without a dot, neighbors are not consecutive.");
    case NONET_CONSTRAINT_NO_BLACK_DOT:
      /* Translators: %s is "twice" or such as "3 times". */
      return nonet_explainer_print (self, _ ("Without a dot, no digit is %s its neighbor."),
                                    name_ratio (self, number));
    case NONET_CONSTRAINT_NO_XV:
      return _ ("Neighbors without an X or a V add up to neither 10 nor 5.");
    }

  g_assert_not_reached ();
}

void
nonet_explain_rule (NonetExplainer *self, const NonetConstraint *constraint)
{
  self->marks.area |= constraint->area;
  nonet_explainer_say_once (self, state_rule (self, constraint));
}

/* What @constraint leaves @to while @from has @digit. */
static NonetDigits
get_partners (const NonetConstraint *constraint, int from, int digit, int to)
{
  NonetRelation relations[NONET_CELLS];
  int count = nonet_constraint_list_relations (constraint, relations);

  for (int i = 0; i < count; i++)
    for (int side = 0; side < 2; side++)
      if (relations[i].cells[side] == from && relations[i].cells[1 - side] == to)
        return relations[i].partners[side][digit];

  return NONET_ALL_DIGITS;
}

void
nonet_explain_relation (NonetExplainer *self,
                        int from,
                        NonetDigits digits,
                        int to,
                        NonetDigits lost)
{
  const NonetRules *rules = self->rules;
  NonetCells pair = nonet_cells_of (from) | nonet_cells_of (to);

  NONET_FOREACH_DIGIT (digit, digits)
    {
      NonetDigits rest = lost;

      if (nonet_cells_has (rules->peers[from], to) && nonet_digits_has (lost, digit))
        {
          nonet_explain_peers (self, nonet_cells_of (from), nonet_cells_of (to));
          rest &= ~nonet_digits_of (digit);
        }

      for (const NonetConstraint *each = rules->constraints;
           rest != 0 && each < rules->constraints + rules->n_constraints; each++)
        if ((pair & ~each->area) == 0 && (rest & ~get_partners (each, from, digit, to)) != 0)
          {
            nonet_explain_rule (self, each);
            rest &= get_partners (each, from, digit, to);
          }
    }
}

/* Whether a house of one of the four modes, or a cage with a sum, has both of @pair. */
static gboolean
are_plain_peers (const NonetRules *rules, NonetCells pair)
{
  const NonetCage *cage = nonet_rules_get_cage (rules, nonet_cells_first (pair));

  NONET_FOREACH_HOUSE (house, nonet_rules_get_common_houses (rules, pair))
    if (rules->houses[house].kind <= NONET_HOUSE_DIAGONAL)
      return TRUE;

  return cage != NULL && (pair & ~cage->cells) == 0;
}

static const char *
state_difference (NonetExplainer *self, int cell, int other)
{
  const char *shared = nonet_name_shared (self, nonet_cells_of (cell) | nonet_cells_of (other));

  if (shared != NULL)
    /* Translators: %s is a cage, a line or a region. */
    return nonet_explainer_print (self, _ ("No digit repeats in %s."), shared);

  return nonet_cells_has (
             nonet_globals_get_peers (nonet_globals_of (NONET_GLOBAL_ANTI_KNIGHT), cell), other)
             ? _ ("Cells a knight’s move apart differ.")
             : _ ("Cells a king’s move apart differ.");
}

void
nonet_explain_peers (NonetExplainer *self, NonetCells cells, NonetCells others)
{
  NONET_FOREACH_CELL (cell, cells)
    NONET_FOREACH_CELL (other, others & self->rules->peers[cell])
      if (!are_plain_peers (self->rules, nonet_cells_of (cell) | nonet_cells_of (other)))
        nonet_explainer_say_once (self, state_difference (self, cell, other));
}

void
nonet_explain_any_peer (NonetExplainer *self, NonetCells cells, int other)
{
  NonetCells peers = cells & self->rules->peers[other];

  NONET_FOREACH_CELL (cell, peers)
    if (are_plain_peers (self->rules, nonet_cells_of (cell) | nonet_cells_of (other)))
      return;

  nonet_explain_peers (self, peers & -peers, nonet_cells_of (other));
}
