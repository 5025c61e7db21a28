export function registerActors(): void {
  // Nothing to register.
}
