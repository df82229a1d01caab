unit_tests += {
  'playback': files('test-playback.c'),
  'rewind': files('test-rewind.c'),
  'why': files('test-why.c'),
}
