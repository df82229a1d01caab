unit_tests += {
  'spelling': files('test-spelling.c'),
}
