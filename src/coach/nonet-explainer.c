#include "config.h"

#include "coach/nonet-explainer.h"

#define MAX_FRAME_LENGTH 240

/* A name with two forms passes through the formats of sentences as OPEN short SPLIT long CLOSE. */
#define OPEN "\002"
#define SPLIT "\037"
#define CLOSE "\003"

/* A list passes through them between these two, with NEXT_ITEM before each item but the first. */
#define LIST_OPEN "\016"
#define LIST_CLOSE "\017"
#define NEXT_ITEM "\036"

void
nonet_explainer_init (NonetExplainer *self, const NonetPosition *position, const NonetStep *step)
{
  *self = (NonetExplainer){
    .position = position,
    .rules = position->rules,
    .step = step,
    .clues = nonet_technique_needs_clues (step->technique) ? nonet_clues_new_with_innies (position)
                                                           : NULL,
    .text = g_string_new (NULL),
    .long_text = g_string_new (NULL),
    .strings = g_ptr_array_new_with_free_func (g_free),
    .explanation = g_new0 (NonetExplanation, 1),
  };

  self->explanation->step = *step;
  self->explanation->frames = g_array_new (FALSE, FALSE, sizeof (NonetFrame));
  g_array_set_clear_func (self->explanation->frames, (GDestroyNotify)nonet_frame_clear);
}

static void
look_at_evidence (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells cells = step->cells != 0 ? step->cells : nonet_cells_of (step->cell);

  if (step->houses != 0)
    nonet_explainer_look_at (self, nonet_houses_get_cells (step->houses, self->rules),
                             nonet_name_houses (self, step->houses));
  else if (step->cages != 0)
    nonet_explainer_look_at (self, step->cages, nonet_name_cages (self, step->cages));
  else
    nonet_explainer_look_at (self, cells, nonet_name_cells (self, cells));
}

NonetExplanation *
nonet_explainer_finish (NonetExplainer *self)
{
  if (self->explanation->where.text == NULL)
    look_at_evidence (self);

  nonet_explainer_next_frame (self);
  g_string_free (self->text, TRUE);
  g_string_free (self->long_text, TRUE);
  g_ptr_array_unref (self->strings);
  g_clear_pointer (&self->clues, nonet_clues_free);

  return self->explanation;
}

const char *
nonet_explainer_print (NonetExplainer *self, const char *format, ...)
{
  va_list args;
  char *string;

  va_start (args, format);
  string = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (self->strings, string);

  return string;
}

const char *
nonet_explainer_name (NonetExplainer *self, const char *name, const char *long_name)
{
  return nonet_explainer_print (self, OPEN "%s" SPLIT "%s" CLOSE, name, long_name);
}

const char *
nonet_name_nouns (NonetExplainer *self, const char *const *items, int count, NonetListKind kind)
{
  const char *marked[NONET_CELLS];

  for (int i = 0; i < count; i++)
    marked[i] = i == 0 ? items[i] : nonet_explainer_print (self, NEXT_ITEM "%s", items[i]);

  return nonet_explainer_print (self, LIST_OPEN "%s" LIST_CLOSE,
                                nonet_name_list (self, marked, count, kind));
}

/* Appends @text up to the end of its list, and returns that end. Portuguese joins a preposition to
 * an article, as in "n%s" for "no bloco", so the letters just before a list go before each item.
 */
static const char *
append_list (GString *form, const char *text)
{
  gsize start = form->len;
  g_autofree char *preposition = NULL;

  while (start > 0 && g_ascii_isalpha (form->str[start - 1]))
    start--;

  preposition = g_ascii_strdown (form->str + start, -1);

  for (; *text != '\0' && *text != *LIST_CLOSE; text++)
    if (*text == *LIST_OPEN)
      text = append_list (form, text + 1);
    else if (*text == *NEXT_ITEM)
      g_string_append (form, preposition);
    else
      g_string_append_c (form, *text);

  return text;
}

