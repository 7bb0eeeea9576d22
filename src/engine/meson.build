engine_uses = [generator_dep, coach_dep, formats_dep, daily_dep, gio_dep]

if pictures
  engine_uses += pictures_dep
endif

bank_resource = gnome.compile_resources('nonet-bank-resource',
  'nonet-bank.gresource.xml',
  c_name: 'nonet_bank',
  source_dir: meson.project_source_root() / 'data' / 'practice',
)

engine_lib = static_library('nonet-engine',
  bank_resource,
  'nonet-bank.c',
  'nonet-batch.c',
  'nonet-clock.c',
  'nonet-collection-item.c',
  'nonet-collection.c',
  'nonet-deal-cache.c',
  'nonet-drill.c',
  'nonet-editor.c',
  'nonet-embargo.c',
  'nonet-examples.c',
  'nonet-exercise.c',
  'nonet-game-state.c',
  'nonet-game.c',
  'nonet-history.c',
  'nonet-job.c',
  'nonet-no-pictures.c',
  'nonet-question.c',
  'nonet-review.c',
  'nonet-selection.c',
  'nonet-tutor.c',
  'nonet-verdict.c',
  dependencies: engine_uses,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: engine_uses)

executable('extend-bank',
  meson.project_source_root() / 'data' / 'practice' / 'extend-bank.c',
  dependencies: engine_dep,
)
