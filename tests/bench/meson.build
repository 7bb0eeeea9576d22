executable('bench-results', 'bench-results.c', dependencies: ui_dep)
