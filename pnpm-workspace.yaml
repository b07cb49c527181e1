allowBuilds:
  # Its install script only speeds up its command, which the build does not use.
  esbuild: false
