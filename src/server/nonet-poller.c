#include "config.h"

#include "server/nonet-poller.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/epoll.h>

#define BATCH 512

struct _NonetPoller
{
  int fd;
  guint source_id;
};

static gboolean
wake_lines (int fd, GIOCondition condition, gpointer data)
{
  struct epoll_event events[BATCH];
  int count = epoll_wait (fd, events, BATCH, 0);

  for (int i = 0; i < count; i++)
    nonet_line_wake (events[i].data.ptr);

  return G_SOURCE_CONTINUE;
}

NonetPoller *
nonet_poller_new (void)
{
  NonetPoller *self = g_new (NonetPoller, 1);

  self->fd = epoll_create1 (EPOLL_CLOEXEC);
  if (self->fd < 0)
    g_error ("Cannot watch connections: %s", g_strerror (errno));

  self->source_id = g_unix_fd_add (self->fd, G_IO_IN, wake_lines, NULL);
  return self;
}

void
nonet_poller_free (NonetPoller *self)
{
  g_source_remove (self->source_id);
  close (self->fd);
  g_free (self);
}

void
nonet_poller_add (NonetPoller *self, NonetLine *line)
{
  struct epoll_event event = { EPOLLIN | EPOLLET, { .ptr = line } };

  if (epoll_ctl (self->fd, EPOLL_CTL_ADD, nonet_line_get_fd (line), &event) != 0)
    nonet_line_cut (line);
}

void
nonet_poller_remove (NonetPoller *self, NonetLine *line)
{
  epoll_ctl (self->fd, EPOLL_CTL_DEL, nonet_line_get_fd (line), NULL);
}
