unit_tests += {
  'spelling': files('test-spelling.c'),
  'base': files('test-base.c'),
}
