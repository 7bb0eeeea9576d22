#include "config.h"

#include "ui/nonet-keys.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define NOT_A_DIGIT (-1)
#define REPEAT_MS 1000

/* The key that last fired an action, until it is let go. */
typedef struct
{
  guint keycode;
  guint32 time;
} Held;

static const struct
{
  const char *action;
  const char *accels[4];
} shortcuts[] = {
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.choose-game", { "<Control>n" } },
  { "app.print", { "<Control>p" } },
  { "app.daily", { "<Control>d" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.show-page::play", { "<Alt>1" } },
  { "win.show-page::daily", { "<Alt>2" } },
  { "win.show-page::continue", { "<Control>l" } },
  { "win.show-page::statistics", { "<Control>i" } },
  { "win.preferences", { "<Control>comma" } },
  { "win.undo", { "<Control>z" } },
  { "win.select-all", { "<Control>a" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.restart", { "<Control>r" } },
  { "win.erase", { "BackSpace", "Delete", "KP_Delete" } },
  { "win.notes", { "n" } },
  { "win.corner", { "m" } },
  { "win.color", { "c" } },
  { "win.show-places", { "w" } },
  { "win.cage-help", { "k" } },
  { "win.check", { "<Control>k" } },
  { "win.rewind", { "<Control>b" } },
  { "win.fill-notes", { "f" } },
  { "win.hint", { "h" } },
  { "win.pause", { "p", "Pause" } },
  { "win.cancel", { "Escape" } },
};

static int
digit_of_keyval (guint keyval)
{
  gunichar character = gdk_keyval_to_unicode (keyval);

  return g_unichar_isdigit (character) ? g_unichar_digit_value (character) : NOT_A_DIGIT;
}

static guint
keyval_at_level (GdkEvent *event, int level)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  guint keyval = GDK_KEY_VoidSymbol;
  int n_keys = 0;

  gdk_display_map_keycode (gdk_event_get_display (event), gdk_key_event_get_keycode (event), &keys,
                           &keyvals, &n_keys);

  /* A key that is the same in every layout, as on the keypad, is listed for the first only. */
  for (int i = 0; i < n_keys; i++)
    if (keys[i].level == level &&
        (keys[i].group == 0 || keys[i].group == (int)gdk_key_event_get_layout (event)))
      keyval = keyvals[i];

  return keyval;
}

/* A digit key counts with or without Shift and Num Lock, since layouts differ in which gives the
 * digit. Where the digit needs no Shift, Shift is free to mean a note.
 */
static gboolean
fire_digit (GtkWidget *window, GdkEvent *event)
{
  GdkModifierType state = gdk_event_get_modifier_state (event);
  int plain = digit_of_keyval (keyval_at_level (event, 0));
  int digit = digit_of_keyval (gdk_key_event_get_keyval (event));
  gboolean as_note = plain != NOT_A_DIGIT && (state & GDK_SHIFT_MASK) != 0;

  if (digit == NOT_A_DIGIT)
    digit = plain != NOT_A_DIGIT ? plain : digit_of_keyval (keyval_at_level (event, 1));

  if (digit == NOT_A_DIGIT || (state & COMMAND_MODIFIERS) != 0)
    return FALSE;

  if (digit == 0)
    gtk_widget_activate_action (window, "win.erase", NULL);
  else
    gtk_widget_activate_action (window, as_note ? "win.note" : "win.digit", "i", digit);

  return TRUE;
}

/* A letter of another script stands for the Latin letter in its place on a US keyboard. */
static guint
latin_keyval (GdkEvent *event)
{
  static const char by_keycode[] = "qwertyuiop    asdfghjkl     zxcvbnm,./";
  const guint first_keycode = 24;
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  gunichar character = gdk_keyval_to_unicode (keyval);
  GUnicodeScript script = g_unichar_get_script (character);
  guint place = gdk_key_event_get_keycode (event) - first_keycode;

  if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ||
      place >= strlen (by_keycode) || by_keycode[place] == ' ')
    return keyval;

  return gdk_unicode_to_keyval (by_keycode[place]);
}

static gboolean
fire_action (GtkWidget *window, const char *detailed_name)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return g_action_parse_detailed_name (detailed_name, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (window, name, target);
}

static gboolean
fire_shortcut (GtkWidget *window, GdkEvent *event)
{
  GdkModifierType state = gdk_event_get_modifier_state (event);
  guint keyval = latin_keyval (event);

  state &= COMMAND_MODIFIERS | GDK_SHIFT_MASK;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    for (const char *const *accel = shortcuts[i].accels; *accel != NULL; accel++)
      {
        GdkModifierType modifiers;
        guint key;

        if (gtk_accelerator_parse (*accel, &key, &modifiers) && key == keyval && modifiers == state)
          return fire_action (window, shortcuts[i].action);
      }

  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                Held *held)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  guint32 time = gdk_event_get_time (event);

  /* Repeating would flicker a digit and spend every hint. The time allows for a missed release. */
  if (keycode != held->keycode || time - held->time > REPEAT_MS || (state & COMMAND_MODIFIERS) != 0)
    if (!fire_digit (window, event) && !fire_shortcut (window, event))
      return FALSE;

  *held = (Held){ keycode, time };

  return TRUE;
}

static void
on_key_released (Held *held, guint keyval, guint keycode)
{
  if (held->keycode == keycode)
    held->keycode = 0;
}

void
nonet_keys_register_accels (GtkApplication *application)
{
  /* An accelerator goes before the focused widget, so a plain key must not be one. */
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].accels[0][0] == '<')
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].accels);
}

GtkEventController *
nonet_keys_controller_new (void)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Held *held = g_new0 (Held, 1);

  g_object_set_data_full (G_OBJECT (controller), "held", held, g_free);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), held);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), held);

  return controller;
}
