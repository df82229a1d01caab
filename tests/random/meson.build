unit_tests += {
  'distribution': files('distribution.c'),
  'stream': files('stream.c'),
}
