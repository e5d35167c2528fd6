packages:
  - apps/*
  - packages/*
  - tests

# No install step may download a binary.
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - '@prisma/engines'
  - esbuild
  - prisma

# .npmrc says otherwise to npm.
save: true
