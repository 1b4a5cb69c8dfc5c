import { downloadArtifact } from '@electron/get'
import checksums from 'electron/checksums.json'
import { EnvHttpProxyAgent } from 'undici'
import { extract } from 'zip-lib'

/** Fetches Electron's own build, from the mirror and through the proxy that the environment names. */
export async function downloadElectron(version: string, target: string, scratch: string): Promise<void> {
  const zip = await downloadArtifact({
    version,
    artifactName: 'electron',
    checksums,
    cacheRoot: process.env.electron_config_cache,
    tempDirectory: scratch,
    downloadOptions: { dispatcher: new EnvHttpProxyAgent() },
  })
  await extract(zip, target)
}
