#include "config.h"

#include "ui/widgets/nonet-keys.h"

#include <glib/gi18n.h>

#include "ui/compat/nonet-compat.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define NOT_A_DIGIT (-1)
#define REPEAT_MS 1000

static const NonetShortcut shortcuts[] = {
  { N_ ("Writing"), N_ ("Enter a digit"), .input = N_ ("1 to 9") },
  { NULL, N_ ("Write a note"), .input = N_ ("Shift+1 to 9, where digits need no Shift") },
  { NULL, N_ ("Write a corner mark"), .input = N_ ("Ctrl+1 to 9") },
  { NULL, N_ ("Change the color of a note"), .input = N_ ("Ctrl+Shift+1 to 9") },
  { NULL, N_ ("Erase"), "win.erase", { "BackSpace", "Delete" } },
  { NULL, N_ ("Notes on or off"), "win.notes", { "n" } },
  { NULL, N_ ("Corner marks on or off"), "win.corner", { "m" } },
  { NULL, N_ ("Colors on or off"), "win.color", { "c" } },
  { NULL, N_ ("Fill in the notes"), "win.fill-notes", { "f" } },
  { NULL, N_ ("Automatic notes on or off"), "win.auto-notes", { "<Shift>f" } },
  { NULL, N_ ("Write the picked digit"), NULL, { "space", "Return" } },
  { NULL, N_ ("Open the digit picker"), NULL, { "Menu", "<Shift>F10" } },
  { NULL, N_ ("Undo"), "win.undo", { "<Control>z" }, .repeats = TRUE },
  { NULL, N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" }, .repeats = TRUE },

  { N_ ("Selecting"), N_ ("Move the selection"), .input = N_ ("Arrow keys") },
  { NULL, N_ ("Extend the selection"), .input = N_ ("Shift+arrow keys") },
  { NULL, N_ ("Select every cell"), "win.select-all", { "<Control>a" } },
  { NULL, N_ ("Select every copy of a digit"), NULL, { "Return" } },
  { NULL, N_ ("Select only one cell"), NULL, { "Escape" } },

  { N_ ("Getting Help"), N_ ("Explain, tell more, then apply"), "win.explain", { "e" } },
  { NULL, N_ ("Go back in the explanation"), "win.explain-less", { "<Shift>e" } },
  { NULL, N_ ("Take a hint, which skips to the digit"), "win.hint", { "h" } },
  { NULL, N_ ("Show another step"), "win.another-step", { "a" } },
  { NULL, N_ ("List all steps"), "win.list-steps", { "l" } },
  { NULL, N_ ("Explain this cell"), "win.explain-cell", { "x" } },
  { NULL, N_ ("Apply the easy steps"), "win.easy-steps", { "<Shift>s" } },
  { NULL, N_ ("Show where a digit can go"), "win.show-places", { "w" } },
  { NULL, N_ ("Show the cells with two candidates"), "win.show-pairs", { "b" } },
  { NULL, N_ ("Show a cage’s combinations"), "win.cage-help", { "k" } },
  { NULL, N_ ("Show the rules"), "win.rules", { "r" } },
  { NULL, N_ ("Check the digits so far"), "win.check", { "<Control>k" } },
  { NULL, N_ ("Rewind to before the first mistake"), "win.rewind", { "<Control>b" } },

  { N_ ("Games"), N_ ("New game"), "win.choose-game", { "<Control>n" } },
  { NULL, N_ ("Enter a puzzle"), "win.edit", { "<Control>e" } },
  { NULL, N_ ("Today’s puzzle"), "app.daily", { "<Control>d" } },
  { NULL, N_ ("Pause or resume"), "win.pause", { "p", "Pause" } },
  { NULL, N_ ("Restart"), "win.restart", { "<Control>r" } },
  { NULL, N_ ("Close the explanation, or stop waiting"), "win.cancel", { "Escape" } },
  { NULL, N_ ("Open a file"), "win.open", { "<Control>o" } },
  { NULL, N_ ("Paste a puzzle, a link or a file"), "win.paste", { "<Control>v" } },
  { NULL, N_ ("Next puzzle of the collection"), "win.next-puzzle", { "<Control>j" } },
  { NULL, N_ ("Copy the puzzle"), "win.copy", { "<Control>c" } },
  { NULL, N_ ("Share or export"), "win.share", { "<Control><Shift>c" } },
  { NULL, N_ ("Print"), "app.print", { "<Control>p" } },

  { N_ ("Pages"), N_ ("Play page"), "win.show-page::play", { "<Alt>1" } },
  { NULL, N_ ("Daily page"), "win.show-page::daily", { "<Alt>2" } },
  { NULL, N_ ("Learn page"), "win.show-page::learn", { "<Alt>3" } },
#if HAVE_ONLINE
  { NULL, N_ ("Friends page"), "win.show-page::friends", { "<Alt>4" } },
#endif
  { NULL, N_ ("Unfinished games"), "win.show-page::continue", { "<Control>l" } },
  { NULL, N_ ("Statistics"), "win.show-page::statistics", { "<Control>i" } },
  { NULL, N_ ("Back"), "win.back", { "<Alt>Left", "Back" } },

  { N_ ("General"), N_ ("Main menu"), NULL, { "F10" } },
  { NULL, N_ ("Rules and controls"), "win.help", { "F1" } },
  { NULL, N_ ("Preferences"), "win.preferences", { "<Control>comma" } },
  { NULL, N_ ("Keyboard shortcuts"), "win.shortcuts", { "<Control>question" } },
  { NULL, N_ ("Close the window"), "window.close", { "<Control>w" } },
  { NULL, N_ ("Quit"), "app.quit", { "<Control>q" } },

  { N_ ("Screen Reader"), N_ ("Read the row"), "win.read::row", { "<Shift>r" } },
  { NULL, N_ ("Read the column"), "win.read::column", { "<Shift>c" } },
  { NULL, N_ ("Read the box or region"), "win.read::region", { "<Shift>b" } },
  { NULL, N_ ("Read the diagonals"), "win.read::diagonal", { "<Shift>d" } },
  { NULL, N_ ("Read the cage and other clues"), "win.read::cage", { "<Shift>k" } },

  { N_ ("Pointer and Touch"), N_ ("Select several cells"), .input = N_ ("Drag, or Ctrl+click") },
  { NULL, N_ ("Select every copy of a digit"), .input = N_ ("Double-click") },
  { NULL, N_ ("Open the digit picker"), .input = N_ ("Right-click or hold a cell") },
  { NULL, N_ ("Change the color of a note"), .input = N_ ("The digit picker, with Color on") },
  { NULL, N_ ("Fill in the notes"), .input = N_ ("Hold the Notes button") },

  { NULL },
};

const NonetShortcut *
nonet_keys_get_shortcuts (void)
{
  return shortcuts;
}

/* Only among those with an action. @keyval is lower-case. */
static const NonetShortcut *
find_accel (guint keyval, GdkModifierType modifiers)
{
  for (const NonetShortcut *shortcut = shortcuts; shortcut->description != NULL; shortcut++)
    for (int i = 0; shortcut->action != NULL && shortcut->accels[i] != NULL; i++)
      {
        GdkModifierType held;
        guint key;

        if (gtk_accelerator_parse (shortcut->accels[i], &key, &held) && key == keyval &&
            held == modifiers)
          return shortcut;
      }

  return NULL;
}

static void
label_item (GMenuItem *item)
{
  g_autoptr (GVariant) target =
      g_menu_item_get_attribute_value (item, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *name = NULL;
  g_autofree char *action = NULL;

  if (!g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "s", &name))
    return;

  action = g_action_print_detailed_name (name, target);

  for (const NonetShortcut *shortcut = shortcuts; shortcut->description != NULL; shortcut++)
    if (g_strcmp0 (shortcut->action, action) == 0)
      g_menu_item_set_attribute (item, "accel", "s", shortcut->accels[0]);
}

/* The application's accelerators would label the menu too, but GTK matches those in every layout
 * at once: with US and French installed, the French Ctrl+A is also Ctrl+Q.
 */
void
nonet_keys_label_menu (GMenu *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (menu)); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (G_MENU_MODEL (menu), i);
      g_autoptr (GMenuModel) section = g_menu_item_get_link (item, G_MENU_LINK_SECTION);

      if (section != NULL)
        {
          nonet_keys_label_menu (G_MENU (section));
          continue;
        }

      label_item (item);
      g_menu_remove (menu, i);
      g_menu_insert_item (menu, i, item);
    }
}

