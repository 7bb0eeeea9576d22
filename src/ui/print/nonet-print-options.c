#include "config.h"

#include "ui/print/nonet-print-options.h"

#include "core/nonet-category.h"
#include "ui/widgets/nonet-settings.h"

/* In the order of the form. */
static const int per_page_values[] = { 1, 2, 4, 6 };
static const char *const per_page_ids[] = { "1", "2", "4", "6", NULL };
static const char *const paper_ids[] = { "a4", "letter", NULL };

struct _NonetPrintOptions
{
  AdwBin parent_instance;

  AdwComboRow *source;
  GtkWidget *entries_row;
  GtkSwitch *entries;
  GtkWidget *batch_group;
  GtkSpinButton *count;
  GtkBox *mode_box;
  GtkBox *level_box;
  AdwComboRow *per_page;
  AdwComboRow *paper;
  GtkSwitch *solutions;

  NonetPrintSource offered;
  GtkCheckButton *modes[NONET_N_MODES];
  GtkCheckButton *levels[NONET_N_LEVELS];
};

G_DEFINE_FINAL_TYPE (NonetPrintOptions, nonet_print_options, ADW_TYPE_BIN)

static guint changed_signal;

static guint
get_checked (GtkCheckButton **buttons, int n_buttons)
{
  guint bits = 0;

  for (int i = 0; i < n_buttons; i++)
    if (gtk_check_button_get_active (buttons[i]))
      bits |= 1U << i;

  return bits;
}

static NonetPrintSource
get_source (NonetPrintOptions *self)
{
  NonetPrintSource source = adw_combo_row_get_selected (self->source);

  return source > NONET_PRINT_DAILY ? self->offered : source;
}

static void
on_changed (NonetPrintOptions *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_category_toggled (GtkCheckButton *button, NonetPrintOptions *self)
{
  NonetPrintChoice choice = nonet_print_options_get_choice (self);

  if (choice.modes == 0 || choice.levels == 0)
    gtk_check_button_set_active (button, TRUE);
  else
    on_changed (self);
}

/* Any other id is the paper's default, which follows the locale. */
static gboolean
id_to_position (GValue *value, GVariant *id, gpointer data)
{
  const char *const *ids = data;

  g_value_set_uint (value, nonet_paper_get_for_locale ());
  for (guint i = 0; ids[i] != NULL; i++)
    if (g_str_equal (ids[i], g_variant_get_string (id, NULL)))
      g_value_set_uint (value, i);

  return TRUE;
}

static GVariant *
position_to_id (const GValue *value, const GVariantType *type, gpointer data)
{
  const char *const *ids = data;

  return g_variant_new_string (ids[g_value_get_uint (value)]);
}

static void
bind_setting (AdwComboRow *row, const char *key, const char *const *ids)
{
  g_settings_unbind (row, "selected");
  g_settings_bind_with_mapping (nonet_settings_get (), key, row, "selected",
                                G_SETTINGS_BIND_DEFAULT, id_to_position, position_to_id,
                                (gpointer)ids, NULL);
}

/* A single puzzle and a set each keep their own number to a page. */
static void
on_source_changed (NonetPrintOptions *self)
{
  NonetPrintSource source = get_source (self);

  gtk_widget_set_visible (self->entries_row, source == NONET_PRINT_CURRENT);
  gtk_widget_set_visible (self->batch_group, source == NONET_PRINT_NEW);
  bind_setting (self->per_page,
                source == NONET_PRINT_CURRENT ? "print-single-per-page" : "print-set-per-page",
                per_page_ids);
  on_changed (self);
}

static GtkCheckButton *
add_check (NonetPrintOptions *self, GtkBox *box, const char *name, gboolean active)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", name, "active", active, NULL);

  g_signal_connect (button, "toggled", G_CALLBACK (on_category_toggled), self);
  gtk_box_append (box, button);

  return GTK_CHECK_BUTTON (button);
}

static void
nonet_print_options_class_init (NonetPrintOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", NONET_TYPE_PRINT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/print/nonet-print-options.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, source);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, entries_row);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, entries);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, batch_group);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, count);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, mode_box);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, level_box);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, per_page);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, paper);
  gtk_widget_class_bind_template_child (widget_class, NonetPrintOptions, solutions);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
nonet_print_options_init (NonetPrintOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (NonetMode mode = 0; mode < NONET_N_MODES; mode++)
    self->modes[mode] = add_check (self, self->mode_box, nonet_mode_get_name (mode),
                                   mode == NONET_CATEGORY_DEFAULT.mode);
  for (NonetLevel level = 0; level < NONET_N_LEVELS; level++)
    self->levels[level] = add_check (self, self->level_box, nonet_level_get_name (level),
                                     level == NONET_CATEGORY_DEFAULT.level);

  bind_setting (self->paper, "print-paper", paper_ids);
  g_settings_bind (nonet_settings_get (), "print-solutions", self->solutions, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (self->source, "notify::selected", G_CALLBACK (on_source_changed), self);
  on_source_changed (self);
}

void
nonet_print_options_offer (NonetPrintOptions *self, NonetPrintSource source, const char *name)
{
  self->offered = source;
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->source)), name);
  adw_combo_row_set_selected (self->source, NONET_PRINT_DAILY + 1);
}

NonetPrintChoice
nonet_print_options_get_choice (NonetPrintOptions *self)
{
  return (NonetPrintChoice){
    .source = get_source (self),
    .with_entries = gtk_switch_get_active (self->entries),
    .modes = get_checked (self->modes, NONET_N_MODES),
    .levels = get_checked (self->levels, NONET_N_LEVELS),
    .count = gtk_spin_button_get_value_as_int (self->count),
    .per_page = per_page_values[adw_combo_row_get_selected (self->per_page)],
    .paper = adw_combo_row_get_selected (self->paper),
    .with_solutions = gtk_switch_get_active (self->solutions),
  };
}
