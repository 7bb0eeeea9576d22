#include "config.h"

#include "ui/shell/nonet-preferences.h"

#include <glib/gi18n.h>

#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/shell/nonet-application.h"
#include "ui/widgets/nonet-language.h"
#include "ui/widgets/nonet-settings.h"

#if HAVE_ONLINE
#include "ui/account/nonet-privacy-group.h"
#include "ui/widgets/nonet-entry-row.h"
#endif

typedef struct
{
  const char *group; /* the heading that this row starts, if any */
  const char *key;
  const char *title;
  const char *subtitle;
  const char *choice; /* the value that this row stands for; NULL for a switch */
} Preference;

static const Preference preferences[] = {
  { N_ ("Checking"), "checking", N_ ("Mark Wrong Digits"),
    N_ ("Show each mistake at once, and count them"), "mistakes" },
  { NULL, "checking", N_ ("Mark Only Clashes"), N_ ("Show digits that break a rule"), "clashes" },
  { NULL, "checking", N_ ("Mark Nothing"), N_ ("Find out when the grid is full"), "nothing" },
  { N_ ("Playing"), "show-timer", N_ ("Show the Timer") },
  { NULL, "limit-hints", N_ ("Limit Hints"), N_ ("Allow three hints in each game") },
  { NULL, "tint-cages", N_ ("Tint Cages"), N_ ("Tell neighboring cages apart by color") },
  { N_ ("Tools"), "more-tools", N_ ("Corner Marks and Colors"),
    N_ ("Show their buttons beside Notes") },
  { NULL, "digit-first", N_ ("Digit First"), N_ ("Pick a digit, then tap the cells for it") },
  { NULL, "show-places", N_ ("Show Possible Places"),
    N_ ("Mark where the chosen digit can still go") },
  { NULL, "show-pairs", N_ ("Show Pairs"), N_ ("Tint the cells that have two candidates") },
  { N_ ("Style"), "color-scheme", N_ ("Follow System"), NULL, "system" },
  { NULL, "color-scheme", N_ ("Light"), NULL, "light" },
  { NULL, "color-scheme", N_ ("Dark"), NULL, "dark" },
};

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);

  return group;
}

static GtkWidget *
row_new (const Preference *preference)
{
  g_autofree char *action = g_strconcat ("settings.", preference->key, NULL);
  GtkWidget *control = preference->choice != NULL ? gtk_check_button_new () : gtk_switch_new ();
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (preference->title),
                                    "activatable-widget", control, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  if (preference->subtitle != NULL)
    adw_action_row_set_subtitle (row, _ (preference->subtitle));

  if (preference->choice != NULL)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (control), "s", preference->choice);
      adw_action_row_add_prefix (row, control);
    }
  else
    adw_action_row_add_suffix (row, control);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (control), action);

  return GTK_WIDGET (row);
}

/* The list starts with the system's language, which shifts the others by one. */
static gboolean
id_to_position (GValue *position, GVariant *id, gpointer user_data)
{
  const NonetLanguage *languages = nonet_language_get_all ();

  g_value_set_uint (position, 0);
  for (guint i = 0; languages[i].id != NULL; i++)
    if (g_str_equal (languages[i].id, g_variant_get_string (id, NULL)))
      g_value_set_uint (position, i + 1);

  return TRUE;
}

static GVariant *
position_to_id (const GValue *position, const GVariantType *type, gpointer user_data)
{
  guint i = g_value_get_uint (position);

  if (i == GTK_INVALID_LIST_POSITION)
    return NULL;

  return g_variant_new_string (i > 0 ? nonet_language_get_all ()[i - 1].id : "system");
}

static gboolean
id_to_pending (GValue *pending, GVariant *id, gpointer user_data)
{
  g_value_set_boolean (
      pending, !g_str_equal (g_variant_get_string (id, NULL), nonet_language_get_choice ()));

  return TRUE;
}

static GtkWidget *
language_row_new (void)
{
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Language"), NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  /* Translators: the choice that follows the language of the desktop */
  gtk_string_list_append (names, C_ ("language", "System"));
  for (const NonetLanguage *language = nonet_language_get_all (); language->id != NULL; language++)
    gtk_string_list_append (names, language->name);

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  g_settings_bind_with_mapping (nonet_settings_get (), "language", row, "selected",
                                G_SETTINGS_BIND_DEFAULT, id_to_position, position_to_id, NULL,
                                NULL);

  return GTK_WIDGET (row);
}

/* It shows while the choice differs from the language in use. */
static GtkWidget *
restart_row_new (GtkApplication *application)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title",
                                    _ ("The language changes the next time Nonet starts"), NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  nonet_compat_set_button_label (GTK_BUTTON (button), C_ ("application", "_Restart"));
  adw_action_row_add_suffix (row, button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (nonet_application_restart), application);
  g_settings_bind_with_mapping (nonet_settings_get (), "language", row, "visible",
                                G_SETTINGS_BIND_GET, id_to_pending, NULL, NULL, NULL);

  return GTK_WIDGET (row);
}

#if HAVE_ONLINE
static void
add_online_groups (AdwPreferencesPage *page, NonetAccount *account)
{
  AdwPreferencesGroup *friends = add_group (page, C_ ("page", "Friends"));
  GtkWidget *server = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Server Address"),
                                    "input-purpose", GTK_INPUT_PURPOSE_URL, NULL);

  adw_preferences_group_set_description (friends,
                                         _ ("Where rooms are created, and room codes looked up"));
  adw_preferences_group_add (friends, server);
  nonet_entry_row_bind_server (ADW_ENTRY_ROW (server));
  adw_preferences_page_add (page, nonet_privacy_group_new (account));
}
#endif

void
nonet_preferences_show (const NonetServices *services)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (nonet_settings_get (), preferences[i].key);

      if (preferences[i].group != NULL)
        group = add_group (page, _ (preferences[i].group));

      g_action_map_add_action (G_ACTION_MAP (actions), action);
      adw_preferences_group_add (group, row_new (&preferences[i]));
    }

  group = add_group (page, "");
  adw_preferences_group_add (group, language_row_new ());
  adw_preferences_group_add (group,
                             restart_row_new (gtk_window_get_application (services->window)));
#if HAVE_ONLINE
  add_online_groups (page, services->account);
#endif

  gtk_widget_insert_action_group (GTK_WIDGET (page), "settings", G_ACTION_GROUP (actions));
  nonet_dialog_present_page (_ ("Preferences"), page, services->window, NONET_DIALOG_TALL);
}
