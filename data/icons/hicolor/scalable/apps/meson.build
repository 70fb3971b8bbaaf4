# The copy in the build folder serves the program while it is not installed.
import('fs').copyfile(app_id + '.svg', install: true, install_dir: icons_dir / 'scalable' / 'apps')
