#include "config.h"

#include "ui/game/nonet-techniques-dialog.h"

#include <glib/gi18n.h>

#include "coach/nonet-explanation.h"
#include "coach/nonet-path.h"
#include "engine/nonet-job.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/compat/nonet-screen-reader.h"

/* Room for five techniques, which is enough for most puzzles. */
#define HEIGHT 440

typedef struct
{
  NonetGrade grade;
  int uses[NONET_N_TECHNIQUES]; /* how many steps each technique has */
} Analysis;

static gpointer
analyze (gpointer data, NonetBudget *budget, GError **error)
{
  const NonetPuzzle *puzzle = data;
  Analysis *analysis = g_new0 (Analysis, 1);

  analysis->grade = nonet_solver_grade (puzzle->rules, puzzle->givens, budget);
  nonet_path_count_uses (puzzle, budget, analysis->uses);

  return analysis;
}

static GtkWidget *
row_new (NonetTechnique technique, int uses)
{
  /* Translators: how many steps of a solution use a technique */
  g_autofree char *steps = g_strdup_printf (ngettext ("%d step", "%d steps", uses), uses);

  return g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                       nonet_coach_get_name (technique), "subtitle", steps, NULL);
}

static void
on_analyzed (gpointer group, gpointer result, const GError *error)
{
  g_autofree Analysis *analysis = result;
  g_autofree char *rating =
      /* Translators: how hard a puzzle is, from about 1 to 10 */
      analysis->grade.solved ? g_strdup_printf (_ ("Rated %.1f"), analysis->grade.rating / 10.0)
                             : g_strdup (_ ("Off the scale"));

  adw_preferences_group_set_title (group, rating);
  adw_preferences_group_set_description (
      group, analysis->grade.solved
                 ? _ ("The rating is that of the hardest step, from about 1 to 10.")
                 : _ ("This puzzle needs more than the techniques that Nonet knows."));
  nonet_compat_announce (group, rating);

  for (NonetTechnique technique = NONET_N_TECHNIQUES - 1; technique >= 0; technique--)
    if (analysis->uses[technique] > 0)
      adw_preferences_group_add (group, row_new (technique, analysis->uses[technique]));
}

static void
release (gpointer object, GClosure *closure)
{
  g_object_unref (object);
}

void
nonet_techniques_dialog_show (GtkWindow *window, NonetPuzzle *puzzle)
{
  static const NonetJob job = { "analysis", analyze, (GDestroyNotify)nonet_puzzle_unref, g_free };
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Rating the puzzle…"), NULL);
  GCancellable *cancellable = g_cancellable_new ();

  adw_preferences_page_add (page, group);
  nonet_dialog_present_page (_ ("Techniques Needed"), page, window, HEIGHT);
  g_signal_connect_data (gtk_widget_get_ancestor (GTK_WIDGET (page), NONET_TYPE_DIALOG),
                         "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable, release,
                         G_CONNECT_SWAPPED);
  nonet_job_start (&job, nonet_puzzle_ref (puzzle), cancellable, on_analyzed, group);
}
