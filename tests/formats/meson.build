unit_tests += {
  'open': files('test-open.c'),
  'pilgrim': files('listing-support.c', 'test-pilgrim.c'),
  'schema': files('test-schema.c'),
  'simnet': files('listing-support.c', 'test-simnet.c'),
  'xml': files('test-xml.c'),
}
