unit_tests += {
  'study': files('test-study.c'),
  'sweep': files('test-sweep.c'),
}
