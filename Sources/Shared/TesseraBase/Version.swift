/// The release of Tessera, which also keys its caches.
package let tesseraVersion: String = "1.0.0"
