allowBuilds:
  # Its install script only prints a banner.
  core-js: false
  # Its install script only speeds up its command, which the build does not use.
  esbuild: false
