src_include = include_directories('.')

# Each layer is a target of its own, and sees only the layers above it in this list.
subdir('core')
subdir('engine')
subdir('model')
subdir('draw')
subdir('cli')
subdir('app')
