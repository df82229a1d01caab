unit_tests += {
  'references': files('references.c'),
}
