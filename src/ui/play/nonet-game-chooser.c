#include "config.h"

#include "ui/play/nonet-game-chooser.h"

#include "coach/nonet-explanation.h"
#include "engine/nonet-examples.h"
#include "formats/nonet-reader.h"
#include "generator/nonet-recipe.h"
#include "solver/nonet-technique.h"
#include "ui/widgets/nonet-settings.h"
#include "ui/widgets/nonet-thumbnail.h"

#define THUMBNAIL_SIZE 68

struct _NonetGameChooser
{
  GtkPopover parent_instance;

  GtkStack *pages;
  GtkWidget *main_page;
  GtkBox *mode_box;
  GtkBox *level_box;
  GtkWidget *start_button;
  GtkWidget *technique_page;
  GtkLabel *mode_label;
  GtkScrolledWindow *technique_window;

  GtkToggleButton *modes[NONET_N_MODES];
  GtkToggleButton *levels[NONET_N_LEVELS];
};

G_DEFINE_FINAL_TYPE (NonetGameChooser, nonet_game_chooser, GTK_TYPE_POPOVER)

GtkWidget *
nonet_game_chooser_example_new (NonetMode mode)
{
  g_autoptr (GInputStream) stream =
      g_resources_open_stream ("/app/nonet/Nonet/play/mode-examples.jsonl", 0, NULL);
  g_autoptr (NonetReader) reader = nonet_reader_new (stream);
  GtkWidget *thumbnail =
      g_object_new (NONET_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE, "height-request",
                    THUMBNAIL_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (NonetPuzzle) example = NULL;

  /* The file has a line for each mode, in order. */
  for (NonetMode line = 0; line <= mode; line++)
    {
      g_clear_pointer (&example, nonet_puzzle_unref);
      example = nonet_reader_next (reader, NULL, NULL);
    }

  nonet_thumbnail_set (NONET_THUMBNAIL (thumbnail), example, NULL);

  return thumbnail;
}

static GtkWidget *
mode_face_new (NonetMode mode)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "label", nonet_mode_get_name (mode), "xalign", 0.0, NULL);
  GtkWidget *rule = g_object_new (GTK_TYPE_LABEL, "label", nonet_mode_get_rule (mode), "xalign",
                                  0.0, "wrap", TRUE, "max-width-chars", 24, NULL);

  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (name, "heading");
  gtk_widget_add_css_class (rule, "body");

  gtk_box_append (GTK_BOX (texts), name);
  gtk_box_append (GTK_BOX (texts), rule);
  gtk_box_append (GTK_BOX (face), nonet_game_chooser_example_new (mode));
  gtk_box_append (GTK_BOX (face), texts);

  return face;
}

static GtkToggleButton *
add_choice (GtkBox *box, GtkWidget *child, const char *name)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (box));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "group", first, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_box_append (box, button);

  return GTK_TOGGLE_BUTTON (button);
}

static void
add_choices (NonetGameChooser *self)
{
  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    {
      self->modes[mode] =
          add_choice (self->mode_box, mode_face_new (mode), nonet_mode_get_name (mode));
      gtk_widget_add_css_class (GTK_WIDGET (self->modes[mode]), "flat");
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->modes[mode]),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      nonet_mode_get_rule (mode), -1);
    }

  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    {
      const char *name = nonet_level_get_name (level);

      self->levels[level] = add_choice (self->level_box, gtk_label_new (name), name);
      gtk_widget_set_hexpand (GTK_WIDGET (self->levels[level]), TRUE);
    }
}

static int
find_active (GtkToggleButton **buttons, int n_buttons)
{
  int active = n_buttons - 1;

  while (active > 0 && !gtk_toggle_button_get_active (buttons[active]))
    active--;

  return active;
}

static void
on_start_clicked (NonetGameChooser *self)
{
  g_autofree char *id = nonet_category_dup_id ((NonetCategory){
      find_active (self->modes, NONET_N_MODES), find_active (self->levels, NONET_N_LEVELS) });

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "app.new-game", "s", id);
}

static GtkWidget *
technique_button_new (NonetGameChooser *self, NonetTechnique technique, NonetMode mode)
{
  const char *name = nonet_coach_get_name (technique);
  const char *level_name = nonet_level_get_name (nonet_recipe_find_first_level (technique));
  g_autofree char *id =
      g_strconcat (nonet_mode_get_id (mode), "-", nonet_technique_get_id (technique), NULL);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *level = gtk_label_new (level_name);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "action-target",
                    g_variant_new_string (id), "action-name", "app.new-game-with", NULL);

  gtk_box_append (GTK_BOX (face), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                                "hexpand", TRUE, "wrap", TRUE, NULL));
  gtk_box_append (GTK_BOX (face), level);
  gtk_widget_add_css_class (face, "body");
  gtk_widget_add_css_class (level, "dim-label");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, level_name, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), self);

  return button;
}

static void
show_techniques (NonetGameChooser *self)
{
  NonetMode mode = find_active (self->modes, NONET_N_MODES);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (NonetTechnique technique = 0; technique < NONET_N_TECHNIQUES; technique++)
    if (nonet_examples_is_common (technique, mode))
      gtk_box_append (GTK_BOX (list), technique_button_new (self, technique, mode));

  gtk_label_set_label (self->mode_label, nonet_mode_get_name (mode));
  gtk_scrolled_window_set_child (self->technique_window, list);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (list)), TRUE);
  gtk_stack_set_visible_child (self->pages, self->technique_page);
  gtk_widget_grab_focus (gtk_widget_get_first_child (list));
}

static void
show_main_page (NonetGameChooser *self)
{
  gtk_stack_set_visible_child (self->pages, self->main_page);
  gtk_widget_grab_focus (self->start_button);
}

static void
nonet_game_chooser_show (GtkWidget *widget)
{
  NonetGameChooser *self = NONET_GAME_CHOOSER (widget);
  NonetCategory category = nonet_settings_get_last_category ();

  gtk_toggle_button_set_active (self->modes[category.mode], TRUE);
  gtk_toggle_button_set_active (self->levels[category.level], TRUE);

  GTK_WIDGET_CLASS (nonet_game_chooser_parent_class)->show (widget);

  show_main_page (self);
}

static void
nonet_game_chooser_class_init (NonetGameChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = nonet_game_chooser_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/play/nonet-game-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, pages);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, main_page);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, mode_box);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, level_box);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, start_button);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, technique_page);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, mode_label);
  gtk_widget_class_bind_template_child (widget_class, NonetGameChooser, technique_window);
  gtk_widget_class_bind_template_callback (widget_class, show_techniques);
  gtk_widget_class_bind_template_callback (widget_class, show_main_page);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static void
nonet_game_chooser_init (NonetGameChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_choices (self);
}
