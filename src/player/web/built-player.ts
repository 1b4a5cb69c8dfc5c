// `npm run build:player` makes it, ahead of the builds that carry it.
export { default as BUILT_PLAYER } from '../../../out/player/page.html?raw'
