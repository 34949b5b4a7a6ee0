appId: studio.bricolage.app
icon: resources/icon.png
electronLanguages: [en-US, en]
# better-sqlite3 ships Node-API binaries, which every Electron loads.
npmRebuild: false

files:
  - out
  - resources
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-*)'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: tar.gz
  category: Graphics
mac:
  target: dmg
  category: public.app-category.graphics-design
win:
  target: nsis
