cli_deps = [server_dep, formats_dep]

cli_lib = static_library(
  'hu-cli',
  'cli.c',
  'commentary.c',
  'host.c',
  'list.c',
  'printer.c',
  'prompt.c',
  'quiz-argument.c',
  'report.c',
  'resume.c',
  'serving.c',
  'subcommand.c',
  'table.c',
  'text.c',
  'voice-json.c',
  'voice-plain.c',
  dependencies: cli_deps,
  kwargs: library_options,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
