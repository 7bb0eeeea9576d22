/* This computer's own network interfaces, as far as they have IPv4. */

#pragma once

#include <glib.h>
#include <netinet/in.h>

/* How a connection came in. Both are zero for one that is not IPv4. */
typedef struct
{
  in_addr_t address; /* this computer's */
  gboolean local;    /* it came from this computer too */
} NonetLocalEnd;

NonetLocalEnd nonet_interfaces_get_local_end (int fd);
/* Whether the interface that had @address has lost it, or its link. */
gboolean nonet_interfaces_is_down (in_addr_t address);
