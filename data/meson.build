subdir('sounds')
