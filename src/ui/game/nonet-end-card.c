#include "config.h"

#include "ui/game/nonet-end-card.h"

#include <glib/gi18n.h>

#include "coach/nonet-explanation.h"
#include "solver/nonet-technique.h"
#include "ui/compat/nonet-compat.h"
#include "ui/widgets/nonet-button-layout.h"
#include "ui/widgets/nonet-dates.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-page-link.h"
#include "ui/widgets/nonet-style.h"

#define SMALL_TROPHY 32
#define LARGE_TROPHY 64

struct _NonetEndCard
{
  AdwBin parent_instance;

  GtkOrientable *top;
  GtkWidget *trophy;
  GtkLabel *heading;
  GtkLabel *details;
  GtkLabel *note;
  GtkWidget *practice_button;
  GtkLabel *practice_label;
  GtkWidget *day_box;
  GtkBox *segment_box;
  GtkWidget *segments[NONET_N_STAGES];
  GtkLabel *streak;
  GtkLabel *count;
  GtkBox *button_box;
  GtkWidget *buttons[NONET_N_OFFERS];
  const char *done_labels[NONET_N_OFFERS];

  gboolean roomy;
  guint adapt_source;
};

G_DEFINE_FINAL_TYPE (NonetEndCard, nonet_end_card, ADW_TYPE_BIN)

static void
show_offer (GtkWidget *button, const NonetOffer *offer)
{
  gboolean focused = gtk_widget_is_focus (button);

  gtk_widget_set_visible (button, offer->label != NULL);
  if (offer->label == NULL)
    return;

  nonet_compat_set_button_label (GTK_BUTTON (button), offer->label);
  gtk_widget_set_size_request (button, -1, -1);
  nonet_page_link_set_action (button, offer->action, offer->target);

  if (focused)
    gtk_widget_grab_focus (button);
}

/* The button keeps its width, so that the others stay where they are. */
static void
on_offer_clicked (NonetEndCard *self, GtkWidget *button)
{
  for (int i = 0; i < NONET_N_OFFERS; i++)
    if (self->buttons[i] == button && self->done_labels[i] != NULL)
      {
        int width;

        gtk_widget_measure (button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
        gtk_widget_set_size_request (button, width, -1);
        nonet_compat_set_button_label (GTK_BUTTON (button), self->done_labels[i]);
      }
}

static void
show_practice (NonetEndCard *self, NonetTechnique technique)
{
  gboolean offered = nonet_technique_is_taught (technique);
  g_autofree char *label = NULL;

  gtk_widget_set_visible (self->practice_button, offered);

  if (!offered)
    return;

  /* Translators: a button; %s is a technique, such as "X-Wing" */
  label = g_strdup_printf (_ ("Practice %s"), nonet_coach_get_name (technique));

  gtk_label_set_text (self->practice_label, label);
  nonet_page_link_set_practice (self->practice_button, technique);
}

static void
show_day (NonetEndCard *self, const NonetDayProgress *progress)
{
  g_autofree char *streak = nonet_dates_dup_streak (progress->streak);
  g_autofree char *count = NULL;
  int n_won = 0;

  for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
    {
      nonet_style_set_class (self->segments[stage], "won", progress->won[stage]);
      n_won += progress->won[stage];
    }

  if (progress->day == nonet_day_get_today ())
    /* Translators: how many of the daily stages are finished */
    count = g_strdup_printf (ngettext ("%d of 4 today", "%d of 4 today", n_won), n_won);
  else
    count = g_strdup_printf (ngettext ("%d of 4 that day", "%d of 4 that day", n_won), n_won);

  gtk_label_set_text (self->streak, streak);
  gtk_label_set_text (self->count, count);
  nonet_style_set_class (self->day_box, "complete", n_won == NONET_N_STAGES);
  gtk_widget_set_visible (self->day_box, n_won > 0);
}

/* They matter least, and give their line to the practice or the day. A roomy card has one spare. */
static void
show_details_if_room (NonetEndCard *self)
{
  int n_rivals =
      gtk_widget_get_visible (self->practice_button) + gtk_widget_get_visible (self->day_box);

  gtk_widget_set_visible (GTK_WIDGET (self->details), n_rivals <= (self->roomy ? 1 : 0));
}

static void
adapt (gpointer user_data)
{
  NonetEndCard *self = user_data;
  GtkLabel *labels[] = { self->heading, self->details, self->note, self->practice_label };
  gboolean roomy = self->roomy;

  self->adapt_source = 0;
  show_details_if_room (self);
  nonet_style_set_class (GTK_WIDGET (self), "roomy", roomy);
  gtk_orientable_set_orientation (self->top,
                                  roomy ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_image_set_pixel_size (GTK_IMAGE (self->trophy), roomy ? LARGE_TROPHY : SMALL_TROPHY);
  gtk_widget_set_halign (self->practice_button, roomy ? GTK_ALIGN_CENTER : GTK_ALIGN_START);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (labels[i], "xalign", roomy ? 0.5 : 0.0, "justify",
                  roomy ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, NULL);
}

static void
nonet_end_card_dispose (GObject *object)
{
  g_clear_handle_id (&NONET_END_CARD (object)->adapt_source, g_source_remove);

  G_OBJECT_CLASS (nonet_end_card_parent_class)->dispose (object);
}

static gboolean
nonet_end_card_grab_focus (GtkWidget *widget)
{
  NonetEndCard *self = NONET_END_CARD (widget);

  return gtk_widget_grab_focus (self->buttons[0]) || gtk_widget_grab_focus (self->buttons[1]);
}

static void
nonet_end_card_class_init (NonetEndCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_end_card_dispose;
  widget_class->focus = nonet_focus_move_in_bin;
  widget_class->grab_focus = nonet_end_card_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/game/nonet-end-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, top);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, trophy);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, heading);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, details);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, note);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, practice_button);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, practice_label);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, day_box);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, segment_box);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, streak);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, count);
  gtk_widget_class_bind_template_child (widget_class, NonetEndCard, button_box);
}

