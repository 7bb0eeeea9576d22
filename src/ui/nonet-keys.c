#include "config.h"

#include "ui/nonet-keys.h"

#include "ui/compat/nonet-compat.h"
#include "ui/nonet-shortcuts.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define NOT_A_DIGIT (-1)
#define REPEAT_MS 1000

/* The key that last fired an action, until it is let go. */
typedef struct
{
  guint keycode;
  guint32 time;
} Held;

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
 * digit.
 */
static int
digit_of_key (GdkEvent *event)
{
  int digit = digit_of_keyval (gdk_key_event_get_keyval (event));

  for (int level = 0; level <= 1 && digit == NOT_A_DIGIT; level++)
    digit = digit_of_keyval (keyval_at_level (event, level));

  return digit;
}

int
nonet_keys_get_digit (GdkEvent *event)
{
  return (gdk_event_get_modifier_state (event) & COMMAND_MODIFIERS) == 0 ? digit_of_key (event)
                                                                         : NOT_A_DIGIT;
}

/* Where the digit needs no Shift, Shift is free to mean a note. */
static gboolean
fire_digit (GtkWidget *window, GdkEvent *event)
{
  GdkModifierType state = gdk_event_get_modifier_state (event);
  int digit = nonet_keys_get_digit (event);
  gboolean as_note =
      (state & GDK_SHIFT_MASK) != 0 && digit_of_keyval (keyval_at_level (event, 0)) != NOT_A_DIGIT;

  if (digit == NOT_A_DIGIT)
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

static const char *
find_action (GdkEvent *event)
{
  GdkModifierType held =
      gdk_event_get_modifier_state (event) & (COMMAND_MODIFIERS | GDK_SHIFT_MASK);
  GdkModifierType commands = held & COMMAND_MODIFIERS;
  guint keyval = latin_keyval (event);
  const char *action;
  int digit;

  if (keyval_at_level (event, 0) == GDK_KEY_KP_Delete)
    keyval = GDK_KEY_Delete;

  /* Shift is part of how a sign such as the question mark is typed. */
  action = nonet_shortcuts_find_action (
      keyval, g_unichar_ispunct (gdk_keyval_to_unicode (keyval)) ? commands : held);
  if (action != NULL)
    return action;

  digit = digit_of_key (event);

  return digit != NOT_A_DIGIT ? nonet_shortcuts_find_action (GDK_KEY_0 + digit, commands) : NULL;
}

static gboolean
fire_shortcut (GtkWidget *window, GdkEvent *event)
{
  const char *action = find_action (event);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  return action != NULL && g_action_parse_detailed_name (action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (window, name, target);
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

  if (GTK_IS_WINDOW (window) && nonet_compat_has_dialog (GTK_WINDOW (window)))
    return FALSE;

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
