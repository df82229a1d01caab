core_sources += files(
  'async.c',
  'entities.c',
  'overrides.c',
  'replicate.c',
  'study.c',
  'tally.c',
  'totals.c',
)
