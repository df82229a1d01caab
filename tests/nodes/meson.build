unit_tests += {
  'reference': files('test-reference.c'),
}
