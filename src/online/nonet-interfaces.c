#include "config.h"

#include "online/nonet-interfaces.h"

#include <arpa/inet.h>
#include <net/if.h>

static gboolean
is_usable (const struct ifaddrs *entry)
{
  return entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
         (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
}

/* Ethernet and Wi-Fi, as against tunnels and the bridges of containers. */
static gboolean
is_physical (const struct ifaddrs *entry)
{
  return g_regex_match_simple ("^(en|eth|wl)", entry->ifa_name, 0, 0);
}

static void
add_addresses (GStrvBuilder *builder, const struct ifaddrs *interfaces, gboolean physical)
{
  char text[INET_ADDRSTRLEN];

  for (const struct ifaddrs *entry = interfaces; entry != NULL; entry = entry->ifa_next)
    if (is_usable (entry) && is_physical (entry) == physical)
      {
        const struct sockaddr_in *address = (const struct sockaddr_in *)entry->ifa_addr;

        g_strv_builder_add (builder, inet_ntop (AF_INET, &address->sin_addr, text, sizeof text));
      }
}

GStrv
nonet_interfaces_pick (const struct ifaddrs *interfaces)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  add_addresses (builder, interfaces, TRUE);
  add_addresses (builder, interfaces, FALSE);

  return g_strv_builder_end (builder);
}

GStrv
nonet_interfaces_list (void)
{
  struct ifaddrs *interfaces = NULL;
  GStrv addresses;

  if (getifaddrs (&interfaces) != 0)
    return nonet_interfaces_pick (NULL);

  addresses = nonet_interfaces_pick (interfaces);
  freeifaddrs (interfaces);

  return addresses;
}
