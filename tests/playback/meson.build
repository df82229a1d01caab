unit_tests += {
  'playback': files('test-playback.c'),
}
