fuzz_targets = static_library('fuzz-targets', 'fuzzer.c', 'targets.c', dependencies: core_dep)

test(
  'fuzz-inputs',
  executable('test-inputs', 'replay.c', link_with: fuzz_targets, dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

if get_option('c_args').contains('-fsanitize=fuzzer-no-link')
  executable(
    'fuzzer',
    link_whole: fuzz_targets,
    dependencies: core_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
