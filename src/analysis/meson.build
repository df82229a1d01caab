core_sources += files(
  'check-attributes.c',
  'check-end.c',
  'check-families.c',
  'check-gpss-end.c',
  'check-keys.c',
  'check-loads.c',
  'check-paths.c',
  'check.c',
  'network.c',
  'traffic.c',
)