static void
nonet_end_card_init (NonetEndCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->button_box), nonet_button_layout_new ());

  for (NonetLevel stage = 0; stage < NONET_N_STAGES; stage++)
    {
      self->segments[stage] = g_object_new (ADW_TYPE_BIN, "css-name", "segment", NULL);
      gtk_box_append (self->segment_box, self->segments[stage]);
    }

  for (int i = 0; i < NONET_N_OFFERS; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, NULL);
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_offer_clicked), self);
      gtk_box_append (self->button_box, self->buttons[i]);
    }

  gtk_widget_add_css_class (self->buttons[0], "suggested-action");
}

/* The focus lands on the first button, so a screen reader tells the rest from there. */
static void
describe_first_button (NonetEndCard *self)
{
  if (gtk_widget_get_visible (self->day_box))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->buttons[0]),
                                    GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->heading,
                                    self->details, self->note, self->streak, self->count, NULL, -1);
  else
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->buttons[0]),
                                    GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->heading,
                                    self->details, self->note, NULL, -1);
}

void
nonet_end_card_take (NonetEndCard *self, NonetEnding *ending)
{
  g_autofree char *heading = ending->heading;
  g_autofree char *details = ending->details;
  g_autofree char *note = ending->note;

  gtk_widget_set_visible (self->trophy, ending->trophy);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->details, details);
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  show_practice (self, ending->practice);
  show_day (self, &ending->day);
  show_details_if_room (self);
  describe_first_button (self);

  for (int i = 0; i < NONET_N_OFFERS; i++)
    {
      show_offer (self->buttons[i], &ending->offers[i]);
      self->done_labels[i] = ending->offers[i].done;
    }
}

/* Widgets may not change their size in the middle of a layout. */
void
nonet_end_card_set_roomy (NonetEndCard *self, gboolean roomy)
{
  if (roomy != self->roomy && self->adapt_source == 0)
    self->adapt_source = g_idle_add_once (adapt, self);

  self->roomy = roomy;
}
