/* The addresses of this computer, read from its network interfaces. Nothing is sent. */

#pragma once

#include <glib.h>
#include <ifaddrs.h>

G_BEGIN_DECLS

/* Those IPv4 addresses in @interfaces that another computer could use, the likeliest first. */
GStrv nonet_interfaces_pick (const struct ifaddrs *interfaces);
/* The same for this computer's. */
GStrv nonet_interfaces_list (void);

G_END_DECLS
