core_sources += files(
  'breakpoint.c',
  'errand.c',
  'follower.c',
  'frame.c',
  'journal.c',
  'life.c',
  'past.c',
  'player.c',
  'projector.c',
  'reel.c',
  'timing.c',
)
