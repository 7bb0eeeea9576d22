#include "config.h"

#include "coach/nonet-explanation.h"

#include "coach/nonet-tell.h"

static const struct
{
  const char *name;
  const char *summary;
  void (*tell) (NonetTeller *teller);
} techniques[NONET_N_TECHNIQUES] = {
  [NONET_TECHNIQUE_HIDDEN_SINGLE] = {
    N_ ("Hidden Single"),
    N_ ("A digit has only one place left in a row, column, box or other group of nine."),
    nonet_tell_hidden_single,
  },
  [NONET_TECHNIQUE_NAKED_SINGLE] = {
    N_ ("Naked Single"),
    N_ ("A cell has only one digit left that fits."),
    nonet_tell_naked_single,
  },
};

static gboolean
is_told (NonetTechnique technique)
{
  return technique >= 0 && technique < NONET_N_TECHNIQUES && techniques[technique].tell != NULL;
}

NonetExplanation *
nonet_explanation_new (const NonetPosition *position, const NonetStep *step)
{
  NonetTeller teller;

  g_return_val_if_fail (is_told (step->technique), NULL);

  nonet_teller_init (&teller, position, step);
  techniques[step->technique].tell (&teller);

  return nonet_teller_finish (&teller);
}

void
nonet_explanation_free (NonetExplanation *self)
{
  g_free (self->where.text);
  g_array_unref (self->frames);
  g_free (self);
}

char *
nonet_explanation_dup_text (const NonetExplanation *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->frames->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            g_array_index (self->frames, NonetFrame, i).text);

  return g_string_free (text, FALSE);
}

const char *
nonet_coach_get_name (NonetTechnique technique)
{
  g_return_val_if_fail (is_told (technique), NULL);

  return _ (techniques[technique].name);
}

const char *
nonet_coach_get_summary (NonetTechnique technique)
{
  g_return_val_if_fail (is_told (technique), NULL);

  return _ (techniques[technique].summary);
}
