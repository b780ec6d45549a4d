subdir('stage')
subdir('teacher')
