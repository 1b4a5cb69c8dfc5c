import { h, type Component } from 'vue'
import type { Edition } from '../publishing'
import BundleTarget from './BundleTarget.vue'
import CsvTarget from './CsvTarget.vue'
import FeedTarget from './FeedTarget.vue'
import VerifiedTarget from './VerifiedTarget.vue'

function verified(target: Component): Component {
  return (props: { edition: Edition }) => h(VerifiedTarget, { ...props, target })
}

export const bundleTarget = verified(BundleTarget)
export const csvTarget = verified(CsvTarget)
export const feedTarget = verified(FeedTarget)
