quiz_deps = [base_dep]

quiz_lib = static_library(
  'hu-quiz',
  'attachment.c',
  'draft.c',
  'fields.c',
  'kind.c',
  'kinds/boolean.c',
  'kinds/choice.c',
  'kinds/cloud.c',
  'kinds/match.c',
  'kinds/multi.c',
  'kinds/number.c',
  'kinds/order.c',
  'kinds/picks.c',
  'kinds/poll.c',
  'kinds/slide.c',
  'kinds/text.c',
  'kinds/typed.c',
  'question.c',
  'quiz-file.c',
  'quiz.c',
  'tally.c',
  dependencies: quiz_deps,
  kwargs: library_options,
)

quiz_dep = declare_dependency(link_with: quiz_lib, dependencies: quiz_deps)
