server_lib = static_library('nonet-server',
  'database/nonet-archive.c',
  'database/nonet-database.c',
  'database/nonet-room-rows.c',
  'nonet-api.c',
  'nonet-channel.c',
  'nonet-dealer.c',
  'nonet-limits.c',
  'nonet-line.c',
  'nonet-listener.c',
  'nonet-lobby.c',
  'nonet-poller.c',
  'nonet-room.c',
  'nonet-secrets.c',
  'nonet-server.c',
  'nonet-table.c',
  'nonet-visitors.c',
  dependencies: [protocol_dep, generator_dep, soup_dep, sqlite_dep],
)

server_dep = declare_dependency(
  link_with: server_lib,
  dependencies: [protocol_dep, generator_dep, soup_dep, sqlite_dep],
)

nonet_server = executable('nonet-server', 'main.c', dependencies: server_dep, install: true)

configure_file(
  input: 'nonet-server.service.in',
  output: 'nonet-server.service',
  configuration: {'bindir': bindir},
  install_dir: prefix / 'lib' / 'systemd' / 'system',
)
