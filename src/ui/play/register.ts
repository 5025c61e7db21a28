export function registerPlay(): void {
  // Nothing to register.
}
