#include "config.h"

#include "coach/nonet-explainer.h"
#include "solver/nonet-technique.h"
#include "support/cells.h"
#include "support/speak.h"

static gboolean
keep_step (const NonetStep *step, gpointer kept)
{
  *(NonetStep *)kept = *step;

  return TRUE;
}

static void
assert_told (const NonetRules *rules,
             const guint8 *grid,
             NonetTechnique technique,
             const char *expected,
             const char *long_expected)
{
  g_autoptr (NonetExplanation) explanation = NULL;
  g_autofree char *text = NULL;
  g_autofree char *long_text = NULL;
  NonetPosition position;
  NonetStep step;

  nonet_position_init (&position, rules, grid);
  g_assert_true (nonet_technique_find (technique, &position, NONET_SCOPE_BROAD, keep_step, &step));
  explanation = nonet_explanation_new (&position, &step);
  text = nonet_explanation_dup_text (explanation);
  long_text = nonet_explanation_dup_long_text (explanation);
  g_assert_cmpstr (text, ==, expected);

  if (long_expected != NULL)
    g_assert_cmpstr (long_text, ==, long_expected);
}

static void
test_classic (void)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();

  assert_told (rules, (guint8[NONET_CELLS]){ [0] = 1, [1] = 2, [12] = 7, [24] = 7 },
               NONET_TECHNIQUE_HIDDEN_SINGLE,
               "7 must go somewhere in row 1. The 7s at r2c4 and r3c7 leave it one place. So r1c3 "
               "must be 7.",
               "7 must go somewhere in row 1. The 7s at row 2, column 4 and row 3, column 7 leave "
               "it one place. So row 1, column 3 must be 7.");
  assert_told (
      rules, (guint8[NONET_CELLS]){ [3] = 1, 2, 3, [27] = 4, [36] = 5, [10] = 6, 7, [19] = 8 },
      NONET_TECHNIQUE_NAKED_SINGLE, "r1c1 sees every digit but 9. So r1c1 must be 9.",
      "Row 1, column 1 sees every digit but 9. Row 1 already has 1, 2 and 3. Column 1 already "
      "has 4 and 5. The top left box already has 6, 7 and 8. So row 1, column 1 must be 9.");
  assert_told (rules, (guint8[NONET_CELLS]){ [9] = 1, 2, 3, [2] = 4, [23] = 5 },
               NONET_TECHNIQUE_POINTING,
               "In the top left box, the 5 can only go in r1c1 or r1c2. That uses up the 5 in row "
               "1. So remove 5 from r1c7, r1c8 and r1c9.",
               NULL);
}

static void
test_killer (void)
{
  const NonetCage cages[] = { { CELLS (0, 1), 6 }, { CELLS (2, 3, 4, 5, 6, 7, 16), 36 } };
  g_autoptr (NonetRules) rules = nonet_rules_new (
      nonet_rules_preset (NONET_MODE_KILLER, NULL, cages, G_N_ELEMENTS (cages)), NULL);
  const guint8 grid[NONET_CELLS] = { [16] = 4, [27] = 1, [36] = 5 };

  assert_told (
      rules, grid, NONET_TECHNIQUE_INNIE,
      "Row 1 holds 1 to 9, which add up to 45. Cages cover the empty cells there, except r1c9. "
      "These cages make 6\u00a0+\u00a036\u00a0=\u00a042. "
      "Take off 4 for their digits already placed outside, which leaves 38. "
      "That leaves 45\u00a0−\u00a038\u00a0=\u00a07 for r1c9. So r1c9 must be 7.",
      NULL);
  assert_told (rules, grid, NONET_TECHNIQUE_CAGE_COMBINATION,
               "The 6 cage at r1c1 has 2 cells, all different. r1c1 can only be 2, 3, 4, 6, 7, 8 "
               "or 9, so the sum is not 1+5. These cells can only make 6 as 2+4. So r1c1 and r1c2 "
               "can only be 2 or 4.",
               NULL);
}

static void
assert_name (NonetExplainer *explainer, const char *name, const char *text, const char *long_text)
{
  const NonetFrame *where = &explainer->explanation->where;
  g_autofree char *expected = g_strdup_printf ("Look at %s.", text);
  g_autofree char *long_expected =
      g_strdup_printf ("Look at %s.", long_text != NULL ? long_text : text);

  nonet_explainer_look_at (explainer, NONET_ALL_CELLS, name);
  g_assert_cmpstr (where->text, ==, expected);
  g_assert_cmpstr (where->long_text, ==, long_expected);
}

