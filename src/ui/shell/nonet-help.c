#include "config.h"

#include "ui/shell/nonet-help.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-dialog.h"
#include "ui/play/nonet-game-chooser.h"
#include "ui/widgets/nonet-keys.h"
#include "ui/widgets/nonet-language.h"

#define THUMBNAIL_MARGIN 9

static GtkWidget *
mode_row_new (NonetMode mode)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", nonet_mode_get_name (mode),
                    "subtitle", nonet_mode_get_rule (mode), NULL);
  GtkWidget *thumbnail = nonet_game_chooser_example_new (mode);

  g_object_set (thumbnail, "margin-top", THUMBNAIL_MARGIN, "margin-bottom", THUMBNAIL_MARGIN, NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), thumbnail);

  return row;
}

void
nonet_help_show (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/app/nonet/Nonet/shell/nonet-help.ui");
  AdwPreferencesGroup *rules = ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "rules"));

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    adw_preferences_group_add (rules, mode_row_new (mode));

  nonet_dialog_present_page (_ ("Rules and Controls"),
                             ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                             parent, NONET_DIALOG_TALL);
}

static GtkWidget *
keycap_new (const char *accel)
{
  g_autofree char *text = NULL;
  GdkModifierType modifiers;
  GtkWidget *keycap;
  guint key;

  gtk_accelerator_parse (accel, &key, &modifiers);
  text = gtk_accelerator_get_label (key, modifiers);

  keycap = g_object_new (GTK_TYPE_LABEL, "label", text, "halign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (keycap, "shortcut-key");

  return keycap;
}

static GtkWidget *
shortcut_row_new (const NonetShortcut *shortcut)
{
  const char *input = shortcut->input != NULL ? _ (shortcut->input) : "";
  g_autoptr (GString) spoken = g_string_new (input);
  g_autofree char *name = NULL;
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                 _ (shortcut->description), "subtitle", input, NULL);

  for (int i = 0; shortcut->accels[i] != NULL; i++)
    {
      GtkWidget *keycap = keycap_new (shortcut->accels[i]);

      gtk_box_append (GTK_BOX (keys), keycap);
      g_string_append_printf (spoken, i > 0 ? ", %s" : "%s",
                              gtk_label_get_text (GTK_LABEL (keycap)));
    }

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);

  /* Translators: for a screen reader, what a shortcut does and then its keys */
  name = g_strdup_printf (C_ ("shortcut", "%s: %s"), _ (shortcut->description), spoken->str);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return row;
}

void
nonet_shortcuts_window_show (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (const NonetShortcut *shortcut = nonet_keys_get_shortcuts (); shortcut->description != NULL;
       shortcut++)
    {
      if (shortcut->group != NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcut->group), NULL);
          adw_preferences_page_add (page, group);
        }

      adw_preferences_group_add (group, shortcut_row_new (shortcut));
    }

  nonet_dialog_present_page (_ ("Keyboard Shortcuts"), page, parent, NONET_DIALOG_TALL);
}

/* For a report of a fault, so it is in English and holds nothing personal. */
static char *
dup_debug_info (GtkWindow *window)
{
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);
  GString *info = g_string_new ("Nonet " PACKAGE_VERSION "\n");

  g_string_append_printf (info, "Online play: %s\n", HAVE_ONLINE ? "built in" : "left out");
  g_string_append_printf (info, "GLib %u.%u.%u\n", glib_major_version, glib_minor_version,
                          glib_micro_version);
  g_string_append_printf (info, "GTK %u.%u.%u\n", gtk_get_major_version (),
                          gtk_get_minor_version (), gtk_get_micro_version ());
  g_string_append_printf (info, "libadwaita %u.%u.%u\n", adw_get_major_version (),
                          adw_get_minor_version (), adw_get_micro_version ());
  g_string_append_printf (info, "System: %s\n", system != NULL ? system : "unknown");
  g_string_append_printf (info, "Display: %s\n",
                          G_OBJECT_TYPE_NAME (gtk_widget_get_display (GTK_WIDGET (window))));
  g_string_append_printf (info, "Renderer: %s\n",
                          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  g_string_append_printf (info, "Language: %s\n", nonet_language_get_choice ());
  g_string_append_printf (info, "Locale of dates: %s\n", setlocale (LC_TIME, NULL));

  return g_string_free (info, FALSE);
}

void
nonet_about_show (GtkWindow *parent)
{
  g_autofree char *debug_info = dup_debug_info (parent);
  g_autofree char *comments = g_strjoin (
      "\n\n",
      _ ("Classic, Jigsaw, Diagonal and Killer Sudoku. Every puzzle has one "
         "solution, and none needs a guess."),
      _ ("The translations were made by a language model, and no person has checked them."), NULL);

  nonet_compat_show_about (parent, "application-name", _ ("Nonet"), "application-icon", APP_ID,
                           "version", PACKAGE_VERSION, "comments", comments, "debug-info",
                           debug_info, "debug-info-filename", "nonet-debug.txt", NULL);
}
