import '../styles/tokens.css'
import '../styles/base.css'
import { createApp } from 'vue'
import { COLLECTION_ELEMENT } from './collection'
import WebPlayer from './WebPlayer.vue'

const collection: unknown = JSON.parse(document.getElementById(COLLECTION_ELEMENT)?.textContent ?? '')
createApp(WebPlayer, { collection }).mount('#app')
