from accounts.lib import moved_modules

moved_modules.install()