static void
contract_words (GString *form)
{
  /* Translators: keep "none", unless words merge where a name is put into one of the coach's
   * sentences. Then list what to replace, as in " in dem = im ;In dem =Im ". Spaces count.
   */
  g_auto (GStrv) words = g_strsplit_set (C_ ("contractions", "none"), "=;", -1);

  for (int i = 0; words[i] != NULL && words[i + 1] != NULL; i += 2)
    g_string_replace (form, words[i], words[i + 1], 0);
}

/* @sentence with one form of each name, and a capital unless it starts with such as r7c3. */
static char *
dup_form (const char *sentence, gboolean is_long)
{
  g_auto (GStrv) parts = g_strsplit_set (sentence, OPEN SPLIT CLOSE, -1);
  g_autoptr (GString) chosen = g_string_new (NULL);
  GString *form = g_string_new (NULL);

  for (int i = 0; parts[i] != NULL; i++)
    if (i % 3 != (is_long ? 1 : 2))
      g_string_append (chosen, parts[i]);

  append_list (form, chosen->str);
  contract_words (form);

  if (!g_ascii_isdigit (*g_utf8_next_char (form->str)))
    {
      gunichar capital = g_unichar_totitle (g_utf8_get_char (form->str));

      g_string_erase (form, 0, g_utf8_next_char (form->str) - form->str);
      g_string_prepend_unichar (form, capital);
    }

  return g_string_free (form, FALSE);
}

static void
add_sentence (GString *text, const char *sentence, gboolean is_long)
{
  g_autofree char *form = dup_form (sentence, is_long);

  nonet_coach_end_sentence (text);
  g_string_append (text, form);
}

/* A Chinese or Japanese character takes the room of two letters. */
static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;

  return width;
}

void
nonet_explainer_say (NonetExplainer *self, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  g_autofree char *form = NULL;
  va_list args;

  va_start (args, format);
  sentence = g_strdup_vprintf (format, args);
  va_end (args);

  form = dup_form (sentence, FALSE);
  if (measure (self->text->str) + measure (form) >= MAX_FRAME_LENGTH)
    nonet_explainer_next_frame (self);

  add_sentence (self->text, sentence, FALSE);
  add_sentence (self->long_text, sentence, TRUE);
}

void
nonet_explainer_say_once (NonetExplainer *self, const char *sentence)
{
  g_autofree char *form = dup_form (sentence, FALSE);

  if (strstr (self->text->str, form) == NULL)
    nonet_explainer_say (self, "%s", sentence);
}

void
nonet_explainer_describe (NonetExplainer *self, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list args;

  va_start (args, format);
  sentence = g_strdup_vprintf (format, args);
  va_end (args);
  add_sentence (self->long_text, sentence, TRUE);
}

void
nonet_explainer_next_frame (NonetExplainer *self)
{
  NonetFrame frame;

  if (self->text->len == 0)
    return;

  frame = (NonetFrame){ g_strdup (self->text->str), g_strdup (self->long_text->str), self->marks };
  g_array_append_val (self->explanation->frames, frame);
  g_string_truncate (self->text, 0);
  g_string_truncate (self->long_text, 0);
}

static void
set_where (NonetExplainer *self, NonetCells area, const char *sentence)
{
  NonetFrame *where = &self->explanation->where;

  nonet_frame_clear (where);
  *where = (NonetFrame){ dup_form (sentence, FALSE), dup_form (sentence, TRUE), { .area = area } };
}

void
nonet_explainer_look_at (NonetExplainer *self, NonetCells area, const char *name)
{
  /* Translators: %s names cells, rows, columns, boxes, regions or cages. */
  set_where (self, area, nonet_explainer_print (self, _ ("Look at %s."), name));
}

void
nonet_explainer_look_at_digit (NonetExplainer *self, int digit)
{
  set_where (self, self->position->places[digit],
             nonet_explainer_print (self, _ ("Look at where %d can go."), digit));
}

void
nonet_explainer_show (NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  self->marks.shown |= cells & self->position->empty;

  NONET_FOREACH_CELL (cell, cells)
    self->marks.candidates[cell] |= self->position->candidates[cell] & digits;
}