static void
test_names (void)
{
  g_autoptr (NonetRules) rules =
      nonet_rules_new (nonet_rules_preset (NONET_MODE_DIAGONAL, NULL, NULL, 0), NULL);
  NonetPosition position = { .rules = rules };
  NonetExplainer explainer;

  nonet_explainer_init (&explainer, &position, &(NonetStep){ 0 });

  assert_name (&explainer, nonet_name_cells (&explainer, CELLS (4, 22)), "r1c5 and r3c5",
               "column 5, rows 1 and 3");
  assert_name (&explainer, nonet_name_cells (&explainer, CELLS (0, 1, 18, 19, 80)),
               "r1c1, r1c2, r3c1, r3c2 and r9c9",
               "row 1 (columns 1 and 2), row 3 (columns 1 and 2) and row 9 (column 9)");
  assert_name (&explainer, nonet_name_any_cell (&explainer, CELLS (0, 1, 20)), "r1c1, r1c2 or r3c3",
               "row 1 (column 1 or 2) or row 3 (column 3)");
  assert_name (&explainer, nonet_name_houses (&explainer, (NonetHouses)CELLS (1, 6, 22, 28)),
               "rows 2 and 7, the center box and the diagonal from the top right", NULL);
  assert_name (&explainer, nonet_name_cells (&explainer, CELLS (1, 2, 3, 4)),
               "r1c2, r1c3, r1c4 and r1c5", "row 1, columns 2 to 5");
  assert_name (&explainer, nonet_name_cells (&explainer, CELLS (1, 2, 3, 5)),
               "r1c2, r1c3, r1c4 and r1c6", "row 1, columns 2, 3, 4 and 6");
  assert_name (&explainer,
               nonet_name_within (&explainer, rules->houses[NONET_FIRST_COLUMN].cells,
                                  CELLS (9, 27), NONET_LIST_OR),
               "r2c1 or r4c1", "row 2 or 4");
  g_assert_null (nonet_name_shared (&explainer, CELLS (1, 80)));

  nonet_explanation_free (nonet_explainer_finish (&explainer));
}

static void
assert_contracted (const char *language, const char *expected, const char *long_expected)
{
  g_autoptr (NonetRules) rules = nonet_rules_new_classic ();
  g_autoptr (NonetExplanation) explanation = NULL;
  NonetPosition position = { .rules = rules };
  NonetExplainer explainer;

  speak (language);
  nonet_explainer_init (&explainer, &position, &(NonetStep){ 0 });
  nonet_explainer_say (&explainer, _ ("In %s, the %d can only go in %s."),
                       nonet_name_houses (&explainer, (NonetHouses)CELLS (18, 22)), 5,
                       nonet_name_any_cell (&explainer, CELLS (0, 40)));
  nonet_explain_used_up (&explainer, nonet_digits_of (5), nonet_name_house (&explainer, 22));
  explanation = nonet_explainer_finish (&explainer);
  speak ("en");

  g_assert_cmpstr (g_array_index (explanation->frames, NonetFrame, 0).text, ==, expected);
  g_assert_nonnull (
      strstr (g_array_index (explanation->frames, NonetFrame, 0).long_text, long_expected));
}

static void
test_contractions (void)
{
  assert_contracted ("de",
                     "Im Block oben links und dem zentralen Block kann die 5 nur in r1c1 oder r5c5 "
                     "stehen. Damit ist die 5 im zentralen Block vergeben.",
                     "in Zeile 1, Spalte 1 oder Zeile 5, Spalte 5");
  assert_contracted ("pt_BR",
                     "No bloco superior esquerdo e no bloco central, o 5 só pode ir na r1c1 ou "
                     "r5c5. Isso esgota o 5 no bloco central.",
                     "na linha 1 com a coluna 1 ou na linha 5 com a coluna 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/wording/classic", test_classic);
  g_test_add_func ("/wording/killer", test_killer);
  g_test_add_func ("/wording/names", test_names);
  g_test_add_func ("/wording/contractions", test_contractions);

  return g_test_run ();
}
