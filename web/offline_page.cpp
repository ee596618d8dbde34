#include "windoku/web/offline_page.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <filesystem>
#include <memory>
#include <set>

#include "windoku/formats/text.hpp"
#include "windoku/service/board/collection.hpp"
#include "windoku/web/page_files.hpp"

namespace windoku::web {
namespace {

// Appends a module after those that it imports, and without its imports. So the modules share one scope, as
// the files of a folder do here: their top-level names must differ, and an import renames nothing.
void append_module(const std::filesystem::path& path, std::set<std::string>& appended, std::string& script) {
  if (!appended.insert(path).second) return;
  constexpr std::string_view kImport = "\nimport ";
  std::string source = '\n' + std::string(page_file(path.native()).value());
  for (std::size_t start = 0; (start = source.find(kImport)) != std::string::npos;) {
    const std::size_t first = source.find('"', start) + 1;
    const std::size_t end = source.find("\";", first);
    append_module((path.parent_path() / source.substr(first, end - first)).lexically_normal(), appended,
                  script);
    source.erase(start, end + 2 - start);
  }
  script += source;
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

}  // namespace

std::optional<std::string> offline_page(const print::Book& book, const Cutoff& cutoff) {
  const std::optional<std::string> collection = service::collection_of(book, cutoff);
  if (!collection) return std::nullopt;
  std::string script;
  std::set<std::string> appended;
  append_module("offline/main.js", appended, script);
  std::string style;
  for (const auto* path : {"style/base.css", "style/layout.css", "style/board.css"})
    style += page_file(path).value();
  const std::string policy = fmt::format(
      "default-src 'none'; script-src {}; style-src {}; img-src data:; base-uri 'none'; form-action 'none'",
      hash_source(script), hash_source(style));
  return fmt::format(fmt::runtime(page_file("offline/index.html").value()), fmt::arg("policy", policy),
                     fmt::arg("icon", base64_of(page_file("icon.svg").value())), fmt::arg("style", style),
                     fmt::arg("script", script),
                     // With no "<", no title can end the element that holds it.
                     fmt::arg("collection", replaced(*collection, "<", "\\u003c")));
}

}  // namespace windoku::web
