solver_lib = static_library('nonet-solver',
  'nonet-hint.c',
  'nonet-position.c',
  'nonet-search-guess.c',
  'nonet-search-narrow.c',
  'nonet-search-state.c',
  'nonet-search-sums.c',
  'nonet-search.c',
  'nonet-solver.c',
  'nonet-sum.c',
  'nonet-technique.c',
  'techniques/nonet-cages.c',
  'techniques/nonet-forty-five.c',
  'techniques/nonet-leftovers.c',
  'techniques/nonet-locked.c',
  'techniques/nonet-singles.c',
  'techniques/nonet-subsets.c',
  dependencies: core_dep,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  dependencies: core_dep,
)
