packages:
  - packages/*
  - apps/*

allowBuilds:
  "@bufbuild/buf": false
  esbuild: false
