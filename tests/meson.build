core_tests = {
  'base/test-json': [],
  'base/test-name': [],
  'formats/test-media': [],
  'game/test-answers': ['game/table.c'],
  'game/test-kinds-in-play': ['game/table.c'],
  'game/test-phases': ['game/table.c'],
  'game/test-points': ['game/table.c'],
  'game/test-random-games': ['game/table.c'],
  'game/test-resuming': ['game/table.c'],
  'game/test-seats': ['game/table.c'],
  'quiz/test-grading': ['game/table.c'],
  'quiz/test-kinds': ['game/table.c'],
  'quiz/test-quiz-file': [],
  'server/test-addresses': [],
  'server/test-guards': [],
  'store/test-store': ['game/table.c'],
}

foreach path, support : core_tests
  name = path.replace('/test-', '-')
  test(
    name,
    executable('test-' + name, path + '.c', support, dependencies: cli_dep, kwargs: library_options),
    env: {'LC_ALL': 'C.UTF-8'},
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach

shared_module(
  'stalling-disk',
  'support/stalling-disk.c',
  override_options: ['b_sanitize=none'],
)

subdir('stage')
subdir('teacher')

if get_option('fuzzers')
  subdir('fuzz')
endif