void
nonet_explainer_clear_marks (NonetExplainer *self)
{
  self->marks = (NonetMarks){ 0 };
  nonet_explainer_show (self, NONET_ALL_CELLS, NONET_ALL_DIGITS);
}

void
nonet_explainer_mark_key (NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  NONET_FOREACH_CELL (cell, cells)
    self->marks.key[cell] |= self->position->candidates[cell] & digits;
}

void
nonet_explainer_mark_other_key (NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  NONET_FOREACH_CELL (cell, cells)
    self->marks.other_key[cell] |= self->position->candidates[cell] & digits;
}

void
nonet_explainer_add_arrow (NonetExplainer *self, NonetNode from, NonetNode to, gboolean strong)
{
  NonetMarks *marks = &self->marks;

  for (const NonetArrow *arrow = marks->arrows; arrow < marks->arrows + marks->n_arrows; arrow++)
    if (arrow->from.cells == from.cells && arrow->from.digit == from.digit &&
        arrow->to.cells == to.cells && arrow->to.digit == to.digit && arrow->strong == strong)
      return;

  if (marks->n_arrows == NONET_MAX_ARROWS)
    memmove (marks->arrows, marks->arrows + 1, --marks->n_arrows * sizeof (NonetArrow));

  marks->arrows[marks->n_arrows++] = (NonetArrow){ from, to, strong };
}

/* Those of @cells that the step leaves with none of @digits, and that lose nothing else. */
static NonetCells
find_losers (const NonetExplainer *self, NonetCells cells, NonetDigits digits)
{
  NonetCells losers = 0;

  NONET_FOREACH_CELL (cell, cells)
    if (nonet_step_get_removed (self->step, cell) == (digits & self->position->candidates[cell]))
      losers |= nonet_cells_of (cell);

  return losers;
}

/* Cells that lose the same digits share a sentence. With @is_uniform that is all of them. */
static void
say_losses (NonetExplainer *self, NonetCells all, gboolean is_uniform)
{
  for (NonetCells rest = all; rest != 0;)
    {
      NonetDigits digits = is_uniform
                               ? self->step->removed
                               : nonet_step_get_removed (self->step, nonet_cells_first (rest));
      NonetCells cells = find_losers (self, rest, digits);

      /* Translators: digits and cells. */
      nonet_explainer_say (
          self, rest == all ? _ ("So remove %s from %s.") : _ ("Also remove %s from %s."),
          nonet_name_run (self, digits), nonet_name_cells (self, cells));
      rest &= ~cells;
    }
}

/* Where the cells of a pattern lose more digits than they keep, it names those that they keep. */
static void
say_removals (NonetExplainer *self)
{
  const NonetStep *step = self->step;
  NonetCells all = nonet_step_get_changed (step);
  NonetDigits kept = nonet_position_collect (self->position, all) & ~step->removed;
  gboolean is_uniform = find_losers (self, all, step->removed) == all;
  gboolean in_pattern = (all & ~step->cells) == 0 || nonet_technique_needs_clues (step->technique);

  if (is_uniform && in_pattern && kept != 0 &&
      nonet_digits_count (kept) < nonet_digits_count (step->removed))
    nonet_explainer_say (
        self,
        /* Translators: one or more cells, and a choice of digits. */
        ngettext ("So %s can only be %s.", "So %s can only be %s.", nonet_cells_count (all)),
        nonet_name_cells (self, all), nonet_name_any_digit (self, kept));
  else
    say_losses (self, all, is_uniform);
}

void
nonet_explainer_conclude (NonetExplainer *self)
{
  const NonetStep *step = self->step;

  if (step->digit != 0)
    /* Translators: a cell and its digit. */
    nonet_explainer_say (self, _ ("So %s must be %d."), nonet_name_cell (self, step->cell),
                         step->digit);
  else if (!self->is_concluded)
    say_removals (self);

  NONET_FOREACH_CELL (cell, nonet_step_get_changed (step))
    self->marks.removed[cell] = nonet_step_get_removed (step, cell);

  self->marks.cell = step->cell;
  self->marks.digit = step->digit;
}
