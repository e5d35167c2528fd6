packages:
  - apps/*
  - packages/*
  - tests

# No install step may download a binary.
onlyBuiltDependencies: []
ignoredBuiltDependencies:
  - '@prisma/engines'
  - argon2
  - esbuild
  - prisma

# .npmrc says otherwise to npm.
save: true

# No package may need more than the oldest Node that the game promises.
nodeVersion: 20.19.0
engineStrict: true
# The last versions that run on it.
overrides:
  cookie@2: ^1.1.0
  content-disposition@3: ^2.0.1
  strip-json-comments@5: 5.0.3
  flat-cache@6: 6.1.23
  cacheable@2: 2.5.0
  '@cacheable/memory@2': 2.2.0
  '@cacheable/utils@2': 2.5.0
  # Only `prisma dev` uses it.
  '@prisma/dev>@prisma/streams-local': '-'
