# What every distribution shares. `npm run package` adds the distributor's own values: see docs/engineers/releasing.md.
appId: cimaise.terminal
productName: Cimaise
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
  output: release
# Never guessed from a git remote.
publish: null

# Native modules ship N-API binaries. These hooks put in the target's, then check what was packed.
npmRebuild: false
beforePack: ./scripts/lib/builder-hooks.mjs
afterPack: ./scripts/lib/builder-hooks.mjs
electronLanguages: [en-US, en-GB, fr]
files:
  - dist/{electron,renderer,server}/**
  - '!dist/server/package-lock.json'
  - '!**/*.{map,ts,mts,cts,gyp}'
  - '!**/node_modules/**/{README,CHANGELOG}*'
  - '!**/node_modules/node-addon-api/**'
  - '!**/node_modules/better-sqlite3*/{deps,src}/**'
  - '!**/node_modules/keytar/{build,script,src}/**'
  # Of these packages, the terminal loads one build, three faces of EB Garamond and one of each other font.
  - '!**/node_modules/pdfkit/js/{pdfkit.js,pdfkit.browser.*,pdfkit.standalone.*,standard-fonts/*.mjs}'
  - '!**/node_modules/fontkit/{src/**,dist/browser*,dist/main.cjs}'
  - '!**/node_modules/@expo-google-fonts/eb-garamond/!(400Regular|400Regular_Italic|600SemiBold)/**'
  - '!**/node_modules/@expo-google-fonts/!(eb-garamond)/!(400Regular)/*.{ttf,js}'
  - '!**/node_modules/@expo-google-fonts/**/*.png'
  - '!**/node_modules/harfbuzzjs/dist/harfbuzz-subset.wasm'
asar:
  smartUnpack: false
asarUnpack:
  - '**/*.node'
  # On Windows the canvas reads this beside its binary.
  - '**/icudtl.dat'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableCookieEncryption: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Apple silicon refuses an unsigned build whose fuses broke Electron's own signature.
  resetAdHocDarwinSignature: true

protocols:
  name: Cimaise
  schemes: [cimaise]

# Signed through Azure when CIMAISE_AZURE_ENDPOINT and its companions are set.
win:
  icon: resources/icon.png
  target: nsis
nsis:
  oneClick: false
  installerLanguages: [en_US, fr_FR]

# Signed when CSC_LINK is set, and notarised when APPLE_ID is.
mac:
  icon: resources/icon.png
  # Updates come from the zip.
  target: [dmg, zip]
  category: public.app-category.finance
  # Electron's own minimum.
  minimumSystemVersion: '13.0'
  darkModeSupport: true
  hardenedRuntime: true
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist

linux:
  icon: resources/icon.svg
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]
  executableName: cimaise
  category: Office;Finance
  synopsis: A terminal for collectors who co-own paintings
  desktop:
    entry:
      Comment[fr]: Un terminal pour les collectionneurs copropriétaires de tableaux
deb:
  packageCategory: misc
  depends: [libc6 (>= 2.34), libgtk-3-0, libnss3, libasound2, libgbm1, libsecret-1-0, libnotify4, xdg-utils]
