// Plain JavaScript, because it runs before anything is installed or built.

/**
 * What to tell somebody whose Node is outside `engines`, which is Prisma's range.
 * @param {string} version
 */
export function unsupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24) return null;
  return `This is Node ${version}. Treasure Raiders needs Node 24 or later, 22.12 or a later 22, or 20.19 or a later 20. Get one at https://nodejs.org.`;
}
