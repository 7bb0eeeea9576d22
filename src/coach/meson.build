coach_lib = static_library('nonet-coach',
  'nonet-advice.c',
  'nonet-explanation.c',
  'nonet-names.c',
  'nonet-path.c',
  'nonet-survey.c',
  'nonet-tell-cages.c',
  'nonet-tell-clashes.c',
  'nonet-tell-forty-five.c',
  'nonet-tell-locked.c',
  'nonet-tell-singles.c',
  'nonet-tell-subsets.c',
  'nonet-tell-totals.c',
  'nonet-teller.c',
  dependencies: solver_dep,
)

coach_dep = declare_dependency(link_with: coach_lib, dependencies: solver_dep)
