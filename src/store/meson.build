store_lib = static_library('nonet-store',
  'nonet-autosave.c',
  'nonet-desk.c',
  'nonet-disk.c',
  'nonet-ending.c',
  'nonet-result-log.c',
  'nonet-results.c',
  'nonet-save-file.c',
  'nonet-save-format.c',
  'nonet-save-moves.c',
  'nonet-saved-game.c',
  'nonet-statistics.c',
  'nonet-store.c',
  'nonet-streak.c',
  'nonet-store-key.c',
  dependencies: engine_dep,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: engine_dep)
