/** The commands that are not bundled with a project's rules, and so start while those are broken. */
export const WITHOUT_RULES: readonly string[] = ['serve', 'dev', 'build', 'new'];
