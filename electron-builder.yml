appId: studio.bricolage.app
icon: resources/icon.png
electronLanguages: [en-US, en]
# better-sqlite3 ships Node-API binaries, which every Electron loads.
npmRebuild: false

files:
  - out
  - resources
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/node-addon-api'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

linux:
  target: tar.gz
  category: Graphics
  files: ['!node_modules/better-sqlite3/prebuilds/{darwin,win32,linuxmusl}-*']
mac:
  target: dmg
  category: public.app-category.graphics-design
  files: ['!node_modules/better-sqlite3/prebuilds/{linux,linuxmusl,win32}-*']
win:
  target: nsis
  files: ['!node_modules/better-sqlite3/prebuilds/{darwin,linux,linuxmusl}-*']
