#include "config.h"

#include "ui/widgets/nonet-entry-row.h"

#include "protocol/nonet-invite.h"
#include "protocol/nonet-nickname.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-style.h"

#define LABEL "nonet-problem-label"

static GtkWidget *
get_label (AdwEntryRow *row)
{
  GtkWidget *group = gtk_widget_get_ancestor (GTK_WIDGET (row), ADW_TYPE_PREFERENCES_GROUP);
  GtkWidget *label = g_object_get_data (G_OBJECT (row), LABEL);

  if (label != NULL)
    return label;

  label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                        0.0, "css-classes", (const char *[]){ "error", "problem", NULL }, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), label);
  g_object_set_data_full (G_OBJECT (row), LABEL, g_object_ref (label), g_object_unref);
  g_signal_connect (row, "changed", G_CALLBACK (nonet_entry_row_clear_problem), NULL);

  return label;
}

static void
show_problem (AdwEntryRow *row, const char *problem)
{
  GtkWidget *label = get_label (row);
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (row));

  gtk_label_set_text (GTK_LABEL (label), problem);
  gtk_widget_set_visible (label, *problem != '\0');
  nonet_style_set_class (GTK_WIDGET (row), "error", *problem != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (text), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  problem, -1);
}

/* The focus brings only the row into view. The label has no place until it is laid out. */
static gboolean
scroll_to_label (GtkWidget *label, GdkFrameClock *clock, gpointer user_data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (label, GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t place;
  double hidden;

  if (gtk_widget_get_height (label) == 0 || !gtk_widget_compute_bounds (label, viewport, &place))
    return gtk_widget_get_mapped (label);

  hidden = place.origin.y + place.size.height - gtk_adjustment_get_page_size (scroll);
  if (hidden > 0)
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + hidden);

  return G_SOURCE_REMOVE;
}

char *
nonet_entry_row_dup_text (AdwEntryRow *row)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))));
}

void
nonet_entry_row_set_text (AdwEntryRow *row, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (row), text);
  nonet_entry_row_clear_problem (row);
}

void
nonet_entry_row_refuse (AdwEntryRow *row, const char *problem)
{
  show_problem (row, problem);

  if (gtk_widget_get_mapped (GTK_WIDGET (row)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (row));
      gtk_widget_add_tick_callback (get_label (row), scroll_to_label, NULL, NULL);
      nonet_compat_announce (GTK_WIDGET (row), problem);
    }
}

void
nonet_entry_row_clear_problem (AdwEntryRow *row)
{
  show_problem (row, "");
}

gboolean
nonet_entry_row_check_nickname (AdwEntryRow *row)
{
  g_autofree char *nickname = nonet_entry_row_dup_text (row);
  g_autoptr (GError) error = NULL;

  if (nonet_nickname_check (nickname, &error))
    return TRUE;

  nonet_entry_row_refuse (row, error->message);

  return FALSE;
}

static void
check_server (AdwEntryRow *row)
{
  g_autofree char *text = nonet_entry_row_dup_text (row);
  g_autoptr (GError) error = NULL;

  if (*text != '\0')
    g_free (nonet_server_url_parse (text, &error));

  show_problem (row, error != NULL ? error->message : "");
}

void
nonet_entry_row_bind_server (AdwEntryRow *row)
{
  g_settings_bind (nonet_settings_get (), "server", row, "text", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_after (row, "changed", G_CALLBACK (check_server), NULL);
  g_signal_connect (row, "map", G_CALLBACK (check_server), NULL);
}
