core_sources += files(
  'bounded.c',
  'discrete.c',
  'distribution.c',
  'gamma.c',
  'normal.c',
  'stream.c',
)
