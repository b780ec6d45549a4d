quiz_deps = [base_dep]

quiz_lib = static_library(
  'hu-quiz',
  'fields.c',
  'kind.c',
  'kinds/boolean.c',
  'kinds/choice.c',
  'question.c',
  'quiz.c',
  'quiz-file.c',
  dependencies: quiz_deps,
  kwargs: library_options,
)

quiz_dep = declare_dependency(link_with: quiz_lib, dependencies: quiz_deps)
