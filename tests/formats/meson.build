unit_tests += {
  'format-1': files('test-format-1.c'),
  'gpss': files('listing-support.c', 'test-gpss.c'),
  'gpss-blocks': files('listing-support.c', 'test-gpss-blocks.c'),
  'open': files('test-open.c'),
  'pilgrim': files('listing-support.c', 'test-pilgrim.c'),
  'schema': files('test-schema.c'),
  'simnet': files('listing-support.c', 'test-simnet.c'),
  'xml': files('test-xml.c'),
}
