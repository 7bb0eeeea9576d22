coach_lib = static_library('nonet-coach',
  'nonet-explanation.c',
  'nonet-names.c',
  'nonet-tell-singles.c',
  'nonet-teller.c',
  dependencies: solver_dep,
)

coach_dep = declare_dependency(link_with: coach_lib, dependencies: solver_dep)
