import Feed
import Tessera

try feed.write(to: CommandLine.arguments.dropFirst().first ?? "feed.png")
