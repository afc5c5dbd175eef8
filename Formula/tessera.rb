# Untested: it was written without a Mac. It builds the repository that was tapped.
class Tessera < Formula
  desc "Draws an iOS app's UIKit screens without a simulator"
  license "MIT"
  head "file://#{File.expand_path("..", __dir__)}", using: :git, branch: "main"

  depends_on "pkgconf" => :build
  depends_on xcode: ["26.0", :build]
  depends_on "cairo"
  depends_on "cmark"
  depends_on "jpeg-turbo"
  depends_on "libdeflate"
  depends_on "libpng"
  depends_on "librsvg"
  depends_on "libyaml"
  depends_on "little-cms2"
  depends_on macos: :sequoia
  depends_on "pango"
  depends_on "poppler"
  depends_on "webp"

  def install
    # SwiftPM's sandbox cannot start inside Homebrew's.
    system "make", "install", "PREFIX=#{prefix}", "SWIFT_FLAGS=--disable-sandbox"
  end

  def caveats
    "Text is drawn in Inter: brew install --cask font-inter"
  end

  test do
    (testpath/"grid.yaml").write "sections: [{layout: {type: grid, columns: 3}, items: 6}]"
    assert_match "\"itemCount\": 6", shell_output("#{bin}/tessera layout grid.yaml")
  end
end
