solver_lib = static_library('nonet-solver',
  'nonet-search-guess.c',
  'nonet-search-narrow.c',
  'nonet-search-state.c',
  'nonet-search-sums.c',
  'nonet-search.c',
  dependencies: core_dep,
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  dependencies: core_dep,
)
