foreach name : ['messages', 'quiz-file']
  executable(
    'fuzz-' + name,
    'fuzz-' + name + '.c',
    dependencies: room_dep,
    link_args: '-fsanitize=fuzzer',
    kwargs: library_options,
  )
endforeach
