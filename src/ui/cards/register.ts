export function registerCards(): void {
  // Nothing to register.
}
