import '../styles/tokens.css'
import '../styles/base.css'
import { createApp } from 'vue'
import { COLLECTION_ELEMENT } from './collection'
import { style } from './packed'
import WebPlayer from './WebPlayer.vue'

document.head.append(Object.assign(document.createElement('style'), { textContent: style }))

const collection: unknown = JSON.parse(document.getElementById(COLLECTION_ELEMENT)?.textContent ?? '')
createApp(WebPlayer, { collection }).mount('#app')
