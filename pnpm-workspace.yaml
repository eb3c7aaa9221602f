packages:
  - packages/*
  - apps/*
  - scripts

allowBuilds:
  "@bufbuild/buf": false
  esbuild: false
