core_sources += files(
  'expressions.c',
  'frame.c',
  'functions.c',
  'lexer.c',
  'links.c',
  'nodes.c',
  'simnet.c',
  'variables.c',
  'ways.c',
)
