#include "config.h"

#include "ui/pages/nonet-notice.h"

#include "ui/compat/nonet-screen-reader.h"
#include "ui/learn/nonet-link.h"

struct _NonetNotice
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkWidget *offer_button;
};

G_DEFINE_FINAL_TYPE (NonetNotice, nonet_notice, ADW_TYPE_BIN)

static void
nonet_notice_class_init (NonetNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/pages/nonet-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetNotice, label);
  gtk_widget_class_bind_template_child (widget_class, NonetNotice, offer_button);
  gtk_widget_class_bind_template_callback (widget_class, nonet_notice_clear);
}

static void
nonet_notice_init (NonetNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nonet_notice_show (NonetNotice *self, const char *text)
{
  g_return_if_fail (NONET_IS_NOTICE (self));

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->offer_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  nonet_compat_announce (GTK_WIDGET (self), text);
}

void
nonet_notice_offer (NonetNotice *self,
                    const char *text,
                    const char *label,
                    const char *action,
                    const char *id)
{
  g_return_if_fail (NONET_IS_NOTICE (self));

  gtk_label_set_text (self->label, text);
  gtk_button_set_label (GTK_BUTTON (self->offer_button), label);
  nonet_link_set (self->offer_button, action, id);
  gtk_widget_set_visible (self->offer_button, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
nonet_notice_clear (NonetNotice *self)
{
  g_return_if_fail (NONET_IS_NOTICE (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
