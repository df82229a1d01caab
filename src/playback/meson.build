core_sources += files(
  'frame.c',
  'player.c',
  'projector.c',
)
