unit_tests += {
  'study': files('test-study.c'),
}
