core_sources += files(
  'async.c',
  'overrides.c',
  'replicate.c',
  'study.c',
  'tally.c',
)
