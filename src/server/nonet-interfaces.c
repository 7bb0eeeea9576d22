#include "config.h"

#include "server/nonet-interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>

NonetLocalEnd
nonet_interfaces_get_local_end (int fd)
{
  struct sockaddr_in own = { 0 };
  struct sockaddr_in peer = { 0 };

  if (getsockname (fd, (struct sockaddr *)&own, &(socklen_t){ sizeof own }) != 0 ||
      getpeername (fd, (struct sockaddr *)&peer, &(socklen_t){ sizeof peer }) != 0 ||
      own.sin_family != AF_INET)
    return (NonetLocalEnd){ 0 };

  return (NonetLocalEnd){ own.sin_addr.s_addr,
                          own.sin_addr.s_addr == peer.sin_addr.s_addr ||
                              ntohl (peer.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET };
}

gboolean
nonet_interfaces_is_down (in_addr_t address)
{
  struct ifaddrs *interfaces;
  gboolean running = FALSE;

  if (getifaddrs (&interfaces) != 0)
    return FALSE;

  for (const struct ifaddrs *entry = interfaces; entry != NULL; entry = entry->ifa_next)
    running |= entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
               ((const struct sockaddr_in *)entry->ifa_addr)->sin_addr.s_addr == address &&
               (entry->ifa_flags & IFF_RUNNING) != 0;

  freeifaddrs (interfaces);

  return !running;
}
