formats_lib = static_library('nonet-formats',
  'nonet-format-json.c',
  'nonet-format-line.c',
  'nonet-format.c',
  'nonet-json-member.c',
  'nonet-json-scanner.c',
  'nonet-json.c',
  'nonet-link.c',
  'nonet-reader.c',
  'nonet-source.c',
  'nonet-writer.c',
  dependencies: [core_dep, gio_dep, json_dep],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  dependencies: [core_dep, gio_dep, json_dep],
)
