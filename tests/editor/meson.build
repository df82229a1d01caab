unit_tests += {
  'code-editing': files('test-code-editing.c'),
  'property': files('test-property.c'),
}
