cli = executable(
  'tranzakt-cli',
  files(
    'chart.c',
    'check.c',
    'console.c',
    'convert.c',
    'draw.c',
    'main.c',
    'options.c',
    'request.c',
    'run.c',
    'trace.c',
  ),
  dependencies: core_dep,
  install: true,
)
