export function registerTrust(): void {
  // Nothing to register.
}
