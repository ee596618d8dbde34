// A book as one web page that needs no server.
#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <map>
#include <memory>

#include "windoku/formats/text.hpp"
#include "windoku/service/print/collection.hpp"
#include "windoku/service/print/printing.hpp"
#include "windoku/web/offline/plugin.hpp"

namespace windoku::web {
namespace {

// As the build bundled them.
std::string_view offline_file(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files = {
#include "offline_files.inc"
  };
  return files.at(name);
}

std::string base64_of(std::string_view bytes) {
  const std::vector<guchar> data(bytes.begin(), bytes.end());
  return std::unique_ptr<gchar, decltype(&g_free)>(g_base64_encode(data.data(), data.size()), g_free).get();
}

// As a content security policy names the one inline text that it allows.
std::string hash_source(std::string_view text) {
  const std::unique_ptr<GChecksum, decltype(&g_checksum_free)> sum(g_checksum_new(G_CHECKSUM_SHA256),
                                                                   g_checksum_free);
  const std::vector<guchar> data(text.begin(), text.end());
  g_checksum_update(sum.get(), data.data(), std::ssize(data));
  std::array<guint8, 32> digest{};
  gsize size = digest.size();
  g_checksum_get_digest(sum.get(), digest.data(), &size);
  return fmt::format("'sha256-{}'", base64_of(std::string(digest.begin(), digest.end())));
}

std::optional<std::string> offline_page(const print::Book& book, const Cutoff& cutoff) {
  const std::optional<std::string> collection = service::collection_of(book, cutoff);
  if (!collection) return std::nullopt;
  const std::string_view script = offline_file("script.js");
  const std::string_view style = offline_file("style.css");
  const std::string policy = fmt::format(
      "default-src 'none'; script-src {}; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
      hash_source(script), hash_source(style));
  return fmt::format(fmt::runtime(offline_file("index.html")), fmt::arg("policy", policy),
                     fmt::arg("icon", base64_of(offline_file("icon.svg"))), fmt::arg("style", style),
                     fmt::arg("script", script),
                     // With no "<", no title can end the element that holds it.
                     fmt::arg("collection", replaced(*collection, "<", "\\u003c")));
}

}  // namespace

service::Work* windoku_print(const service::Call& call) {
  return start_printing(call, offline_page).release();
}

}  // namespace windoku::web
