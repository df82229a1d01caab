unit_tests += {
  'references': files('references.c'),
  'model': files('test-model.c'),
}
