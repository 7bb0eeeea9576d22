# Each is a source, and also a template if one lies beside it.
ui_parts = [
  'daily/nonet-daily-layout',
  'daily/nonet-daily-page',
  'daily/nonet-day-summary',
  'daily/nonet-month-view',
  'daily/nonet-stage-card',
  'editor/nonet-editor-page',
  'editor/nonet-picture-view',
  'game/nonet-advice-bar',
  'game/nonet-announcer',
  'game/nonet-cage-help',
  'game/nonet-end-card',
  'game/nonet-game-actions',
  'game/nonet-game-layout',
  'game/nonet-game-popover',
  'game/nonet-game-view',
  'game/nonet-notice',
  'game/nonet-rules-panel',
  'game/nonet-status-bar',
  'game/nonet-step-list',
  'game/nonet-techniques-dialog',
  'learn/nonet-learn-page',
  'learn/nonet-lesson-page',
  'learn/nonet-reference-page',
  'learn/nonet-technique-page',
  'open/nonet-collection-page',
  'open/nonet-collection-route',
  'open/nonet-collection-row',
  'open/nonet-opening',
  'play/nonet-continue-page',
  'play/nonet-continue-row',
  'play/nonet-game-chooser',
  'play/nonet-play-page',
  'play/nonet-solo-ending',
  'print/nonet-print-dialog',
  'print/nonet-print-options',
  'print/nonet-print-preview',
  'review/nonet-past-page',
  'review/nonet-review-page',
  'review/nonet-review-row',
  'review/nonet-walkthrough-page',
  'share/nonet-share',
  'shell/nonet-application',
  'shell/nonet-help',
  'shell/nonet-pages',
  'shell/nonet-preferences',
  'shell/nonet-window',
  'statistics/nonet-level-table',
  'statistics/nonet-statistics-page',
  'statistics/nonet-time-plot',
  'widgets/nonet-advice-card',
  'widgets/nonet-board-view',
  'widgets/nonet-button-layout',
  'widgets/nonet-canvas',
  'widgets/nonet-cell-label',
  'widgets/nonet-dates',
  'widgets/nonet-focus',
  'widgets/nonet-game-board',
  'widgets/nonet-key-grid',
  'widgets/nonet-keys',
  'widgets/nonet-language',
  'widgets/nonet-navigator',
  'widgets/nonet-pad',
  'widgets/nonet-page-link',
  'widgets/nonet-puzzle-row',
  'widgets/nonet-settings',
  'widgets/nonet-spinner',
  'widgets/nonet-study-layout',
  'widgets/nonet-style',
  'widgets/nonet-thumbnail',
  'widgets/nonet-toast',
  'widgets/nonet-tool-face',
  'widgets/nonet-zoom',
]

# Everything is written to the oldest versions. Only compat may call what is newer.
oldest = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
]
nothing_newer = [
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

compat_lib = static_library('nonet-compat',
  'compat/nonet-compat.c',
  'compat/nonet-dialog.c',
  'compat/nonet-screen-reader.c',
  c_args: oldest,
  include_directories: src_inc,
  dependencies: [gtk_dep, adwaita_dep],
)

ui_uses = [store_dep, render_dep, gtk_dep, adwaita_dep, math_dep]

if online
  ui_uses += online_dep
  ui_parts += [
    'account/nonet-account-page',
    'account/nonet-browser-step',
    'account/nonet-join-question',
    'account/nonet-privacy-group',
    'account/nonet-sign-in-page',
    'account/nonet-trust-prompt',
    'friends/nonet-account-section',
    'friends/nonet-battle-bar',
    'friends/nonet-battle-route',
    'friends/nonet-battle-words',
    'friends/nonet-category-group',
    'friends/nonet-contact-list',
    'friends/nonet-friend-list-page',
    'friends/nonet-friends-page',
    'friends/nonet-friendships',
    'friends/nonet-host-card',
    'friends/nonet-hosting',
    'friends/nonet-nearby-list',
    'friends/nonet-room-view',
    'friends/nonet-start-view',
    'leaderboards/nonet-leaderboard-page',
    'leaderboards/nonet-ranked-play',
    'leaderboards/nonet-standing-row',
    'widgets/nonet-column-page',
    'widgets/nonet-entry-row',
  ]
endif

fs = import('fs')
ui_sources = []
templates = []

foreach part : ui_parts
  ui_sources += files(part + '.c')
  if fs.exists(part + '.ui')
    templates += f'<file preprocess="xml-stripblanks">@part@.ui</file>'
  endif
endforeach

resource_list = configure_file(
  input: 'nonet.gresource.xml.in',
  output: 'nonet.gresource.xml',
  configuration: {'APP_ID': app_id, 'TEMPLATES': ''.join(templates)},
)

subdir('icons')

ui_lib = static_library('nonet-ui',
  ui_sources,
  rendered_icons,
  gnome.compile_resources('nonet-resources', resource_list, c_name: 'nonet'),
  c_args: oldest + nothing_newer,
  c_pch: 'pch/nonet-ui-pch.h',
  link_with: compat_lib,
  dependencies: ui_uses,
)

# Linked whole, since nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  compile_args: oldest + nothing_newer,
  dependencies: ui_uses,
)

nonet = executable('nonet', 'shell/main.c', dependencies: ui_dep, install: true)