/* The key that is down. It is one for the whole program, since a key can move the focus and go on
 * repeating there.
 */
static struct
{
  guint keycode;
  gconstpointer surface;
  guint32 first_time;
  guint32 last_time;
} down;

/* The window and time are kept since the release may go to a closed dialog or another program. */
static void
note_press (GdkEvent *event)
{
  guint32 time = gdk_event_get_time (event);

  if (gdk_key_event_get_keycode (event) != down.keycode ||
      gdk_event_get_surface (event) != down.surface || time - down.last_time > REPEAT_MS)
    down.first_time = time;

  down.keycode = gdk_key_event_get_keycode (event);
  down.surface = gdk_event_get_surface (event);
  down.last_time = time;
}

static gboolean
on_any_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    note_press (event);
  else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == down.keycode)
    down.keycode = 0;

  return TRUE;
}

/* GTK does not tell a repeat from a press, and a controller misses the releases in popovers. */
static void
watch_keyboard (void)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
  static gulong hook;

  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surface_class)),
                                       0, on_any_event, NULL, NULL);
}

static gboolean
is_repeat (GdkEvent *event)
{
  return gdk_key_event_get_keycode (event) == down.keycode &&
         gdk_event_get_time (event) != down.first_time;
}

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

/* Shift means a note, unless the layout needs it to type the digit. The keypad uses Num Lock. */
static gboolean
means_note (GdkEvent *event)
{
  guint shifted = keyval_at_level (event, 1);

  return (gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK) != 0 &&
         (digit_of_keyval (keyval_at_level (event, 0)) != NOT_A_DIGIT ||
          (shifted >= GDK_KEY_KP_0 && shifted <= GDK_KEY_KP_9));
}

