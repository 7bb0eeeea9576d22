#include "config.h"

#include "ui/pages/nonet-pad.h"

#include <glib/gi18n.h>

#include "ui/nonet-style.h"

static GtkWidget *
label_new (const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);

  return label;
}

static GtkWidget *
key_new (int digit)
{
  const char name[] = { (char)('0' + digit), '\0' };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *key = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), label_new (name, "digit"));
  gtk_box_append (GTK_BOX (box), label_new (NULL, "left"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (key), "i", digit);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (key), "win.digit");
  gtk_accessible_update_property (GTK_ACCESSIBLE (key), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return key;
}

/* A paused game hides the counts, like all else about the puzzle. */
static void
show_key (GtkWidget *key, int left, gboolean hidden)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (key))));
  g_autofree char *count = hidden ? g_strdup ("") : g_strdup_printf ("%d", left);
  g_autofree char *description = NULL;

  if (g_str_equal (gtk_label_get_text (label), count))
    return;

  /* Translators: how many more of a digit the board needs */
  description = g_strdup_printf (ngettext ("%d left", "%d left", left), left);

  gtk_label_set_text (label, count);
  nonet_style_set_class (key, "done", left == 0 && !hidden);
  gtk_accessible_update_property (GTK_ACCESSIBLE (key), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  hidden ? "" : description, -1);
}

void
nonet_pad_fill (NonetKeyGrid *pad)
{
  for (int digit = 1; digit <= NONET_SIDE; digit++)
    gtk_widget_set_parent (key_new (digit), GTK_WIDGET (pad));
}

void
nonet_pad_show (NonetKeyGrid *pad, NonetGame *game)
{
  GtkWidget *key = gtk_widget_get_first_child (GTK_WIDGET (pad));
  gboolean paused = nonet_game_get_state (game) == NONET_STATE_PAUSED;

  for (int digit = 1; key != NULL; digit++, key = gtk_widget_get_next_sibling (key))
    show_key (key, nonet_game_count_missing (game, digit), paused);

  nonet_style_set_class (GTK_WIDGET (pad), "pencil",
                         nonet_game_get_input_mode (game) != NONET_INPUT_DIGIT);
}
