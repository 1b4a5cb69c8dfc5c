import { effectScope, onScopeDispose, type EffectScope } from 'vue'

/**
 * Gives every panel of one workbench the same value. Panels come and go, so its watchers have a scope of their
 * own, which ends with the last panel.
 */
export function sharedByPanels<Owner extends object, T>(create: (owner: Owner) => T): (owner: Owner) => T {
  const made = new WeakMap<Owner, { value: T; scope: EffectScope; users: number }>()
  return (owner) => {
    if (!made.has(owner)) {
      const scope = effectScope(true)
      scope.run(() => made.set(owner, { value: create(owner), scope, users: 0 }))
    }
    const shared = made.get(owner)
    if (!shared) throw new Error('What the panels share was not made')
    shared.users++
    onScopeDispose(() => {
      if (--shared.users > 0) return
      shared.scope.stop()
      made.delete(owner)
    })
    return shared.value
  }
}
