export function registerItems(): void {
  // Nothing to register.
}
