/// The release of Tessera, which also keys its caches.
package let tesseraVersion: String = "2.0.0"
