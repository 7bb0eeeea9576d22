#include "config.h"

#include "online/nonet-seat-request.h"

#include "online/nonet-battle-socket.h"
#include "online/nonet-online-error.h"

typedef struct
{
  char *server;
  guint timeout;
  NonetTrust *trust;
  GCancellable *cancellable;
  NonetSeatRequestFunc func;
  gpointer data;
} SeatRequest;

static void
seat_request_free (SeatRequest *self)
{
  g_free (self->server);
  g_clear_object (&self->trust);
  g_object_unref (self->cancellable);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SeatRequest, seat_request_free)

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (SeatRequest) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = NULL;
  NonetTicket ticket;

  /* Finishing could ask the player about the certificate of a server that they no longer want. */
  if (g_cancellable_is_cancelled (self->cancellable) && g_task_had_error (G_TASK (result)))
    return;

  answer = nonet_http_send_finish (result, &error);
  if (answer != NULL && !nonet_wire_get_ticket (answer, &ticket, NULL))
    nonet_online_fail (&error, NONET_ONLINE_ERROR_MALFORMED);

  if (!g_cancellable_is_cancelled (self->cancellable))
    self->func (self->data, error == NULL ? &ticket : NULL, error);
  else if (error == NULL)
    nonet_battle_socket_leave (nonet_battle_socket_new (self->server, ticket.token, self->timeout,
                                                        self->trust, NULL, NULL));
}

void
nonet_seat_request_send (const NonetHttpRequest *request,
                         GCancellable *cancellable,
                         NonetSeatRequestFunc func,
                         gpointer data)
{
  SeatRequest *self = g_new (SeatRequest, 1);

  *self = (SeatRequest){
    g_strdup (request->server), request->timeout, NULL, g_object_ref (cancellable), func, data
  };
  g_set_object (&self->trust, request->trust);
  nonet_http_send_async (request, NULL, on_answered, self);
}
