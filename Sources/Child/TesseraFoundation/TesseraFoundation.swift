// What an app finds of Foundation and Dispatch on a phone, made to repeat: one queue, a virtual clock, seeded
// randomness and a network that answers from the scene. Its types have Apple's names, and so hide the system's
// in the app's code. Apple documents those names, so here only departures have comments.

@_exported import Foundation
