// Package patches holds every edit that the build makes to a dependency or to
// compiled wasm, and the one read of a dependency's private fields.
// docs/dependencies.md says what each gains, and how to upgrade.
package patches
