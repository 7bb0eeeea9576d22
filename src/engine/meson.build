engine_uses = [generator_dep, formats_dep, gio_dep]

engine_lib = static_library('nonet-engine',
  'nonet-clock.c',
  'nonet-day.c',
  'nonet-game.c',
  'nonet-game-hint.c',
  'nonet-history.c',
  'nonet-jobs.c',
  'nonet-progress.c',
  'nonet-selection.c',
  dependencies: engine_uses,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: engine_uses)