static gboolean
fire_digit (GtkWidget *window, GdkEvent *event)
{
  int digit = nonet_keys_get_digit (event);

  if (digit == NOT_A_DIGIT)
    return FALSE;

  if (is_repeat (event))
    return TRUE;

  if (digit == 0)
    gtk_widget_activate_action (window, "win.erase", NULL);
  else
    gtk_widget_activate_action (window, means_note (event) ? "win.note" : "win.digit", "i", digit);

  return TRUE;
}

static gboolean
fire_mark (GtkWidget *window, GdkEvent *event)
{
  GdkModifierType held = gdk_event_get_modifier_state (event);
  int digit = digit_of_key (event);

  if ((held & COMMAND_MODIFIERS) != GDK_CONTROL_MASK || digit < 1)
    return FALSE;

  return is_repeat (event) ||
         gtk_widget_activate_action (
             window, (held & GDK_SHIFT_MASK) != 0 ? "win.note-color" : "win.corner-mark", "i",
             digit);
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

static const NonetShortcut *
find_shortcut (GdkEvent *event)
{
  GdkModifierType held =
      gdk_event_get_modifier_state (event) & (COMMAND_MODIFIERS | GDK_SHIFT_MASK);
  GdkModifierType commands = held & COMMAND_MODIFIERS;
  guint keyval = latin_keyval (event);
  const NonetShortcut *shortcut;
  int digit;

  if (keyval_at_level (event, 0) == GDK_KEY_KP_Delete)
    keyval = GDK_KEY_Delete;

  /* Shift is part of how a sign such as the question mark is typed. */
  shortcut =
      find_accel (keyval, g_unichar_ispunct (gdk_keyval_to_unicode (keyval)) ? commands : held);
  if (shortcut != NULL)
    return shortcut;

  digit = digit_of_key (event);

  return digit != NOT_A_DIGIT ? find_accel (GDK_KEY_0 + digit, commands) : NULL;
}

static gboolean
fire_shortcut (GtkWidget *window, GdkEvent *event)
{
  const NonetShortcut *shortcut = find_shortcut (event);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (shortcut == NULL)
    return FALSE;

  if (is_repeat (event) && !shortcut->repeats)
    return TRUE;

  return g_action_parse_detailed_name (shortcut->action, &name, &target, NULL) &&
         gtk_widget_activate_action_variant (window, name, target);
}

static gboolean
on_key_pressed (GtkEventController *controller)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (GTK_IS_WINDOW (window) && nonet_compat_has_dialog (GTK_WINDOW (window)))
    return FALSE;

  return fire_digit (window, event) || fire_shortcut (window, event) || fire_mark (window, event);
}

/* Each repeat would press the next button, close the next thing or delete the next game. */
static gboolean
is_unwanted_repeat (GtkEventController *controller, guint keyval)
{
  GtkRoot *root = gtk_widget_get_root (gtk_event_controller_get_widget (controller));

  if (!is_repeat (gtk_event_controller_get_current_event (controller)))
    return FALSE;

  switch (keyval)
    {
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_Escape:
      return TRUE;

    case GDK_KEY_space:
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      return !GTK_IS_EDITABLE (gtk_root_get_focus (root));

    default:
      return FALSE;
    }
}

static GtkEventController *
controller_new (GtkPropagationPhase phase, GCallback on_pressed)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  watch_keyboard ();
  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect (controller, "key-pressed", on_pressed, NULL);

  return controller;
}

GtkEventController *
nonet_keys_controller_new (void)
{
  return controller_new (GTK_PHASE_BUBBLE, G_CALLBACK (on_key_pressed));
}

GtkEventController *
nonet_keys_repeat_filter_new (void)
{
  return controller_new (GTK_PHASE_CAPTURE, G_CALLBACK (is_unwanted_repeat));
}
