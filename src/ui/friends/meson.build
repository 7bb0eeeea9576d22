ui_uses += online_dep

ui_sources += files(
  'nonet-battle-actions.c',
  'nonet-battle-bar.c',
  'nonet-battle-words.c',
  'nonet-friends-page.c',
  'nonet-friends.c',
  'nonet-host-card.c',
  'nonet-invitation.c',
  'nonet-result-card.c',
  'nonet-room-view.c',
  'nonet-start-view.c',
)

ui_sources += gnome.compile_resources(
  'nonet-friends-resources',
  'nonet-friends.gresource.xml',
  c_name: 'nonet_friends',
)
