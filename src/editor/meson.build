core_sources += files(
  'checker.c',
  'document.c',
  'draft.c',
  'opening.c',
  'origin.c',
  'selection.c',
)
core_sources += files ('actions.c', 'adding.c', 'aim.c', 'align.c', 'backdrop.c', 'badges.c',
                       'clipboard.c', 'editor.c', 'find.c', 'fragment.c', 'group.c', 'keys.c',
                       'overlay.c', 'pointer.c', 'selection.c', 'snap.c', 'tidy.c', 'tool-band.c',
                       'tool-bend.c', 'tool-link.c', 'tool-move.c', 'tool-pan.c', 'tool-place.c',
                       'tool-reconnect.c', 'tool-resize.c', 'viewport.c', 'walk.c', 'wiring.c', )
