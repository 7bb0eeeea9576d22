#include "config.h"

#include "ui/account/nonet-join-question.h"

#include <glib/gi18n.h>

#include "ui/compat/nonet-compat.h"

struct _NonetJoinQuestion
{
  GObject parent_instance;

  const NonetServices *services;
  gboolean asking;
};

G_DEFINE_FINAL_TYPE (NonetJoinQuestion, nonet_join_question, G_TYPE_OBJECT)

static void
answer (NonetJoinQuestion *self, NonetJoining joining)
{
  nonet_sync_set_joining (self->services->sync, joining);
  self->asking = FALSE;
}

static void
on_declined (GObject *self)
{
  answer (NONET_JOIN_QUESTION (self), NONET_JOINING_NO);
}

static void
on_confirmed (GObject *self)
{
  answer (NONET_JOIN_QUESTION (self), NONET_JOINING_YES);
}

static void
ask_if_open (NonetJoinQuestion *self)
{
  if (self->asking || nonet_account_get_joining (self->services->account) != NONET_JOINING_ASK ||
      !nonet_sync_has_unowned (self->services->sync))
    return;

  self->asking = TRUE;
  nonet_compat_ask (self->services->window, _ ("Add Signed-Out Play to Your Account?"),
                    _ ("This computer has results or lessons from signed-out play. Add them "
                       "only if they are yours. Otherwise they stay here, and show while nobody "
                       "is signed in."),
                    _ ("_Keep Separate"), _ ("_Add"), on_declined, on_confirmed, G_OBJECT (self));
}

static void
nonet_join_question_class_init (NonetJoinQuestionClass *klass)
{
}

static void
nonet_join_question_init (NonetJoinQuestion *self)
{
}

GObject *
nonet_join_question_new (const NonetServices *services)
{
  NonetJoinQuestion *self = g_object_new (NONET_TYPE_JOIN_QUESTION, NULL);

  self->services = services;
  g_signal_connect_object (services->sync, "changed", G_CALLBACK (ask_if_open), self,
                           G_CONNECT_SWAPPED);

  return G_OBJECT (self);
}
