#!/usr/bin/env node
import { holdBuild } from './builds.ts';
import { runCommand } from './commands/run.ts';
import { SetupError } from './ops/errors.ts';

try {
  await holdBuild();
  const output = await runCommand(process.argv.slice(2));
  if (output) console.log(output);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
