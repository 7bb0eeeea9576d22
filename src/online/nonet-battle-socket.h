/* NonetBattleSocket: the WebSocket of one seat. It pings, notices silence, and connects again after
 * every failure, more slowly each time, until it is freed.
 */

#pragma once

#include "online/nonet-trust.h"
#include "protocol/nonet-event.h"
#include "protocol/nonet-request.h"

typedef struct _NonetBattleSocket NonetBattleSocket;

/* Gets a valid @event, and may take what that owns; or else the @error with which the connection,
 * or a try at one, failed. It may free the socket.
 */
typedef void (*NonetBattleSocketFunc) (gpointer data, NonetEvent *event, const GError *error);

/* @timeout is how many milliseconds the server may stay silent. @trust may be NULL. */
NonetBattleSocket *nonet_battle_socket_new (const char *server,
                                            const char *token,
                                            guint timeout,
                                            NonetTrust *trust,
                                            NonetBattleSocketFunc func,
                                            gpointer data);
/* What was sent still goes out. */
void nonet_battle_socket_free (NonetBattleSocket *self);
/* Gives the seat up and frees the socket, which calls back no more. Without a connection it makes
 * one more try at one.
 */
void nonet_battle_socket_leave (NonetBattleSocket *self);

/* Does nothing while there is no connection, and never calls back. */
void nonet_battle_socket_send (NonetBattleSocket *self, const NonetRequest *request);
