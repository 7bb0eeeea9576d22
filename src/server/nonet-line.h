/* NonetLine: one connection, as an input stream that gives out only so much, for only so long.
 *
 * libsoup bounds neither the time that a peer may take nor a message that comes in fragments. It
 * reads through a line, so the bounds hold before anything is buffered.
 */

#pragma once

#include "server/nonet-visitors.h"

G_BEGIN_DECLS

#define NONET_TYPE_LINE (nonet_line_get_type ())

G_DECLARE_FINAL_TYPE (NonetLine, nonet_line, NONET, LINE, GFilterInputStream)

/* @stream is the connection of @socket, or TLS over it. */
NonetLine *nonet_line_new (GSocket *socket, GIOStream *stream);
/* For reading through the line, and writing past it. */
GIOStream *nonet_line_dup_stream (NonetLine *self);

/* A line does not watch its own descriptor: it has to be woken when input comes. */
int nonet_line_get_fd (NonetLine *self);
void nonet_line_wake (NonetLine *self);
/* Once it is closed, lets go of its visitor and of the sources that would keep it alive. */
void nonet_line_release (NonetLine *self);

/* Counts the line among the connections of @visitor, which may be NULL. */
void nonet_line_set_visitor (NonetLine *self, NonetVisitor *visitor);
NonetVisitor *nonet_line_get_visitor (NonetLine *self);

/* Each replaces what was allowed before. */
void nonet_line_allow_bytes (NonetLine *self, gint64 bytes);
void nonet_line_allow_time (NonetLine *self, gint64 milliseconds);

gboolean nonet_line_is_overdue (NonetLine *self);
/* Whether the peer has stopped reading what it is sent. */
gboolean nonet_line_is_clogged (NonetLine *self);
/* Whoever reads the line then finds its end, and lets go of it. */
void nonet_line_cut (NonetLine *self);

G_END_DECLS
