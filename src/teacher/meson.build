teacher_deps = [formats_dep, server_dep, stage_dep, widgets_dep]

teacher_lib = static_library(
  'hu-teacher',
  'address-bar.c',
  'alert.c',
  'classroom.c',
  'entries-dialog.c',
  'entry-row.c',
  'failure-window.c',
  'file-chooser.c',
  'interrupted-card.c',
  'it-note.c',
  'library-view.c',
  'library.c',
  'next-quiz-dialog.c',
  'notices.c',
  'phone-test-dialog.c',
  'play-dialog.c',
  'quiz-item.c',
  'quiz-row.c',
  'samples.c',
  'screen-row.c',
  'screens.c',
  'template.c',
  'window.c',
  'wording.c',
  samples_resources,
  teacher_resources,
  dependencies: teacher_deps,
  kwargs: library_options,
)

teacher_dep = declare_dependency(link_with: teacher_lib, dependencies: teacher_deps)
