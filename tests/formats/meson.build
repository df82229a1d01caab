unit_tests += {
  'open': files('test-open.c'),
  'schema': files('test-schema.c'),
  'xml': files('test-xml.c'),
}
