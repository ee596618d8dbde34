#include "windoku/formats/read/links/link_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <vector>

#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

constexpr std::string_view kLinkEnds = " \t\"'`<>()[],;|";
// What `{` packs to.
constexpr std::string_view kPayloadStart = "N4";

Record read_fpuzzles_text(std::string_view json, Gate& gate) {
  return read_fpuzzles(nlohmann::json::parse(json, nullptr, false), gate);
}

struct Encoding {
  std::string_view marker;
  Record (*read)(std::string_view text, Gate& gate);
};

constexpr auto kEncodings = std::to_array<Encoding>({{"load=", read_fpuzzles_text},
                                                     {"fpuzzles", read_fpuzzles_text},
                                                     {"fpuz", read_fpuzzles_text},
                                                     {"scl", read_scl},
                                                     {"ctc", read_scl}});

struct Payload {
  const Encoding* encoding;
  std::string_view digits;
};

std::optional<Payload> payload_in(std::string_view link) {
  for (std::size_t at = 0; at < link.size();
       at = std::min(link.find_first_of("/?&=#", at), link.size()) + 1) {
    const std::string_view rest = link.substr(at);
    for (const Encoding& encoding : kEncodings) {
      if (rest.starts_with(encoding.marker) && rest.substr(encoding.marker.size()).starts_with(kPayloadStart))
        return Payload{&encoding, rest.substr(encoding.marker.size())};
    }
  }
  if (link.starts_with("N4I") && link.size() > kCellCount) return Payload{&kEncodings.front(), link};
  return std::nullopt;
}

// "https://...", "host.name/path", or anything with our page's fragment.
bool is_address(std::string_view word) {
  if (is_page_fragment(word.substr(std::min(word.find('#'), word.size())))) return true;
  const std::size_t slash = word.find('/');
  if (slash == std::string_view::npos || slash + 1 == word.size()) return false;
  if (word.find("://") != std::string_view::npos) return true;
  const std::string host = lower_case(word.substr(0, slash));
  const std::size_t dot = host.find_last_not_of("abcdefghijklmnopqrstuvwxyz");
  return dot != std::string::npos && dot > 0 && host[dot] == '.' && dot + 2 < host.size() &&
         host.find_first_not_of("x.", dot) != std::string::npos;  // x can be a blank
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto symbol = static_cast<unsigned char>(text[at]);
    if (symbol == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at + 2] + 1, symbol, 16).ec == std::errc())
      at += 2;
    plain += static_cast<char>(symbol);
  }
  return plain;
}

struct Parameter {
  std::string name;
  std::string value;

  [[nodiscard]] bool is_screen() const { return name == "play" || name == "set"; }
};

// Those of the query and of the fragment.
std::vector<Parameter> parameters_of(std::string_view link) {
  std::vector<Parameter> parameters;
  for (std::size_t start = link.find_first_of("?#&"), end = 0; start < link.size(); start = end) {
    end = link.find_first_of("&#", start + 1);
    const std::string part = replaced(link.substr(start + 1, end - start - 1), "+", " ");
    const std::size_t sign = part.find('=');
    if (sign != std::string::npos && !payload_in(part))
      parameters.push_back({lower_case(unescaped(part.substr(0, sign))), unescaped(part.substr(sign + 1))});
  }
  return parameters;
}

std::optional<Record> read_page_address(std::string_view link) {
  const std::size_t fragment = link.find('#');
  if (fragment == std::string_view::npos) return std::nullopt;
  const std::vector<Parameter> parameters = parameters_of(link.substr(fragment));
  const auto screen = std::ranges::find_if(parameters, &Parameter::is_screen);
  if (screen == parameters.end()) return std::nullopt;
  const std::string& cells = screen->value;
  Record record{.problem = std::string(kDamagedLink)};
  if (!std::ranges::all_of(cells, is_cell_symbol)) return record;
  if (cells.size() == kCellCount) record = record_of_cells(cells);
  if (cells.size() == kCandidateCount) record = record_of_candidates(cells);
  const auto title = std::ranges::find(parameters, "title", &Parameter::name);
  if (title != parameters.end() && is_utf8(title->value)) record.note = title->value;
  return record;
}

}  // namespace

bool is_page_fragment(std::string_view text) {
  return text.starts_with("#play=") || text.starts_with("#set=");
}

std::optional<std::string_view> find_link(std::string_view line) {
  if (line.find('/') == std::string_view::npos && line.find('#') == std::string_view::npos &&
      line.find(kPayloadStart) == std::string_view::npos)
    return std::nullopt;
  const std::size_t tag = trimmed(line).starts_with('<') ? line.find('<') + 1 : std::string_view::npos;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
    end = std::min(line.find_first_of(kLinkEnds, start), line.size());
    const std::string_view word = line.substr(start, end - start);
    const bool is_markup = tag < start && !line.substr(0, start).ends_with("href=\"");
    if (payload_in(word) || (!is_markup && is_address(word))) return word;
  }
  return std::nullopt;
}

std::optional<std::string> unpack_link(std::string_view link) {
  const std::optional<Payload> payload = payload_in(link);
  if (!payload) return std::nullopt;
  // A browser leaves a space for '+', and lz-string's form for addresses has '-' for '/'.
  const std::string digits = replaced(replaced(unescaped(payload->digits), " ", "+"), "-", "/");
  std::string json;
  for (const char16_t unit : lz_decompress(digits, kMostInputBytes).value_or(u""))
    json += unit < 0x80 ? std::string{static_cast<char>(unit)} : fmt::format("\\u{:04x}", int{unit});
  return json;
}

std::optional<Record> read_known_link(std::string_view link, Gate& gate) {
  const std::optional<Payload> payload = payload_in(link);
  return payload ? payload->encoding->read(*unpack_link(link), gate) : read_page_address(link);
}

void pass_parameters(Record& record, std::string_view link, Gate& gate) {
  for (const Parameter& parameter : parameters_of(link)) {
    if (!is_utf8(parameter.name) || !is_utf8(parameter.value)) return make_unreadable(record, kDamagedLink);
    const bool is_puzzle = record.puzzle && record_of_cells(parameter.value).puzzle == record.puzzle;
    if (!parameter.is_screen() && !is_puzzle) gate.pass(record, parameter.name, parameter.value);
  }
}

}  // namespace windoku
