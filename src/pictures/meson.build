pictures_deps = [
  solver_dep,
  gio_dep,
  math_dep,
  dependency('cairo'),
]

pictures_lib = static_library('nonet-pictures',
  'nonet-contour.c',
  'nonet-decode.c',
  'nonet-glyph.c',
  'nonet-image.c',
  'nonet-lattice.c',
  'nonet-patch.c',
  'nonet-pens.c',
  'nonet-picture.c',
  'nonet-cell-image.c',
  'nonet-reading.c',
  'nonet-signs.c',
  'nonet-squares.c',
  'nonet-straighten.c',
  'nonet-typeface.c',
  dependencies: [pictures_deps, pixbuf_dep.partial_dependency(compile_args: true, includes: true)],
)

pictures_dep = declare_dependency(link_with: pictures_lib, dependencies: pictures_deps)
