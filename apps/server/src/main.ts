#!/usr/bin/env node
import { readConfig } from './platform/config.ts';
import { SetupError } from './platform/errors.ts';
import { serve } from './serve.ts';

try {
  await serve(readConfig(process.env, '.env'));
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
