packages:
  - packages/*
  - apps/*
  - scripts

allowBuilds:
  "@bufbuild/buf": false
  esbuild: false

# Lets any test import any package by name. As devDependencies they would form circles, which turbo
# refuses. The layer check holds each package's source to its declared dependencies.
publicHoistPattern:
  - "@planwright/*"
